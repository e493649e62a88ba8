#include "GameWorld/Combat/Projectiles.h"

#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

/// Limits speed so that a tick's path cannot overflow the arithmetic.
constexpr Units max_projectile_speed = 8 * units_per_world;

/// Physics files store no scale for a projectile's damage.
DamageDefinition damage_of(const ProjectileType& type, Fixed share) {
    DamageDefinition damage = type.damage;
    damage.scale = share;
    return damage;
}

Index splash_of(const World& world, const ProjectileType& type, const Spot& spot, bool is_emerging) {
    const Media& media = world.level.medias[world.level.polygons[spot.polygon].media];
    const MediaEffects& splashes = world.settings.play.splashes[static_cast<int>(media.kind)];
    if (!is_index_of(type.splash_size, splashes.entering)) return none;
    return is_emerging ? splashes.emerging : splashes.entering[type.splash_size];
}

bool hits_landscape(const Level& level, const FlightResult& flight, const Spot& spot) {
    const Polygon& polygon = level.polygons[spot.polygon];
    if (flight.hit == HitKind::floor) return polygon.floor.texturing.is_landscape();
    if (flight.hit == HitKind::ceiling) return polygon.ceiling.texturing.is_landscape();
    if (flight.edge == none || polygon.edges[flight.edge].side == none) return false;
    const Edge& edge = polygon.edges[flight.edge];
    const Side& side = level.sides[edge.side];
    const bool is_low = side.kind == SideKind::split && edge.neighbour != none &&
                        spot.z < floor_under(level, {edge.neighbour, spot.position});
    return (is_low ? side.secondary : side.primary).is_landscape();
}

Index effect_of(const World& world, const Projectile& projectile, const FlightResult& flight, const Spot& start) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    if (flight.hit == HitKind::media && world.level.polygons[projectile.spot.polygon].media != none) {
        const Index splash = splash_of(world, type, projectile.spot, is_submerged(world, start));
        if (splash != none) return splash;
    }
    const Index victim = monster_type_of(world, flight.body);
    if (is_index_of(victim, world.physics.monsters)) {
        const MonsterType& body = world.physics.monsters[victim];
        if (has(type, ProjectileFlag::is_melee) && body.melee_impact_effect != none)
            return body.melee_impact_effect;
        if (has(type, ProjectileFlag::draws_blood) && body.shot_effect != none) return body.shot_effect;
    }
    return hits_landscape(world.level, flight, projectile.spot) && !world.level.is_marathon_1 ? none
                                                                                              : type.impact_effect;
}

/// `start` is the projectile's spot before this tick's flight, where Marathon centres a blast.
void apply_impact(World& world, const Projectile& projectile, const FlightResult& flight, const Spot& start) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    world.events.push_back({EventKind::impact, static_cast<Index>(flight.hit), projectile.spot});
    if (world.hooks != nullptr)
        world.hooks->projectile_detonated(world, projectile.type, projectile.owner, projectile.spot);
    if (has(type, ProjectileFlag::becomes_an_item) && projectile.owner.is_player()) {
        const Index weapon = world.players[projectile.owner.index].arsenal.last_thrown;
        if (is_index_of(weapon, world.physics.weapons))
            drop_item(world, world.physics.weapons[weapon].item, start, projectile.facing);
        return;
    }
    add_effect(world, effect_of(world, projectile, flight, start), projectile.spot, projectile.facing);
    // A persistent projectile deals damage only once.
    if (has(type, ProjectileFlag::lingers) && projectile.victim.exists()) return;

    const DamageDefinition damage = damage_of(type, projectile.damage_scale);
    const Handle<Projectile> handle = world.projectiles.handle_of(projectile);
    if (type.blast_radius > 0) {
        blast(world, damage, projectile.owner, start, type.blast_radius, handle);
    } else if (flight.body.exists()) {
        // Knock-back comes from one tick's travel behind, since a point-blank shot starts inside its victim.
        const FineVertex source{start.position - projectile.velocity.across, start.z - projectile.velocity.up};
        apply_damage(world, {damage, projectile.owner, source, fixed_one, handle}, flight.body);
    }
    if (flight.side != none && has(type, ProjectileFlag::works_switches)) shoot_panel(world, flight.side, handle);
}

/// Returns whether the projectile still exists.
bool advance_projectile(World& world, Projectile& projectile) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    const bool is_end = animate(world, projectile.animation, projectile.spot, type.sound_pitch).is_end;
    if (is_end && has(type, ProjectileFlag::ends_with_its_sequence)) return false;

    const Spot start = projectile.spot;
    const FlightResult flight = fly(world, projectile, world.random);
    if (flight.splash && world.level.polygons[flight.splash->polygon].media != none)
        add_effect(world, splash_of(world, type, *flight.splash, is_submerged(world, start)), *flight.splash);
    if (flight.has_rebounded) play_sound(world, type.bounce_sound, projectile.spot, type.sound_pitch);
    if (flight.hit != HitKind::nothing) {
        apply_impact(world, projectile, flight, start);
        projectile.victim = flight.body;
        return flight.body.exists() &&
               (has(type, ProjectileFlag::lingers) || has(type, ProjectileFlag::passes_through_victims)) &&
               !has(type, ProjectileFlag::becomes_an_item);
    }
    if (type.contrail_effect != none && projectile.age % std::max(type.ticks_between_contrails, 1) == 0 &&
        (type.max_contrails == none || projectile.contrails < type.max_contrails)) {
        ++projectile.contrails;
        add_effect(world, type.contrail_effect, start, projectile.facing);
    }
    return !flight.is_spent;
}

Angle random_error(Angle most, bool is_one_sided, Random& random) {
    if (most <= 0) return 0;
    return static_cast<Angle>(is_one_sided ? random.up_to(most) : random.up_to(2 * most) - most);
}

}  // namespace

Spot muzzle_at(const World& world, const Spot& from, const FineVector3& offset) {
    const Polygon& polygon = world.level.polygons[from.polygon];
    Spot start = from;
    start.z = std::max(std::min(from.z, polygon.ceiling.surface.height_at(from.position)),
                       floor_under(world.level, from));
    constexpr SweepOptions definition{
        .ignores_media = true, .is_stopped_by_textures = true, .is_always_exact = true};
    const Impact impact =
        sweep(world.level, world.medias, start.polygon, start.vertex(), start.vertex() + offset, definition);
    if (impact.surface == HitKind::nothing) return {impact.polygon, impact.point.place, impact.point.z};

    const Impact short_of = sweep(world.level, world.medias, start.polygon, start.vertex(),
                                  interpolate_vertex(start.vertex(), impact.point, whole_segment / 2), definition);
    return short_of.surface == HitKind::nothing ? Spot{short_of.polygon, short_of.point.place, short_of.point.z}
                                                : start;
}

Projectile projectile_for(const World& world, const Shot& shot) {
    assert(is_index_of(shot.type, world.physics.projectiles));
    const ProjectileType& type = world.physics.projectiles[shot.type];
    const Fine speed = to_fine(std::clamp(type.speed, 0, max_projectile_speed));
    Projectile projectile{
        {.type = shot.type, .spot = shot.muzzle, .facing = shot.yaw & (full_turn - 1)},
        shot.owner,
        shot.target,
        from_polar(shot.yaw, shot.pitch, has(type, ProjectileFlag::is_alien) ? alien_speed(world, speed) : speed)};
    projectile.damage_scale = shot.damage_scale;
    return projectile;
}

void fire(World& world, const Shot& shot) {
    const std::vector<ProjectileType>& types = world.physics.projectiles;
    if (!is_index_of(shot.type, types) || count_of(world.projectiles) >= world.settings.play.limits.projectiles)
        return;
    Shot aimed = shot;
    if (is_submerged(world, shot.muzzle)) {
        if (is_index_of(types[shot.type].type_in_media, types)) aimed.type = types[shot.type].type_in_media;
        if (!has(types[aimed.type], ProjectileFlag::ignores_media) &&
            !has(types[aimed.type], ProjectileFlag::crosses_media)) {
            detonate(world, aimed.type, shot.owner, shot.muzzle);
            return;
        }
    }
    const ProjectileType& type = types[aimed.type];
    if (!has(type, ProjectileFlag::has_no_yaw_error)) aimed.yaw += random_error(shot.error, false, world.random);
    if (!has(type, ProjectileFlag::has_no_pitch_error))
        aimed.pitch += random_error(shot.error, has(type, ProjectileFlag::errs_only_upward), world.random);

    Projectile projectile = projectile_for(world, aimed);
    projectile.id = world.next_id++;
    projectile.animation = start_animation(world, shape_of(type.collection_code, type.sequence));
    const Handle<Projectile> handle = world.projectiles.handle_of(world.projectiles.add(projectile));
    if (world.hooks != nullptr) world.hooks->projectile_created(world, handle);
}

void detonate(World& world, Index type, Actor owner, const Spot& spot) {
    if (!is_index_of(type, world.physics.projectiles)) return;
    const ProjectileType& definition = world.physics.projectiles[type];
    if (world.hooks != nullptr) world.hooks->projectile_detonated(world, type, owner, spot);
    add_effect(world, definition.impact_effect, spot);
    if (definition.blast_radius > 0)
        blast(world, damage_of(definition, fixed_one), owner, spot, definition.blast_radius);
}

void advance_projectiles(World& world) {
    // A projectile that a hook fires during this loop first moves in the next tick.
    for (Projectile& projectile : world.projectiles) {
        if (!advance_projectile(world, projectile)) projectile.type = none;
    }
    world.projectiles.remove_if([](const Projectile& projectile) { return projectile.type == none; });
}

}  // namespace talus
