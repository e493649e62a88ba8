// Plays a level by a route, going back to try again whenever the bot dies or sticks.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "GameWorld/Simulation.h"
#include "bot/RouteFile.h"

namespace talus::bot {

/// How things stood when a step was done, or the run ended.
struct Progress {
    Index tick = 0;
    FineVertex feet;
    int shield = 0;
    /// Since the level began.
    int damage = 0;
    int lowest_shield = 0;
    int foes_left = 0;
};

struct FailedAttempt {
    Index step = 0;
    FineVertex feet;
    std::string reason;
};

struct RunResult {
    /// One for each tick. If it gave up, those of the try that got furthest.
    std::vector<PlayerInput> inputs;
    /// After them.
    World world;
    int foes_at_start = 0;
    /// One for each step that was done.
    std::vector<Progress> milestones;
    Progress end;
    /// Each is a try that was thrown away.
    std::vector<FailedAttempt> setbacks;
    /// Nothing if it reached an exit.
    std::optional<FailedAttempt> defeat;
};

/// `seed` is for the bot's own choices. It gives up after `tries` setbacks at one step.
RunResult find_run(const World& start, std::span<const RouteStep> steps, std::uint64_t seed = 0, int tries = 60);

}  // namespace talus::bot
