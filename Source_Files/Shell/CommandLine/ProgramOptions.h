#pragma once

#include <optional>
#include <string>

#include "Core/Image.h"
#include "Game/Saves/ScenarioSearch.h"
#include "Render/Materials/TextureFilter.h"

namespace talus {

/// The command line of `talus`. An empty file name means that the option was not given.
struct ProgramOptions {
    GameOptions game;
    /// --scenario: where the scenario of a saved game or a film is now.
    std::string moved_scenario;
    bool edits = false;

    std::string script_file;
    std::string trace_file;
    std::string screenshot_file;
    std::string save_file;
    std::string film_file;
    std::string audio_file;
    std::optional<int> timedemo_frames;

    // In the window, these override the preferences.
    std::optional<Size> size;
    std::optional<TextureFilter> filter;
    bool full_screen = false;
    bool without_hud = false;
    bool has_difficulty = false;
};

/// Gathers --scenario, --shapes, --sounds and the player's recent files.
ScenarioSearch search_for(const ProgramOptions& options);

/// Throws InputError if an output would replace an input or another output. `stored_file` is the saved game or the
/// film named on the command line, if any.
void check_outputs(const ProgramOptions& options, const std::string& stored_file, const GameState& game);

}  // namespace talus
