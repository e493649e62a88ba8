// Carries out one step of a route.
#pragma once

#include "bot/Hunt.h"
#include "bot/Visit.h"

namespace talus::bot {

/// How much a step lets the bot do besides.
enum class Leeway : std::uint8_t {
    /// It needs the legs and the head.
    nothing,
    /// It may shoot as it goes.
    shooting,
    /// It may leave off, to fight or to run an errand.
    anything,
};

class Task {
public:
    /// `step` must outlive it.
    explicit Task(const Step& step) : step_(&step) {}

    Leeway leeway(const World& world) const;
    bool awaits_answer() const { return visit_ && visit_->has_just_pressed(); }
    Outcome advance(const World& world, Chart& chart, bool is_aiming, Random& random, Input& input);

private:
    Outcome walk(const World& world, Chart& chart, bool is_aiming, Random& random, Input& input);
    Outcome use(const World& world, Chart& chart, bool is_aiming, Random& random, Input& input);
    Outcome run(const World& world, Input& input) const;
    Outcome shoot(const World& world, Input& input);
    Outcome wait(const World& world, Input& input);
    Outcome ride(const World& world, Input& input);

    const Step* step_;
    int ticks_ = 0;
    /// Where the step began, and the polygons that it may mean.
    FinePoint origin_;
    std::vector<Index> polygons_;

    Walker walker_;
    bool has_arrived_ = false;
    std::optional<Visit> visit_;
    Hunt hunt_;
    std::optional<Angle> pitch_;
    std::optional<int> shots_before_;
    /// Of what is being waited for, or ridden.
    std::optional<Fine> last_height_;
    Fine last_change_ = 0;
};

}  // namespace talus::bot
