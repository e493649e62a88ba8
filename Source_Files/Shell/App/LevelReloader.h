#pragma once

#include <memory>

#include "Platform/FileWatch.h"
#include "Shell/App/GameScreen.h"

namespace talus {

/// Hot reloading: watches the map and slopes files of the game being played, and rebuilds it when they change.
class LevelReloader {
public:
    explicit LevelReloader(AppContext& app) : app_(app) {}

    /// Why the files on disk could not be loaded. Empty if the game matches them.
    const std::string& error() const { return error_; }

    /// Watches the files of `scenario`, or none if it is null.
    void watch(const Scenario* scenario);
    /// Returns a replacement for `screen` if its files have changed and load, and then updates `last_save` too.
    std::unique_ptr<GameScreen> poll(double seconds, GameScreen& screen, std::optional<GameState>& last_save);

private:
    AppContext& app_;
    FileWatch watch_{{}};
    std::string error_;
};

}  // namespace talus
