// The game in its window: the title, menus, play and films.
#pragma once

#include "Client/PlayerFolder.h"
#include "Client/Preferences/PreferencesFile.h"
#include "Client/Window.h"
#include "Shell/CommandLine/ProgramOptions.h"

namespace talus {

/// Runs until the player quits, and returns the exit status. `preferences` are those of `file` with the command
/// line's overrides.
int run_app(const ProgramOptions& options, Window& window, const PlayerFolder& folder, PreferencesFile& file,
            const Preferences& preferences, Warnings& warnings);

}  // namespace talus
