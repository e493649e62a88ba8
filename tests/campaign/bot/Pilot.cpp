#include "bot/Pilot.h"

#include "GameWorld/Player/Locomotion.h"
#include "bot/Keys.h"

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

void Pilot::take_next_step() {
    ticks_in_step_ = 0;
    if (++step_ < count_of(steps_)) task_ = Task(steps_[step_]);
}

Outcome Pilot::pursue(const World& world, Chart& chart, bool has_foe, Input& input) {
    const Leeway leeway = task_.leeway(world);
    is_fleeing_ = leeway == Leeway::anything && (is_fleeing_ ? errands_.is_recharging()
                                                             : world.players[0].vitals.health < timidity_ &&
                                                                   errands_.seek_recharger(world, chart, daring_));
    const bool is_aiming = has_foe && leeway != Leeway::nothing && !is_fleeing_;
    Outcome progress;
    if (leeway == Leeway::anything && is_aiming && fighter_.distance(world) < duelling_distance_ &&
        can_stand_and_fight(world)) {
        fighter_.dodge(world, random_, input);
    } else if (leeway == Leeway::anything && dawdling_ticks_ > 0) {
        --dawdling_ticks_;
    } else if (leeway != Leeway::anything || !errands_.advance(world, chart, daring_, is_aiming, random_, input)) {
        progress = task_.advance(world, chart, is_aiming, random_, input);
    }
    if (is_aiming) fighter_.shoot(world, input);
    return progress;
}

Outcome Pilot::decide(const World& world, Chart& chart, Input& input) {
    const Player& player = world.players[0];
    const bool is_done = step_ == count_of(steps_);
    const bool has_foe = fighter_.watch(world, random_);
    errands_.look_round(world);
    if (player.teleport_ticks > 0 && !task_.awaits_answer()) {
        // The trip is what a step that stands on a teleporter was waiting for.
        const bool sets_out = player.teleport_to.level != none || player.teleport_to.polygon != none;
        if (!is_done && sets_out && steps_[step_].verb == Verb::stand && ticks_in_step_ > 0) take_next_step();
        return {};
    }
    if (player.reading.is_open() && !task_.awaits_answer()) {
        if (player.reading.ticks_on_page >= ticks_per_page && world.ticks % 2 == 0) input.hold(Control::action);
        return {};
    }
    ++ticks_in_step_;
    if (is_done)
        return ticks_in_step_ < grace_ticks ? Outcome{}
                                            : Outcome{false, "the route ends, and not at an exit", true};
    if (ticks_in_step_ > longest_step) return {false, "it takes more than five minutes"};

    input.hold(Control::run);
    Outcome progress = pursue(world, chart, has_foe, input);
    if (!progress.is_done) return progress;
    // The next step starts in this same tick, so that a run loses no speed between the two.
    take_next_step();
    input = {};
    return step_ < count_of(steps_) && !player.reading.is_open() ? decide(world, chart, input) : Outcome{};
}

void Pilot::change_mind(std::uint64_t seed) {
    random_ = {seed};
    duelling_distance_ = wu(static_cast<double>(random_.up_to(3)) * 4);
    timidity_ = static_cast<int>(random_.up_to(2)) * 50;
    daring_ = static_cast<int>(random_.up_to(3)) * 10;
    const std::int64_t dawdles = random_.up_to(1);
    dawdling_ticks_ = static_cast<int>(dawdles * random_.up_to(2 * ticks_per_second));
}

}  // namespace talus::bot
