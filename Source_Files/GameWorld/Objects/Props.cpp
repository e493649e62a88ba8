#include "GameWorld/Objects/Props.h"

#include <utility>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Objects/ItemSettling.h"
#include "GameWorld/World/Actors.h"

namespace talus {
namespace {

/// Returns whether the effect has ended.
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

/// Returns whether the object moved.
bool follow_floor(const Level& level, GameObject& object) {
    const Polygon& polygon = level.polygons[object.spot.polygon];
    if (polygon.type != PolygonType::platform && !polygon.floor.is_animated) return false;
    const Fine floor = floor_under(level, object.spot);
    object.is_grounded = object.is_grounded || floor > object.spot.z;
    return object.is_grounded && std::exchange(object.spot.z, floor) != floor;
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

Spot spot_of(const Level& level, const MapObject& object) {
    const FinePoint centre = to_fine(centre_of(level.polygons[object.polygon].corners));
    const Traversal path = traverse(level, object.polygon, centre, to_fine(object.position));
    const Spot spot = path.stayed_inside ? spot_on_floor(level, path.polygon, to_fine(object.position))
                                         : spot_on_floor(level, object.polygon, centre);
    const Fine headroom = level.polygons[spot.polygon].headroom_at(spot.position);
    const bool hangs = (object.flags & MapObject::hangs_from_ceiling) != 0;
    const Fine height = to_fine(object.height) + (hangs ? headroom : 0);
    // Authors sink scenery into floors on purpose.
    return spot.raised_by(object.kind == ObjectKind::scenery ? height
                                                             : std::clamp(height, 0, std::max(headroom, 0)));
}

void add_scenery(World& world, Index type, const Spot& spot, Angle facing) {
    if (!is_index_of(type, world.settings.play.scenery)) return;
    world.scenery.add({make_object(world, type, world.settings.play.scenery[type].shape, spot, facing)});
    world.bodies.invalidate_scenery();
}

void add_effect(World& world, Index type, const Spot& spot, Angle facing) {
    if (!is_index_of(type, world.physics.effects) || count_of(world.effects) >= world.settings.play.limits.effects)
        return;
    const EffectType& definition = world.physics.effects[type];
    const ShapeId shape = shape_of(definition.collection_code, definition.sequence);
    if (has(definition, EffectFlag::is_only_a_sound)) {
        play_sound(world, sequence_of(world, shape).first_sound, spot, definition.sound_pitch);
        return;
    }
    const int delay = definition.longest_delay_ticks > 0
                          ? static_cast<int>(world.random.up_to(definition.longest_delay_ticks - 1))
                          : 0;
    world.effects.add({make_object(world, type, shape, spot, facing), delay}).is_grounded = false;
}

void add_corpse(World& world, const Corpse& corpse) {
    const DynamicLimits& limits = world.settings.play.limits;
    Pool<Corpse>& corpses = world.corpses;
    const auto is_beside = [&](const Corpse& other) { return other.spot.polygon == corpse.spot.polygon; };
    corpses.add(corpse);
    if (std::ranges::count_if(corpses, is_beside) > limits.corpses_in_polygon)
        corpses.remove(*std::ranges::find_if(corpses, is_beside));
    if (count_of(corpses) > limits.corpses) corpses.remove(corpses.front());
}

void break_scenery(World& world, Index scenery) {
    Scenery& broken = world.scenery[scenery];
    const SceneryType& type = world.settings.play.scenery[broken.type];
    if (!type.is_breakable || broken.is_broken) return;
    broken.is_broken = true;
    world.bodies.invalidate_scenery();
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
    world.effects.remove_if([&](Effect& effect) { return advance_effect(world, effect); });
    world.corpses.remove_if([&](Corpse& corpse) {
        if (corpse.fading_ticks > 0) --corpse.fading_ticks;
        return corpse.fading_ticks == 0 || is_destroyed(world.level, corpse);
    });
}

}  // namespace talus
