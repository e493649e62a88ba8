#include "GameWorld/Combat/ProjectilePhysics.h"

#include <algorithm>
#include <utility>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Objects/SweptQuery.h"

namespace talus {
namespace {

using enum ProjectileFlag;

constexpr Fixed rebound = 3 * fixed_one / 4;
/// A projectile that meets a floor more slowly than this does not leave it again.
constexpr Fine least_rebound = to_fine(10);
/// One that is rolling more slowly than that bursts, unless the floor is steeper than this.
constexpr Fixed least_rolling_grade = fixed_one / 8;
/// It loses one part in this many of its speed in each tick of rolling.
constexpr int rolling_drag = 256;
constexpr int longest_roll = 10 * ticks_per_second;
/// From its first rebound, so that a lob never bursts before it lands.
constexpr int fuse_ticks = 2 * ticks_per_second;
/// Anything still in the air after this long has been given no speed, or is circling.
constexpr int longest_flight = 60 * ticks_per_second;
constexpr Units wander = 34;
constexpr Fine fastest_fall = 4 * fine_per_world;
/// A tick's path is swept again after each rebound or splash, this many times at most.
constexpr int most_sweeps = 4;

/// Always by the full amount, so the shot weaves.
void steer(const World& world, Projectile& projectile) {
    const Actor target = projectile.target;
    if (!target.exists() || !is_solid(world, target) || projectile.age % 2 != 0) return;
    if (target.is_player() && world.players[target.index].has(PowerUp::invisibility) &&
        world.difficulty < difficulty_count - 1)
        return;

    const FineVector3 wanted = cylinder_of(world, target).middle().vertex() - projectile.spot.vertex();
    FineVector3& drive = projectile.drive;
    const Angle yaw_turn = (cross(drive.across, wanted.across) < 0 ? -1 : 1) * (10 - world.difficulty);
    const Angle pitch = pitch_of(drive);
    const Angle pitch_turn = (pitch_of(wanted) < pitch ? -1 : 1) * (8 - world.difficulty);
    drive = from_polar(angle_of(drive.across) + yaw_turn,
                       std::clamp(pitch + pitch_turn, -quarter_turn + 1, quarter_turn - 1), length_of(drive));
}

Fine gravity_on(const World& world, const ProjectileType& type, int age) {
    if (world.level.is_marathon_1 && (world.level.environment & Level::low_gravity) != 0) return 0;
    return to_fine((has(type, falls) ? 1 : 0) + (has(type, falls_double) ? 2 : 0) +
                   (has(type, falls_half) ? age % 2 : 0));
}

bool passes_textures(const ProjectileType& type, Random& random) {
    if (has(type, usually_passes_textures)) return random.up_to(3) != 0;
    return has(type, sometimes_passes_textures) && random.up_to(3) == 0;
}

/// Returns false if it bursts instead.
bool rebound_from_floor(const Level& level, const ProjectileType& type, Projectile& projectile,
                        FlightResult& flight) {
    const Surface& floor = level.polygons[projectile.spot.polygon].floor.surface;
    const Gradient gradient = floor.gradient_at(projectile.spot.position);
    projectile.spot.z = floor_under(level, projectile.spot);
    if (floor.is_level() && !has(type, has_a_fuse)) {
        // Marathon's rule, which turns only the fall.
        if (projectile.fall >= -least_rebound) return false;
        projectile.fall = -projectile.fall * 3 / 4;
        flight.has_rebounded = true;
        return true;
    }
    const FineVector3 before{projectile.drive.across, projectile.drive.up + projectile.fall};
    FineVector3 after = reflected(before, gradient, 0);
    flight.has_rebounded = length_of({after.across - before.across, after.up - before.up}) > least_rebound;
    if (flight.has_rebounded) {
        after = reflected(before, gradient, rebound);
    } else {
        after = {scaled(after.across, rolling_drag - 1, rolling_drag),
                 static_cast<Fine>(std::int64_t{after.up} * (rolling_drag - 1) / rolling_drag)};
        if (length_of(after) < least_rebound && length_of(gradient) < least_rolling_grade) return false;
    }
    projectile.drive = {after.across, 0};
    projectile.fall = after.up;
    projectile.ticks_rolling = std::max(projectile.ticks_rolling, 1);
    return projectile.ticks_rolling < longest_roll;
}

/// The part of a path, from 0 to `whole_segment`, that is within a cylinder grown by `radius`: where it starts.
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
        // What is behind the muzzle is not hit, however wide the shot.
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

/// Sweeps `share` of a tick's path. Returns what is left of that share.
Fixed fly_part(const World& world, Projectile& projectile, const FineVector3& stray, Fixed share,
               SweepOptions& rules, FlightResult& flight) {
    const ProjectileType& type = world.physics.projectiles[projectile.type];
    const Spot from = projectile.spot;
    const FineVector3 path{
        scaled(projectile.drive.across + stray.across, share, fixed_one),
        static_cast<Fine>(std::int64_t{projectile.drive.up + projectile.fall + stray.up} * share / fixed_one)};
    const Impact impact =
        sweep(world.level, world.medias, from.polygon, from.vertex(), from.vertex() + path, rules);
    const std::optional<ActorHit> hit =
        has(type, ignores_bodies) ? std::nullopt
                                  : first_actor_hit(world, from, impact.reached, to_fine(std::max(type.radius, 0)),
                                                    projectile.owner, projectile.victim);
    projectile.spot = hit ? hit->spot : Spot{impact.polygon, impact.point.place, impact.point.z};
    const Fine gone = length_of(projectile.spot.vertex() - from.vertex());
    projectile.flown += gone;
    if (hit) {
        flight.struck = HitKind::body;
        flight.body = hit->actor;
        return 0;
    }
    const Fixed left = share - static_cast<Fixed>(std::int64_t{share} * gone / std::max(length_of(path), 1));
    if (impact.surface == HitKind::media && has(type, crosses_liquids)) {
        flight.splash = projectile.spot;
        rules.ignores_liquids = true;
        return left;
    }
    // The fast method leaves it where it was, in the air, and it rebounds from there.
    const Fine height = projectile.spot.z;
    if (impact.surface == HitKind::floor && has(type, rebounds) &&
        rebound_from_floor(world.level, type, projectile, flight)) {
        if (!world.level.slope_settings.exact_projectiles) projectile.spot.z = height;
        return flight.has_rebounded ? 0 : left;
    }
    flight.struck = impact.surface;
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
    // By how far along the path it is entered, and then by rank.
    using Turn = std::pair<SegmentFraction, std::int64_t>;
    const SweptQuery swathe(from.position, to.place, radius);
    // The first on the path is struck, unless it is in another part of overlapping space.
    for (Turn passed{-1, 0};;) {
        Turn soonest{whole_segment + 1, 0};
        Cylinder first;
        swathe.for_each_body(world, [&](const Cylinder& body, std::int64_t rank) {
            if (body.actor == owner || body.actor == spared) return;
            const std::optional<SegmentFraction> entry = entry_into(body, from.vertex(), to, radius);
            if (!entry || Turn(*entry, rank) <= passed || Turn(*entry, rank) >= soonest) return;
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
    if (has(type, is_guided)) steer(world, projectile);
    projectile.fall = std::max(projectile.fall - gravity_on(world, type, projectile.age), -fastest_fall);
    ++projectile.age;
    if (projectile.ticks_rolling > 0) ++projectile.ticks_rolling;
    if (projectile.drive.across != FinePoint{}) projectile.facing = angle_of(projectile.drive.across);

    FineVector3 stray;
    const auto drift = [&] { return to_fine(random.up_to(1) == 0 ? -wander : wander); };
    if (has(type, wanders_sideways)) stray.across = from_polar(projectile.facing + quarter_turn, drift());
    if (has(type, wanders_vertically)) stray.up = drift();

    SweepOptions rules{.ignores_liquids = has(type, ignores_liquids),
                       .is_stopped_by_textures = !passes_textures(type, random)};
    FlightResult flight;
    Fixed share = fixed_one;
    for (int sweeps = 0; sweeps < most_sweeps && share > 0; ++sweeps)
        share = fly_part(world, projectile, stray, share, rules, flight);
    if (has(type, has_a_fuse) && projectile.ticks_rolling > fuse_ticks && flight.struck == HitKind::nothing)
        flight.struck = HitKind::floor;
    flight.is_spent =
        flight.struck == HitKind::nothing &&
        ((type.range != none && projectile.flown >= to_fine(type.range)) || projectile.age >= longest_flight);
    projectile.flown = std::min(projectile.flown, to_fine(max_records));
    return flight;
}

Trajectory predict_trajectory(const World& world, Projectile projectile) {
    Trajectory result{{projectile.spot}};
    Random random = world.random;
    while (result.end.struck == HitKind::nothing && !result.end.is_spent) {
        result.end = fly(world, projectile, random);
        result.spots.push_back(projectile.spot);
    }
    return result;
}

}  // namespace talus
