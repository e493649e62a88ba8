// Tests plans as the game loads them: through the map file and the slopes file.
#include <cmath>
#include <numbers>

#include "MML/Settings/ViewSettings.h"
#include "Platform/Disk.h"
#include "Scenario/Scenario.h"
#include "Support/Scratch.h"
#include "map/commands/BuildCommand.h"
#include "tools/plan/PlanHelpers.h"

namespace talus::test {
namespace {

/// The rounding error of a coefficient with 24 bits of fraction, or of a corner on the map's grid.
constexpr double rounding = 0.001;

struct Built {
    explicit Built(const std::string& text, const testing::Matcher<std::string>& expected_warnings = "") {
        Warnings warnings;
        build_map({scratch.write("a.plan", text)}, scratch.path("A.sceA"), warnings);
        const Scenario scenario({scratch.path("A.sceA")}, warnings);
        level = scenario.level(0, warnings);
        for (const EmbeddedScript& script : scenario.map().embedded_mml(0))
            scripts.push_back(parse_xml(script.name, script.source));
        EXPECT_THAT(all_of(warnings), expected_warnings);
    }

    Scratch scratch;
    Level level;
    std::vector<XmlDocument> scripts;
};

std::string text_of(const std::string& path) {
    const Bytes bytes = read_file(TALUS_SOURCE_DIR + path);
    return {bytes.begin(), bytes.end()};
}

double floor_at(const Level& level, double x, double y) {
    return heights_at(level, x, y).first;
}

double polygon_area(int sides, double radius) {
    return sides * radius * radius * std::sin(2 * std::numbers::pi / sides) / 2;
}

/// The highest step between any two floors.
double worst_seam_of(const Level& level) {
    Fine worst = 0;
    for (const Line& line : level.lines) {
        for (int i = 0; i <= 2 && line.polygons[1] != none; ++i) {
            const FinePoint p = level.segment_of(line).point_at(i, 2);
            worst = std::max(worst, std::abs(level.polygons[line.polygons[0]].floor.surface.height_at(p) -
                                             level.polygons[line.polygons[1]].floor.surface.height_at(p)));
        }
    }
    return fine_to_world(worst);
}

TEST(PlanCurves, TheVersion1SampleKeepsItsMeaning) {
    const Built built(text_of("/tests/samples/plan-1-curves.plan"));
    const Level& level = built.level;
    EXPECT_NEAR(area_of(level), polygon_area(24, 4) * 3 / 4 + polygon_area(24, 6) / 4 + 2 + 5, 0.02);
    EXPECT_NEAR(heights_at(level, -3, 0).second, 2 + 2 * (1 - 9.0 / 16), rounding);
    EXPECT_NEAR(floor_at(level, 1, 0), -0.75, rounding);
    EXPECT_NEAR(floor_at(level, 5 / std::numbers::sqrt2, 5 / std::numbers::sqrt2), 0.75 + 0.125, 0.005);
    EXPECT_NEAR(heights_at(level, 10.5, 1).second, 3.5, rounding);
    EXPECT_EQ(polygon_at(level, 10.5, 1).floor.texturing.texture, ShapeId::of(17, 18));
    EXPECT_EQ((V{level.mission, level.environment, static_cast<int>(level.game_types), level.landscape}),
              (V{8, 2, 3, 2}));
    EXPECT_EQ(level.slope_settings.friction, fixed_one / 2);
    EXPECT_TRUE(built.scratch.read("A.slopes.mml").find("<!-- check: accept pinch level 0 at 1,1 -->\n") !=
                std::string::npos);

    // The bowl is several polygons, which rise together to a dome.
    ASSERT_EQ(level.motions.size(), 1U);
    EXPECT_GT(level.motions[0].targets.size(), 1U);
    for (const MotionTarget& target : level.motions[0].targets)
        EXPECT_NEAR(fine_to_world(target.poses.at(1).height_at(world_to_fine({0, 1}))), 0.375, rounding);

    const Fog fog = read_view_settings(built.scripts).fog_in_air;
    EXPECT_TRUE(fog.is_on && !fog.hides_sky);
    EXPECT_EQ(fog.depth, 40);
}

TEST(PlanCurves, AddToTheShapeAndToEachOther) {
    const Level level =
        Built(hall +
              "floor 0,0,0 8,0,2 0,8,0\ndome floor 4,4 radius=2,4 rise=1\n"
              "curve floor 2,2 sxy=0.125 b=0.5\nceiling above=9\ncurve ceiling 4,4 sxx=0.1 syy=-0.1")
            .level;
    EXPECT_NEAR(floor_at(level, 5, 6), 1.25 + (1 - 0.25 - 0.25) + (3 * 4 * 0.125 + 0.5), rounding);
    EXPECT_NEAR(heights_at(level, 5, 6).second, 1.25 + 9 + 0.1 - 0.4, rounding);
    EXPECT_EQ(floor_at(Built(hall + "dome floor 4,4 radius=9 rise=1\nfloor 0.5").level, 4, 4), 0.5);
}

TEST(PlanCurves, AKeyKeepsWhatItLeavesOut) {
    const Level level = Built(hall +
                              "dome floor 4,4 radius=8 rise=1\nmotion floor\nkey 1 0.5\nkey 1\nkey 1\n"
                              "dome key 4,4 radius=8 rise=-1\nkey 1 0,0,0 8,0,2 0,8,0")
                            .level;
    const std::vector<Surface>& poses = level.motions.at(0).targets.at(0).poses;
    const std::array expected{0.75, 1.25, 1.25, -0.25, 1 - 0.75};
    ASSERT_EQ(poses.size(), expected.size());
    for (Index i = 0; i < count_of(poses); ++i)
        EXPECT_NEAR(fine_to_world(poses[i].height_at(world_to_fine({4, 0}))), expected[i], rounding) << i;
}

TEST(PlanCurves, AFlatHeightIsKept) {
    const std::string transition = hall + "floor 0,0,0 8,0,1";
    for (const auto& [setting, height] : {std::pair{"", 1024}, {" flat=0.25", 256}, {" flat=Middle", 512}}) {
        const FloorOrCeiling floor = Built(transition + setting).level.polygons.at(0).floor;
        EXPECT_EQ(floor.flat_height, height);
        EXPECT_EQ(floor.keeps_flat_height, height != 1024);
        EXPECT_EQ(floor.surface.height_at(world_to_fine({6, 1})), world_to_fine(0.75));
    }
}

TEST(PlanCurves, ALevelCeilingStaysWhereAFloorRisesThroughIt) {
    const std::string crossing = "floor 0,0,0 8,0,3\nceiling 2\n";
    for (const char* rest : {"", "pillar 3,3 4,3 4,4", "pillar 3,3 4,3 4,4\nmotion floor\nkey 1 0"}) {
        for (const Polygon& polygon : Built(std::string(hall).append(crossing).append(rest)).level.polygons)
            EXPECT_EQ(polygon.ceiling.surface.height_at(polygon.corners[0]), 2 * fine_per_world) << rest;
    }
}

TEST(PlanSettings, EachSkyHasItsPicture) {
    for (const auto& [sky, texture] :
         {std::pair{"space", ShapeId::of(30, 0)}, {"sea", ShapeId::of(29, 1)}, {"dawn", ShapeId::of(28, 1)}}) {
        const Level level = compiled(std::string("plan 1\nlevel A sky=") + sky +
                                     "\nroom a 0,0 1,0 0,1\nceiling texture=sky\nstart 0,0");
        EXPECT_EQ(level.polygons.at(0).ceiling.texturing.texture, texture);
        EXPECT_EQ(27 + level.landscape, texture.collection());
    }
}

TEST(PlanCircles, ArcsOfOneCircleFitTogetherWhereverTheyEnd) {
    const std::string round = heading + "start 0,0\nroom round Circle( 0, 0, 4 )\n";
    for (int from = -100; from < 300; from += 37) {
        const std::string ends = std::to_string(from) + "," + std::to_string(from + 50);
        const std::string back = std::to_string(from + 50) + "," + std::to_string(from);
        const Level level = compiled(std::string(round)
                                         .append("room bay arc(0,0,4,")
                                         .append(ends)
                                         .append(") arc(0,0,5,")
                                         .append(back)
                                         .append(")"));
        // The bay opens along all of its inner arc, which is a fifth shorter than its outer one.
        const double whole = 48 * 4 * std::sin(std::numbers::pi / 24);
        EXPECT_NEAR(wall_length_of(level), whole + 2 + whole / 4 * 50 / 360, 0.03) << from;
    }
}

TEST(PlanCircles, PlaceThingsAndVertices) {
    const Level level =
        compiled(hall + "floor 4,4,0 polar(4,4,2,90),1\nitem rifle circle(4,4,2,4) polar(4,4,2,30)");
    V places;
    for (const MapObject& item : std::span(level.objects).subspan(1))
        places.insert(places.end(), {item.position.x, item.position.y});
    EXPECT_EQ(places, (V{6144, 4096, 4096, 6144, 2048, 4096, 4096, 2048, 4096 + 1774, 5120}));
    EXPECT_EQ(floor_at(level, 1, 7), 1.5);
}

TEST(PlanCircles, ASpiralOfAnyLengthIsOneSmoothWay) {
    for (const int end : {40, -270, 350, 375, 450, -810, 1500}) {
        const Level level = compiled(heading + "spiral s 0,0 radii=1,3 heights=0,8 angles=0," +
                                     std::to_string(end) + "\nstart polar(0,0,2," + (end > 0 ? "5)" : "-5)"));
        const auto openings =
            std::count_if(level.lines.begin(), level.lines.end(), [](const Line& l) { return !l.solid; });
        EXPECT_EQ(openings, count_of(level.polygons) - 1) << end;
        EXPECT_LT(worst_seam_of(level), 1.0 / 128) << end;
        EXPECT_NEAR(level.polygons.back().floor.flat_height, 8192, 4) << end;
        EXPECT_NEAR(area_of(level) * 360 / std::abs(end), polygon_area(24, 3) - polygon_area(24, 1), 0.2) << end;
    }
}

TEST(PlanMeshes, RingsMakeACone) {
    const Level level =
        Built(heading + "start 1,0.1\nmesh m\nrow circle(0,0,4,8),0\nrow circle(0,0,2,8),1\nrow circle(0,0,0,8),3")
            .level;
    EXPECT_EQ(level.polygons.size(), 16U);
    EXPECT_NEAR(area_of(level), polygon_area(8, 4), 0.01);
    EXPECT_LT(worst_seam_of(level), rounding);
    EXPECT_NEAR(floor_at(level, 0, -1), 2, rounding);
}

TEST(PlanMeshes, ACellThatBendsInwardIsTwoTriangles) {
    for (const char* rows : {"row 0,0,0 4,0,1\nrow 0,4,0 1,1,2", "row 4,0,1 0,0,0\nrow 1,1,2 0,4,0"}) {
        const Level level = compiled(heading + "start 0.5,0.2\nmesh m\n" + rows);
        EXPECT_EQ(level.polygons.size(), 2U);
        EXPECT_EQ(area_of(level), 4);
    }
}

TEST(PlanMeshes, BandsRestyleCells) {
    const Level level =
        compiled(heading +
                 "start 0,0\nstyle a\nfloor texture=17:1\nstyle b\nfloor texture=17:2\nground g 0,0\n"
                 "band 1-2 rows=1 like=a\nrow 0 0 0 2\nrow 0 0 0 2\nrow 0 0 0 2\nband steeper=1.5 like=b");
    V frames;
    for (const Polygon& polygon : level.polygons) frames.push_back(polygon.floor.texturing.texture.number());
    EXPECT_EQ(frames, (V{6, 6, 2, 6, 1, 2}));
}

TEST(PlanMeshes, TheSunLightsWhatFacesIt) {
    const Level level =
        compiled(heading + "start 0,0\nground g 0,0\nfloor sun=0.5,1 sun-from=180\nrow 0 1 1 0\nrow 0 1 1 0");
    V lights;
    for (const Polygon& polygon : level.polygons)
        lights.push_back(level.lights.at(polygon.floor.texturing.light).transitions[0].target);
    // The cosines are 1, 0.707 and 0.
    EXPECT_EQ(lights, (V{to_fixed(1), to_fixed(0.85), to_fixed(0.5)}));
}

TEST(PlanSettings, EachFlagOfTheLevelHasItsBit) {
    const std::vector<std::pair<std::string, V>> cases{
        {"", {0, 0, 1}},
        {"extermination=yes retrieval=yes rescue=yes", {0x15, 0, 1}},
        {"exploration=yes repair=yes vacuum=yes rebellion=yes", {0x0A, 0x05, 1}},
        {"marathon-1-missions=exploration,repair low-gravity=yes", {0xA0, 0x08, 1}},
        {"marathon-1-missions=rescue marathon-1-rules=glue,rebellion,terminals,weapons", {0x40, 0x550, 1}},
        {"marathon-1-rules=harm,music,waking games=deathmatch, hill,rugby", {0, 0x2A0, 0x54}},
        {"games=ball,defence,flag", {0, 0, 0xA8}}};
    for (const auto& [settings, bits] : cases) {
        const Level level = stored("plan 1\nlevel A " + settings + "\nroom a 0,0 1,0 0,1\nstart 0,0");
        EXPECT_EQ((V{level.mission, level.environment, static_cast<int>(level.game_types)}), bits) << settings;
    }
}

TEST(PlanSettings, PhysicsReachTheGame) {
    const auto switches = [](const std::string& line) {
        const SlopeSettings rules = Built(hall + line).level.slope_settings;
        return V{rules.gravity, rules.runs_along_surface, rules.exact_projectiles, rules.exact_pathing};
    };
    EXPECT_EQ(switches(""), (V{1, 1, 1, 1}));
    EXPECT_EQ(switches("physics gravity=no projectiles=fast"), (V{0, 1, 0, 1}));
    EXPECT_EQ(switches("physics run-distance=map\nphysics pathing=worst-case"), (V{1, 0, 1, 0}));
}

TEST(PlanSettings, PanelsHaveTheirTypesAndFlags) {
    const std::vector<std::pair<std::string, V>> cases{{"wires tag=3", {9, 3, 0x62}},
                                                       {"wires repair=yes shots-only=no", {9, 0, 0x26}},
                                                       {"chip-slot tag=2 chip-optional=yes", {3, 2, 0x8A}},
                                                       {"tag-switch tag=1 on=yes needs-light=bright", {6, 1, 0x13}},
                                                       {"shield once=yes needs-light=half", {1, 0, 0x122}}};
    for (const auto& [panel, figures] : cases) {
        const Side side = side_at(stored(std::string(hall).append("wall 0,0 8,0 panel=").append(panel)), 4, 0);
        EXPECT_EQ((V{side.panel_type, side.panel_parameter, side.flags}), figures) << panel;
    }
}

TEST(PlanSettings, SoundsLightsAndLiquidsHaveAllTheirFields) {
    const Level level = stored(
        hall +
        "light storm 1 free-running=yes\nstage storm off-b 0.25 seconds=2 extra=0.5 extra-seconds=3 "
        "function=flicker\n"
        "liquid pool goo 0 least-light=0.5 silent-under-floor=yes\nflooded pool light=storm\ntrigger base 3\n"
        "random-sound owl seconds=2,5 volume=0.5 pitch=1,1.5 direction=-90,90\n"
        "sound night_wind 1,1 volume=0.25 floats=yes height=1\nsound 3 2,2 volume=storm platform=yes\n"
        "start 3,3 team=5\nitem rifle 4,4 network-only=yes");
    const Polygon& room = level.polygons.at(0);
    const RandomSound owl = level.random_sounds.at(room.random_sound);
    EXPECT_EQ((V{owl.sound, owl.ticks, owl.extra_ticks, owl.volume, owl.extra_volume, owl.pitch, owl.extra_pitch,
                 owl.has_direction, owl.direction, owl.extra_direction}),
              (V{3, 60, 90, 128, 0, 65536, 32768, 1, 384, 256}));
    const Light& storm = level.lights.at(room.media_light);
    const LightTransition& lull = storm.transition(LightStage::secondary_inactive);
    EXPECT_EQ((V{storm.free_running, static_cast<int>(lull.function), lull.target, lull.extra_target, lull.ticks,
                 lull.extra_ticks}),
              (V{1, 3, 16384, 32768, 60, 90}));
    EXPECT_EQ((V{level.medias.at(0).minimum_light, level.medias[0].is_silent_under_floor,
                 static_cast<int>(room.type), room.parameter}),
              (V{32768, 1, 4, 3}));
    const auto figures = [&](Index i) {
        const MapObject& o = level.objects.at(i);
        return V{static_cast<int>(o.kind), o.type, o.facing, o.height, o.flags};
    };
    EXPECT_EQ(figures(1), (V{5, 22, 64, 1024, 0x10}));
    EXPECT_EQ(figures(2), (V{5, 3, -room.media_light, 0, 0x01}));
    EXPECT_EQ(figures(3), (V{3, 5, 0, 0, 0}));
    EXPECT_EQ(figures(4), (V{2, 5, 0, 0, 0x20}));
}

TEST(PlanSettings, EachPieceOfAWallHasItsOwnPaint) {
    const Level level =
        stored(hall +
               "walls upper=17:2:1 upper-light=0.25 upper-mode=slide-up contrast=0 brighten=0.5\nwalls light=1\n"
               "room b 8,0 9,0 9,8 8,8\nfloor 0.25\nceiling 1");
    const Side& side = side_at(level, 8, 4);
    const auto brightness = [&](const SurfaceTexture& texturing) {
        return level.lights.at(texturing.light).transitions[0].target;
    };
    EXPECT_EQ((V{side.primary.texture.bits, static_cast<int>(side.primary.mode), brightness(side.primary),
                 brightness(side.secondary), side.ambient_delta}),
              (V{0x3102, 24, 16384, 65536, 32768}));
}

TEST(PlanSettings, MmlIsEmbedded) {
    const Built built(hall + "mml\n | <marathon>\n# aside\n |  <scenario name=\"A # b\"/></marathon>",
                      testing::HasSubstr("<scenario> is skipped in a level's MML"));
    ASSERT_EQ(built.scripts.size(), 1U);
    EXPECT_EQ(built.scripts[0].sections("scenario").at(0)->attribute("name")->value, "A # b");
}

TEST(PlanSettings, MistakesAreRefusedByLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"pillar circle(4,4)", "5", "X,Y,RADIUS[,SIDES]"},
        {"pillar circle(4,4,1", "5", "not of the form"},
        {"pillar circle(", "5", "not of the form"},
        {"pillar cirle(4,4,1)", "5", "did you mean circle?"},
        {"pillar circle(4,4,1,4.5)", "5", "whole number"},
        {"pillar circle(30,4,3)", "5", "outside the world"},
        {"start arc(4,4,1,0,90)", "5", "more than one point"},
        {"spiral s 20,0 radii=1,2 angles=0,720 heights=0,4", "5", "whole number of turns"},
        {"spiral s 20,0 radii=2,1 angles=0,90 heights=0,4", "5", "inner radius first"},
        {"spiral s 20,0 radii=1,2 angles=0,90", "5", "needs heights="},
        {"mesh m\nrow 9,0 10,0", "6", "no height"},
        {"mesh m\nrow 9,0,0,2 10,0,0", "6", "every point a ceiling"},
        {"mesh m\nband 2-1 like=x", "6", "no style called x"},
        {"band like=x", "5", "belongs to a ground"},
        {"dome floor 4,4 rise=1", "5", "no radius"},
        {"floor 0,0,0 8,0,0 8,8,1 0,8,0\ndome floor 4,4 radius=9 rise=1", "6", "twisted"},
        {"dome floor 4,4 radius=0.5 rise=1", "5", "32 WU"},
        {"motion floor\ndome key 4,4 radius=9 rise=1", "6", "no key"},
        {"floor flat=keep", "5", "a height, or middle"},
        {"floor sun=1,0.5", "5", "backward"},
        {"random-sound drip seconds=5,2", "5", "backward"},
        {"stage lamp on-a 1", "5", "no light called lamp"},
        {"wall 0,0", "5", "cut short"},
        {"wall 0,0 8,0 panel=shield repair=yes", "5", "no setting repair"},
        {"wall 0,0 8,0 panel=wires", "5", "needs tag="},
        {"physics pathing=best", "5", "worst-case or exact"},
        {"fog blue 40", "5", "not a colour"},
        {"accept a--b", "5", "not a kind"},
        {"mml\n| <fog/>", "5", "<marathon>"},
        {"mml\n| <marathon>\n\n| <a b=1/>\n| </marathon>", "8", ""}};
    for (const auto& mistake : cases) {
        EXPECT_TRUE(message_matches(error_of([&] { compiled(hall + mistake[0]); }), "a.plan:" + mistake[1] + ":",
                                    mistake[2]))
            << mistake[0];
    }
}

}  // namespace
}  // namespace talus::test
