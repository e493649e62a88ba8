// The planner in both modes, and monsters that walk what it finds.
#include <gtest/gtest.h>
#include <algorithm>
#include <cmath>
#include "Files/StandardPhysics.h"
#include "GameWorld/Monsters/Births.h"
#include "GameWorld/Monsters/Kinds.h"
#include "GameWorld/Things/Props.h"
#include "Map/PolygonTree.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"

namespace talus::test {
namespace {

using Polygons = std::vector<Index>;

Route route_in(World& world, Index from, Index to, const Traveller& traveller = {}) {
    const auto centre = [&](Index polygon) {
        return Waypoint{polygon, fine_centre_of(world.level.polygons[polygon].corners)};
    };
    return world.planner.plan({world.level, world.collision.junctions, world.platforms}, traveller,
                              {.start = centre(from), .goal = centre(to), .is_to_polygon = true}, world.random);
}

Polygons path_in(Level level, bool is_exact, Index from, Index to, const Traveller& traveller = {}) {
    level.slope_rules.exact_pathing = is_exact;
    World world(std::move(level), {}, standard_settings(false), 1);
    const Route route = route_in(world, from, to, traveller);
    return route.is_complete ? route.polygons : Polygons{};
}

Level exactly(Level level) {
    level.slope_rules.exact_pathing = true;
    return level;
}

std::vector<Cell> tunnel(double gap) {
    return {{-4, 0, level_at(0), level_at(1.2)},
            {0, 6, ramp(0.5), ramp(0.5, gap)},
            {6, 10, level_at(3), level_at(4.2)}};
}

class Routes : public testing::TestWithParam<Site> {
protected:
    /// Whether there is a way from the first cell to the third, in the worst case and exactly.
    std::pair<bool, bool> passes(const std::vector<Cell>& cells, const Traveller& traveller = {}) const {
        const Level level = build_level(GetParam(), cells);
        return {!path_in(level, false, 0, 2, traveller).empty(), !path_in(level, true, 0, 2, traveller).empty()};
    }
};
INSTANTIATE_TEST_SUITE_P(Sites, Routes, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(Routes, TheWorstCaseIsCautiousAndTheExactOneComplete) {
    EXPECT_EQ(passes({{-4, 0}, {0, 4, ramp(0.05)}, {4, 8, level_at(0.2)}}), std::pair(true, true));
    EXPECT_EQ(passes({{-4, 0}, {0, 4, ramp(0.5)}, {4, 8, level_at(2)}}), std::pair(false, true));
    EXPECT_EQ(passes(tunnel(1.2)), std::pair(false, true));
    EXPECT_EQ(passes(tunnel(0.6)), std::pair(false, false));
    // A ceiling that sags to 0.5 in the middle of the polygon, right across it.
    EXPECT_EQ(
        passes({{-4, 0}, {0, 4, level_at(0), [](double u, double) { return 0.5 + (u - 2) * (u - 2); }}, {4, 8}}),
        std::pair(false, false));
    // One that sags only round its centre.
    EXPECT_EQ(passes({{-4, 0},
                      {0, 4, level_at(0), [](double u, double v) { return 0.5 + (u - 2) * (u - 2) + v * v; }},
                      {4, 8}}),
              std::pair(false, true));
}

TEST_P(Routes, TheWorstCaseShunsALineThatIsTooHighAnywhere) {
    // The flat heights are both 0.6, but the step grows from nothing to 0.6 along the line.
    const Height tilted = [](double, double v) { return 0.3 + 0.15 * v; };
    EXPECT_EQ(passes({{-4, 0, tilted}, {0, 4, level_at(0.6)}, {4, 8, level_at(0.6)}}), std::pair(false, true));
}

TEST_P(Routes, AStairsFlatHeightCountsAsItsWorstCase) {
    Level level = build_level(GetParam(), {{-4, 0}, {0, 1, ramp(0.5)}, {1, 4, level_at(0.5)}});
    EXPECT_EQ(path_in(level, false, 0, 2), Polygons{});
    level.polygons[1].floor.flat_height = units_per_world / 4;
    level.polygons[1].floor.keeps_flat_height = true;
    EXPECT_EQ(path_in(level, false, 0, 2), (Polygons{0, 1, 2}));
}

TEST_P(Routes, RoutingAgreesWithFootingAtTheLimitOfSteepness) {
    for (const double rise : {1023.0 / 1024, 1.0, 1025.0 / 1024}) {
        const std::vector<Cell> cells{{-4, 0}, {0, 1, ramp(rise)}, {1, 4, level_at(rise)}};
        Arena arena(GetParam(), cells, {0.5, 1});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {0.5, -1})];
        arena.run("1 -");
        EXPECT_EQ(passes(cells).second, rise <= 1) << rise;
        EXPECT_EQ(arena.player().stance == Stance::firm, rise <= 1) << rise;
        EXPECT_TRUE(rise > 1 || !monster.is_sliding);
    }
}

TEST_P(Routes, AMonsterKeepsToTheFloorThroughATunnelBothWays) {
    for (const auto& [from, to] : {std::pair(-2.0, 8.0), std::pair(8.0, -2.0)}) {
        Arena arena(GetParam(), exactly(build_level(GetParam(), tunnel(1.2))), {to, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {from, 0})];
        const double goal = to;
        EXPECT_TRUE(arena.run_until(600, [&] {
            const WorldVertex place = arena.place_of(monster.spot);
            EXPECT_NEAR(place.z, std::clamp(place.x / 2, 0.0, 3.0), 0.002);
            return std::abs(place.x - goal) < 1;
        }));
    }
}

TEST_P(Routes, APinchSendsItAnotherWay) {
    std::vector<Cell> cells = tunnel(0.6);
    for (Cell cell : tunnel(1.2)) {
        cell.from_v = 2;
        cell.to_v = 4;
        cells.push_back(cell);
    }
    EXPECT_EQ(path_in(build_level(GetParam(), cells), true, 0, 2), (Polygons{0, 3, 4, 5, 2}));
}

TEST_P(Routes, NoMonsterRunsOnTheSpotAgainstAPinch) {
    for (const bool is_exact : {false, true}) {
        Level level = build_level(GetParam(), {{-4, 0, level_at(0), level_at(2)},
                                               {0, 3, level_at(0), ramp(-0.5, 2)},
                                               {3, 7, level_at(0), level_at(2)}});
        level.slope_rules.exact_pathing = is_exact;
        Arena arena(GetParam(), std::move(level), {5, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {1, 0})];
        for (int running_still = 0, i = 0; i < 300; ++i) {
            const Spot before = monster.spot;
            arena.run("1 -");
            running_still = monster.action == Activity::moving && monster.spot == before ? running_still + 1 : 0;
            ASSERT_LE(running_still, 4) << "it may only finish the frame that it is on";
            ASSERT_LT(arena.place_of(monster.spot).x, 2.42);
        }
    }
}

TEST_P(Routes, ATankClimbsWhatATrooperSlidesOff) {
    constexpr Index tank = 21;
    Level level = exactly(build_level(GetParam(), {{-4, 0}, {0, 2, ramp(2)}, {2, 8, level_at(4)}}));
    level.slope_rules.grips.resize(tank + 1, fixed_one);
    level.slope_rules.grips[tank] = 3 * fixed_one;
    Arena arena(GetParam(), std::move(level), {7, 0});
    for (MonsterType& type : arena.world.physics.monsters) type.ranged.projectile = none;
    arena.hunter(tank, {-2, -1});
    arena.hunter(trooper, {1.5, 1});
    arena.run("20 -");
    // Coulomb's law, as for a player.
    const double angle = std::atan(2);
    const double slid = (std::sin(angle) - std::cos(angle)) / 400 * 20 * 20 / 2 * std::cos(angle);
    EXPECT_NEAR(1.5 - arena.place_of(arena.world.monsters[1].spot).x, slid, slid / 8);
    arena.run("500 -");
    EXPECT_EQ(arena.world.monsters[0].spot.polygon, 2);
    EXPECT_EQ(arena.world.monsters[1].spot.polygon, 0);
}

TEST_P(Routes, AMonsterAtTheFootOfASteepSlopeStepsOffIt) {
    Arena arena(GetParam(), exactly(build_level(GetParam(), {{-6, 0}, {0, 2, ramp(2)}})), {-5, 0});
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {0.005, 0})];
    EXPECT_TRUE(arena.run_until(200, [&] { return arena.place_of(monster.spot).x < -4; }));
}

TEST_P(Routes, AWalkerGoesRoundAPoolThatItFears) {
    std::vector<Cell> cells{{-4, 0}, {0, 2, ramp(-0.5)}, {2, 4, ramp(0.5, -2)}, {4, 8}};
    for (const Cell& beside : std::vector(cells))
        cells.push_back({beside.from_u, beside.to_u, level_at(0), level_at(30), 2, 4});
    Level level = exactly(build_level(GetParam(), cells));
    level.liquids = {{.low = -100, .high = -100}};
    level.polygons[1].liquid = level.polygons[2].liquid = 0;
    Arena arena(GetParam(), std::move(level), {6, 0});
    const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-2, 0})];
    EXPECT_TRUE(arena.run_until(600, [&] { return monster.spot.polygon == 3; }));
}

TEST_P(Routes, ItPlansAgainWhenASurfaceMoves) {
    for (const bool is_exact : {false, true}) {
        // A wall of floor, which sinks level between ticks 90 and 120.
        Level level = build_level(GetParam(), {{-4, 0}, {0, 2, ramp(0.1, 2)}, {2, 8}});
        level.slope_rules.exact_pathing = is_exact;
        Cap& floor = level.polygons[1].floor;
        floor.is_animated = true;
        level.motions.push_back(
            {.key_ticks = {90, 30}, .targets = {{1, {floor.surface, floor.surface, Surface(0)}}}});
        Arena arena(GetParam(), std::move(level), {6, 0});
        const Monster& monster = arena.world.monsters[arena.hunter(fighter, {-2, 0})];
        EXPECT_FALSE(arena.run_until(110, [&] { return monster.spot.polygon != 0; }));
        EXPECT_TRUE(arena.run_until(200, [&] { return monster.spot.polygon == 2; }));
    }
}

TEST_P(Routes, ACrowdGetsThroughADoorway) {
    // Two halls on one slope, joined by a gap that takes one at a time.
    std::vector<Cell> cells;
    for (const auto& [from, to] : {std::pair(-3.0, -0.4), std::pair(-0.4, 0.4), std::pair(0.4, 3.0)}) {
        cells.push_back({-6, 0, ramp(0.2), level_at(9), from, to});
        cells.push_back({1, 14, ramp(0.2), level_at(9), from, to});
    }
    cells.push_back({0, 1, ramp(0.2), level_at(9), -0.4, 0.4});
    Arena arena(GetParam(), exactly(build_level(GetParam(), cells)), {12, 0});
    arena.player().vitals.health = 1 << 20;
    arena.world.physics.monsters[fighter].melee.projectile = none;
    for (int i = 0; i < 12; ++i) arena.hunter(fighter, {-1.0 - i % 3, -2.1 + 1.4 * (i / 3 % 4)});
    const std::vector<Monster>& crowd = arena.world.monsters;
    EXPECT_TRUE(arena.run_until(900, [&] {
        return std::all_of(crowd.begin(), crowd.end(),
                           [&](const Monster& one) { return arena.place_of(one.spot).x > 1; });
    }));
    for (const Monster& one : crowd) {
        for (const Monster& other : crowd)
            EXPECT_TRUE(&one == &other ||
                        length_of(one.spot.position - other.spot.position) >= to_fine(2 * 204) - 1);
    }
}

/// Where a disc can go, found by flooding a raster of the level's surfaces. It shares nothing with the planner. The
/// disc is wider than the monster by three cells and a little more demanding, which is the raster's tolerance.
class Raster {
public:
    Raster(const Level& level, const Traveller& traveller) : reach_(traveller.radius / spacing + 3) {
        Box box = bounds_of(level.polygons[0].corners);
        for (const Polygon& polygon : level.polygons) box = box.joined_with(bounds_of(polygon.corners));
        origin_ = box.low;
        size_ = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / spacing + 1;
        cells_.resize(std::size_t{1} * size_ * size_);
        for (Index i = 0; i < count_of(level.polygons); ++i) paint(level, i, traveller);
        for (Index i = 0; i < count_of(cells_); ++i) {
            for (const Index next : {i + 1, i + size_}) {
                const bool is_step = is_index_of(next, cells_) && cells_[next].polygon != cells_[i].polygon &&
                                     (std::abs(cells_[next].floor - cells_[i].floor) >
                                          to_fine(traveller.highest_step - 2 * spacing) ||
                                      std::min(cells_[next].ceiling, cells_[i].ceiling) -
                                              std::max(cells_[next].floor, cells_[i].floor) <
                                          to_fine(traveller.height + spacing));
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

    void paint(const Level& level, Index index, const Traveller& traveller) {
        const Polygon& polygon = level.polygons[index];
        const Box box = bounds_of(polygon.corners);
        for (int y = (box.low.y - origin_.y) / spacing; y <= (box.high.y - origin_.y) / spacing; ++y) {
            for (int x = (box.low.x - origin_.x) / spacing; x <= (box.high.x - origin_.x) / spacing; ++x) {
                const Point p = origin_ + Point{x * spacing, y * spacing};
                if (!contains(polygon.corners, p)) continue;
                const Gradient grade = polygon.floor.surface.gradient_at(to_fine(p));
                const bool is_good = polygon.headroom_at(to_fine(p)) >= to_fine(traveller.height + spacing) &&
                                     std::hypot(grade.x, grade.y) <= 0.95 * level.slope_rules.friction;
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
        if (!first_stray_in(world).empty()) ADD_FAILURE() << first_stray_in(world);
    }
    return monster.spot.polygon == to;
}

TEST(GeneratedRoutes, EveryOneThatIsFoundIsWalkedAndNoneThatIsRefusedCanBe) {
    int found = 0;
    int refused = 0;
    int found_by_raster = 0;
    for_all_seeds(12, [&](Random& random) {
        Level level = exactly(random.up_to(2) == 0 ? random_hills(random) : random_level(random));
        level.slope_rules.friction = to_fixed(between(random, 0.5, 1.6));
        Physics physics = standard_physics();
        physics.monsters[fighter].lowest_step = -physics.monsters[fighter].highest_step;
        World world(std::move(level), physics, standard_settings(false), random.next());
        const Traveller traveller = traveller_of(world, fighter);
        const Index count = count_of(world.level.polygons);
        const auto from = static_cast<Index>(random.up_to(1) * random.up_to(count - 1));
        const FinePoint start = fine_centre_of(world.level.polygons[from].corners);
        if (Interior(world.level, from, traveller).region_at(world.level, start) == none) return;

        const std::vector<bool> reached = Raster(world.level, traveller).polygons_reached_from(start, count);
        for (Index to = 0; to < count; ++to) {
            const bool is_found = route_in(world, from, to, traveller).is_complete;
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

}  // namespace

}  // namespace talus::test
