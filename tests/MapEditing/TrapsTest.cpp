// The search for traps, compared with the simulation.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "Map/SurfaceShape.h"
#include "MapEditing/Reachability/EscapeBot.h"
#include "MapEditing/Reachability/IslandGraph.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Plays with random keys. Returns whether the player gets `distance` WU from where they were.
bool strays(World& world, Random& random, int ticks, double distance) {
    const Player& player = world.players.front();
    const WorldPoint start = to_world(player.position);
    PlayerInput input;
    for (int i = 0; i < ticks; ++i) {
        if (i % 15 == 0) input = random_input(random);
        tick(world, {&input, 1});
        if (distance_between(start, to_world(player.position)) >= distance) return true;
    }
    return false;
}

Level started_in_polygon_0(Level level) {
    level.objects = {{.polygon = 0, .position = centre_of(level.polygons[0].corners)}};
    return level;
}

bool has_trap_in(const std::vector<Trap>& traps, Index polygon) {
    return std::ranges::any_of(traps,
                               [&](const Trap& trap) { return std::ranges::count(trap.polygons, polygon) > 0; });
}

TEST(Traps, AreReportedWhereverARandomPlayerGetsStuckAndSeldomElsewhere) {
    int stuck = 0;
    int named = 0;
    int escaped = 0;
    for_all_seeds(40, [&](Random& random) {
        const std::int64_t kind = random.up_to(3);
        const bool has_room_at_start = kind % 2 == 1;
        Level level = started_in_polygon_0(has_room_at_start ? random_level(random) : random_hills(random));
        if (kind >= 2) enliven(level, random);
        const std::vector<Trap> traps = find_reachability(level).traps;

        World world(level, {}, standard_settings(false), 1);
        const PlayerStart start{0, fine_centre_of(level.polygons[0].corners)};
        Player& player = world.players.emplace_back(spawn_player(world, start));
        strays(world, random, 1500, 2 * world_limit);
        const bool has_left = is_longer_than(player.position - start.position, world_to_fine(2.5));
        // Only an unreported place needs the long run that proves it a trap.
        if (has_left && !strays(world, random, has_trap_in(traps, player.polygon) ? 1000 : 100'000, 2.5)) {
            ++stuck;
            EXPECT_TRUE(has_trap_in(traps, player.polygon)) << "polygon " << player.polygon;
        }
        for (const Trap& trap : has_room_at_start ? traps : std::vector<Trap>{}) {
            ++named;
            player = spawn_player(world, {trap.polygon, world_to_fine(trap.place)});
            for (int i = 0; i < 50 && player.polygon != 0; ++i) strays(world, random, 15, 2 * world_limit);
            if (player.polygon == 0) ++escaped;
        }
    });
    // Otherwise, levels with no traps would pass, and so would reporting every polygon.
    EXPECT_GE(stuck, 3);
    EXPECT_LE(escaped, named / 10);
}

class TrapsAt : public testing::TestWithParam<Site> {
protected:
    const Site& site = GetParam();
    const Cell hall{-6, 0, level_at(0), level_at(3)};
};
INSTANTIATE_TEST_SUITE_P(Everywhere, TrapsAt, testing::ValuesIn(sites()));

TEST_P(TrapsAt, ASlideIntoAPinchIsATrapUnlessItCanBeClimbed) {
    // The gap of 3 WU closes by 1 a unit, so the player stops 2.2 WU in. The roof may be askew, or curved.
    for (const Height& skew : {level_at(0), Height([](double, double v) { return 0.25 * v; }),
                               Height([](double, double v) { return -0.1 * v * v; })}) {
        for (const double grade : {0.8, 1.75}) {
            const Height roof = [&](double u, double v) { return 3 - (grade + 1) * u + skew(u, v); };
            const Level level = started_in_polygon_0(build_level(site, {hall, {0, 4, ramp(-grade), roof}}));
            const std::vector<Trap> traps = find_reachability(level).traps;
            ASSERT_EQ(traps.size(), grade > 1 ? 1 : 0) << grade;
            if (traps.empty()) continue;
            EXPECT_THAT(traps[0].polygons, ElementsAre(1));
            EXPECT_NEAR(site.to_local(traps[0].place).x, 2.2, 0.8);
        }
    }
}

TEST_P(TrapsAt, AFloorThatSinksIsATrapUnlessItComesBack) {
    for (const MotionMode mode : {MotionMode::once, MotionMode::loop}) {
        Level level = started_in_polygon_0(build_level(site, {hall, {0, 2}}));
        level.polygons[1].floor.is_animated = true;
        level.motions.push_back({.rules = {.trigger = MotionTrigger::enter, .mode = mode},
                                 .key_ticks = {30},
                                 .targets = {{1, {Surface(0), Surface(-2 * units_per_world)}}}});
        EXPECT_EQ(has_trap_in(find_reachability(level).traps, 1), mode == MotionMode::once);
    }
}

TEST_P(TrapsAt, APitIsNoTrapIfOneEndOfItsRampDipsIntoLava) {
    // The ramp runs from -2 down to -3, so its middle is dry.
    Level level = started_in_polygon_0(build_level(site, {hall, {0, 2, ramp(-0.5, -2)}}));
    EXPECT_TRUE(has_trap_in(find_reachability(level).traps, 1));
    level.medias.push_back({.kind = MediaKind::lava, .low = world_to_units(-2.8), .high = world_to_units(-2.8)});
    level.polygons[1].media = 0;
    EXPECT_THAT(find_reachability(level).traps, IsEmpty());
}

TEST_P(TrapsAt, ATerminalOnTheLedgeAboveAPitIsNoWayOutOfIt) {
    Level level = started_in_polygon_0(build_level(
        site,
        {{-6, -0.5, level_at(0), level_at(2)}, {-0.5, 0, level_at(0), level_at(2)}, {0, 2, ramp(-0.25, -3)}}));
    const ScenarioSettings settings = standard_settings(false);
    const auto terminal =
        std::ranges::find(settings.panels, ControlPanelClass::terminal, &ControlPanelType::panel_class);
    Side& side = level.sides[std::ranges::find(level.polygons[1].edges, none, &Edge::neighbour)->side];
    side.flags |= Side::is_control_panel;
    side.panel_type = static_cast<int>(terminal - settings.panels.begin());
    level.terminals = {{{{.kind = PageKind::level_teleport, .parameter = 1}}}};
    const Reachability reach = find_reachability(level);
    EXPECT_TRUE(reach.finds_exit);
    EXPECT_TRUE(has_trap_in(reach.traps, 2));
}

TEST(IslandGraph, BudgetedSearchesOnWideIceReachWhatUnlimitedOnesDo) {
    std::vector<Cell> cells;
    for (int row = 0; row < 14; ++row) {
        for (int column = 0; column < 14; ++column) {
            const double u = 1.5 * column;
            const double v = 1.5 * row;
            // Furrows 0.6 WU deep run both ways, on ground that rises along u.
            const Height floor = [=](double x, double y) {
                return 0.1 * x + 0.4 * (column % 2 == 0 ? x - u : u + 1.5 - x) +
                       0.4 * (row % 2 == 0 ? y - v : v + 1.5 - y);
            };
            cells.push_back({u, u + 1.5, floor, level_at(30), v, v + 1.5});
        }
    }
    Level level = build_level({}, cells);
    level.slope_settings.friction = to_fixed(0.02);
    level.objects = {{.polygon = 13, .position = centre_of(level.polygons[13].corners)}};
    const ScenarioSettings settings = standard_settings(false);
    const IslandGraph island_graph(level, {}, settings);

    const WalkGraph& graph = island_graph.graph();
    Islands islands(island_graph.sampler(), graph);
    SearchResult all = islands.search_from_node(graph.nearest_fitting(13, to_world(level.objects[0].position)));
    for (std::size_t known = 0; known < all.islands.size();) {
        known = all.islands.size();
        const SearchResult further = islands.search_from_islands(all.islands);
        all.nodes.insert(all.nodes.end(), further.nodes.begin(), further.nodes.end());
        all.islands.insert(all.islands.end(), further.islands.begin(), further.islands.end());
        std::ranges::sort(all.islands);
        all.islands.erase(std::ranges::unique(all.islands).begin(), all.islands.end());
    }
    EXPECT_GT(all.islands.size(), 40);
    const Reachability reach = island_graph.reach();
    for (const Index node : all.nodes) ASSERT_TRUE(reach.is_reached[graph[node].polygon]);
    for (const std::vector<Index>& component : island_graph.components()) {
        if (!island_graph.is_dead_end(component)) continue;
        EXPECT_THAT(islands.search_from_islands(component).islands, testing::IsSubsetOf(component));
    }
}

/// A flat hall of 1 WU squares.
Level tiled_hall(int columns, int rows, double ceiling) {
    std::vector<Cell> cells;
    for (int u = 0; u < columns; ++u) {
        for (int v = 0; v < rows; ++v)
            cells.push_back({u * 1.0, u + 1.0, level_at(0), level_at(ceiling), v * 1.0, v + 1.0});
    }
    return build_level({}, cells);
}

TEST(Islands, ASearchOverMovingIceRunsOutOfBudgetAndStillReachesEveryPolygon) {
    Level level = tiled_hall(20, 20, 30);
    level.slope_settings.friction = to_fixed(0.02);
    // Each link starts on the floor's high pose and ends on its low one, so a slide gains energy at every step.
    Motion& motion = level.motions.emplace_back(Motion{.rules = {.mode = MotionMode::loop}, .key_ticks = {30}});
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        level.polygons[i].floor.is_animated = true;
        motion.targets.push_back({i, {Surface(0), Surface(units_per_world / 8)}});
    }
    const HeightSampler sampler(level, {});
    const WalkGraph graph(sampler);
    Islands islands(sampler, graph);
    std::set<Index> reached;
    for (int searches = 0; searches < 100 && !islands.is_over_budget(); ++searches)
        islands.search_from_islands(std::array{0});
    EXPECT_TRUE(islands.is_over_budget());
    for (const Index node : islands.search_from_islands(std::array{0}).nodes) reached.insert(graph[node].polygon);
    EXPECT_EQ(reached.size(), level.polygons.size());
}

TEST(EscapeBot, EachMoveCostsTwoPlusOneForEachWave) {
    Level level = build_level({}, {{0, 4}});
    const SurfaceShape rippled{.waves = {{.amplitude = 0.01, .wavelength = 2}}};
    level.polygons[0].floor.surface = make_surface(rippled, level.polygons[0].corners, 0);
    EscapeBot bot(HeightSampler(level, {}), {}, standard_settings(false));
    // Placing the bot takes two moves: one to push it clear of walls, and one to see that it stays.
    ASSERT_TRUE(bot.put_at(0, polygon_centre(level, 0)));
    bot.wait();
    EXPECT_EQ(bot.move_cost(), 3 * (2 + 1));
}

TEST(EscapeBot, SimulatesALoopUnlessTheLevelHasOverAHundredThousandPoses) {
    for (const int polygons : {16, 256}) {
        Level level = tiled_hall(polygons / 16, 16, 3);
        // 400 keys in each polygon make 6,400 poses, or 102,400.
        for (Index i = 0; i < polygons; ++i) {
            level.motions.push_back({.rules = {.mode = MotionMode::loop},
                                     .key_ticks = std::vector(400, 1),
                                     .targets = {{i, std::vector(401, Surface(0))}}});
        }
        const EscapeBot bot(HeightSampler(level, {}), {}, standard_settings(false));
        EXPECT_EQ(bot.has_unsimulated_mover(0), polygons == 256);
    }
}

}  // namespace
}  // namespace talus::test
