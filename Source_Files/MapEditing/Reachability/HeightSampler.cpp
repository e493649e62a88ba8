#include "MapEditing/Reachability/HeightSampler.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Movement/Footing.h"
#include "GameWorld/State/Platform.h"

namespace talus {
namespace {

constexpr int poses_per_key = 4;
constexpr int max_poses_per_surface = 32;
/// Every sample evaluates each pose, so a level with thousands of moving surfaces gets fewer poses of each.
constexpr int max_poses_per_level = 16'000;
/// Ticks at which waves are sampled. They are widely spaced primes, so that no period hides a wave.
constexpr std::array wave_times{0, 7, 17, 41, 97, 229, 541, 1277};
/// A swimmer who bobs up gets their feet to within this of the surface, in WU.
constexpr double bobbing_depth = 0.15;

/// Poses evenly spaced along the keys, including the first and the last.
std::vector<Surface> poses_along(std::span<const Surface> keyed, int max_poses) {
    const Index keys = count_of(keyed) - 1;
    const int between = std::clamp(max_poses / std::max(keys, 1), 1, poses_per_key);
    const int stride = (keys - 1) / max_poses + 1;
    std::vector<Surface> poses{keyed.front()};
    for (Index key = (keys - 1 + stride) % stride; key < keys; key += stride) {
        for (int part = 1; part <= between; ++part) {
            poses.push_back(keyed[key]);
            poses.back().blend_poses(keyed[key], keyed[key + 1], fixed_one * part / between);
        }
    }
    if (!poses.front().has_waves()) return poses;
    for (std::size_t i = 0, still = poses.size();
         i < std::max(still, std::min<std::size_t>(wave_times.size(), max_poses)); ++i) {
        poses.push_back(poses[i % still]);
        poses.back().set_wave_time(std::int64_t{wave_times[i % wave_times.size()]} * fixed_one);
    }
    return poses;
}

}  // namespace

PlayerMetrics player_metrics(const Level& level, const Physics& physics, const ScenarioSettings& settings) {
    const PhysicsConstants& running = physics.running;
    const bool is_low_gravity = (level.environment & Level::low_gravity) != 0;
    return {.height = fine_to_world(running.height),
            .eye_height = fine_to_world(running.height) - fine_to_world(running.eye_below_top),
            .speed = fine_to_world(std::clamp(running.max_forward_speed, 1, max_move_per_tick)),
            .acceleration = fine_to_world(std::max(running.acceleration, 1)),
            .gravity = fine_to_world(std::max(running.gravity / (is_low_gravity ? 2 : 1), 1)),
            .can_swim = settings.play.player.can_swim};
}

Opening::Opening(const HeightSample& from, const HeightSample& to)
    : step(to.low - from.high), headroom(std::min(from.ceiling, to.ceiling) - std::max(from.low, to.low)) {}

bool Opening::is_step_climbable() const {
    return step <= units_to_world(max_step_height);
}

HeightSampler::HeightSampler(const Level& level, PlayerMetrics metrics)
    : level_(level), metrics_(std::move(metrics)), poses_(level.polygons.size()) {
    assert(std::ranges::is_sorted(metrics_.idle_motions));
    int targets = 1;
    for (const Motion& motion : level.motions) targets += count_of(motion.targets);
    const int max_poses = std::clamp(max_poses_per_level / targets, 2, max_poses_per_surface);
    for (Index index = 0; index < count_of(level.motions); ++index) {
        const Motion& motion = level.motions[index];
        const bool is_idle = std::ranges::binary_search(metrics_.idle_motions, index);
        for (const MotionTarget& target : motion.targets) {
            const std::span keyed(target.poses.data(), is_idle ? 1 : target.poses.size());
            Poses& own = poses_[target.polygon];
            if (motion.surface != SurfaceKind::media) {
                (motion.surface == SurfaceKind::floor ? own.floors : own.ceilings) = poses_along(keyed, max_poses);
                continue;
            }
            const std::vector<Point>& corners = level.polygons[target.polygon].corners;
            own.max_media_top = std::numeric_limits<Fine>::min();
            // Media is sampled at every keyframe, unless the level has too many poses.
            const int stride = count_of(keyed) * std::int64_t{targets} > max_poses_per_level
                                   ? std::max(count_of(keyed) / max_poses, 1)
                                   : 1;
            for (Index key = count_of(keyed) - 1; key > -stride; key -= stride) {
                const Surface& pose = keyed[std::max(key, 0)];
                own.max_media_top = std::max(own.max_media_top, pose.envelope_over(corners).high);
                for (const Point& corner : corners) {
                    own.max_media_rise =
                        std::max(own.max_media_rise, pose.envelope_over({&corner, 1}).high -
                                                         target.poses.front().envelope_over({&corner, 1}).low);
                }
            }
        }
    }
}

HeightSample HeightSampler::at(Index polygon, WorldPoint p) const {
    const Polygon& own = level_.polygons[polygon];
    const FinePoint place = world_to_fine(p);
    const auto at_rest = [place](const FloorOrCeiling& part) {
        const Fine height = part.surface.height_at(place);
        return HeightRange{height, height};
    };
    HeightRange floor = at_rest(own.floor);
    Gradient grade = own.floor.surface.gradient_at(place);
    HeightRange ceiling = at_rest(own.ceiling);
    for (const Surface& pose : poses_[polygon].floors) {
        floor.include(pose.height_at(place));
        if (const Gradient other = pose.gradient_at(place); dot(other, other) < dot(grade, grade)) grade = other;
    }
    for (const Surface& pose : poses_[polygon].ceilings) ceiling.include(pose.height_at(place));

    if (const Index index = platform_in(level_, polygon); index != none) {
        const Platform& platform = level_.platforms[index];
        const auto add_travel = [](HeightRange& range, const TravelRange& travel, const FloorOrCeiling& part) {
            range.low += std::min(to_fine(travel.low - part.current_flat_height()), 0);
            range.high += std::max(to_fine(travel.high - part.current_flat_height()), 0);
        };
        if (platform.has(PlatformFlag::moves_floor)) add_travel(floor, platform.floor, own.floor);
        if (platform.has(PlatformFlag::moves_ceiling)) add_travel(ceiling, platform.ceiling, own.ceiling);
    }
    HeightSample sample{fine_to_world(floor.low),
                        fine_to_world(floor.high),
                        fine_to_world(ceiling.high),
                        fine_to_world(ceiling.low),
                        WorldPoint{1.0 * grade.x / fixed_one, 1.0 * grade.y / fixed_one},
                        grade == Gradient{} || !level_.slope_settings.gravity ||
                            can_stand_on(grade, talus::traction_in(level_, own, level_.slope_settings.grip_of(0)))};
    if (own.media != none && metrics_.can_swim) {
        const double surface = max_media_height(polygon, p);
        if (surface - sample.low > metrics_.eye_height) {
            sample.high = std::max(sample.high, surface - bobbing_depth);
            sample.is_standable = true;
        }
    }
    return sample;
}

double HeightSampler::max_media_height(Index polygon, WorldPoint p) const {
    const Polygon& own = level_.polygons[polygon];
    assert(own.media != none);
    const Media& media = level_.medias[own.media];
    const Poses& poses = poses_[polygon];
    const Fine shape = own.media_surface.height_at(world_to_fine(p));
    return units_to_world(std::max(media.low, media.high)) +
           fine_to_world(poses.max_media_rise == 0 ? shape
                                                   : std::min(shape + poses.max_media_rise, poses.max_media_top));
}

Index HeightSampler::sample_cost(Index polygon) const {
    const Polygon& own = level_.polygons[polygon];
    return (1 + count_of(poses_[polygon].floors)) * (1 + own.floor.surface.term_count() / 2) +
           (1 + count_of(poses_[polygon].ceilings)) * (1 + own.ceiling.surface.term_count() / 2);
}

double HeightSampler::traction_in(Index polygon) const {
    return 1.0 * talus::traction_in(level_, level_.polygons[polygon], level_.slope_settings.grip_of(0)) / fixed_one;
}

double HeightSampler::headroom_needed_in(Index polygon) const {
    // Map files round the player's height down to a whole unit, and so does the simulation.
    const double whole = metrics_.height - units_to_world(1) / 2;
    return metrics_.min_sloped_headroom && level_.polygons[polygon].is_sloped() ? *metrics_.min_sloped_headroom
                                                                                : whole;
}

bool HeightSampler::passes(Index from, Index to, const Opening& opening) const {
    return opening.is_step_climbable() &&
           opening.headroom >= std::min(headroom_needed_in(from), headroom_needed_in(to));
}

}  // namespace talus
