#include "Shell/CommandLine/ProgramOptions.h"

#include <algorithm>

#include "Client/PlayerFolder.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"

namespace talus {

ScenarioSearch search_for(const ProgramOptions& options) {
    return {options.moved_scenario, options.game.scenario.shapes_file, options.game.scenario.sounds_file,
            read_recent_files(recent_files_path())};
}

void check_outputs(const ProgramOptions& options, const std::string& stored_file, const GameState& game) {
    const std::vector outputs{options.save_file, options.film_file, options.audio_file, options.screenshot_file,
                              options.trace_file};
    if (std::ranges::all_of(outputs, &std::string::empty)) return;

    std::vector<std::string> inputs = game.scenario ? game.scenario->input_paths() : std::vector<std::string>();
    for (const std::string& bundled : files_in(bundled_folder_path())) inputs.push_back(bundled);
    inputs.insert(inputs.end(), {options.script_file, game.options.scenario.shapes_file,
                                 game.options.scenario.sounds_file, stored_file});
    check_output_paths(outputs, inputs);
}

}  // namespace talus
