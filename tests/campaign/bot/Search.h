// Plays a level by a route, going back to try again whenever the bot dies or sticks.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "GameWorld/World.h"
#include "bot/RouteFile.h"

namespace talus::bot {

/// How things stood when a step was done, or the run ended.
struct Milestone {
    Index tick = 0;
    FineVertex feet;
    int shield = 0;
    /// Since the level began.
    int damage = 0;
    int lowest_shield = 0;
    int foes_left = 0;
};

struct Setback {
    Index step = 0;
    FineVertex feet;
    std::string reason;
};

struct Run {
    /// One for each tick. If it gave up, those of the try that got furthest.
    std::vector<Input> inputs;
    /// After them.
    World world;
    int foes_at_start = 0;
    /// One for each step that was done.
    std::vector<Milestone> milestones;
    Milestone end;
    /// Each is a try that was thrown away.
    std::vector<Setback> setbacks;
    /// Nothing if it reached an exit.
    std::optional<Setback> defeat;
};

/// `seed` is for the bot's own choices. It gives up after `tries` setbacks at one step.
Run find_run(const World& start, std::span<const Step> steps, std::uint64_t seed = 0, int tries = 60);

}  // namespace talus::bot
