#pragma once

#include <functional>
#include <optional>

#include "Client/GameView.h"
#include "Client/Input/InputDevices.h"
#include "Client/Window.h"
#include "Game/Trace.h"
#include "Shell/App/Notices.h"
#include "Shell/CommandLine/ProgramOptions.h"

namespace talus {

/// The devices, settings and menus that the parts of `App` share.
struct AppContext {
    ProgramOptions options;
    Window& window;
    PlayerFolder folder;
    Preferences preferences;
    Warnings& warnings;
    std::function<void(const AppCommand&)> execute;

    InputDevices devices;
    GameSound sound{SoundOutput::device};
    TraceWriter trace{options.trace_file};
    MenuStack menus;
    MenuModel model{.desktop = window.desktop_size()};
    MenuPages pages{menus, preferences, model, execute};
    Notices notices;
    int map_zoom = ViewOptions{}.map_zoom;
    /// Set after slow work, so that the time it took is not played.
    bool has_just_loaded = false;
    /// Setting this ends the main loop.
    std::optional<int> exit_status;

    /// Rereads the lists of saved games and films. `scenario` is the open one, or null.
    void refresh_save_lists(const Scenario* scenario) {
        model.saves = folder.saves(scenario);
        model.films = folder.films(scenario);
    }
};

}  // namespace talus
