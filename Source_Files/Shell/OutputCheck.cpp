#include "Shell/OutputCheck.h"

#include <algorithm>

#include "Files/Disk.h"
#include "Files/Writing.h"
#include "Shell/Saves/SavedGame.h"

namespace talus {

void check_outputs(const Options& options, const std::string& stored_file, const Game& game) {
    const std::vector outputs{options.save_file, options.film_file, options.audio_file, options.screenshot_file,
                              options.trace_file};
    if (std::all_of(outputs.begin(), outputs.end(), [](const std::string& path) { return path.empty(); })) return;

    std::vector<std::string> inputs = game.scenario ? game.scenario->input_paths() : std::vector<std::string>();
    for (const std::string& bundled : files_in(place_of_bundle())) inputs.push_back(bundled);
    inputs.insert(inputs.end(),
                  {options.script_file, game.options.scenario.shapes_file, game.options.scenario.sounds_file});
    // To save over the game that was loaded is the usual way to go on with it.
    if (!is_saved_game(stored_file) || !are_the_same_file(stored_file, options.save_file))
        inputs.push_back(stored_file);
    refuse_to_overwrite(outputs, inputs);
}

}  // namespace talus
