#include <fmt/core.h>
#include <gmock/gmock.h>
#include <cmath>
#include <numbers>
#include "MapEditing/Reachability/Reachability.h"
#include "MapEditing/Rebase/PolygonMatching.h"
#include "Platform/Disk.h"
#include "Support/RealData.h"
#include "Support/Site.h"
#include "Support/Walker.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

using testing::HasSubstr;

class Ramps : public MapToolFixture {
protected:
    Level ramped(const std::string& rooms) const {
        build("Map", rooms);
        run({"ramps", "Map.sceA", "--in-place"});
        return load("Map.sceA");
    }

    /// Four treads from x = 0, between landings at 0 and at five steps.
    static std::string flight(double depth, double rise, const std::string& ceiling = "ceiling 5") {
        std::string rooms = fmt::format("style s\n{}\nstart -1,1\n", ceiling);
        for (int i = -1; i <= 4; ++i) {
            rooms += fmt::format("room r{0} {1},0 {2},0 {2},2 {1},2 like=s\nfloor {3}\n", i + 1,
                                 i < 0 ? -3 : i * depth, i == 4 ? 8 : (i + 1) * depth, (i + 1) * rise);
        }
        return rooms;
    }
};

TEST_F(Ramps, AnEvenFlightBecomesOnePlaneAndKeepsItsFlatHeights) {
    const Level level = ramped(flight(0.5, 0.25));
    EXPECT_EQ(count_sloped_polygons(level), 4);
    for (const double x : {0.1, 0.7, 1.25, 1.9}) EXPECT_NEAR(height_at(level, x, 1), x * 1.25 / 2, 1e-4);
    EXPECT_TRUE(polygon_at(level, 0.1, 1).floor.keeps_flat_height);
    EXPECT_FALSE(polygon_at(level, 0.1, 1).friction);
}

TEST_F(Ramps, ASteepFlightGetsTheFrictionToHoldAndASteppedRoofFollowsIt) {
    const Level level = ramped(flight(0.25, 0.25, "ceiling above=1.5"));
    EXPECT_GT(polygon_at(level, 0.1, 1).friction.value_or(0), to_fixed(1.25));
    EXPECT_NEAR(height_at(level, 0.6, 1, &Polygon::ceiling), 0.6 * 1.25 + 1.5, 1e-4);
}

TEST_F(Ramps, ASpiralHasNoStepLeft) {
    constexpr double turn = std::numbers::pi / 6;
    const auto at = [](double radius, double step) {
        return WorldPoint{radius * std::cos(step * turn), radius * std::sin(step * turn)};
    };
    std::string rooms = "start 1.9,0.5\n";
    for (int i = 0; i < 10; ++i) {
        rooms += fmt::format("room r{}", i);
        for (const WorldPoint p : {at(1, i), at(3, i), at(3, i + 1), at(1, i + 1)})
            rooms += fmt::format(" {:.4f},{:.4f}", p.x, p.y);
        rooms += fmt::format("\nfloor {}\nceiling 6\n", i * 0.25);
    }
    const Level level = ramped(rooms);
    for (int i = 1; i < 10; ++i) {
        for (const double radius : {1.2, 2.8}) {
            for (const double side : {-0.004, 0.004})
                EXPECT_NEAR(height_at(level, at(radius, i + side).x, at(radius, i + side).y), 2.25 * (i - 1) / 8,
                            0.005)
                    << i;
        }
    }
}

TEST_F(Ramps, LiftsLedgesKerbsAndTreadsWithASideWayStay) {
    EXPECT_EQ(count_sloped_polygons(ramped(flight(0.5, 0.5))), 0);
    EXPECT_EQ(count_sloped_polygons(ramped(flight(1.9, 0.25))), 0);
    EXPECT_EQ(count_sloped_polygons(ramped("start 1,1\nroom a 0,0 3,0 3,2 0,2\nroom b 3,0 3.5,0 3.5,2 3,2\nfloor "
                                           "0.2\nroom c 3.5,0 7,0 7,2 3.5,2\nfloor 0.4\n")),
              0);
    for (const std::string beside : {"floor 0.25\n", "floor -1\nplatform floor\n"}) {
        const Level level = ramped(flight(0.5, 0.25) + "room side 0,2 0.5,2 0.5,6 0,6 like=s\n" + beside);
        EXPECT_FALSE(polygon_at(level, 0.25, 1).is_sloped());
        EXPECT_FALSE(polygon_at(level, 0.25, 3).is_sloped());
        EXPECT_NEAR(height_at(level, 1.25, 1), 0.75, 1e-4);
    }
}

TEST_F(Ramps, APluginServesItsOwnMapOnly) {
    build("Map", flight(0.5, 0.25));
    build("Other", flight(0.5, 0.2));
    run({"ramps", "Map.sceA", "--plugin", "-o", "Plugins/Ramps"});
    EXPECT_EQ(count_sloped_polygons(load("Map.sceA")), 4);
    EXPECT_EQ(count_sloped_polygons(load("Other.sceA")), 0);
}

TEST_F(Ramps, ASecondRunDoesNotReplaceRampsThatAreInUseWithNone) {
    build("Map", flight(0.5, 0.25));
    run({"ramps", "Map.sceA", "--plugin", "-o", "Plugins/Ramps"});
    EXPECT_THAT(run({"ramps", "Map.sceA", "--plugin", "--least-steps", "9", "-o", "Plugins/Ramps"}, 1).messages,
                HasSubstr("--no-slopes"));
    run({"ramps", "Map.sceA", "-o", "Plugins/Ramps/Ramps.mml"}, 1);
    EXPECT_EQ(count_sloped_polygons(load("Map.sceA")), 4);
    run({"ramps", "Map.sceA", "--plugin", "--no-slopes", "-o", "Plugins/Ramps"});
    EXPECT_EQ(count_sloped_polygons(load("Map.sceA")), 4);
}

TEST_F(Ramps, ASecondRunSucceedsAndChangesNothing) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> commands{
        {{"ramps", "A/Map.sceA", "-o", "A/Map.slopes.mml"}, "A/Map.slopes.mml"},
        {{"ramps", "B/Map.sceA", "--in-place"}, "B/Map.slopes.mml"},
        {{"ramps", "C/Map.sceA", "--plugin", "-o", "C/Plugins/Ramps"}, "C/Plugins/Ramps/Ramps.mml"}};
    build("Map", flight(0.5, 0.25));
    for (const auto& [command, output] : commands) {
        scratch.write(command[1], read_file(scratch.path("Map.sceA")));
        run(command);
        const Bytes first = read_file(scratch.path(output));
        EXPECT_EQ(run(command).messages, "") << output;
        EXPECT_EQ(read_file(scratch.path(output)), first) << output;
        EXPECT_FALSE(is_file(scratch.path(output + ".bak"))) << output;
        EXPECT_EQ(count_sloped_polygons(load(command[1])), 4) << output;
    }
}

TEST_F(Ramps, ATreadThatWouldNearlyMeetTheFloorBesideItStaysFlat) {
    // The ramp climbs 0.05 WU over each tread. The foot of the stairs wraps round the side of the first.
    const Level level = ramped(flight(0.5, 0.04) + "room side 0,2 0.5,2 0.5,4 0,4 like=s\nfloor 0\n");
    EXPECT_FALSE(polygon_at(level, 0.25, 1).is_sloped());
    EXPECT_NEAR(height_at(level, 1.25, 1), (0.04 + 0.2) / 2, 1e-3);
    EXPECT_THAT(run({"check", "Map.sceA"}).messages, testing::Not(HasSubstr("[seam]")));
}

TEST_F(Ramps, AShelfThatIsClimbedFromBesideTheNextTreadStaysWithinReach) {
    // It is 0.45 WU above the first tread, and so a step from the second, whose edge lifts the player.
    Level level = ramped(flight(0.5, 0.25) + "room shelf 0,2 0.5,2 0.5,4 -1,4 like=s\nfloor 0.7\n");
    Walker walker(Site{}, std::move(level), {0.3, 1}, 90);
    EXPECT_NEAR(walker.run("60 forward").back().z, 0.7, 0.01);
}

TEST_F(Ramps, ALedgeThatARunUpTheStairsJumpsOntoStaysWithinReach) {
    // The ledge is 0.4 WU above the top landing, which is more than a step.
    std::string rooms = "style s\nceiling 6\nstart -1,1\nroom foot -3,0 0,0 0,2 -3,2 like=s\nfloor 0\n";
    for (int i = 0; i < 8; ++i) {
        rooms +=
            fmt::format("room r{0} {1},0 {2},0 {2},2 {1},2 like=s\nfloor {2}\n", i, i * 0.125, (i + 1) * 0.125);
    }
    rooms +=
        "room top 1,0 1.9,0 1.9,6 1,6 1,2 like=s\nfloor 1.125\nroom ledge 1.9,0 5,0 5,2 1.9,2 like=s\nfloor "
        "1.525\n";
    Level ramps = ramped(rooms);
    const auto height_after_run = [](Level level) {
        return Walker(Site{}, std::move(level), {0.06, 1}).run("40 forward,run\n60 -").back().z;
    };
    ASSERT_NEAR(height_after_run(load("Map.sceA", false)), 1.525, 0.01);
    EXPECT_NEAR(height_after_run(std::move(ramps)), 1.525, 0.01);
}

TEST_F(Ramps, EveryMarathonLevelStaysAsOpenAsItWas) {
    REQUIRE_REAL_DATA();
    scratch.write("Map.scen", read_file(real_file("marathon/Map.scen")));
    run({"ramps", "Map.scen", "-o", "Map.slopes.mml"});
    int sloped = 0;
    for (int number = 0; number < 37; ++number) {
        const Level level = load("Map.scen", true, number);
        const Reachability before = find_reachability(load("Map.scen", false, number));
        const Reachability after = find_reachability(level);
        sloped += count_sloped_polygons(level);
        for (Index i = 0; i < count_of(level.polygons); ++i)
            EXPECT_TRUE(after.is_reached[i] || !before.is_reached[i]) << "level " << number << ", polygon " << i;
    }
    // Or sloping nothing would pass.
    EXPECT_GT(sloped, 100);
}

class Rebase : public MapToolFixture {
protected:
    static std::string room(const std::string& name, double from, double to, WorldPoint shift = {},
                            double depth = 2) {
        return fmt::format("room {0} {1},{3} {2},{3} {2},{4} {1},{4}\n", name, from + shift.x, to + shift.x,
                           shift.y, depth + shift.y);
    }

    Rebase() {
        build("Old", room("a", 0, 1) + room("b", 1, 3) + room("c", 3, 6) + room("d", 6, 10) +
                         "platform floor\nstart 0.5,1\n");
        scratch.write("Old.slopes.mml", R"(<marathon><slopes><physics friction="0.5"/>
  <level index="0">
    <!-- the ramp -->
    <polygon index="1" corners="1,0 3,0 3,2 1,2"><floor origin="1,0" sx="0.25" b="0">
      <motion trigger="platform" platform="3"><key seconds="1" sx="0.5"/></motion></floor></polygon>
    <polygon index="2"><ceiling><arch from="3,1" to="6,1" width="2" rise="1"/></ceiling>
      <floor><vertex x="3" y="0" z="0"/><vertex x="6" y="0" z="0"/><vertex x="6" y="2" z="1"/><vertex x="3" y="2" z="0"/></floor></polygon>
  </level></slopes></marathon>)");
    }
};

TEST_F(Rebase, SlopesFollowALevelThatWasRenumberedAndRecentred) {
    const WorldPoint shift{-5, 3};
    build("New", room("d", 6, 10, shift) + "platform floor\n" + room("c", 3, 6, shift) + room("b", 1, 3, shift) +
                     room("a", 0, 1, shift) + "start -4.5,4\n");
    EXPECT_EQ(run({"rebase", "Old.sceA", "New.sceA", "-o", "New.slopes.mml"}).output,
              "Level 0 is now level 0: 2 polygons carried over, moved by -5,3,0\n");
    EXPECT_THAT(scratch.read("New.slopes.mml"), HasSubstr("<!-- the ramp -->"));
    EXPECT_THAT(scratch.read("New.slopes.mml"), HasSubstr(R"(<floor origin="-4,3" sx="0.25" b="0">)"));
    const Level level = load("New.sceA");
    EXPECT_EQ(height_at(level, 2 - 5, 1 + 3), 0.25);
    EXPECT_NEAR(height_at(level, 4.5 - 5, 1 + 3), 0.25, 1e-4);
    EXPECT_NEAR(height_at(level, 4.5 - 5, 1 + 3, &Polygon::ceiling), 3, 1e-4);
    EXPECT_EQ(level.motions.at(0).rules.source, 0);
    EXPECT_EQ(level.motions[0].targets.at(0).poses.at(1).height_at(world_to_fine(WorldPoint{3 - 5, 3})),
              fine_per_world);
}

TEST_F(Rebase, ASplitPolygonKeepsItsSlopeAndADeletedOneIsListed) {
    build("New", room("a", 0, 1) + room("b1", 1, 2) + room("b2", 2, 3) + room("d", 6, 10) +
                     "platform floor\nstart 0.5,1\n");
    const std::string report = run({"rebase", "Old.sceA", "New.sceA", "--in-place"}).output;
    EXPECT_THAT(report, HasSubstr("line 6: polygon 2, at 4.5,1, could not be placed"));
    EXPECT_THAT(scratch.read("New.slopes.mml"), HasSubstr("<!-- Not placed"));
    const Level level = load("New.sceA");
    EXPECT_EQ(height_at(level, 1.5, 1), 0.125);
    EXPECT_EQ(height_at(level, 2.5, 1), 0.375);
    EXPECT_EQ(count_sloped_polygons(level), 2);
}

TEST_F(Rebase, AMergedMapGetsThemInTheRightLevelAloneEvenIfTheyWereEmbedded) {
    build("First", room("a", 0, 7) + "start 1,1\n");
    run({"build", "First.plan", "Old.plan", "-o", "Merged.sceA"});
    run({"flatten", "Old.sceA", "--embed", "-o", "Embedded.sceA"});
    for (const std::string old_map : {"Old.sceA", "Embedded.sceA"}) {
        run({"rebase", old_map, "Merged.sceA", "-o", "Merged.slopes.mml"});
        EXPECT_EQ(height_at(load("Merged.sceA", true, 1), 2, 1), 0.25);
        EXPECT_EQ(load("Merged.sceA", true, 1).slope_settings.friction, fixed_one / 2);
        EXPECT_EQ(load("Merged.sceA", true, 0).slope_settings.friction, fixed_one);
    }
}

TEST_F(Rebase, OneLevelInPlaceLeavesTheSlopesOfTheOthers) {
    build("First", room("a", 0, 8) + "floor 0,0,0 8,0,1\nstart 1,1\n");
    run({"build", "First.plan", "Old.plan", "-o", "Merged.sceA"});
    scratch.write("Merged.slopes.mml", "<marathon/>");
    scratch.write("Backup.sceA", scratch.read("Merged.sceA"));
    const auto expect_both = [&] {
        EXPECT_EQ(height_at(load("Merged.sceA", true, 0), 4, 1), 0.5);
        EXPECT_EQ(height_at(load("Merged.sceA", true, 1), 2, 1), 0.25);
        EXPECT_EQ(load("Merged.sceA", true, 0).slope_settings.friction, fixed_one);
        EXPECT_EQ(load("Merged.sceA", true, 1).slope_settings.friction, fixed_one / 2);
    };
    for (const char* old_map : {"Old.sceA", "First.sceA"}) run({"rebase", old_map, "Merged.sceA", "--in-place"});
    expect_both();
    run({"rebase", "Backup.sceA", "Merged.sceA", "--level", "0", "--in-place"});
    expect_both();

    scratch.write("Merged.slopes.mml", "<marathon><slopes map='5'/></marathon>");
    EXPECT_THAT(run({"rebase", "Old.sceA", "Merged.sceA", "--in-place"}).messages, HasSubstr("only in the backup"));
}

TEST_F(Rebase, ThePhysicsOfALevelThatIsLeftBehindStaysBehind) {
    build("First",
          room("a", 0, 8) + "start 1,1\nmml\n| <marathon><slopes><physics friction='0.25'/></slopes></marathon>\n");
    run({"build", "First.plan", "Old.plan", "-o", "Merged.sceA"});
    scratch.write("New.sceA", scratch.read("Old.sceA"));
    run({"rebase", "Merged.sceA", "New.sceA", "-o", "New.slopes.mml"});
    EXPECT_EQ(load("Merged.sceA", true, 0).slope_settings.friction, fixed_one / 4);
    EXPECT_EQ(load("New.sceA").slope_settings.friction, fixed_one);
}

TEST_F(Rebase, PolygonsThatLieOnOneAnotherAreToldApartByTheirHeights) {
    const Level lower = build_level({}, {{0, 2}});
    Level old_level = lower;
    old_level.polygons.push_back(build_level({}, {{0, 2, level_at(5)}}).polygons[0]);
    Level new_level = old_level;
    std::swap(new_level.polygons[0], new_level.polygons[1]);
    const PolygonMatches match = match_polygons(old_level, new_level);
    EXPECT_EQ(match.successors[0].at(0).polygon, 1);
    EXPECT_EQ(match.successors[1].at(0).polygon, 0);
}

}  // namespace

}  // namespace talus::test
