// Chooses a player's input for each tick. Copyable, so that it can be rewound together with the world.
#pragma once

#include <span>

#include "bot/Combat.h"
#include "bot/Detours.h"
#include "bot/StepRunner.h"

namespace talus::bot {

class Bot {
public:
    /// `steps` must outlive the bot, and not be empty.
    Bot(std::span<const RouteStep> steps, std::uint64_t seed)
        : steps_(steps), runner_(steps.front()), random_{seed} {}

    /// Fills `input` for the next tick. Never reports done: the caller watches for the level's exit.
    TaskStatus decide(const World& world, NavGrid& grid, PlayerInput& input);
    /// Picks new random tactics, so that a retry plays differently.
    void randomise_tactics(std::uint64_t seed);
    /// Index of the current step; the number of steps once all are done.
    Index step() const { return step_; }

private:
    TaskStatus act(const World& world, NavGrid& grid, bool has_enemy, PlayerInput& input);
    void take_next_step();

    std::span<const RouteStep> steps_;
    Index step_ = 0;
    int ticks_in_step_ = 0;
    StepRunner runner_;
    Combat combat_;
    Detours detours_;

    Random random_;
    /// The bot stops to fight an enemy nearer than this, and shoots at others on the move.
    Fine engage_distance_ = wu(9);
    /// With less shield than this, the bot leaves a fight for a recharger.
    int retreat_shield_ = 50;
    /// Multiplier for the length of detours, in tenths.
    int detour_range_tenths_ = 10;
    bool is_fleeing_ = false;
    /// Ticks left of a pause, which shifts the bot's timing against whatever killed it.
    int pause_ticks_ = 0;
};

}  // namespace talus::bot
