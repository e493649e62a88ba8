#pragma once

#include "Shell/App/GameFlow.h"
#include "Shell/App/PreferenceSync.h"

namespace talus {

/// The window's main loop: in each frame it polls input, advances the game and draws.
class App {
public:
    /// `preferences` are those of `file` with the command line's overrides.
    App(const ProgramOptions& options, Window& window, const PlayerFolder& folder, PreferencesFile& file,
        const Preferences& preferences, Warnings& warnings);

    /// Runs until the player quits, and returns the exit status.
    int run();

private:
    void frame(double seconds);
    void handle(const InputEvent& event);
    void draw(double seconds);
    void update_title();

    AppContext app_;
    PreferenceSync preference_sync_;
    GameFlow flow_{app_};
    Fonts fonts_;
    // These two are rebuilt in each frame, and are members only to reuse their memory.
    Overlay overlay_{{}, fonts_};
    std::string title_;
};

}  // namespace talus
