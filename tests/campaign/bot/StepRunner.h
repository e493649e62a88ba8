// Carries out one step of a route.
#pragma once

#include "bot/HuntTask.h"
#include "bot/UseTask.h"

namespace talus::bot {

/// What else the bot may do during a step.
enum class AllowedActions : std::uint8_t {
    /// The step needs both the movement keys and the turning keys.
    nothing,
    /// The bot may aim and shoot on the move.
    shooting,
    /// The bot may interrupt the step to fight or to make a detour.
    anything,
};

class StepRunner {
public:
    /// `step` must outlive the runner.
    explicit StepRunner(const RouteStep& step) : step_(&step) {}

    AllowedActions allowed_actions(const World& world) const;
    bool awaits_response() const { return use_task_ && use_task_->has_just_pressed(); }
    TaskStatus advance(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input);

private:
    TaskStatus walk(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input);
    TaskStatus use(const World& world, NavGrid& grid, bool is_aiming, Random& random, PlayerInput& input);
    TaskStatus run(const World& world, PlayerInput& input) const;
    TaskStatus shoot(const World& world, PlayerInput& input);
    TaskStatus wait(const World& world, PlayerInput& input);
    TaskStatus ride(const World& world, PlayerInput& input);

    const RouteStep* step_;
    int ticks_ = 0;
    /// The player's position when the step began, and the polygons that may hold the step's point.
    FinePoint origin_;
    std::vector<Index> polygons_;

    PathFollower follower_;
    bool has_arrived_ = false;
    std::optional<UseTask> use_task_;
    HuntTask hunt_;
    std::optional<Angle> pitch_;
    std::optional<int> shots_before_;
    /// Last tick's height of the surface that is being waited for or ridden.
    std::optional<Fine> last_height_;
    Fine last_change_ = 0;
};

}  // namespace talus::bot
