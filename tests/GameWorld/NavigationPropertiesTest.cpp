// Exact paths in generated levels, compared with monsters that walk them and with an independent search.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/Props.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"

namespace talus::test {
namespace {

/// Where a disc can go, by a flood fill over a raster of the level. The disc is three cells wider than the monster
/// and a little more demanding, to allow for the raster's coarseness.
class Raster {
public:
    Raster(const Level& level, const NavAgent& agent) : reach_(agent.radius / spacing + 3) {
        Box box = bounds_of(level.polygons[0].corners);
        for (const Polygon& polygon : level.polygons) box = box.merged_with(bounds_of(polygon.corners));
        origin_ = box.low;
        size_ = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / spacing + 1;
        cells_.resize(std::size_t{1} * size_ * size_);
        for (Index i = 0; i < count_of(level.polygons); ++i) paint(level, i, agent);
        for (Index i = 0; i < count_of(cells_); ++i) {
            for (const Index next : {i + 1, i + size_}) {
                const bool is_step = is_index_of(next, cells_) && cells_[next].polygon != cells_[i].polygon &&
                                     (std::abs(cells_[next].floor - cells_[i].floor) >
                                          to_fine(agent.max_ledge_delta - 2 * spacing) ||
                                      std::min(cells_[next].ceiling, cells_[i].ceiling) -
                                              std::max(cells_[next].floor, cells_[i].floor) <
                                          to_fine(agent.height + spacing));
                cells_[i].is_good = cells_[i].is_good && !is_step;
            }
        }
    }

    std::vector<bool> polygons_reached_from(FinePoint start, Index polygons) const {
        std::vector<bool> reached(polygons);
        std::vector<bool> is_seen(cells_.size());
        const Point first = to_units(start) - origin_;
        for (std::vector<Point> stack{{first.x / spacing, first.y / spacing}}; !stack.empty();) {
            const Point p = stack.back();
            stack.pop_back();
            if (is_seen[p.y * size_ + p.x]) continue;
            is_seen[p.y * size_ + p.x] = true;
            if (!holds_disc(p)) continue;
            reached[cells_[p.y * size_ + p.x].polygon] = true;
            stack.insert(stack.end(), {p + Point{1, 0}, p - Point{1, 0}, p + Point{0, 1}, p - Point{0, 1}});
        }
        return reached;
    }

private:
    static constexpr Units spacing = 48;
    struct Square {
        Index polygon = none;
        Fine floor = 0;
        Fine ceiling = 0;
        bool is_good = false;
    };

    void paint(const Level& level, Index index, const NavAgent& agent) {
        const Polygon& polygon = level.polygons[index];
        const Box box = bounds_of(polygon.corners);
        for (int y = (box.low.y - origin_.y) / spacing; y <= (box.high.y - origin_.y) / spacing; ++y) {
            for (int x = (box.low.x - origin_.x) / spacing; x <= (box.high.x - origin_.x) / spacing; ++x) {
                const Point p = origin_ + Point{x * spacing, y * spacing};
                if (!contains(polygon.corners, p)) continue;
                const Gradient grade = polygon.floor.surface.gradient_at(to_fine(p));
                const bool is_good = polygon.headroom_at(to_fine(p)) >= to_fine(agent.height + spacing) &&
                                     std::hypot(grade.x, grade.y) <= 0.95 * level.slope_settings.friction;
                cells_[y * size_ + x] = {index, polygon.floor.surface.height_at(p),
                                         polygon.ceiling.surface.height_at(p), is_good};
            }
        }
    }

    bool holds_disc(Point centre) const {
        if (std::min(centre.x, centre.y) < reach_ || std::max(centre.x, centre.y) >= size_ - reach_) return false;
        for (int y = -reach_; y <= reach_; ++y) {
            const Square* const row = &cells_[(centre.y + y) * size_ + centre.x];
            for (int x = -reach_; x <= reach_; ++x) {
                if (x * x + y * y <= reach_ * reach_ && !row[x].is_good) return false;
            }
        }
        return true;
    }

    int reach_;
    Point origin_;
    int size_ = 0;
    std::vector<Square> cells_;
};

/// Sends a fighter from the middle of one polygon, and returns whether it gets to the other.
bool is_walked(World world, Index from, Index to, int ticks) {
    const Index index = add_monster(
        world, fighter, spot_on_floor(world.level, from, fine_centre_of(world.level.polygons[from].corners)), 0);
    wake(world, index);
    Monster& monster = world.monsters[index];
    monster.goal = to;
    for (; ticks > 0 && monster.spot.polygon != to; --ticks) {
        tick(world, {});
        if (!find_world_fault(world).empty()) ADD_FAILURE() << find_world_fault(world);
    }
    return monster.spot.polygon == to;
}

TEST(NavigationProperties, MonstersWalkEveryFoundPathAndNoRefusedOne) {
    int found = 0;
    int refused = 0;
    int found_by_raster = 0;
    for_all_seeds(12, [&](Random& random) {
        Level level = exactly(random.up_to(2) == 0 ? random_hills(random) : random_level(random));
        level.slope_settings.friction = to_fixed(between(random, 0.5, 1.6));
        Physics physics = standard_physics();
        physics.monsters[fighter].min_ledge_delta = -physics.monsters[fighter].max_ledge_delta;
        World world(std::move(level), physics, standard_settings(false), random.next());
        const NavAgent agent = nav_agent_of(world, fighter);
        const Index count = count_of(world.level.polygons);
        const auto from = static_cast<Index>(random.up_to(1) * random.up_to(count - 1));
        const FinePoint start = fine_centre_of(world.level.polygons[from].corners);
        if (NavPolygon(world.level, from, agent).region_at(world.level, start) == none) return;

        const std::vector<bool> reached = Raster(world.level, agent).polygons_reached_from(start, count);
        for (Index to = 0; to < count; ++to) {
            const bool is_found = route_in(world, from, to, agent).is_complete;
            ++(is_found ? found : refused);
            found_by_raster += reached[to] ? 1 : 0;
            EXPECT_EQ(is_walked(world, from, to, is_found ? 4000 : 400), is_found)
                << "from " << from << " to " << to;
            EXPECT_TRUE(is_found || !reached[to]) << "from " << from << " to " << to;
        }
    });
    RecordProperty("found", found);
    RecordProperty("refused", refused);
    RecordProperty("found_by_raster", found_by_raster);
    EXPECT_GT(std::min({found, refused, found_by_raster}), 20);
}

TEST(NavigationProperties, TheCacheNeverChangesAPathOverMovingSlopes) {
    int changes = 0;
    for_all_seeds(4, [&](Random& random) {
        Level level = exactly(random_level(random));
        enliven(level, random);
        World world(std::move(level), {}, standard_settings(false), 1);
        const PathFinder empty_cache = world.path_finder;
        const Index count = count_of(world.level.polygons);
        std::vector<std::vector<Index>> before(count);
        for (int round = 0; round < 4; ++round) {
            for (int ticks = 0; ticks < 10; ++ticks) tick(world, {});
            World uncached = world;
            uncached.path_finder = empty_cache;
            for (Index to = 0; to < count; ++to) {
                const NavPath route = route_in(world, 0, to);
                const NavPath expected = route_in(uncached, 0, to);
                const auto are_alike = [](Waypoint a, Waypoint b) { return a.position == b.position; };
                ASSERT_TRUE(std::equal(route.waypoints.begin(), route.waypoints.end(), expected.waypoints.begin(),
                                       expected.waypoints.end(), are_alike))
                    << "to " << to;
                changes += std::exchange(before[to], route.polygons) != route.polygons && round > 0 ? 1 : 0;
            }
        }
    });
    EXPECT_GT(changes, 0);
}

TEST(NavigationProperties, AFullyWalkablePolygonIsWalkableAtEveryPoint) {
    int shaped = 0;
    for_all_seeds(20, [&](Random& random) {
        Level level = random_level(random);
        enliven(level, random);
        for (Index i = 0; i < count_of(level.polygons); ++i) {
            const Polygon& polygon = level.polygons[i];
            const NavPolygon nav(level, i, {.height = static_cast<Units>(1 + random.up_to(1024))});
            if (!nav.is_fully_walkable()) continue;
            shaped += polygon.is_planar() ? 0 : 1;
            for (int tries = 0; tries < 100; ++tries) {
                const FinePoint rim = edge_of(polygon.corners, tries % 4).point_at(random.up_to(8), 8);
                const FinePoint p = rim + scaled(fine_centre_of(polygon.corners) - rim, random.up_to(4), 4);
                ASSERT_TRUE(nav.is_walkable_at(level, p)) << "polygon " << i;
            }
        }
    });
    EXPECT_GT(shaped, 20);
}

}  // namespace
}  // namespace talus::test
