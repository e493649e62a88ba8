// Plays a level along a route, rewinding to a checkpoint whenever the bot dies or gets stuck.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "Game/Game.h"
#include "bot/RouteFile.h"

namespace talus::bot {

/// The player's state at the end of a step or of the run.
struct Progress {
    Index tick = 0;
    FineVertex feet;
    int shield = 0;
    /// Damage taken since the level began.
    int damage = 0;
    int lowest_shield = 0;
    int enemies_left = 0;
};

struct FailedAttempt {
    Index step = 0;
    FineVertex feet;
    std::string reason;
};

struct SearchResult {
    /// One input for each tick. If the bot gave up, these are from the attempt that got furthest.
    std::vector<PlayerInput> inputs;
    /// The world after the last input.
    World world;
    int enemies_at_start = 0;
    /// One entry for each completed step.
    std::vector<Progress> steps_done;
    Progress end;
    /// The attempts that were rewound.
    std::vector<FailedAttempt> failures;
    /// Why the bot gave up; nothing if it reached an exit.
    std::optional<FailedAttempt> final_failure;
};

/// Plays `game` up to the level's exit. `seed` drives the bot's own choices. It gives up after `tries` failures at
/// one step.
SearchResult find_run(Game& game, std::span<const RouteStep> steps, std::uint64_t seed = 0, int tries = 60);

}  // namespace talus::bot
