#include "Client/OutputCheck.h"

#include <algorithm>

#include "Game/Saves/SavedGame.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus {

void check_outputs(const GameOptions& options, const std::string& stored_file, const GameState& game) {
    const std::vector outputs{options.save_file, options.film_file, options.audio_file, options.screenshot_file,
                              options.trace_file};
    if (std::all_of(outputs.begin(), outputs.end(), [](const std::string& path) { return path.empty(); })) return;

    std::vector<std::string> inputs = game.scenario ? game.scenario->input_paths() : std::vector<std::string>();
    for (const std::string& bundled : files_in(bundled_folder_path())) inputs.push_back(bundled);
    inputs.insert(inputs.end(),
                  {options.script_file, game.options.scenario.shapes_file, game.options.scenario.sounds_file});
    // To save over the game that was loaded is the usual way to go on with it.
    if (!is_saved_game(stored_file) || !are_the_same_file(stored_file, options.save_file))
        inputs.push_back(stored_file);
    check_output_paths(outputs, inputs);
}

}  // namespace talus
