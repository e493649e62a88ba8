// Carries out one step of a route.
#pragma once

#include "bot/HuntTask.h"
#include "bot/UseTask.h"

namespace talus::bot {

/// How much a step lets the bot do besides.
enum class AllowedActions : std::uint8_t {
    /// It needs the legs and the head.
    nothing,
    /// It may shoot as it goes.
    shooting,
    /// It may leave off, to fight or to run an errand.
    anything,
};

class StepRunner {
public:
    /// `step` must outlive it.
    explicit StepRunner(const RouteStep& step) : step_(&step) {}

    AllowedActions leeway(const World& world) const;
    bool awaits_answer() const { return visit_ && visit_->has_just_pressed(); }
    TaskStatus advance(const World& world, NavGrid& chart, bool is_aiming, Random& random, PlayerInput& input);

private:
    TaskStatus walk(const World& world, NavGrid& chart, bool is_aiming, Random& random, PlayerInput& input);
    TaskStatus use(const World& world, NavGrid& chart, bool is_aiming, Random& random, PlayerInput& input);
    TaskStatus run(const World& world, PlayerInput& input) const;
    TaskStatus shoot(const World& world, PlayerInput& input);
    TaskStatus wait(const World& world, PlayerInput& input);
    TaskStatus ride(const World& world, PlayerInput& input);

    const RouteStep* step_;
    int ticks_ = 0;
    /// Where the step began, and the polygons that it may mean.
    FinePoint origin_;
    std::vector<Index> polygons_;

    PathFollower walker_;
    bool has_arrived_ = false;
    std::optional<UseTask> visit_;
    HuntTask hunt_;
    std::optional<Angle> pitch_;
    std::optional<int> shots_before_;
    /// Of what is being waited for, or ridden.
    std::optional<Fine> last_height_;
    Fine last_change_ = 0;
};

}  // namespace talus::bot
