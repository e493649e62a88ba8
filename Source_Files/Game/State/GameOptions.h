#pragma once

#include <optional>
#include <string>

#include "Render/OpenGL/Textures.h"
#include "Scenario/Scenario.h"

namespace talus {

/// What the command line asked for. An empty file name means "not asked for".
struct GameOptions {
    ScenarioOptions scenario;
    /// Where the scenario of a saved game or a film is now.
    std::string moved_scenario;
    std::optional<int> level;
    std::optional<WorldPoint> at;
    std::optional<Index> polygon;
    std::optional<double> facing_degrees;
    double pitch_degrees = 0;
    std::int64_t seed = 0;
    int difficulty = 2;
    bool without_monsters = false;
    bool edits = false;

    std::string script_file;
    std::string trace_file;
    std::string screenshot_file;
    std::string save_file;
    std::string film_file;
    std::string audio_file;
    std::optional<int> timedemo_frames;

    // In the window, these take the place of the preferences.
    std::optional<Size> size;
    std::optional<gl::TextureFilter> filter;
    bool full_screen = false;
    bool without_hud = false;
    bool has_difficulty = false;
};

}  // namespace talus
