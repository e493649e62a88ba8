// The bot's mind. It is a value, as the world is, so that the two can be put back to an earlier moment together.
#pragma once

#include <span>

#include "bot/Combat.h"
#include "bot/Detours.h"
#include "bot/StepRunner.h"

namespace talus::bot {

class Bot {
public:
    /// `steps` must outlive it, and not be empty.
    Bot(std::span<const RouteStep> steps, std::uint64_t seed)
        : steps_(steps), task_(steps.front()), random_{seed} {}

    /// Sets the keys for the next tick. It is never done: the caller watches for the exit.
    TaskStatus decide(const World& world, NavGrid& chart, PlayerInput& input);
    /// Makes it do things differently from now on.
    void change_mind(std::uint64_t seed);
    /// The number of steps, once all are done.
    Index step() const { return step_; }

private:
    TaskStatus pursue(const World& world, NavGrid& chart, bool has_foe, PlayerInput& input);
    void take_next_step();

    std::span<const RouteStep> steps_;
    Index step_ = 0;
    int ticks_in_step_ = 0;
    StepRunner task_;
    Combat fighter_;
    Detours errands_;

    Random random_;
    /// It stops to fight a foe that is nearer than this, and shoots at others as it goes.
    Fine duelling_distance_ = wu(9);
    /// With less shield than this, it runs from a fight to a recharger.
    int timidity_ = 50;
    /// See `Detours`.
    int daring_ = 10;
    bool is_fleeing_ = false;
    /// A pause, which puts it out of step with whatever caught it.
    int dawdling_ticks_ = 0;
};

}  // namespace talus::bot
