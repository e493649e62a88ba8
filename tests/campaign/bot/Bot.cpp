#include "bot/Bot.h"

#include "GameWorld/Player/PlayerPhysics.h"
#include "bot/Controls.h"

namespace talus::bot {
namespace {

constexpr int ticks_per_page = 20;
constexpr int max_step_ticks = 5 * 60 * ticks_per_second;
/// How long the bot waits for an exit to teleport it after the last step.
constexpr int grace_ticks = 2 * ticks_per_second;

bool can_stand_and_fight(const World& world) {
    const Player& player = world.players[0];
    const Polygon& polygon = world.level.polygons[player.polygon];
    return player.stance != Stance::sliding && !is_harmful(world, player_waypoint(world)) &&
           !immersion_of(world, player).eye && polygon.type != PolygonType::platform &&
           !polygon.ceiling.is_animated;
}

}  // namespace

void Bot::take_next_step() {
    ticks_in_step_ = 0;
    if (++step_ < count_of(steps_)) runner_ = StepRunner(steps_[step_]);
}

TaskStatus Bot::act(const World& world, NavGrid& grid, bool has_enemy, PlayerInput& input) {
    const AllowedActions allowed = runner_.allowed_actions(world);
    is_fleeing_ = allowed == AllowedActions::anything &&
                  (is_fleeing_ ? detours_.is_recharging()
                               : world.players[0].vitals.health < retreat_shield_ &&
                                     detours_.seek_recharger(world, grid, detour_range_tenths_));
    const bool is_aiming = has_enemy && allowed != AllowedActions::nothing && !is_fleeing_;
    TaskStatus status;
    if (allowed == AllowedActions::anything && is_aiming && combat_.distance(world) < engage_distance_ &&
        can_stand_and_fight(world)) {
        combat_.dodge(world, random_, input);
    } else if (allowed == AllowedActions::anything && pause_ticks_ > 0) {
        --pause_ticks_;
    } else if (allowed != AllowedActions::anything ||
               !detours_.advance(world, grid, detour_range_tenths_, is_aiming, random_, input)) {
        status = runner_.advance(world, grid, is_aiming, random_, input);
    }
    if (is_aiming) combat_.shoot(world, input);
    return status;
}

TaskStatus Bot::decide(const World& world, NavGrid& grid, PlayerInput& input) {
    const Player& player = world.players[0];
    const bool is_done = step_ == count_of(steps_);
    const bool has_enemy = combat_.update_target(world, random_);
    detours_.note_rechargers(world);
    if (player.teleport_ticks > 0 && !runner_.awaits_response()) {
        // A `stand` step on a teleporter is complete once the teleport begins.
        const bool is_teleporting = player.teleport_to.level != none || player.teleport_to.polygon != none;
        if (!is_done && is_teleporting && steps_[step_].kind == StepKind::stand && ticks_in_step_ > 0)
            take_next_step();
        return {};
    }
    if (player.reading.is_open() && !runner_.awaits_response()) {
        if (player.reading.ticks_on_page >= ticks_per_page && world.ticks % 2 == 0) input.hold(ActionFlag::action);
        return {};
    }
    ++ticks_in_step_;
    if (is_done)
        return ticks_in_step_ < grace_ticks ? TaskStatus{}
                                            : TaskStatus{false, "the route ends, and not at an exit", true};
    if (ticks_in_step_ > max_step_ticks) return {false, "it takes more than five minutes"};

    input.hold(ActionFlag::run);
    TaskStatus status = act(world, grid, has_enemy, input);
    if (!status.is_done) return status;
    // The next step starts in the same tick, so that the player loses no speed between steps.
    take_next_step();
    input = {};
    return step_ < count_of(steps_) && !player.reading.is_open() ? decide(world, grid, input) : TaskStatus{};
}

void Bot::randomise_tactics(std::uint64_t seed) {
    random_ = {seed};
    engage_distance_ = wu(static_cast<double>(random_.up_to(3)) * 4);
    retreat_shield_ = static_cast<int>(random_.up_to(2)) * 50;
    detour_range_tenths_ = static_cast<int>(random_.up_to(3)) * 10;
    const std::int64_t pauses = random_.up_to(1);
    pause_ticks_ = static_cast<int>(pauses * random_.up_to(2 * ticks_per_second));
}

}  // namespace talus::bot
