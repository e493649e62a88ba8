#include "GameWorld/Combat/Damage.h"

#include <algorithm>
#include "GameWorld/Collision/Sight.h"
#include "GameWorld/Monsters/Injury.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/Things/Props.h"
#include "GameWorld/World.h"

namespace talus {
namespace {

constexpr Damage minor_harm{.type = 17, .flags = Damage::alien, .base = 15};
constexpr Damage major_harm{.type = 19, .flags = Damage::alien, .base = 7};
/// Kicks are in units a tick.
constexpr std::int64_t least_dying_kick = 128;
constexpr std::int64_t greatest_kick = 1024;

/// A shot that bursts on a slope is on it, and the slope must not hide what stands there from it.
constexpr Fine blast_lift = to_fine(32);

int roll(World& world, const Blow& blow) {
    const Damage& damage = blow.damage;
    const std::int64_t plain = damage.base + (damage.spread > 0 ? world.random.up_to(damage.spread - 1) : 0);
    std::int64_t amount = plain * (std::int64_t{damage.scale} * blow.share / fixed_one) / fixed_one;
    if ((damage.flags & Damage::alien) != 0 && world.difficulty < 2)
        amount -= amount / (world.difficulty == 0 ? 2 : 4);
    return static_cast<int>(std::clamp<std::int64_t>(amount, 0, 1 << 20));
}

bool is_reached(const Level& level, const Spot& centre, Fine radius, const Cylinder& body) {
    const Fine distance = length_of(body.base.position - centre.position);
    const Fine spread = std::max(radius - distance, 0);
    if (distance >= radius + body.radius || body.top() < centre.z - spread || body.base.z > centre.z + spread)
        return false;
    Spot from = centre;
    from.z = std::max(from.z, floor_under(level, centre) + blast_lift);
    return is_in_view(level, from, body.middle(), Barrier::solid) ||
           is_in_view(level, from, body.base.raised_by(body.height * 7 / 8), Barrier::solid);
}

}  // namespace

void strike(World& world, const Blow& blow, Actor victim) {
    if (blow.damage.type < 0) return;
    const Wound wound{blow.damage.type, roll(world, blow), blow.aggressor, blow.source};
    if (victim.is_player()) wound_player(world, victim.index, wound);
    if (victim.is_monster()) wound_monster(world, victim.index, wound);
    if (victim.kind == ActorKind::scenery) break_scenery(world, victim.index);
}

void blast(World& world, const Damage& damage, Actor aggressor, const Spot& centre, Units radius) {
    for (const Cylinder& body : bodies_near(world, centre.position, centre.position, to_fine(radius))) {
        // One victim's bursting may have killed the next.
        if (is_solid(world, body.actor) && is_reached(world.level, centre, to_fine(radius), body))
            strike(world, {damage, aggressor, centre.vertex()}, body.actor);
    }
}

Offset throw_of(const World& world, const Wound& wound, const Cylinder& victim, bool is_dying) {
    if (!wound.source) return {};
    const std::vector<Kick>& kicks = world.settings.play.kicks;
    const Kick kick = is_index_of(wound.type, kicks) ? kicks[wound.type] : Kick{};
    const Index type = monster_type_of(world, victim.actor);
    const Fixed scale =
        is_index_of(type, world.physics.monsters) ? world.physics.monsters[type].knock_back_scale : fixed_one;
    const std::int64_t plain =
        std::clamp<std::int64_t>(kick.base + std::int64_t{wound.amount} * kick.scale / fixed_one,
                                 is_dying ? least_dying_kick : 0, greatest_kick);
    const Fine speed =
        to_fine(static_cast<Units>(std::clamp<std::int64_t>(plain * scale / fixed_one, 0, greatest_kick)));

    const Offset away = victim.middle().vertex() - *wound.source;
    const bool lifts = kick.is_vertical || (kick.vertical_above != none && wound.amount > kick.vertical_above);
    return {away.across == FinePoint{} ? FinePoint{} : step_along(angle_of(away.across), speed),
            lifts ? speed * sine(pitch_of(away)) / trig_one : 0};
}

void suffer_in_liquid(World& world, Actor victim, Fixed share) {
    const Liquid& liquid =
        world.level.liquids[world.level.polygons[cylinder_of(world, victim).base.polygon].liquid];
    const LiquidType& type = world.settings.liquids[static_cast<int>(liquid.kind)];
    if ((world.ticks & type.damage_mask) == 0) strike(world, {.damage = type.damage, .share = share}, victim);
}

void suffer_in_polygon(World& world, Actor victim, Index polygon, bool is_on_floor) {
    if (!is_tick_of_harm(world.ticks)) return;
    const Index flooder = flooder_of(world.level, polygon);
    const PolygonType type = world.level.polygons[flooder != none ? flooder : polygon].type;
    if (type == PolygonType::minor_harm && world.ticks % 16 == 0 && is_on_floor)
        strike(world, {minor_harm}, victim);
    if (type == PolygonType::major_harm) strike(world, {major_harm}, victim);
}

}  // namespace talus
