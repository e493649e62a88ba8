#include "GameWorld/Combat/Damage.h"

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Mechanisms/Terminals.h"
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

constexpr DamageDefinition minor_ouch{.type = 17, .flags = DamageDefinition::alien, .base = 15};
constexpr DamageDefinition major_ouch{.type = 19, .flags = DamageDefinition::alien, .base = 7};
/// Knock-back speeds, in map units per tick.
constexpr std::int64_t min_dying_kick = 128;
constexpr std::int64_t max_kick = 1024;

/// A blast is raised this far off the floor, so that the slope it lies on shelters nobody.
constexpr Fine blast_lift = to_fine(32);
/// A weaker upward push leaves a player on the ground.
constexpr Fine min_lift = to_fine(12);
/// More damage than this in one hit gives a player a hard death.
constexpr int hard_death_damage = 75;

int roll_damage(World& world, const DamageSource& cause) {
    const DamageDefinition& damage = cause.damage;
    const std::int64_t unscaled = damage.base + (damage.spread > 0 ? world.random.up_to(damage.spread - 1) : 0);
    std::int64_t amount = unscaled * (std::int64_t{damage.scale} * cause.share / fixed_one) / fixed_one;
    if ((damage.flags & DamageDefinition::alien) != 0 && world.difficulty < 2)
        amount -= amount / (world.difficulty == 0 ? 2 : 4);
    return static_cast<int>(std::clamp<std::int64_t>(amount, 0, 1 << 20));
}

bool is_in_blast(const Level& level, const Spot& centre, Fine radius, const Cylinder& body) {
    const Fine distance = length_of(body.base.position - centre.position);
    const Fine spread = std::max(radius - distance, 0);
    if (distance >= radius + body.radius || body.top() < centre.z - spread || body.base.z > centre.z + spread)
        return false;
    Spot from = centre;
    from.z = std::max(from.z, floor_under(level, centre) + blast_lift);
    return has_line_of_sight(level, from, body.middle(), SightBlocker::solid) ||
           has_line_of_sight(level, from, body.base.raised_by(body.height * 7 / 8), SightBlocker::solid);
}

void damage_player(World& world, Index player, const DamageInfo& hit) {
    Player& victim = world.players[player];
    Vitals& vitals = victim.vitals;
    if (!victim.is_alive()) return;
    const bool is_absorbed =
        victim.has(PowerUp::invincibility) && hit.type != world.settings.play.player.vulnerability;
    world.events.push_back(
        {is_absorbed ? EventKind::absorbed : EventKind::hurt, hit.type, victim.spot(), player, hit.amount});
    close_terminal(world, player, victim.reading);
    if (!is_absorbed) {
        if (hit.amount > 0) vitals.last_hurt_tick = world.ticks;
        if (hit.type == damage_type::oxygen_drain) {
            vitals.oxygen = std::max(vitals.oxygen - hit.amount, 0);
        } else {
            vitals.health = std::max(vitals.health - hit.amount, hit.type == damage_type::energy_drain ? 0 : -1);
        }
        const bool is_lethal = !victim.is_alive();
        if (world.hooks != nullptr) world.hooks->actor_damaged(world, Actor::player(player), hit);
        if (is_lethal && !victim.is_alive()) kill_player(world, player, hit);
    }
    const FineVector3 push =
        knockback_of(world, hit, cylinder_of(world, Actor::player(player)), !victim.is_alive());
    push_player(victim, push.across, push.up);
}

}  // namespace

void apply_damage(World& world, const DamageSource& cause, Actor victim) {
    if (cause.damage.type < 0) return;
    const DamageInfo hit{cause.damage.type, roll_damage(world, cause), cause.aggressor, cause.source,
                         cause.projectile};
    if (victim.is_player()) damage_player(world, victim.index, hit);
    if (victim.is_monster()) damage_monster(world, victim.index, hit);
    if (victim.kind == ActorKind::scenery) break_scenery(world, victim.index);
}

void blast(World& world, const DamageDefinition& damage, Actor aggressor, const Spot& centre, Units radius,
           Handle<Projectile> projectile) {
    for (const Cylinder& body : actors_near(world, centre.position, centre.position, to_fine(radius))) {
        // Damage to an earlier victim may have made this one non-solid.
        if (is_solid(world, body.actor) && is_in_blast(world.level, centre, to_fine(radius), body))
            apply_damage(world, {damage, aggressor, centre.vertex(), fixed_one, projectile}, body.actor);
    }
}

FineVector3 knockback_of(const World& world, const DamageInfo& hit, const Cylinder& victim, bool is_dying) {
    if (!hit.source) return {};
    const std::vector<DamageKick>& kicks = world.settings.play.kicks;
    const DamageKick kick = is_index_of(hit.type, kicks) ? kicks[hit.type] : DamageKick{};
    const Index type = monster_type_of(world, victim.actor);
    const Fixed scale =
        is_index_of(type, world.physics.monsters) ? world.physics.monsters[type].knock_back_scale : fixed_one;
    const std::int64_t unscaled = std::clamp<std::int64_t>(
        kick.base + std::int64_t{hit.amount} * kick.scale / fixed_one, is_dying ? min_dying_kick : 0, max_kick);
    const Fine speed =
        to_fine(static_cast<Units>(std::clamp<std::int64_t>(unscaled * scale / fixed_one, 0, max_kick)));

    const FineVector3 away = victim.middle().vertex() - *hit.source;
    const bool lifts = kick.is_vertical || (kick.vertical_above != none && hit.amount > kick.vertical_above);
    return {away.across == FinePoint{} ? FinePoint{} : from_polar(angle_of(away.across), speed),
            lifts ? speed * sine(pitch_of(away)) / trig_one : 0};
}

void apply_media_damage(World& world, Actor victim, Fixed share) {
    const Index index = world.level.polygons[spot_of(world, victim).polygon].media;
    assert(index != none);
    const Media& media = world.level.medias[index];
    const MediaType& type = world.settings.medias[static_cast<int>(media.kind)];
    if ((world.ticks & type.damage_mask) == 0) apply_damage(world, {.damage = type.damage, .share = share}, victim);
}

void apply_polygon_damage(World& world, Actor victim, Index polygon, bool is_on_floor) {
    if (!is_ouch_tick(world.ticks)) return;
    const Index flooder = flooder_of(world.level, polygon);
    const PolygonType type = world.level.polygons[flooder != none ? flooder : polygon].type;
    if (type == PolygonType::minor_ouch && world.ticks % 16 == 0 && is_on_floor)
        apply_damage(world, {minor_ouch}, victim);
    if (type == PolygonType::major_ouch) apply_damage(world, {major_ouch}, victim);
}

void kill_player(World& world, Index player, const DamageInfo& hit) {
    using enum DamageKick::Death;
    Player& victim = world.players[player];
    // As in Marathon, a player survives at 0 health and dies below it.
    victim.vitals.health = -1;
    victim.vitals.power_up_ticks = {};
    const std::vector<DamageResponse>& responses = world.settings.play.responses;
    victim.death = is_index_of(hit.type, responses) ? responses[hit.type].death : soft;
    if (victim.death == by_amount) victim.death = hit.amount > hard_death_damage ? hard : soft;
    victim.death_tick = world.ticks;
    world.events.push_back({EventKind::died, hit.type, victim.spot(), player, hit.amount});
    if (world.hooks != nullptr) world.hooks->actor_killed(world, Actor::player(player), hit);
}

void push_player(Player& player, FinePoint across, Fine up) {
    player.push = player.push + across;
    if (length_of(player.push) > max_move_per_tick)
        player.push = scaled(player.push, max_move_per_tick, length_of(player.push));
    if (player.grounded && up < min_lift) return;
    player.vertical_speed = std::clamp(player.vertical_speed + up, -2 * max_move_per_tick, 2 * max_move_per_tick);
    player.grounded = false;
}

}  // namespace talus
