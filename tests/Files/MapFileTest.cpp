// Mac wrappers, wads, and reading and writing levels.
#include "Files/Map/MapFile.h"

#include "Core/Random.h"
#include "Files/Map/LevelReader.h"
#include "Files/Map/MapWriter.h"
#include "Platform/MacForks.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

const Bytes plain_map = wad_of({Corridor(2).chunks()});
const Bytes resources = fork_of("TEXT", 128, BinaryLayout().text(0, "script"));

Level level_of(const Chunks& chunks, int data_version = 1) {
    return MapFile("a.sceA", wad_of({chunks}, data_version == 0 ? 0 : 2, data_version)).level(0);
}

Bytes mac_binary(bool with_checksum) {
    BinaryLayout file(128);
    file.u8(1, {3}).text(2, "Map").text(65, "sce2").i32(83, {count_of(plain_map), count_of(resources)});
    if (with_checksum) {
        file.u8(122, {129, 129});
        std::uint32_t crc = 0;
        for (int i = 0; i < 124; ++i) {
            crc ^= file.bytes[i] << 8;
            for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
        }
        file.i16(124, {crc});
    }
    file.put(128, plain_map);
    return file.put((file.size() + 127) / 128 * 128, resources).bytes;
}

Bytes apple_file(bool single) {
    BinaryLayout file;
    file.i32(0, {single ? 0x51600 : 0x51607, 0x20000}).i16(24, {single ? 2 : 1});
    file.i32(26, {2, 50, count_of(resources)}).put(50, resources);
    if (single) file.i32(38, {1, file.size(), count_of(plain_map)}).put(file.size(), plain_map);
    return file.bytes;
}

/// A merged level whose middle room is a door, stored shut.
Chunks shut_door() {
    Corridor corridor(3);
    corridor.polygons.i16(128, {5}).i16(128 + 46, {0});
    corridor.lines.i16(3 * 32 + 4, {0x4400}).i16(6 * 32 + 4, {0x4400});
    const BinaryLayout door =
        BinaryLayout(140).i32(2, {1 << 1 | 1 << 7}).i16(6, {17, 60, 0, 0, 0, 2000, 1}).i16(94, {9});
    return corridor.chunks({{"iidx", BinaryLayout(2)}, {"PLAT", door}}, true);
}

/// Builds a level with one of every record, and a different number in each field.
Chunks furnished() {
    Corridor corridor(2, "Caf\x8E");
    corridor.information.i16(0, {2, 1, 3, 0x11, 0x08}).text(24, "junk").i32(84, {5});
    corridor.lines.i16(12, {0});
    corridor.polygons.i16(40, {0x1105, 0x1206, -100, 900, 0, 7}).i16(64, {4, 9}).i16(108, {1, 2, 3, 4, 0, 6});
    corridor.polygons.i16(128, {5});
    const BinaryLayout side = BinaryLayout(64)
                                  .i16(0, {4, 2, 11, 12, 0x1101, 13, 14, 0x1102, 15, 16, 0x1103})
                                  .i16(38, {8, 21, 4, 5, 6})
                                  .i16(52, {1, 2, 3})
                                  .i32(58, {-999});
    const BinaryLayout light =
        BinaryLayout(100).i16(2, {5, 6}).i16(76, {2, 40, 3}).i32(82, {30000, 500}).i16(90, {8});
    const BinaryLayout media = BinaryLayout(32).i16(0, {3, 0, 1, 100, 7, -50, 60}).i32(20, {1234});
    const BinaryLayout lift = BinaryLayout(32).i16(0, {3, 17, 60, 700, -1}).i32(10, {1 << 6}).i16(14, {1, 9});
    return corridor.chunks({{"SIDS", side}, {"LITE", light}, {"medi", media}, {"plat", lift}});
}

void expect_furnished(const Level& level) {
    using V = std::vector<int>;
    EXPECT_EQ(level.name, "Café");
    EXPECT_EQ((V{level.texture_set, level.landscape, level.mission, level.environment}), (V{2, 3, 0x11, 8}));
    EXPECT_EQ(level.game_types, 5U);
    const auto fields = [](const SurfaceTexture& p) {
        return V{p.texture.bits, p.offset.x, p.offset.y, static_cast<int>(p.mode), p.light};
    };
    const Polygon& room = level.polygons.at(0);
    EXPECT_EQ(fields(room.floor.texturing), (V{0x1105, 1, 2, 4, 0}));
    EXPECT_EQ(fields(room.ceiling.texturing), (V{0x1206, 3, 4, 9, 7}));
    EXPECT_EQ((V{room.floor.flat_height, room.ceiling.flat_height, room.media, room.media_light}),
              (V{-100, 900, 0, 6}));
    const Side& side = level.sides.at(room.edges[3].side);
    EXPECT_EQ(fields(side.primary), (V{0x1101, 11, 12, 4, 1}));
    EXPECT_EQ(fields(side.secondary), (V{0x1102, 13, 14, 5, 2}));
    EXPECT_EQ(fields(side.transparent_texture), (V{0x1103, 15, 16, 6, 3}));
    EXPECT_EQ(
        (V{static_cast<int>(side.kind), side.flags, side.panel_type, side.panel_parameter, side.ambient_delta}),
        (V{4, 2, 8, 21, -999}));
    const Light& light = level.lights.at(0);
    const LightTransition& transition = light.transition(LightStage::becoming_inactive);
    EXPECT_TRUE(light.starts_on && light.free_running && transition.function == LightFunction::smooth);
    EXPECT_EQ((V{light.phase_ticks, light.tag, transition.ticks, transition.extra_ticks, transition.target,
                 transition.extra_target}),
              (V{6, 8, 40, 3, 30000, 500}));
    const Media& q = level.medias.at(0);
    EXPECT_EQ((V{static_cast<int>(q.kind), q.height_light, q.flow_direction, q.flow_per_tick, q.low, q.high,
                 q.minimum_light}),
              (V{3, 1, 100, 7, -50, 60, 1234}));
    const Platform& p = level.platforms.at(0);
    EXPECT_EQ((V{p.type, p.speed_per_tick, p.pause_ticks, p.floor.low, p.floor.high, p.polygon, p.tag}),
              (V{3, 17, 60, -100, 700, 1, 9}));
    const MapObject& o = level.objects.at(0);
    EXPECT_EQ((V{static_cast<int>(o.kind), o.facing, o.position.x, o.position.y}), (V{3, 128, 512, 256}));
}

TEST(MacForks, EveryWrapperGivesUpBothForks) {
    for (const Bytes& file : {mac_binary(false), mac_binary(true), apple_file(true)}) {
        EXPECT_EQ(unwrap_mac_file(file).data, plain_map);
        EXPECT_EQ(unwrap_mac_file(file).resources, resources);
    }
    EXPECT_EQ(unwrap_mac_file(plain_map).data, plain_map);
}

TEST(MacForks, AResourceForkMayLieBesideTheFile) {
    for (const bool apple_double : {true, false}) {
        const Scratch scratch;
        scratch.write(apple_double ? "._Map" : "Map.rsrc", apple_double ? apple_file(false) : resources);
        const MacForks forks = read_forks(scratch.write("Map", plain_map));
        EXPECT_EQ(forks.data, plain_map);
        EXPECT_EQ(find_resource(forks.resources, "TEXT", 128).value_or(ByteView{}).chars(), "script");
        EXPECT_FALSE(find_resource(forks.resources, "TEXT", 129));
        EXPECT_FALSE(find_resource(forks.resources, "PICT", 128));
    }
}

TEST(MapFile, EveryContainerVersionIsRead) {
    for (const int version : {0, 1, 2, 4}) {
        const MapFile map("a", wad_of({Corridor(1, "One").chunks(), Corridor(2, "Two").chunks()}, version));
        EXPECT_EQ(map.level_name(0), "One");
        EXPECT_EQ(count_of(map.level(1).polygons), 2);
        EXPECT_EQ(map.checksum(), 0xC0FFEEU);  // The stored checksum, though it is wrong.
    }
    EXPECT_THROW(MapFile("a", wad_of({Corridor(1).chunks()}, 5)), InputError);
    EXPECT_THROW(MapFile("a", wad_of({Corridor(1).chunks()}, 2, 3)), InputError);
}

TEST(MapFile, LevelsGoByIndexAndPicturesAreNotLevels) {
    const MapFile map(
        "a", wad_of({{{"PICT", BinaryLayout(3)}}, Corridor(1).chunks({{"Minf", BinaryLayout(88)}})}, 2, 1, 6));
    EXPECT_EQ(map.level_numbers(), std::vector{7});
    EXPECT_EQ(map.level(7).name, "Corridor");  // The first of two chunks counts.
    EXPECT_TRUE(message_matches(error_of([&] { map.level(6); }), "a: ", "no level 6"));
}

TEST(MapFile, EveryTruncationIsRefused) {
    const Scratch scratch;
    for (const Bytes& whole : {plain_map, mac_binary(true), apple_file(true)}) {
        for (int size = 0; size < count_of(whole); ++size) {
            const std::string path = scratch.write("cut", Bytes(whole.begin(), whole.begin() + size));
            ASSERT_TRUE(message_matches(error_of([&] { MapFile(path).level(0); }), path, "error")) << size;
        }
    }
}

TEST(MapFile, DamagedBytesLoadOrAreRefused) {
    Random random{4};
    int refused = 0;
    const std::vector<Bytes> files{wad_of({furnished()}), wad_of({shut_door()}), wad_of({shut_door()}, 0, 0)};
    for (int i = 0; i < 9000; ++i) {
        Bytes file = files[i % 3];
        for (int flips = 0; flips < 3; ++flips)
            file[random.up_to(count_of(file) - 1)] ^= static_cast<std::uint8_t>(random.next());
        // Any other exception fails the test.
        refused += error_of([&] { MapFile("a", file).level(0); }) == "accepted" ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 9000);
}

TEST(MapFile, ABadRecordIsNamed) {
    const auto refusal = [](BinaryLayout Corridor::*array, int offset, int value) {
        Corridor corridor(2);
        (corridor.*array).i16(offset, {value});
        return error_of([&] { level_of(corridor.chunks()); });
    };
    EXPECT_TRUE(message_matches(refusal(&Corridor::lines, 32, 6), "a.sceA", "level 0: line 1 names point 6"));
    EXPECT_TRUE(message_matches(refusal(&Corridor::lines, 12, 0), "a.sceA", "line 0 names side 0"));
    EXPECT_TRUE(message_matches(refusal(&Corridor::polygons, 128 + 6, 9), "a.sceA", "polygon 1 has 9 corners"));
    EXPECT_TRUE(message_matches(refusal(&Corridor::polygons, 6, 3), "a.sceA", "polygon 0 does not close"));
    EXPECT_TRUE(message_matches(refusal(&Corridor::polygons, 256, 0), "a.sceA", "polygon 2 is cut short"));
    EXPECT_TRUE(message_matches(refusal(&Corridor::objects, 6, 2), "a.sceA", "object 0 names polygon 2"));
}

TEST(MapFile, FieldsAreReadAtTheirOffsets) {
    expect_furnished(level_of(furnished()));
}

TEST(MapFile, CornersAndNeighboursComeFromTheLines) {
    const Polygon polygon = level_of(Corridor(3).chunks()).polygons.at(1);
    EXPECT_EQ(polygon.corners, (std::vector<Point>{{1024, 0}, {2048, 0}, {2048, 1024}, {1024, 1024}}));
    for (int i = 0; i < 4; ++i) EXPECT_EQ(polygon.edges[i].neighbour, (std::array{none, 2, none, 0}[i]));
}

TEST(MapFile, QuirksOfRealMapsAreForgiven) {
    Corridor corridor(2);
    corridor.information.bytes.resize(86);
    corridor.polygons.i16(44, {500, 100}).i16(116, {3}).i16(128, {5});
    corridor.add_line(0, 0, -1, -1);
    const Level level = level_of(corridor.chunks(
        {{"SIDS", BinaryLayout(128).i16(2, {0x8001}).i16(66, {0x0182})}, {"door", BinaryLayout(3)}}));
    EXPECT_EQ(level.polygons[0].floor.flat_height, 500);
    EXPECT_EQ(level.polygons[0].media, none);
    EXPECT_TRUE(level.platforms.empty());
    // Junk flags on one side clear the upper flags of all sides.
    EXPECT_EQ(level.sides[0].flags, 1);
    EXPECT_EQ(level.sides[1].flags, 2);
    EXPECT_EQ(level_of(corridor.chunks({{"SIDS", BinaryLayout(64).i16(2, {0x0182})}})).sides[0].flags, 0x0182);
}

TEST(MapFile, PlatformsAreNumberedInPolygonOrder) {
    Corridor corridor(3);
    corridor.polygons.i16(0, {5}).i16(256, {5});
    const Level level = level_of(corridor.chunks({{"plat", BinaryLayout(64).i16(14, {2, 22}).i16(46, {0, 20})}}));
    EXPECT_EQ(level.platforms.at(0).tag, 20);
    EXPECT_EQ(level.platforms.at(1).tag, 22);
    EXPECT_EQ(level.polygons[2].parameter, 1);
}

TEST(MapFile, AMergedShutDoorCanStillOpenAfterBeingWritten) {
    const std::vector merged{level_of(shut_door())};
    for (const Level& level : {merged[0], MapFile("b", encode_map("b", merged)).level(0)}) {
        EXPECT_TRUE(level.lines[3].solid && level.lines[3].follows_platform);
        EXPECT_EQ(level.polygons[1].headroom_at({}), 0);
        EXPECT_EQ(level.platforms.at(0).ceiling.high, 2000);
        EXPECT_EQ(level.platforms.at(0).tag, 9);
    }
}

TEST(MapFile, Marathon1LevelsAreConverted) {
    Corridor corridor(2);
    corridor.information.i16(6, {0x1B, 0x05}).i32(84, {0});
    corridor.polygons.i16(0, {3, 0x4000}).i16(48, {4, 5}).i16(108, {9, 9}).i16(128, {5});
    corridor.lines.i16(12, {0}).i16(32 + 12, {1});
    corridor.objects.i16(12, {77, 2});
    const BinaryLayout sides = BinaryLayout(128).i16(0, {4, 0x7A}).i16(64, {2});
    const BinaryLayout lift = BinaryLayout(32).i16(0, {3}).i32(10, {1 << 24}).i16(14, {1});
    const Level level =
        level_of(corridor.chunks({{"SIDS", sides}, {"plat", lift}, {"LITE", BinaryLayout(64)}}, true), 0);
    EXPECT_EQ(level.mission, 0xE1);
    EXPECT_EQ(level.environment, 0x7F1);
    EXPECT_EQ(level.game_types, 3U);
    EXPECT_EQ(static_cast<int>(level.polygons[0].type), 19);
    EXPECT_FALSE(level.polygons[0].detached);
    EXPECT_EQ(level.polygons[0].floor.texturing.offset, Point{});
    EXPECT_EQ(level.sides[0].flags, 0x182);
    EXPECT_FALSE(level.sides[0].transparent_texture.texture.exists());
    EXPECT_EQ(level.sides[0].primary.light, 5);
    EXPECT_EQ(level.sides[0].secondary.light, 4);
    EXPECT_EQ(level.sides[1].primary.light, 4);
    EXPECT_EQ(level.objects[0].height, 0);
    EXPECT_EQ(level.platforms.at(0).flags, 1U << 26 | 1U << 27);
    EXPECT_EQ(count_of(level.lights), 2);
}

TEST(MapFile, Marathon1LightsBecomeSixStages) {
    // Each stage, in the order of LightStage, is its ticks, H or L for its intensity, and its function's number.
    const std::vector<std::string> types{"30H0 30H0 1H0 30L0 30L0 1H0 ",  "30H0 30H0 90H2 30L0 30L0 90L2 ",
                                         "30H0 30H0 90H5 30L0 30L0 1L0 ", "11H0 11L0 1H0 11L0 11H0 1L0 ",
                                         "30H0 30H0 90H3 30L0 30L0 1L0 ", "60H2 59L2 59H2 60L2 59H2 60L2 ",
                                         "2H4 2L0 1H4 30L0 30L0 30L0 ",   "30H0 30H0 60H1 30L0 30L0 60L1 "};
    for (int type = 0; type < 8; ++type) {
        const Light light =
            read_marathon_1_light(BinaryLayout(32).i16(2, {type, type % 4}).i32(8, {100, 900}).i16(16, {40}).bytes);
        std::string stages;
        for (const LightTransition& transition : light.transitions) {
            stages.append(std::to_string(transition.ticks))
                .append(transition.target == 900   ? "H"
                        : transition.target == 100 ? "L"
                                                   : "?");
            stages.append(std::to_string(static_cast<int>(transition.function))).append(" ");
        }
        EXPECT_EQ(stages, types[type]);
        EXPECT_EQ(light.starts_on, type % 4 < 2);
    }
}

TEST(MapWriter, WhatIsWrittenReadsBack) {
    const std::vector levels{level_of(Corridor(1).chunks()), level_of(furnished())};
    expect_furnished(MapFile("b", encode_map("b", levels)).level(1));
}

TEST(MapWriter, TheContainerIsWhatOtherProgramsExpect) {
    const Bytes bytes = encode_map("b", std::vector{level_of(furnished())});
    const ByteView file = bytes;
    EXPECT_EQ(file.u32(0), 0x00020001U);
    EXPECT_EQ(file.tag(128), "PNTS");
    EXPECT_EQ(file.i16(78), 74);
    const int directory = file.i32(72);
    EXPECT_EQ(file.i32(directory + 4), directory - 128);
    EXPECT_EQ(file.size(), directory + 10 + 74);
    EXPECT_EQ(file.text(directory + 18, 66), "Café");

    std::uint32_t crc = 0xFFFFFFFF;
    for (int i = 0; i < file.size(); ++i) {
        crc ^= i >= 68 && i < 72 ? 0 : bytes[i];
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
    }
    EXPECT_EQ(file.u32(68), ~crc);
}

}  // namespace
}  // namespace talus::test
