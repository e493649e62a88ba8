#include "GameWorld/Views/WeaponView.h"

#include <algorithm>
#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/Objects/Animation.h"
#include "GameWorld/Weapons/Weapons.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

using enum WeaponPhase;

/// The screen height, below the view, of a weapon that is fully lowered.
constexpr Fixed lowered_height = 3 * fixed_one / 2;

Fixed progress_of(const TriggerState& state) {
    if (state.phase_ticks <= std::max(state.ticks_in_phase, 0)) return fixed_one;
    return static_cast<Fixed>(std::int64_t{state.ticks_in_phase} * fixed_one / state.phase_ticks);
}

/// Ticks since phase `first` began. The trigger is in that phase or the next.
int ticks_since(const World& world, const WeaponType& type, int trigger, const TriggerState& state,
                WeaponPhase first) {
    return state.ticks_in_phase + (state.phase == first ? 0 : phase_duration(world, type, trigger, first));
}

SequenceFrame weapon_frame(const World& world, const WeaponType& type, int trigger, const TriggerState& state) {
    const auto at = [&](Index number, std::int64_t ticks, bool loops) {
        const ShapeId shape = weapon_shape(type, number != none ? number : type.idle_sequence);
        const Sequence& sequence = sequence_of(world, shape);
        const std::int64_t frame = sequence.view_code == Sequence::still ? 0 : ticks / sequence.ticks_per_frame;
        return SequenceFrame{shape,
                             static_cast<int>(loops ? frame % sequence.frames_per_view
                                                    : std::min<std::int64_t>(frame, sequence.frames_per_view - 1))};
    };
    const bool is_timed_by_picture =
        type.triggers[trigger].ticks_per_round == none && !has(type, WeaponFlag::is_marathon_1);
    if (state.phase == firing || (state.phase == recovering && is_timed_by_picture))
        return at(type.firing_sequence, std::max(ticks_since(world, type, trigger, state, firing) - 1, 0), false);
    if (state.is_reloading() && has_reload_sequence(type))
        return at(type.reloading_sequence, ticks_since(world, type, trigger, state, loading), false);
    if (state.phase == charging) return at(type.charging_sequence, state.ticks_in_phase, false);
    return at(state.phase == charged ? type.charged_sequence : type.idle_sequence, world.ticks, true);
}

Fixed bob_height(const WeaponType& type, const Player& player, const PhysicsConstants& physics, bool is_firing) {
    const bool is_marathon_1 = has(type, WeaponFlag::is_marathon_1);
    const std::int64_t top = std::max(physics.max_forward_speed, 1);
    const std::int64_t pace =
        std::min<std::int64_t>(std::max(std::abs(player.forward_speed), std::abs(player.rightward_speed)), top);
    const std::int64_t bob =
        is_marathon_1 && is_firing
            ? 0
            : std::int64_t{type.bob} * sine(player.bob_phase * full_turn / fixed_one) / trig_one * pace / top;
    // Marathon's pitch ends at 30 degrees; beyond that the weapon would part from the edge of the screen.
    const int tilt = std::clamp(sine(to_whole_angle(player.pitch)), -trig_one / 2, trig_one / 2);
    return static_cast<Fixed>(type.idle_height + bob + (is_marathon_1 ? 0 : tilt * (fixed_one / 8) / trig_one));
}

Fixed height_in_phase(const WeaponType& type, const TriggerState& state, Fixed resting) {
    const Fixed progress = progress_of(state);
    const auto between = [](std::int64_t from, std::int64_t to, Fixed part) {
        return static_cast<Fixed>(interpolate(from, to, part));
    };
    if (state.is_reloading() && has_reload_sequence(type)) return type.reload_drop;
    switch (state.phase) {
        case raising:
        case finishing: return between(lowered_height, resting, progress);
        case lowering:
        case awaiting: return between(resting, lowered_height, progress);
        case loading: return lowered_height;
        case firing:
            return has(type, WeaponFlag::is_automatic)
                       ? resting
                       : between(resting, std::int64_t{resting} - type.kick, progress);
        case recovering: return between(std::int64_t{resting} - type.kick, resting, progress);
        default: return resting;
    }
}

/// A random offset seeded by the tick, so that drawing uses none of the simulation's random numbers.
Fixed jitter(const World& world, std::int64_t size) {
    return static_cast<Fixed>(Random{static_cast<std::uint64_t>(world.ticks)}.up_to(2 * size) - size);
}

WeaponSprite weapon_sprite(const World& world, const Player& player, const WeaponType& type, int trigger) {
    const TriggerState& state = player.arsenal.triggers[trigger];
    const TriggerState& other = player.arsenal.triggers[1 - trigger];
    const bool is_left = is_paired(type) && trigger == 1;
    WeaponSprite sprite{
        .id = is_left ? -2 : -1,
        .shape = weapon_frame(world, type, trigger, state),
        .across = type.idle_width,
        .down = height_in_phase(type, state, bob_height(type, player, world.physics.running, state.is_shooting())),
        .is_mirrored = is_left,
        .mode = transfer_mode_of(world, player)};
    const WeaponHandling handling = handling_of(world, player.arsenal.current);
    const int overload_ticks = handling.overload_ticks;
    if (state.phase == charged)
        sprite.across +=
            jitter(world, (fixed_one / 32) *
                              std::int64_t{std::min(state.ticks_in_phase + overload_ticks / 8, overload_ticks)} /
                              overload_ticks);
    if (state.phase == firing && has(type, WeaponFlag::is_automatic))
        sprite.down += jitter(world, std::abs(std::int64_t{type.kick}) / 8);
    if (!is_paired(type)) return sprite;

    // A gun moves aside as its twin comes up. Fists are always apart.
    Fixed apart = other.phase == away ? 0 : fixed_one;
    if (other.phase == raising && state.phase != raising) apart = progress_of(other);
    if (other.phase == lowering && state.phase != lowering) apart = fixed_one - progress_of(other);
    const bool needs_both_hands = !has(type, WeaponFlag::reloads_one_handed);
    if (needs_both_hands && state.is_reloading()) apart = 0;
    if (needs_both_hands && other.is_reloading()) sprite.down = lowered_height;
    sprite.across += (is_left ? -1 : 1) *
                     static_cast<Fixed>(interpolate(0, handling.pair_separation / (uses_rounds(type) ? 2 : 1),
                                                    uses_rounds(type) ? apart : fixed_one));
    return sprite;
}

WeaponSprite casing_sprite(const World& world, const ShellCasing& casing) {
    const ShellCasingType& type = world.settings.play.casings[casing.type];
    // Each casing starts a random fraction of a tick along its path.
    const auto at = [&](std::int64_t start, std::int64_t speed, std::int64_t change) {
        const std::int64_t age = casing.age;
        return static_cast<Fixed>(start + speed * age + speed * casing.scatter / 1024 +
                                  change * age * (age - 1) / 2);
    };
    const Sequence& sequence = sequence_of(world, type.shape);
    return {casing.id,
            {type.shape, (casing.age + casing.scatter) % sequence.frames_per_view},
            at(type.across, type.speed_across, type.change_across),
            fixed_one - at(type.down, type.speed_up, type.change_up)};
}

}  // namespace

std::vector<WeaponSprite> collect_weapon_sprites(const World& world, Index player,
                                                 std::vector<WeaponSprite> sprites) {
    const Player& holder = world.players[player];
    const PlayerWeapons& arsenal = holder.arsenal;
    sprites.clear();
    if (arsenal.current != none) {
        const WeaponType& type = world.physics.weapons[arsenal.current];
        // A single weapon with two triggers shows the one with the higher priority.
        const auto priority = [&](int trigger) {
            const TriggerState& state = arsenal.triggers[trigger];
            if (state.is_reloading()) return 3;
            if (state.phase == firing || state.is_charging()) return 2;
            return state.is_at_rest() ? 0 : 1;
        };
        for (const int trigger : {0, 1}) {
            const bool shows = is_paired(type) || trigger == (priority(1) > priority(0) ? 1 : 0);
            if (shows && arsenal.triggers[trigger].phase != away)
                sprites.push_back(weapon_sprite(world, holder, type, trigger));
        }
    }
    for (const ShellCasing& casing : arsenal.casings) sprites.push_back(casing_sprite(world, casing));
    return sprites;
}

WeaponStatus weapon_status_of(const World& world, Index player, WeaponStatus status) {
    const PlayerWeapons& arsenal = world.players[player].arsenal;
    status.weapon = arsenal.current;
    status.magazines.clear();
    if (arsenal.current == none) return status;
    const WeaponType& type = world.physics.weapons[arsenal.current];
    const bool has_two =
        count_owned(world, player, arsenal.current) > 1 || (has_second_trigger(type) && magazine_of(type, 1) == 1);
    for (int i = 0; i < (has_two ? 2 : 1) && uses_rounds(type); ++i)
        status.magazines.push_back({arsenal.rounds[arsenal.current][i], type.triggers[i].rounds_per_magazine,
                                    type.triggers[i].ammunition});
    return status;
}

Fixed miners_light_of(const World& world, Index player) {
    return world.settings.play.player.own_light + world.players[player].arsenal.flash;
}

std::vector<Spot> grenade_trajectory_of(const World& world, Index player) {
    const Index weapon = world.players[player].arsenal.current;
    if (weapon == none) return {};
    const WeaponType& type = world.physics.weapons[weapon];
    for (int trigger = 0; trigger < (has_second_trigger(type) ? 2 : 1); ++trigger) {
        const Index number = type.triggers[trigger].projectile;
        if (!is_index_of(number, world.physics.projectiles) || !has_ammunition(world, player, weapon, trigger))
            continue;
        if (feels_gravity(world.physics.projectiles[number]))
            return predict_trajectory(world, projectile_for(world, shot_of(world, player, trigger))).spots;
    }
    return {};
}

}  // namespace talus
