#include "GameWorld/Objects/Props.h"

#include <algorithm>
#include <utility>
#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// Returns whether it is over.
bool advance_effect(World& world, Effect& effect) {
    const EffectType& type = world.physics.effects[effect.type];
    if (effect.delay_ticks > 0) {
        if (--effect.delay_ticks == 0) play_sound(world, type.delayed_sound, effect.spot, type.sound_pitch);
        return false;
    }
    const bool is_end = animate(world, effect.animation, effect.spot, type.sound_pitch).is_end;
    if (!has(type, EffectFlag::ends_with_its_mode)) return is_end;
    return (is_end && has(type, EffectFlag::ends_with_its_sequence)) ||
           effect.animation.age >= sequence_of(world, effect.animation.sequence).transfer_ticks;
}

bool is_destroyed(const Level& level, const Corpse& corpse) {
    const Polygon& polygon = level.polygons[corpse.spot.polygon];
    return polygon.headroom_at(corpse.spot.position) <= 0 || (level.is_marathon_1 && polygon.is_harmful());
}

/// Returns whether it moved.
bool follow_floor(const Level& level, GameObject& thing) {
    const Polygon& polygon = level.polygons[thing.spot.polygon];
    if (polygon.type != PolygonType::platform && !polygon.floor.is_animated) return false;
    const Fine floor = floor_under(level, thing.spot);
    thing.is_grounded = thing.is_grounded || floor > thing.spot.z;
    return thing.is_grounded && std::exchange(thing.spot.z, floor) != floor;
}

}  // namespace

GameObject make_object(World& world, Index type, ShapeId shape, const Spot& spot, Angle facing) {
    return {world.next_id++,
            type,
            spot,
            facing & (full_turn - 1),
            start_animation(world, shape),
            spot.z == floor_under(world.level, spot)};
}

void add_scenery(World& world, Index type, const Spot& spot, Angle facing) {
    if (!is_index_of(type, world.settings.play.scenery)) return;
    world.scenery.push_back({make_object(world, type, world.settings.play.scenery[type].shape, spot, facing)});
    world.bodies.note_change_of_scenery();
}

void add_effect(World& world, Index type, const Spot& spot, Angle facing) {
    if (!is_index_of(type, world.physics.effects) || count_of(world.effects) >= world.settings.play.limits.effects)
        return;
    const EffectType& rules = world.physics.effects[type];
    const ShapeId shape = shape_of(rules.collection_code, rules.sequence);
    if (has(rules, EffectFlag::is_only_a_sound)) {
        play_sound(world, sequence_of(world, shape).first_sound, spot, rules.sound_pitch);
        return;
    }
    const int delay =
        rules.longest_delay_ticks > 0 ? static_cast<int>(world.random.up_to(rules.longest_delay_ticks - 1)) : 0;
    world.effects.push_back({make_object(world, type, shape, spot, facing), delay});
    world.effects.back().is_grounded = false;
}

void add_corpse(World& world, const Corpse& corpse) {
    const DynamicLimits& limits = world.settings.play.limits;
    std::vector<Corpse>& corpses = world.corpses;
    const auto is_beside = [&](const Corpse& other) { return other.spot.polygon == corpse.spot.polygon; };
    corpses.push_back(corpse);
    if (std::count_if(corpses.begin(), corpses.end(), is_beside) > limits.corpses_in_polygon)
        corpses.erase(std::find_if(corpses.begin(), corpses.end(), is_beside));
    if (count_of(corpses) > limits.corpses) corpses.erase(corpses.begin());
}

void break_scenery(World& world, Index scenery) {
    Scenery& broken = world.scenery[scenery];
    const SceneryType& type = world.settings.play.scenery[broken.type];
    if (!type.is_breakable || broken.is_broken) return;
    broken.is_broken = true;
    world.bodies.note_change_of_scenery();
    broken.animation = start_animation(world, type.broken_shape);
    add_effect(world, type.breaking_effect, broken.spot, broken.facing);
}

void carry_props(World& world) {
    if (world.moving_polygons.empty()) return;
    for (Scenery& scenery : world.scenery) follow_floor(world.level, scenery);
    for (Corpse& corpse : world.corpses) follow_floor(world.level, corpse);
    for (Item& item : world.items) {
        const Polygon& polygon = world.level.polygons[item.spot.polygon];
        const bool may_tilt = polygon.floor.is_animated && item.lean;
        if ((follow_floor(world.level, item) || may_tilt) && item.is_loose) settle(world, item);
    }
}

void advance_props(World& world) {
    for (Scenery& scenery : world.scenery) animate(world, scenery.animation, scenery.spot);
    Index kept = 0;
    for (Effect& effect : world.effects) {
        if (!advance_effect(world, effect)) world.effects[kept++] = effect;
    }
    world.effects.resize(kept);
    for (Corpse& corpse : world.corpses) corpse.fading_ticks -= corpse.fading_ticks > 0 ? 1 : 0;
    std::erase_if(world.corpses, [&](const Corpse& corpse) {
        return corpse.fading_ticks == 0 || is_destroyed(world.level, corpse);
    });
}

}  // namespace talus
