#include "GameWorld/Combat/Damage.h"

#include <algorithm>
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/MonsterDamage.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Player/Vitals.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

constexpr DamageDefinition minor_ouch{.type = 17, .flags = DamageDefinition::alien, .base = 15};
constexpr DamageDefinition major_ouch{.type = 19, .flags = DamageDefinition::alien, .base = 7};
/// Kicks are in units a tick.
constexpr std::int64_t least_dying_kick = 128;
constexpr std::int64_t greatest_kick = 1024;

/// A shot that bursts on a slope is on it, and the slope must not hide what stands there from it.
constexpr Fine blast_lift = to_fine(32);

int roll(World& world, const DamageSource& blow) {
    const DamageDefinition& damage = blow.damage;
    const std::int64_t plain = damage.base + (damage.spread > 0 ? world.random.up_to(damage.spread - 1) : 0);
    std::int64_t amount = plain * (std::int64_t{damage.scale} * blow.share / fixed_one) / fixed_one;
    if ((damage.flags & DamageDefinition::alien) != 0 && world.difficulty < 2)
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
    return has_line_of_sight(level, from, body.middle(), SightBlocker::solid) ||
           has_line_of_sight(level, from, body.base.raised_by(body.height * 7 / 8), SightBlocker::solid);
}

}  // namespace

void apply_damage(World& world, const DamageSource& blow, Actor victim) {
    if (blow.damage.type < 0) return;
    const DamageResult wound{blow.damage.type, roll(world, blow), blow.aggressor, blow.source};
    if (victim.is_player()) damage_player(world, victim.index, wound);
    if (victim.is_monster()) damage_monster(world, victim.index, wound);
    if (victim.kind == ActorKind::scenery) break_scenery(world, victim.index);
}

void blast(World& world, const DamageDefinition& damage, Actor aggressor, const Spot& centre, Units radius) {
    for (const Cylinder& body : actors_near(world, centre.position, centre.position, to_fine(radius))) {
        // One victim's bursting may have killed the next.
        if (is_solid(world, body.actor) && is_reached(world.level, centre, to_fine(radius), body))
            apply_damage(world, {damage, aggressor, centre.vertex()}, body.actor);
    }
}

FineVector3 knockback_of(const World& world, const DamageResult& wound, const Cylinder& victim, bool is_dying) {
    if (!wound.source) return {};
    const std::vector<DamageKick>& kicks = world.settings.play.kicks;
    const DamageKick kick = is_index_of(wound.type, kicks) ? kicks[wound.type] : DamageKick{};
    const Index type = monster_type_of(world, victim.actor);
    const Fixed scale =
        is_index_of(type, world.physics.monsters) ? world.physics.monsters[type].knock_back_scale : fixed_one;
    const std::int64_t plain =
        std::clamp<std::int64_t>(kick.base + std::int64_t{wound.amount} * kick.scale / fixed_one,
                                 is_dying ? least_dying_kick : 0, greatest_kick);
    const Fine speed =
        to_fine(static_cast<Units>(std::clamp<std::int64_t>(plain * scale / fixed_one, 0, greatest_kick)));

    const FineVector3 away = victim.middle().vertex() - *wound.source;
    const bool lifts = kick.is_vertical || (kick.vertical_above != none && wound.amount > kick.vertical_above);
    return {away.across == FinePoint{} ? FinePoint{} : from_polar(angle_of(away.across), speed),
            lifts ? speed * sine(pitch_of(away)) / trig_one : 0};
}

void apply_media_damage(World& world, Actor victim, Fixed share) {
    const Media& media = world.level.medias[world.level.polygons[cylinder_of(world, victim).base.polygon].media];
    const MediaType& type = world.settings.medias[static_cast<int>(media.kind)];
    if ((world.ticks & type.damage_mask) == 0) apply_damage(world, {.damage = type.damage, .share = share}, victim);
}

void apply_polygon_damage(World& world, Actor victim, Index polygon, bool is_on_floor) {
    if (!is_tick_of_harm(world.ticks)) return;
    const Index flooder = flooder_of(world.level, polygon);
    const PolygonType type = world.level.polygons[flooder != none ? flooder : polygon].type;
    if (type == PolygonType::minor_ouch && world.ticks % 16 == 0 && is_on_floor)
        apply_damage(world, {minor_ouch}, victim);
    if (type == PolygonType::major_ouch) apply_damage(world, {major_ouch}, victim);
}

}  // namespace talus
