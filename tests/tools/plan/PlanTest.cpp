#include <algorithm>

#include "Core/Angle.h"
#include "Core/Random.h"
#include "Platform/Disk.h"
#include "Support/Scratch.h"
#include "plan/PlanFile.h"
#include "tools/plan/PlanHelpers.h"

namespace talus::test {
namespace {

void expect_fit_for_a_map(const Level& level) {
    for (const Polygon& polygon : level.polygons) {
        const Index count = count_of(polygon.corners);
        EXPECT_TRUE(count >= 3 && count <= 8) << count;
        EXPECT_GT(twice_the_area(polygon.corners), 0);
        for (Index i = 0; i < count; ++i)
            EXPECT_GE(edge_of(polygon.corners, i).side_of(polygon.corners[(i + 2) % count]), 0);
        for (const Polygon& other : level.polygons)
            EXPECT_EQ(interiors_overlap(polygon.corners, other.corners), &polygon == &other);
    }
}

std::string point_text(double x, double y) {
    return std::string(" ").append(std::to_string(x)).append(",").append(std::to_string(y));
}

TEST(Plan, TheVersion1SampleKeepsItsMeaning) {
    const Bytes text = read_file(TALUS_SOURCE_DIR "/tests/samples/plan-1.plan");
    const Level level = compiled(std::string(text.begin(), text.end()));
    EXPECT_EQ(level.name, "Sample hall");
    EXPECT_EQ((V{level.landscape, level.texture_set}), (V{2, 1}));
    EXPECT_EQ(area_of(level), 32 - 1 + 8 + 4 + 2);
    expect_fit_for_a_map(level);
    EXPECT_EQ(heights_at(level, 3, 1), std::pair(0.0, 3.75));
    EXPECT_EQ(heights_at(level, 5, 2), std::pair(-1.0, 3.0));
    EXPECT_EQ(heights_at(level, 9, 1.5), std::pair(0.5, 2.0));
    EXPECT_EQ(heights_at(level, 14, 2), std::pair(2.75, 6.0));

    const SurfaceTexture& floor = polygon_at(level, 3, 1).floor.texturing;
    EXPECT_EQ(floor.texture, ShapeId::of(18, 9));
    EXPECT_EQ(level.lights.at(floor.light).transitions[0].target, 32768);
    EXPECT_EQ(polygon_at(level, 13, 2).ceiling.texturing.texture, ShapeId::of(29, 0));
    EXPECT_TRUE(polygon_at(level, 13, 2).ceiling.texturing.is_landscape());
    EXPECT_EQ(paint_at(level, 3, 0).texture, ShapeId::of(18, 11));
    EXPECT_EQ(paint_at(level, 3, 0).mode, TransferMode::horizontal_slide);
    EXPECT_EQ(paint_at(level, 3, 4).texture, ShapeId::of(18, 10));
    const auto& [primary_active, secondary_active] =
        std::pair(level.lights.at(paint_at(level, 3, 4).light).transitions[0],
                  level.lights.at(paint_at(level, 3, 4).light).transitions[1]);
    EXPECT_EQ((V{primary_active.target, secondary_active.target, primary_active.ticks, secondary_active.ticks,
                 static_cast<int>(primary_active.function)}),
              (V{49152, 16384, 60, 60, 1}));
    const Media& pool = level.medias.at(polygon_at(level, 5, 2).media);
    EXPECT_EQ((V{static_cast<int>(pool.kind), pool.low, pool.high}), (V{3, -512, -512}));
    const MapObject& start = level.objects.at(0);
    EXPECT_EQ((V{start.position.x, start.position.y, start.facing}), (V{3072, 3072, 128}));
    EXPECT_TRUE(contains(level.polygons.at(start.polygon).corners, start.position));
}

TEST(Plan, StatementsReadAsPeopleTypeThem) {
    const Level level = compiled(
        "\n PLAN 1 # one\nLevel “No. #1” Sky = DUSK\n\troom A 0, 0  0 ,2 +2,2. 2,0 0,0\nFLOOR -.5\nstart 1,1 "
        "room=a facing=-90");
    EXPECT_EQ(level.name, "No. #1");
    EXPECT_EQ((V{level.landscape, level.objects.at(0).facing}), (V{1, 384}));
    EXPECT_EQ(area_of(level), 4);  // The outline was listed anticlockwise.
    EXPECT_EQ(heights_at(level, 1, 1), std::pair(-0.5, 1.5));
}

TEST(Plan, OneSlopeRunsThroughAllOfAConcaveRoom) {
    const Level level =
        compiled(heading + "room l 0,0 4,0 4,1 1,1 1,4 0,4\nfloor 0,0,0 4,0,1 0,4,2\nstart 0.5,0.5");
    expect_fit_for_a_map(level);
    EXPECT_EQ(area_of(level), 7);
    EXPECT_EQ(wall_length_of(level), 16);
    EXPECT_EQ(heights_at(level, 3, 0.5).first, 1);
    EXPECT_EQ(heights_at(level, 0.5, 3).first, 1.625);
}

TEST(Plan, APillarIsSolidAndARoomInsideIsOpen) {
    const Level level = compiled(
        hall +
        "pillar 1,1 2,1 2,2 1,2\nroom dais 4,4 6,4 6,6 4,6 inside=hall\nfloor 0.25\nceiling 2\nsides texture=17:9");
    expect_fit_for_a_map(level);
    EXPECT_EQ(area_of(level), 63);
    EXPECT_EQ(wall_length_of(level), 36);
    EXPECT_TRUE(polygons_at(level, 1.5, 1.5).empty());
    EXPECT_EQ(heights_at(level, 5, 5).first, 0.25);
    EXPECT_EQ(paint_at(level, 5, 4).texture, ShapeId::of(17, 9));
}

TEST(Plan, WhatIsInsideMayTouchTheWalls) {
    for (const char* corners : {"6,6 8,6 8,8 6,8", "3,0 5,0 5,2 3,2", "3,0 3.5,0 3.5,8 3,8"}) {
        SCOPED_TRACE(corners);
        const Level level = compiled(hall + "room part " + corners + " inside=hall");
        expect_fit_for_a_map(level);
        EXPECT_EQ(area_of(level), 64);
        EXPECT_EQ(wall_length_of(level), 32);
        EXPECT_EQ(area_of(compiled(hall + "pillar " + corners)), 60);
    }
}

TEST(Plan, RoomsJoinAlongWhateverWallTheyShare) {
    const Level level = compiled(
        hall + "room a 8,1 9,1 9,2 8,2\nroom b 8,7 9,7 9,10 8,10\nroom c 2,8 3,8 3,9 2,9\nwall 2,8 3,8 solid=yes");
    expect_fit_for_a_map(level);
    EXPECT_FALSE(line_at(level, 8, 1.5).solid);
    EXPECT_FALSE(line_at(level, 8, 7.5).solid);
    EXPECT_TRUE(line_at(level, 8, 4).solid);
    EXPECT_TRUE(line_at(level, 8, 9).solid);
    EXPECT_TRUE(line_at(level, 2.5, 8).solid && line_at(level, 2.5, 8).transparent);
}

TEST(Plan, RoomsJoinOnASlantingWallDespiteRounding) {
    const Level level = compiled(heading + "room a 0,0 10,3 0,8\nroom b 1,0.3 1,-2 2,-2 2,0.6\nstart 1,1");
    EXPECT_EQ(std::count_if(
                  level.lines.begin(), level.lines.end(),
                  [&](const Line& line) {
                      return !line.solid && level.segment_of(line).is_nearer_than(2, world_to_units({1.5, 0.45}));
                  }),
              1);
}

TEST(Plan, OverlappingRoomsStayApart) {
    const Level level = compiled(hall + "room above 2,2 4,2 4,4 2,4\nstart 3,3 room=above");
    EXPECT_EQ(wall_length_of(level), 40);
    EXPECT_EQ(level.objects.at(1).polygon, 1);
}

TEST(Plan, GroundHasNoSeamsAndLeavesOutMissingCorners) {
    const Level level =
        compiled(heading + "ground g -1,-1\nrow 0 0.3 0.1\nrow 0.7 0.2 0.9\nrow 0.4 1 .\nstart 0,0");
    EXPECT_EQ(area_of(level), 3.5);
    for (const Line& line : level.lines) {
        if (line.polygons[1] == none) continue;
        const FinePoint p = level.segment_of(line).point_at(1, 3);
        EXPECT_NEAR(level.polygons[line.polygons[0]].floor.surface.height_at(p),
                    level.polygons[line.polygons[1]].floor.surface.height_at(p), 1);
    }
    EXPECT_EQ(heights_at(level, 0, 1), std::pair(1.0, 3.0));
}

TEST(Plan, PiecesOfAnyStarAreConvexAndSumToItsArea) {
    Random random{5};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Point> star;
        std::string text = heading + "start 1.5,0\nroom star";
        const int count = 6 + trial % 25;
        for (int i = 0; i < count; ++i) {
            // Whole coordinates put many corners in line, which is the hard case.
            const int reach = trial % 4 == 0 ? 20 : 10 + static_cast<int>(random.up_to(20));
            const Point corner{reach * cosine(512 * i / count) / 1024, reach * sine(512 * i / count) / 1024};
            star.push_back(scaled(corner, 1024, 1));
            text += point_text(corner.x, corner.y);
        }
        const int pillar_area = trial % 2 * 2;
        if (pillar_area > 0) text += "\npillar 1,0 0,1 -1,0 0,-1";
        SCOPED_TRACE(text);
        const Level level = compiled(text);
        expect_fit_for_a_map(level);
        ASSERT_EQ(area_of(level), static_cast<double>(twice_the_area(star)) / 2 / 1024 / 1024 - pillar_area);
    }
}

TEST(Plan, AnyScatterOfTouchingPillarsLeavesTheRest) {
    Random random{6};
    for (int trial = 0; trial < 100; ++trial) {
        std::string text = hall;
        int area = 64;
        for (int cell = 1; cell < 64; ++cell) {
            if (random.up_to(4) != 0) continue;
            const int x = cell % 8;
            const int y = cell / 8;
            text.append("pillar")
                .append(point_text(x, y))
                .append(point_text(x + 1, y))
                .append(point_text(x + 1, y + 1))
                .append(point_text(x, y + 1))
                .append("\n");
            --area;
        }
        SCOPED_TRACE(text);
        const Level level = compiled(text);
        expect_fit_for_a_map(level);
        ASSERT_EQ(area_of(level), area);
    }
}

TEST(Plan, ABadStatementIsRefusedByLine) {
    const std::pair<const char*, const char*> cases[] = {{"flor 1", "did you mean floor?"},
                                                         {"floor 0,5", "point for decimals"},
                                                         {"floor 40", "is not a number from"},
                                                         {"floor 0,0,0 0,0,1", "one place"},
                                                         {"floor 0,0,0 1,1,0 2,2,1", "in a line"},
                                                         {"floor 0,0,0 1,0,9", "32 WU"},
                                                         {"floor textur=17:1", "no setting textur"},
                                                         {"floor texture=stone", "no texture called stone"},
                                                         {"floor texture=32:0", "is not a texture"},
                                                         {"floor light=1 light=0", "twice"},
                                                         {"arch ceiling 0,0 1,0 width=1", "no rise"},
                                                         {"row 1 2", "belongs to a ground"},
                                                         {"ground g 9,9", "no cells"},
                                                         {"level Again", "out of place"},
                                                         {"room HALL 9,9 10,9 10,10", "already a room"},
                                                         {"room \"b 9,9 10,9 10,10", "not closed"},
                                                         {"room b 9,9 10,9 11,9", "encloses nothing"},
                                                         {"room b 9,9 32,9 10,10", "outside the world"},
                                                         {"room b 9,9 14,12 14,9 9,10", "crosses itself"},
                                                         {"room b 0,0 8,0 4,4", "inside="},
                                                         {"room b 1,1 2,1 2,2 inside=hal", "did you mean hall?"},
                                                         {"start 9,9", "not in any room"},
                                                         {"start 1,1 90", "no use for"}};
    for (const auto& entry : cases)
        EXPECT_TRUE(
            message_matches(error_of([&] { compiled(hall + entry.first); }), "a.plan:5: error", entry.second));
}

TEST(Plan, OneThatIsNotUnicodeGetsAWarning) {
    const Scratch scratch;
    const auto messages = [&](const std::string& accented) {
        scratch.write("a.plan", hall + "label " + accented + " 1,1\n");
        return scratch.run("talus-map", {"build", "a.plan", "-o", "a.sceA"}).messages;
    };
    EXPECT_EQ(messages("Café"), "");
    const std::string map = scratch.read("a.sceA");
    EXPECT_EQ(messages("Cafe\u0301"), "");
    EXPECT_EQ(scratch.read("a.sceA"), map);
    EXPECT_TRUE(message_matches(messages("Caf\xE9"), "a.plan: warning", "save it as UTF-8"));
}

TEST(Plan, IsUnicodeOrElseWindows1252OrMacRoman) {
    const Scratch scratch;
    Warnings warnings;
    const auto name_of = [&](const std::string& written) {
        warnings = {};
        return plan::read_plan(scratch.write("p", "plan 1\nlevel " + written + "\nroom a 0,0 1,0 1,1"), warnings)
            .level.name;
    };
    EXPECT_EQ(name_of("\"Café €\""), "Café €");
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_EQ(name_of("\"Caf\xE9 \x80\" # 3\xD7 \x8A"), "Café €");
    EXPECT_EQ(name_of("\x93It\x92s \xDC"
                      "ber\x94"),
              "It’s Über");
    EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("p"), "windows-1252"));
    // Version 0.1.0's plans in Mac Roman.
    EXPECT_EQ(name_of("Caf\x8E"), "Café");
    EXPECT_EQ(name_of("Se\x96or"), "Señor");
    EXPECT_EQ(name_of("\x86"
                      "ber"),
              "Über");
    EXPECT_EQ(name_of("It\xD5s"), "It’s");
    EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("p"), "Mac Roman"));
}

TEST(Plan, ABadWholeIsRefused) {
    const auto refusal = [](const std::string& text) { return error_of([&] { compiled(text); }); };
    EXPECT_TRUE(message_matches(refusal(""), "a.plan: ", "no rooms"));
    EXPECT_TRUE(message_matches(refusal("plan 2"), "a.plan:1:", "newer"));
    EXPECT_TRUE(message_matches(refusal("level A"), "a.plan:1:", "plan 1"));
    EXPECT_TRUE(message_matches(refusal("plan 1\nlevel 坂"), "a.plan:2:", "Mac Roman"));
    EXPECT_TRUE(message_matches(refusal(heading + "room a 0,0 1,0 1,1"), "a.plan:2:", "no start"));
    EXPECT_TRUE(message_matches(refusal(hall + "ground g 9,9\nrow 0 0\nrow 0"), "a.plan:7:", "the first has 2"));
    for (const char* pillars :
         {"pillar 7,7 9,7 9,9", "pillar 9,9 10,9 10,10", "pillar 1,1 6,1 6,6 1,6\npillar 2,2 3,2 3,3"}) {
        EXPECT_TRUE(message_matches(refusal(hall + pillars), "a.plan:4:", "wholly inside")) << pillars;
    }
}

TEST(PlanObjects, AreNamedOrNumberedAndAllAppear) {
    const Level level = stored(hall +
                               "monster Fighter-Minor 1,1 2,1 facing=90 blind=yes hidden=yes bias=wander\n"
                               "monster 8 3,1 deaf=yes\nitem smg_magazine 4,1 height=0.5\n"
                               "scenery water-lamp 5,1\nscenery ceiling-antenna 6,1\ngoal 3 7,1\nlabel Café 1,2\n");
    std::vector<V> objects;
    objects.reserve(level.objects.size());
    for (const MapObject& o : level.objects)
        objects.push_back({static_cast<int>(o.kind), o.type, o.position.x, o.facing, o.height, o.flags});
    EXPECT_EQ(objects, (std::vector<V>{{3, 0, 512, 0, 0, 0},
                                       {0, 8, 1024, 128, 0, 0x3005},
                                       {0, 8, 2048, 128, 0, 0x3005},
                                       {0, 8, 3072, 0, 0, 8},
                                       {2, 35, 4096, 0, 512, 0},
                                       {1, 14, 5120, 0, 0, 2},
                                       {1, 60, 6144, 0, 0, 0},
                                       {4, 3, 7168, 0, 0, 0}}));
    EXPECT_EQ(level.monster_placements.at(8).initial_count, 3);
    EXPECT_EQ(level.monster_placements[8].stock, 0);
    EXPECT_EQ(level.item_placements.at(35).initial_count, 1);
    EXPECT_EQ(level.item_placements[8].initial_count, 0);
    EXPECT_EQ(level.annotations.at(0).text, "Café");
}

TEST(PlanObjects, ASupplyKeepsThemComing) {
    const Level level = stored(hall +
                               "supply item grenades start=1 least=1 chance=0.25\nitem grenades 1,1 2,2 3,3\n"
                               "supply monster 9 start=2 most=5 stock=4 chance=1 anywhere=yes\n");
    const auto figures = [](const Placement& p) {
        return V{p.has_random_location, p.initial_count, p.min_count, p.max_count, p.stock, p.chance};
    };
    EXPECT_EQ(figures(level.item_placements.at(7)), (V{0, 1, 1, 3, none, 16384}));
    EXPECT_EQ(figures(level.monster_placements.at(9)), (V{1, 2, 0, 5, 4, 65535}));
}

TEST(PlanObjects, RoomsWakeMonstersAndHaveSounds) {
    const std::string text = hall +
                             "trigger wake-hidden\nambient wind volume=0.5\nroom b 8,0 9,0 9,1 8,1\ntrigger "
                             "zone-border\ngrip cyborg-minor 3\n";
    const Level level = stored(text);
    EXPECT_EQ(
        (V{static_cast<int>(polygon_at(level, 1, 1).type), static_cast<int>(polygon_at(level, 8.5, 0.5).type)}),
        (V{14, 11}));
    const AmbientSound wind = level.ambient_sounds.at(polygon_at(level, 1, 1).ambient_sound);
    EXPECT_EQ((V{wind.sound, wind.volume, polygon_at(level, 8.5, 0.5).ambient_sound}), (V{5, 128, none}));
    EXPECT_EQ(plan::parse_plan("a", text).settings.grips, (std::vector<std::pair<Index, double>>{{21, 3}}));
}

TEST(PlanObjects, APanelShowsTheTerminalThatItNames) {
    const auto terminal = [](const std::string& name) {
        return "terminal " + name + "\n | #UNFINISHED\n\n | #INFORMATION\n | It's \"" + name + " # 1\n | #END\n";
    };
    const Level level = stored(hall + terminal("a") + terminal("b") +
                               "wall 0,0 8,0 panel=terminal shows=B\nwall 0,8 8,8 panel=pattern-buffer\n");
    const auto panel_at = [&](double y) {
        const Side& side = side_at(level, 4, y);
        return V{side.panel_type, side.panel_parameter};
    };
    EXPECT_EQ(panel_at(0), (V{8, 1}));
    EXPECT_EQ(panel_at(8), (V{7, 0}));
    ASSERT_EQ(level.terminals.size(), 2U);
    EXPECT_TRUE(level.terminals[1].pages.at(1).text.at(0).text.starts_with("It's \"b # 1"));
}

TEST(PlanObjects, MistakesAreRefusedByLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"monster troper-minor 1,1", "5", "did you mean trooper-minor?"},
        {"monster player 1,1", "5", "is the player"},
        {"monster 47 1,1", "5", "0 to 46"},
        {"item rifle", "5", "cut short"},
        {"item rifle 1,1 blind=yes", "5", "no setting blind"},
        {"\nscenery rocks 1,1 9,1", "6", "it is at 9,1"},
        {"terminal a\n| #UNFINISHED\n| #INFORMATION\n| Лидо", "8", "Mac Roman"},
        {"| words", "5", "belongs to a terminal"},
        {"terminal a\nitem 1 1,1", "5", "needs the text"},
        {"terminal a\n| #UNFINISHED\n\n# remark\n| #CHECKPOINT x", "9", ""},
        {"wall 0,0 8,0 panel=terminal shows=a", "5", "no terminal called a"}};
    for (const auto& mistake : cases)
        EXPECT_TRUE(message_matches(error_of([&] { compiled(hall + mistake[0]); }), "a.plan:" + mistake[1] + ":",
                                    mistake[2]));
}

}  // namespace
}  // namespace talus::test
