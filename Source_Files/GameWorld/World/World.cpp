#include "GameWorld/World/World.h"

namespace talus {
namespace {

std::vector<Index> find_moving_polygons(const Level& level, std::span<const SurfaceOverride> overrides) {
    std::vector<Index> polygons;
    for (const Motion& motion : level.motions) {
        for (const MotionTarget& target : motion.targets) polygons.push_back(target.polygon);
    }
    for (const Platform& platform : level.platforms) polygons.push_back(platform.polygon);
    for (const SurfaceOverride& shape : overrides) polygons.push_back(shape.polygon);
    std::ranges::sort(polygons);
    polygons.erase(std::unique(polygons.begin(), polygons.end()), polygons.end());
    return polygons;
}

bool can_slope(const Polygon& polygon) {
    return !polygon.is_level() || polygon.floor.is_animated || polygon.ceiling.is_animated;
}

}  // namespace

WorldCaches::WorldCaches(const Level& level, const Physics& physics, const Rules& rules,
                         std::span<const SurfaceOverride> overrides)
    : collision(level, rules),
      moving_polygons(find_moving_polygons(level, overrides)),
      has_slopes(std::ranges::any_of(level.polygons, can_slope)),
      pitch_limit(std::clamp(physics.walking.pitch_limit,
                             count_sloped_polygons(level) > 0 || !overrides.empty() ? fine_full_turn / 6 : 0,
                             fine_full_turn / 4)),
      path_finder(level, collision.junctions, moving_polygons),
      polygon_revisions(level.polygons.size()) {}

World::World(const World& other)
    : WorldState(other),
      WorldCaches(other),
      rules(other.rules),
      constants(other.constants),
      events(other.events),
      level_(other.level_) {}

World::World(World&& other) noexcept
    : WorldState(static_cast<WorldState&&>(other)),
      WorldCaches(static_cast<WorldCaches&&>(other)),
      rules(other.rules),
      constants(std::move(other.constants)),
      events(std::move(other.events)),
      level_(std::move(other.level_)) {}

World& World::operator=(World other) noexcept {
    // The reference members can only be rebound by constructing the object again.
    std::destroy_at(this);
    std::construct_at(this, std::move(other));
    return *this;
}

World::~World() = default;

}  // namespace talus
