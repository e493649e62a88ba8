#include "GameWorld/Combat/ProjectilePhysics.h"

#include <utility>

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

constexpr Fixed restitution = 3 * fixed_one / 4;
/// A projectile that hits a floor more slowly than this rolls instead of bouncing.
constexpr Fine min_rebound_speed = to_fine(10);
/// A projectile rolling below `min_rebound_speed` detonates, unless the floor is steeper than this.
constexpr Fixed min_rolling_grade = fixed_one / 8;
/// A rolling projectile loses 1/256 of its speed per tick.
constexpr int rolling_drag = 256;
constexpr int max_roll_ticks = 10 * ticks_per_second;
/// Counted from the first bounce, so that a grenade never explodes before it lands.
constexpr int fuse_ticks = 2 * ticks_per_second;
/// Removes projectiles that have no speed, or that circle their target for ever.
constexpr int max_flight_ticks = 60 * ticks_per_second;
constexpr Units wander = 34;
constexpr Fine max_fall_speed = 4 * fine_per_world;
/// Limits the sweeps in one tick; each bounce or splash starts another.
constexpr int max_sweeps = 4;

/// Turns a guided projectile toward its target, always by the full rate, so that it weaves.
void steer(const World& world, Projectile& projectile) {
    const Actor target = projectile.target;
    if (!target.exists() || !is_solid(world, target) || projectile.age % 2 != 0) return;
    if (target.is_player() && world.players[target.index].has(PowerUp::invisibility) &&
        world.difficulty < difficulty_count - 1)
        return;

    const FineVector3 wanted = cylinder_of(world, target).middle().vertex() - projectile.spot.vertex();
    FineVector3& velocity = projectile.velocity;
    const Angle yaw_turn = (cross(velocity.across, wanted.across) < 0 ? -1 : 1) * (10 - world.difficulty);
    const Angle pitch = pitch_of(velocity);
    const Angle pitch_turn = (pitch_of(wanted) < pitch ? -1 : 1) * (8 - world.difficulty);
    velocity = from_polar(angle_of(velocity.across) + yaw_turn,
                          std::clamp(pitch + pitch_turn, -quarter_turn + 1, quarter_turn - 1), length_of(velocity));
}

Fine gravity_on(const World& world, const ProjectileType& type, int age) {
    if (world.level.is_marathon_1 && has_low_gravity(world)) return 0;
    return to_fine((has(type, ProjectileFlag::falls) ? 1 : 0) + (has(type, ProjectileFlag::falls_double) ? 2 : 0) +
                   (has(type, ProjectileFlag::falls_half) ? age % 2 : 0));
}

bool passes_textures(const ProjectileType& type, Random& random) {
    if (has(type, ProjectileFlag::usually_passes_textures)) return random.up_to(3) != 0;
    return has(type, ProjectileFlag::sometimes_passes_textures) && random.up_to(3) == 0;
}

/// Returns false if the projectile detonates instead.
bool rebound_from_floor(const Level& level, const ProjectileType& type, Projectile& projectile,
                        FlightResult& flight) {
    const Surface& floor = level.polygons[projectile.spot.polygon].floor.surface;
    const Gradient gradient = floor.gradient_at(projectile.spot.position);
    projectile.spot.z = floor_under(level, projectile.spot);
    if (floor.is_level() && !has(type, ProjectileFlag::has_a_fuse)) {
        // Marathon's rule, which reverses only the speed gained by falling.
        if (projectile.fall >= -min_rebound_speed) return false;
        projectile.fall = -projectile.fall * 3 / 4;
        flight.has_rebounded = true;
        return true;
    }
    const FineVector3 before{projectile.velocity.across, projectile.velocity.up + projectile.fall};
    FineVector3 after = reflected(before, gradient, 0);
    flight.has_rebounded = length_of({after.across - before.across, after.up - before.up}) > min_rebound_speed;
    if (flight.has_rebounded) {
        after = reflected(before, gradient, restitution);
    } else {
        after = {scaled(after.across, rolling_drag - 1, rolling_drag),
                 static_cast<Fine>(std::int64_t{after.up} * (rolling_drag - 1) / rolling_drag)};
        if (length_of(after) < min_rebound_speed && length_of(gradient) < min_rolling_grade) return false;
    }
    projectile.velocity = {after.across, 0};
    projectile.fall = after.up;
    projectile.ticks_rolling = std::max(projectile.ticks_rolling, 1);
    return projectile.ticks_rolling < max_roll_ticks;
}

/// The fraction of a segment at which it enters a cylinder widened by `radius`, if it does.
std::optional<SegmentFraction> entry_into(const Cylinder& body, const FineVertex& from, const FineVertex& to,
                                          Fine radius) {
    // In map units, so that the squares fit.
    const Point along = to_units(to.place - from.place);
    const Point toward = to_units(body.base.position - from.place);
    const std::int64_t reach = to_units(body.radius + radius);
    SegmentFraction first = 0;
    SegmentFraction last = whole_segment;
    if (const std::int64_t length = length_of(along); length > 0) {
        const std::int64_t aside = cross(along, toward) / length;
        if (std::abs(aside) > reach) return std::nullopt;
        const std::int64_t ahead = dot(along, toward) / length;
        // An actor behind the muzzle is not hit, however wide the projectile.
        if (ahead < 0 && dot(toward, toward) > std::int64_t{to_units(body.radius)} * to_units(body.radius))
            return std::nullopt;
        const std::int64_t half_chord = rounded_sqrt(reach * reach - aside * aside);
        first = std::max(first, (ahead - half_chord) * whole_segment / length);
        last = std::min(last, (ahead + half_chord) * whole_segment / length);
    } else if (dot(toward, toward) > reach * reach) {
        return std::nullopt;
    }
    if (const std::int64_t rise = to.z - from.z; rise != 0) {
        const auto [low, high] = std::minmax(
            {(body.base.z - from.z) * whole_segment / rise, (body.top() - from.z) * whole_segment / rise});
        first = std::max(first, low);
        last = std::min(last, high);
    } else if (from.z < body.base.z || from.z > body.top()) {
        return std::nullopt;
    }
    return first <= last ? std::optional(first) : std::nullopt;
}

/// Sweeps the fraction `share` of a tick's movement, and returns the part of it that is left.
Fixed sweep_part(const World& world, Projectile& projectile, const FineVector3& wander_offset, Fixed share,
                 SweepOptions& options, FlightResult& flight) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    const Spot from = projectile.spot;
    const FineVector3 path{
        scaled(projectile.velocity.across + wander_offset.across, share, fixed_one),
        static_cast<Fine>(std::int64_t{projectile.velocity.up + projectile.fall + wander_offset.up} * share /
                          fixed_one)};
    const Impact impact =
        sweep(world.level, world.medias, from.polygon, from.vertex(), from.vertex() + path, options);
    const std::optional<ActorHit> hit =
        has(type, ProjectileFlag::ignores_bodies)
            ? std::nullopt
            : first_actor_hit(world, from, impact.reached, to_fine(std::max(type.radius, 0)), projectile.owner,
                              projectile.victim);
    projectile.spot = hit ? hit->spot : Spot{impact.polygon, impact.point.place, impact.point.z};
    const Fine distance = length_of(projectile.spot.vertex() - from.vertex());
    projectile.distance_flown += distance;
    if (hit) {
        flight.hit = HitKind::body;
        flight.body = hit->actor;
        return 0;
    }
    const Fixed left = share - static_cast<Fixed>(std::int64_t{share} * distance / std::max(length_of(path), 1));
    if (impact.surface == HitKind::media && has(type, ProjectileFlag::crosses_media)) {
        flight.splash = projectile.spot;
        options.ignores_media = true;
        return left;
    }
    // In the fast mode the projectile stays at its previous height, and bounces from there.
    const Fine height = projectile.spot.z;
    if (impact.surface == HitKind::floor && has(type, ProjectileFlag::rebounds) &&
        rebound_from_floor(world.level, type, projectile, flight)) {
        if (!world.level.slope_settings.exact_projectiles) projectile.spot.z = height;
        return flight.has_rebounded ? 0 : left;
    }
    flight.hit = impact.surface;
    flight.edge = impact.edge;
    flight.side = impact.side;
    return 0;
}

}  // namespace

FineVector3 reflected(const FineVector3& velocity, Gradient gradient, Fixed bounce) {
    // The normal is (-gradient, 1), of whatever length.
    const std::int64_t approach = dot(velocity.across, gradient) / fixed_one - velocity.up;
    if (approach <= 0) return velocity;
    const std::int64_t push = approach * (fixed_one + bounce) / (fixed_one + dot(gradient, gradient) / fixed_one);
    return {velocity.across - scaled(gradient, push, fixed_one), velocity.up + static_cast<Fine>(push)};
}

std::optional<ActorHit> first_actor_hit(const World& world, const Spot& from, const FineVertex& to, Fine radius,
                                        Actor owner, Actor spared) {
    // Hits are ordered by distance along the segment, and then by rank.
    using HitOrder = std::pair<SegmentFraction, std::int64_t>;
    const SweptQuery query(from.position, to.place, radius);
    // Take candidates in order, skipping those in an overlapping room.
    for (HitOrder passed{-1, 0};;) {
        HitOrder soonest{whole_segment + 1, 0};
        Cylinder first;
        query.for_each_body(world, [&](const Cylinder& body, std::int64_t rank) {
            if (body.actor == owner || body.actor == spared) return;
            const std::optional<SegmentFraction> entry = entry_into(body, from.vertex(), to, radius);
            if (!entry || HitOrder(*entry, rank) <= passed || HitOrder(*entry, rank) >= soonest) return;
            soonest = {*entry, rank};
            first = body;
        });
        if (!first.actor.exists()) return std::nullopt;
        const FineVertex point = interpolate_vertex(from.vertex(), to, soonest.first);
        const Spot spot{traverse(world.level, from.polygon, from.position, point.place).polygon, point.place,
                        point.z};
        if (has_2d_line_of_sight(world.level, spot, first.base, SightBlocker::opaque))
            return ActorHit{first.actor, spot};
        passed = soonest;
    }
}

FlightResult fly(const World& world, Projectile& projectile, Random& random) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    if (has(type, ProjectileFlag::is_guided)) steer(world, projectile);
    projectile.fall = std::max(projectile.fall - gravity_on(world, type, projectile.age), -max_fall_speed);
    ++projectile.age;
    if (projectile.ticks_rolling > 0) ++projectile.ticks_rolling;
    if (projectile.velocity.across != FinePoint{}) projectile.facing = angle_of(projectile.velocity.across);

    FineVector3 wander_offset;
    const auto drift = [&] { return to_fine(random.up_to(1) == 0 ? -wander : wander); };
    if (has(type, ProjectileFlag::wanders_sideways))
        wander_offset.across = from_polar(projectile.facing + quarter_turn, drift());
    if (has(type, ProjectileFlag::wanders_vertically)) wander_offset.up = drift();

    SweepOptions options{.ignores_media = has(type, ProjectileFlag::ignores_media),
                         .is_stopped_by_textures = !passes_textures(type, random)};
    FlightResult flight;
    Fixed share = fixed_one;
    for (int sweeps = 0; sweeps < max_sweeps && share > 0; ++sweeps)
        share = sweep_part(world, projectile, wander_offset, share, options, flight);
    if (has(type, ProjectileFlag::has_a_fuse) && projectile.ticks_rolling > fuse_ticks &&
        flight.hit == HitKind::nothing)
        flight.hit = HitKind::floor;
    flight.is_spent = flight.hit == HitKind::nothing &&
                      ((type.range != none && projectile.distance_flown >= to_fine(type.range)) ||
                       projectile.age >= max_flight_ticks);
    projectile.distance_flown = std::min(projectile.distance_flown, to_fine(max_records));
    return flight;
}

Trajectory predict_trajectory(const World& world, Projectile projectile) {
    Trajectory result{{projectile.spot}};
    Random random = world.random;
    while (result.end.hit == HitKind::nothing && !result.end.is_spent) {
        result.end = fly(world, projectile, random);
        result.spots.push_back(projectile.spot);
    }
    return result;
}

}  // namespace talus
