#include "bot/Bot.h"

#include "GameWorld/Player/PlayerPhysics.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int ticks_per_page = 20;
constexpr int longest_step = 5 * 60 * ticks_per_second;
/// How long it waits for an exit to take it, when the route has run out.
constexpr int grace_ticks = 2 * ticks_per_second;

bool can_stand_and_fight(const World& world) {
    const Player& player = world.players[0];
    const Polygon& polygon = world.level.polygons[player.polygon];
    return player.stance != Stance::sliding && !is_harmful(world, whereabouts(world)) &&
           !immersion_of(world, player).eye && polygon.type != PolygonType::platform &&
           !polygon.ceiling.is_animated;
}

}  // namespace

void Bot::take_next_step() {
    ticks_in_step_ = 0;
    if (++step_ < count_of(steps_)) task_ = StepRunner(steps_[step_]);
}

TaskStatus Bot::pursue(const World& world, NavGrid& chart, bool has_foe, PlayerInput& input) {
    const AllowedActions leeway = task_.leeway(world);
    is_fleeing_ =
        leeway == AllowedActions::anything && (is_fleeing_ ? errands_.is_recharging()
                                                           : world.players[0].vitals.health < timidity_ &&
                                                                 errands_.seek_recharger(world, chart, daring_));
    const bool is_aiming = has_foe && leeway != AllowedActions::nothing && !is_fleeing_;
    TaskStatus progress;
    if (leeway == AllowedActions::anything && is_aiming && fighter_.distance(world) < duelling_distance_ &&
        can_stand_and_fight(world)) {
        fighter_.dodge(world, random_, input);
    } else if (leeway == AllowedActions::anything && dawdling_ticks_ > 0) {
        --dawdling_ticks_;
    } else if (leeway != AllowedActions::anything ||
               !errands_.advance(world, chart, daring_, is_aiming, random_, input)) {
        progress = task_.advance(world, chart, is_aiming, random_, input);
    }
    if (is_aiming) fighter_.shoot(world, input);
    return progress;
}

TaskStatus Bot::decide(const World& world, NavGrid& chart, PlayerInput& input) {
    const Player& player = world.players[0];
    const bool is_done = step_ == count_of(steps_);
    const bool has_foe = fighter_.watch(world, random_);
    errands_.look_for_target(world);
    if (player.teleport_ticks > 0 && !task_.awaits_answer()) {
        // The trip is what a step that stands on a teleporter was waiting for.
        const bool sets_out = player.teleport_to.level != none || player.teleport_to.polygon != none;
        if (!is_done && sets_out && steps_[step_].verb == StepKind::stand && ticks_in_step_ > 0) take_next_step();
        return {};
    }
    if (player.reading.is_open() && !task_.awaits_answer()) {
        if (player.reading.ticks_on_page >= ticks_per_page && world.ticks % 2 == 0) input.hold(ActionFlag::action);
        return {};
    }
    ++ticks_in_step_;
    if (is_done)
        return ticks_in_step_ < grace_ticks ? TaskStatus{}
                                            : TaskStatus{false, "the route ends, and not at an exit", true};
    if (ticks_in_step_ > longest_step) return {false, "it takes more than five minutes"};

    input.hold(ActionFlag::run);
    TaskStatus progress = pursue(world, chart, has_foe, input);
    if (!progress.is_done) return progress;
    // The next step starts in this same tick, so that a run loses no speed between the two.
    take_next_step();
    input = {};
    return step_ < count_of(steps_) && !player.reading.is_open() ? decide(world, chart, input) : TaskStatus{};
}

void Bot::change_mind(std::uint64_t seed) {
    random_ = {seed};
    duelling_distance_ = wu(static_cast<double>(random_.up_to(3)) * 4);
    timidity_ = static_cast<int>(random_.up_to(2)) * 50;
    daring_ = static_cast<int>(random_.up_to(3)) * 10;
    const std::int64_t dawdles = random_.up_to(1);
    dawdling_ticks_ = static_cast<int>(dawdles * random_.up_to(2 * ticks_per_second));
}

}  // namespace talus::bot
