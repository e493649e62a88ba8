// talus-map flatten and stairs, on cases that can be worked out by hand.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <zlib.h>
#include "Platform/Disk.h"
#include "Platform/MacForks.h"
#include "Support/BinaryLayout.h"
#include "Support/Walker.h"
#include "tools/map/MapToolFixture.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using Flatten = MapToolFixture;
using Stairs = MapToolFixture;

/// Slopes in which the floor of the middle one of three rooms rises from 0 to 0.5 WU.
const std::string rising =
    slopes_text("<!-- up --><polygon index='1'><floor origin='1,0' sx='0.5' b='0'/></polygon>");

BinaryLayout lift_in(int polygon) {
    constexpr int moves_floor = 1 << 6;
    return BinaryLayout(32).i16(0, {3, 16, 30, -1, -1}).i32(10, {moves_floor}).i16(14, {polygon});
}

TEST_F(Flatten, ItWritesTheHeightsTheLineAndTheSidesAndKeepsAllElse) {
    scratch.write("Map.sceA", wad_of({Corridor(3).chunks({{"????", BinaryLayout().text(0, "odd")}})}));
    scratch.write("Map.slopes.mml", rising);
    const ProcessResult outcome = run({"flatten", "Map.sceA", "-o", "Out.sceA"});
    EXPECT_THAT(outcome.messages, HasSubstr("a step of 0.5 WU from polygon 0 up to polygon 1"));
    EXPECT_THAT(scratch.read("Out.slopes.mml"), testing::StartsWith(rising));

    const MapFile out(scratch.path("Out.sceA"));
    EXPECT_EQ(out.entry(0).payload("????").chars(), "odd");
    const Level flat = out.level(0);
    EXPECT_EQ(flat.polygons[1].floor.flat_height, 512);
    for (const int line : {3, 6}) {
        EXPECT_EQ(out.entry(0).payload("LINS").i16(32 * line + 8), 512);
        EXPECT_EQ(out.entry(0).payload("LINS").u16(32 * line + 4), 0x2800);
    }
    ASSERT_EQ(flat.sides.size(), 2);
    for (const Index side : {flat.lines[3].sides[1], flat.lines[6].sides[0]})
        EXPECT_EQ(flat.sides.at(side).kind, SideKind::low);

    Bytes bytes = read_file(scratch.path("Out.sceA"));
    std::fill_n(bytes.begin() + 68, 4, 0);
    EXPECT_EQ(out.checksum(), crc32_z(0, bytes.data(), bytes.size()));
}

TEST_F(Flatten, BytesAfterTheWadDirectorySurvive) {
    scratch.write("Map.sceA", wad_of({Corridor(3).chunks()}));
    scratch.write("Map.slopes.mml", rising);
    run({"flatten", "Map.sceA", "-o", "Plain.sceA"});
    scratch.write("Map.sceA", scratch.read("Map.sceA") + "left over");
    run({"flatten", "Map.sceA", "-o", "Out.sceA"});
    EXPECT_EQ(scratch.read("Out.sceA"), scratch.read("Plain.sceA") + "left over");
}

TEST_F(Flatten, TheAverageOfACurveIsItsIntegral) {
    scratch.write("Map.sceA", wad_of({Corridor(1).chunks()}));
    scratch.write("Map.slopes.mml", slopes_text("<polygon index='0'><floor sxx='0.9'/></polygon>"));
    run({"flatten", "Map.sceA", "-o", "Out.sceA", "--heights", "average"});
    EXPECT_NEAR(load("Out.sceA").polygons[0].floor.flat_height, 1024 * 0.9 / 3, 2);
}

TEST_F(Flatten, SurfacesThatRestOnAFlatHeightDoNotMoveWithIt) {
    Corridor corridor(3);
    corridor.polygons.i16(128 + 44, {100});
    scratch.write("Map.sceA", wad_of({corridor.chunks()}));
    scratch.write(
        "Map.slopes.mml",
        slopes_text(
            "<polygon index='0 1'><floor><arch from='0,.5' to='1,.5' width='1' rise='.25'/></floor></polygon>\n"
            "<polygon index='2'><floor origin='2,0' sx='3' b='0'/></polygon>"));
    run({"flatten", "Map.sceA", "-o", "Out.sceA"});
    const Level level = load("Out.sceA");
    EXPECT_NEAR(height_at(level, 0.5, 0.5), 0.25, 1e-4);
    EXPECT_NEAR(height_at(level, 1.5, 0.5), 0.25 + 100.0 / 1024, 1e-4);
    EXPECT_EQ(level.polygons[2].ceiling.flat_height, 3072);
    EXPECT_EQ(height_at(level, 2.1, 0.5, &Polygon::ceiling), 2);
}

TEST_F(Flatten, ALiftBesideARampKeepsItsTravel) {
    Corridor corridor(3);
    corridor.polygons.i16(256, {5}).i16(256 + 44, {-1024});
    scratch.write("Map.sceA", wad_of({corridor.chunks({{"plat", lift_in(2)}})}));
    scratch.write("Map.slopes.mml",
                  slopes_text("<polygon index='1'><floor origin='1,0' sx='-0.5' b='0'/></polygon>"));
    run({"flatten", "Map.sceA", "-o", "Out.sceA"});
    for (const bool with_slopes : {true, false}) {
        const TravelRange travel = load("Out.sceA", with_slopes).platforms[0].floor;
        EXPECT_EQ(travel.low, -1024);
        EXPECT_EQ(travel.high, -512);
    }
    EXPECT_EQ(run({"flatten", "Out.sceA", "-o", "Again.sceA"}).output, "The flat heights need no change.\n");
}

TEST_F(Flatten, AMergedLevelListsItsNewObstacle) {
    Corridor corridor(3);
    scratch.write(
        "Map.sceA",
        wad_of({corridor.chunks({{"iidx", BinaryLayout().i16(0, {-1})}, {"PLAT", BinaryLayout()}}, true)}));
    scratch.write("Map.slopes.mml", rising);
    run({"flatten", "Map.sceA", "-o", "Out.sceA"});
    const MapFile out(scratch.path("Out.sceA"));
    const WadEntry& entry = out.entry(0);
    // Point 2 is at the foot of the ramp, and polygon 0 is to the left of line 3.
    EXPECT_EQ(entry.payload("EPNT").i16(2 * 16 + 2), 512);
    std::vector<int> lines;
    for (int i = 0; i < entry.payload("POLY").i16(60); ++i)
        lines.push_back(entry.payload("iidx").i16(2 * (entry.payload("POLY").u16(58) + i)));
    EXPECT_THAT(lines, testing::Contains(-3 - 1));
    const ByteView side = entry.payload("SIDS").slice(64 * out.level(0).lines[3].sides[1], 64, "");
    EXPECT_EQ(side.i16(22), 1024 - 256);
}

TEST_F(Flatten, WrappersKeepTheirResources) {
    const Bytes data = wad_of({Corridor(3).chunks()});
    const Bytes fork = fork_of("PICT", 1500, BinaryLayout().text(0, "picture"));
    const int size = count_of(data);
    const BinaryLayout apple_single = BinaryLayout(50)
                                          .i32(0, {0x51600, 0x20000})
                                          .i16(24, {2})
                                          .i32(26, {1, 50, size, 2, 50 + size, count_of(fork)})
                                          .put(50, data)
                                          .put(50 + size, fork);
    const BinaryLayout mac_binary = BinaryLayout(128)
                                        .u8(1, {3})
                                        .text(2, "Map")
                                        .i32(83, {size, count_of(fork)})
                                        .put(128, data)
                                        .put(128 + (size + 127) / 128 * 128, fork);
    scratch.write("Map.slopes.mml", rising);
    for (const BinaryLayout& file : {apple_single, mac_binary}) {
        scratch.write("Map.sceA", file.bytes);
        run({"flatten", "Map.sceA", "-o", "Out.sceA"});
        EXPECT_EQ(scratch.read("Out.sceA").substr(0, 26), scratch.read("Map.sceA").substr(0, 26));
        EXPECT_EQ(read_forks(scratch.path("Out.sceA")).resources, fork);
        EXPECT_EQ(load("Out.sceA", false).polygons[1].floor.flat_height, 512);
    }
}

TEST_F(Flatten, ItGathersEverySourceAndTiesItToTheNewMap) {
    scratch.write("In/Map.sceA", wad_of({Corridor(3, "One").chunks(), Corridor(3, "Two").chunks()}));
    const auto file = [](const std::string& head, const std::string& level, const std::string& polygon) {
        return "<marathon><slopes " + head + "><level " + level + "><polygon index='" + polygon +
               "'><floor b='0.125'/></polygon></level></slopes></marathon>";
    };
    scratch.write("In/Map.slopes.mml", file("map='12648430'", "index='0'", "0"));
    run({"flatten", "In/Map.sceA", "-o", "Tied.sceA"});
    EXPECT_EQ(height_at(load("Tied.sceA"), 0.5, 0.5), 0.125);

    scratch.write("In/MML/Ours.mml", file("", "name='Two'", "1"));
    scratch.write("In/MML/Theirs.mml", file("map='5'", "index='1'", "0") + file("", "name='Elsewhere'", "0"));
    scratch.write("More.mml", file("", "index='1'", "2"));
    for (const std::string flag : {"--heights=worst", "--embed"}) {
        const std::string out = flag == "--embed" ? "Embedded.sceA" : "Out.sceA";
        run({"flatten", "In/Map.sceA", "--slopes", "More.mml", flag, "-o", out});
        for (const int number : {0, 1}) {
            for (const Index i : {0, 1, 2})
                EXPECT_EQ(load(out, true, number).polygons[i].floor.is_shaped, (i == 0) == (number == 0));
        }
    }
    EXPECT_FALSE(is_file(scratch.path("Embedded.slopes.mml")));
    run({"flatten", "Embedded.sceA", "--embed", "-o", "Again.sceA"});
    EXPECT_EQ(scratch.read("Again.sceA"), scratch.read("Embedded.sceA"));
}

TEST_F(Flatten, ItOverwritesItsInputOnlyInPlaceAndKeepsBackups) {
    const Bytes original = wad_of({Corridor(3).chunks()});
    scratch.write("Map.sceA", original);
    scratch.write("Map.sceA.bak", "older");
    scratch.write("Map.slopes.mml", rising);
    run({"flatten", "Map.sceA"}, 2);
    EXPECT_THAT(run({"flatten", "Map.sceA", "-o", "./Map.sceA"}, 1).messages, HasSubstr("--in-place"));
    run({"flatten", "Map.sceA", "-o", "Map.scen"}, 1);
    EXPECT_FALSE(is_file(scratch.path("Map.scen")));

    run({"flatten", "Map.sceA", "--in-place"});
    EXPECT_EQ(scratch.read("Map.sceA.bak"), "older");
    EXPECT_EQ(read_file(scratch.path("Map.sceA.bak2")), original);
    EXPECT_EQ(load("Map.sceA").polygons[1].floor.flat_height, 512);
}

TEST_F(Stairs, ARampBecomesEvenStepsAndItsObjectsMoveToTheRightOnes) {
    build("Map",
          "room a -2,0 0,0 0,2 -2,2\nceiling 5\nroom b 0,0 4,0 4,2 0,2\nfloor 0,0,0 4,0,2\nceiling 5\nstart "
          "-1,1\nitem rifle 3.75,1\nlabel Top 3.2,1\n");
    EXPECT_EQ(run({"stairs", "Map.sceA", "-o", "Out.sceA"}).messages, "");
    const Level level = load("Out.sceA");
    EXPECT_EQ(level.polygons.size(), 1 + 8);
    for (int i = 0; i < 8; ++i) {
        EXPECT_EQ(polygon_at(level, 0.5 * i + 0.25, 1).floor.flat_height, 256 * (i + 1));
        EXPECT_NEAR(height_at(level, 0.5 * i + 0.25, 1), 0.25 * i + 0.125, 1e-4);
    }
    for (const MapObject& object : level.objects)
        EXPECT_TRUE(contains(level.polygons[object.polygon].corners, object.position));
    EXPECT_TRUE(contains(level.polygons[level.annotations.at(0).polygon].corners, level.annotations[0].position));
    // The north wall's texture runs on from strip to strip.
    for (const Polygon& polygon : level.polygons) {
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            const Segment edge = edge_of(polygon.corners, i);
            if (edge.from.y != 0 || edge.to.y != 0) continue;
            EXPECT_EQ((level.sides[polygon.edges[i].side].primary.offset.x - edge.from.x) % 1024, 0);
        }
    }
}

TEST_F(Stairs, ALowTunnelAndASteepRampCanBeClimbedFlatButACliffCannot) {
    for (const auto& [grade, headroom] : {std::pair(0.5, 1.1), std::pair(0.95, 6.0), std::pair(1.5, 6.0)}) {
        const std::string top = std::to_string(3 * grade);
        build("Map", "style s\nceiling above=" + std::to_string(headroom) +
                         "\nroom a -2,0 0,0 0,2 -2,2 like=s\nroom b 0,0 3,0 3,2 0,2 like=s\nfloor 0,0,0 3,0," +
                         fmt::format("{0}\nroom c 3,0 5,0 5,2 3,2 like=s\nfloor {0}\nstart -1,1\n", top));
        run({"stairs", "Map.sceA", "-o", "Out.sceA"});
        Walker walker({}, load("Out.sceA", false), {-1, 1});
        EXPECT_EQ(walker.run("600 forward").back().u > 4, grade < 1) << grade;
    }
}

TEST_F(Stairs, ARoofThatIsLowAtOnlyOneEndGetsLowStepsInOneRun) {
    // The ramp has at least 1 WU of spare headroom at its middle, and only 0.2 at one end.
    for (const char* const roof : {"0,0,1 4,0,5", "0,0,4 4,0,3"}) {
        build("Map", fmt::format("room a -2,0 0,0 0,2 -2,2\nceiling 6\nroom b 0,0 4,0 4,2 0,2\nfloor 0,0,0 4,0,2\n"
                                 "ceiling {}\nroom c 4,0 7,0 7,2 4,2\nfloor 2\nceiling 6\nstart -1,1\n",
                                 roof));
        EXPECT_EQ(run({"stairs", "Map.sceA", "-o", "Out.sceA"}).messages, "") << roof;
        Walker walker({}, load("Out.sceA", false), {-1, 1});
        EXPECT_GT(walker.run("600 forward").back().u, 5) << roof;
        EXPECT_EQ(run({"stairs", "Out.sceA", "-o", "Again.sceA"}).output, "The flat heights need no change.\n")
            << roof;
    }
}

}  // namespace

}  // namespace talus::test
