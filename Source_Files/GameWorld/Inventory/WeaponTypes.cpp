#include "GameWorld/Inventory/WeaponTypes.h"

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Objects/Animation.h"

namespace talus {
namespace {

struct SplitTicks {
    int first = 0;
    int rest = 0;
};

/// A sequence's duration, split into the ticks before and after its key frame.
SplitTicks split_at_key(const Sequence& sequence, int frames_after_key) {
    const int first = (key_frame_of(sequence) + frames_after_key) * sequence.ticks_per_frame;
    return {first, sequence.frames_per_view * sequence.ticks_per_frame - first};
}

SplitTicks shot_ticks(const World& world, const WeaponType& type, const WeaponTrigger& trigger) {
    if (trigger.ticks_per_round != none) return {trigger.ticks_per_round, trigger.recovery_ticks};
    const SplitTicks ticks = split_at_key(sequence_of(world, weapon_shape(type, type.firing_sequence)), 1);
    if (has(type, WeaponFlag::is_marathon_1)) return {ticks.first + ticks.rest - 1, trigger.recovery_ticks};
    return has(type, WeaponFlag::is_automatic) ? SplitTicks{ticks.first + ticks.rest} : ticks;
}

int reload_ticks(const World& world, const WeaponType& type, WeaponPhase phase) {
    if (!has_reload_sequence(type))
        return (type.ticks_before_reloading + type.loading_ticks + type.finishing_ticks) / 3;
    const SplitTicks ticks = split_at_key(sequence_of(world, weapon_shape(type, type.reloading_sequence)),
                                          has(type, WeaponFlag::is_marathon_1) ? 0 : 1);
    if (phase == WeaponPhase::awaiting) return 0;
    return phase == WeaponPhase::loading ? ticks.first : ticks.rest;
}

}  // namespace

WeaponHandling handling_of(const World& world, Index weapon) {
    WeaponHandling handling =
        is_index_of(weapon, world.settings.play.handling) ? world.settings.play.handling[weapon] : WeaponHandling{};
    handling.overload_ticks = std::max(handling.overload_ticks, 1);
    return handling;
}

bool is_paired(const WeaponType& type) {
    return type.weapon_class == WeaponClass::two_handed ||
           (type.weapon_class == WeaponClass::melee && !has(type, WeaponFlag::is_marathon_1));
}

bool has_second_trigger(const WeaponType& type) {
    return type.weapon_class == WeaponClass::two_functions || type.weapon_class == WeaponClass::two_weapons;
}

bool uses_rounds(const WeaponType& type) {
    return type.weapon_class != WeaponClass::melee;
}

int magazine_of(const WeaponType& type, int trigger) {
    return has(type, WeaponFlag::triggers_share_rounds) || type.weapon_class == WeaponClass::two_functions
               ? 0
               : trigger;
}

ShapeId weapon_shape(const WeaponType& type, Index sequence) {
    return shape_of(type.collection_code, sequence);
}

bool has_reload_sequence(const WeaponType& type) {
    return type.reloading_sequence != none;
}

int phase_duration(const World& world, const WeaponType& type, int trigger, WeaponPhase phase) {
    using enum WeaponPhase;
    switch (phase) {
        case raising:
        case lowering: return std::max(type.raising_ticks, 0);
        case charging: return std::max(type.triggers[trigger].charging_ticks, 0);
        case firing: return std::max(shot_ticks(world, type, type.triggers[trigger]).first, 1);
        case recovering: return std::max(shot_ticks(world, type, type.triggers[trigger]).rest, 0);
        case awaiting:
        case loading:
        case finishing: return std::max(reload_ticks(world, type, phase), 0);
        default: return 0;
    }
}

}  // namespace talus
