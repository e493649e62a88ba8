// Files beside a map: named after it, spelt another way, or unpacked from a Mac's archive.
#include <gmock/gmock.h>

#include <boost/filesystem/operations.hpp>

#include "Files/Shapes/ShapesReader.h"
#include "MML/Slopes/SlopesApplier.h"
#include "Scenario/ScenarioFolder.h"

namespace talus::test {
namespace {

/// Builds a shapes patch for collection 17, with one record.
BinaryLayout shapes_patch() {
    return BinaryLayout(52).i32(0, {17, 8}).text(8, "llsh").text(52, "endc");
}

Chunks physics_with_speed(int speed) {
    return {{"PXpx", BinaryLayout(104).i32(0, {speed})}};
}

TEST_F(ScenarioFolder, ALevelsNameMatchesHoweverItIsSaved) {
    write_two_levels();
    for (const char* file : {"MML/a.mml", "Map.slopes.mml"}) {
        for (const std::string name : {"Café", "Caf\xE9", "Caf\x8E", "Cafe\u0301", " CAFÉ ", "CAF\xC9", "cafe"})
            EXPECT_EQ(floors_with(file, raising("0", 1, "name='" + name + "'")), (V{0, 1})) << name;
        boost::filesystem::remove(scratch.path(file));
    }
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(ScenarioFolder, Windows1252HasQuotesWhereLatin1HasNone) {
    scratch.write("Map.sceA", wad_of({Corridor(1, "Its").chunks(), Corridor(1, "It\xD5s").chunks()}));
    for (const std::string start : {"", "<?xml version='1.0' encoding='windows-1252'?>"})
        EXPECT_EQ(floors_with("Map.slopes.mml", start + raising("0", 1, "name='It\x92s'")), (V{0, 1}));
}

TEST_F(ScenarioFolder, SlopesStoredInMacRomanKeepTheirMeaning) {
    scratch.write("Map.sceA", wad_of({Corridor(1, "CAF\x83\xA0").chunks(), Corridor(1, "caf\x8E\xA0").chunks()}));
    EXPECT_EQ(floors_with("Map.slopes.mml", raising("0", 1, "name='caf\x8E\xA0'")), (V{0, 1}));
    // 0xCA is the no-break space that Option-Space types.
    EXPECT_EQ(floors_with("Map.slopes.mml", raising("0", 1,
                                                    "index='0'\xCA"
                                                    "name='CAF\x83\xA0'")),
              (V{1, 0}));
}

TEST_F(ScenarioFolder, SlopesThatCanOnlyBeForThisMapAndFitNoLevelAreWarnedOf) {
    write_two_levels();
    EXPECT_EQ(floors_with("MML/a", raising("0", 1, "name='Third'")), (V{0, 0}));
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_EQ(floors_with("MML/a", raising("0", 1, "name='Third'", "map='0xC0FFEE'")), (V{0, 0}));
    EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("MML/a:2:"), "\"Third\"> is not a level"));
}

TEST_F(ScenarioFolder, ASlopesFileIsReadOnceAndALevelGetsOnlyItsOwnPart) {
    write_two_levels();
    const std::string both =
        raising("0", 1, "index='0'") + raising("0", 2, "index='1'") + raising("0", 3, "index='0'");
    scratch.write("MML/a", both);
    scratch.write("Map.slopes.mml", both);
    const Scenario scenario(options, warnings);
    scenario.level(0, warnings);
    scratch.write("Map.slopes.mml", "<broken");
    V heights;
    for (const SourcedSlopes& one : scenario.slopes(1, warnings)) {
        for (const LevelSlopes& block : one.slopes.levels)
            heights.push_back(static_cast<int>(block.polygons.at(0).floor->shape.equation->b));
    }
    EXPECT_EQ(heights, (V{2, 2}));
    EXPECT_TRUE(scenario.mml(1, warnings).at(0).sections("slopes").at(0)->children.empty());
}

TEST_F(ScenarioFolder, AShapesPatchIsNoShapesFile) {
    write_map({{"ShPa", BinaryLayout().text(0, "own")}});
    for (const char* name : {"Map.ShPa", "map.shpa", "MAP.SHPA", "Map.shpA"}) {
        const std::string path = scratch.write(name, shapes_patch().bytes);
        const Scenario scenario(options, warnings);
        EXPECT_EQ(scenario.shapes_path(), std::nullopt) << name;
        ASSERT_EQ(scenario.shapes_patches(0).size(), 2U) << name;
        EXPECT_EQ(scenario.shapes_patches(0).back().bytes, shapes_patch().bytes);
        boost::filesystem::remove(path);
    }
    const std::string patch = scratch.write("Map.ShPa", shapes_patch().bytes);
    const std::string shapes = scratch.write("Art.shpA", BinaryLayout(1024).bytes);
    EXPECT_EQ(Scenario(options, warnings).shapes_path(), shapes);
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_TRUE(
        message_matches(error_of([&] { ShapesFile(patch, read_forks(patch)); }), patch, "is a shapes patch"));

    const std::string stray = scratch.write("Other.ShPa", shapes_patch().bytes);
    EXPECT_EQ(Scenario(options, warnings).shapes_patches(0).size(), 2U);
    EXPECT_TRUE(message_matches(all_of(warnings), stray, "give it the map's name"));
}

TEST_F(ScenarioFolder, PlayingWarnsOfAPatchThatHasNoColoursAndNoShapesFile) {
    scratch.write("a.plan", "plan 1\nlevel A\nstart 0.5,0.5\nroom a 0,0 2,0 2,2 0,2\n");
    ASSERT_EQ(scratch.run("talus-map", {"build", "a.plan", "-o", "Map.sceA"}).status, 0);
    scratch.write("Map.ShPa", shapes_patch().bytes);
    const ProcessResult result = scratch.run("talus", {"Map.sceA", "--script", scratch.write("tick.txt", "1 -\n")});
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(message_matches(result.messages, "Map.ShPa: warning", "changes to collection 17 are skipped"));
}

TEST_F(ScenarioFolder, AShapesFileIsNoPatchWhateverItsName) {
    write_map();
    const std::string shapes = scratch.write("Map.ShPa", BinaryLayout(1024).bytes);
    const Scenario scenario(options, warnings);
    EXPECT_EQ(scenario.shapes_path(), shapes);
    EXPECT_TRUE(scenario.shapes_patches(0).empty());
}

TEST_F(ScenarioFolder, PhysicsWithTheMapsNameReplacesALevelsButNotAMergedMapsOwn) {
    const auto speed = [&](int level) {
        return Scenario(options, warnings).physics(level).walking.max_forward_speed;
    };
    scratch.write("Physics.phyA", wad_of({physics_with_speed(1)}));
    scratch.write("Other.phyA", wad_of({physics_with_speed(2)}));
    write_map();
    EXPECT_EQ(speed(0), 1);
    EXPECT_TRUE(Scenario(options, warnings).scenario_physics(0, {}).monsters.empty());
    scratch.write("map.PHYA", wad_of({physics_with_speed(3)}));
    write_map(physics_with_speed(4));
    EXPECT_EQ(speed(0), 3);
    write_scripted_map({}, physics_with_speed(4));
    EXPECT_EQ((V{speed(0), speed(1)}), (V{4, 3}));
}

TEST_F(ScenarioFolder, MmlWithTheMapsNameFollowsTheEmbedded) {
    write_map(embedding(mml("<player energy='1' oxygen='1'/>") + raising("0-2", 1)));
    scratch.write("Other.mml", mml("<player oxygen='3'/>"));
    scratch.write("MAP.MML", mml("<player energy='2'/>") + raising("1-2", 2, "index='7'"));
    scratch.write("Map.slopes.mml", raising("2", 3));
    EXPECT_EQ((V{settings().play.player.starting_health, settings().play.player.starting_oxygen}), (V{2, 1}));
    EXPECT_EQ(floors(), (V{1, 2, 3, 0, 0}));
    options.mml_files = {scratch.path("MAP.MML")};
    EXPECT_EQ(Scenario(options, warnings).mml(0, warnings).size(), 2U);
}

TEST_F(ScenarioFolder, AResourceForkIsFoundWhereTheFindersArchivePutsIt) {
    options.path = scratch.write("a/Été/Map.sceA", wad_of({Corridor(1).chunks()}));
    for (const char* name : {"a/Été/__MACOSX/._Map.sceA", "a/__MACOSX/Été/._Map.sceA",
                             "__MACOSX/a/E\u0301te\u0301/._Map.sceA", "a/Été/MAP.SCEA.RSRC"}) {
        const std::string path =
            scratch.write(name, apple_double_of(fork_of("PICT", 9, BinaryLayout().text(0, name))));
        EXPECT_EQ(text_of(Scenario(options, warnings).map_resource("PICT", 9)), name);
        boost::filesystem::remove(path);
    }
    scratch.write("__MACOSX/b/Été/._Map.sceA", apple_double_of(fork_of("PICT", 9, BinaryLayout(1))));
    scratch.write("a/Été/Plugins/__MACOSX/._Plugin.zip", apple_double_of({}));
    EXPECT_EQ(text_of(Scenario(options, warnings).map_resource("PICT", 9)), "nothing");
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(ScenarioFolder, AlephOnesFilmsAndSavedGamesAreNamed) {
    const auto refusal_for = [&](const Bytes& file) {
        scratch.write("Map.sceA", file);
        return error_of([&] { floors(); });
    };
    // The second film's length, read as a wad's two versions, would pass for a map's.
    for (const int length : {400, 0x20001}) {
        const std::string message =
            refusal_for(BinaryLayout(length).i32(0, {length}).i16(4, {1, 3}).i16(12, {7}).bytes);
        EXPECT_TRUE(message_matches(message, options.path, "an Aleph One film"));
        EXPECT_THAT(message, testing::Not(testing::HasSubstr("damaged")));
    }
    EXPECT_TRUE(message_matches(refusal_for(wad_of({Corridor(1).chunks({{"dwol", BinaryLayout(604)}})})),
                                options.path, "an Aleph One saved game"));
    EXPECT_TRUE(message_matches(refusal_for(shapes_patch().bytes), options.path, "a shapes patch"));
    Bytes half = wad_of({Corridor(5).chunks()});
    half.resize(half.size() / 2);
    EXPECT_TRUE(message_matches(refusal_for(half), options.path, "damaged"));
}

TEST_F(ScenarioFolder, EveryFileThatIsReadIsAnInput) {
    write_scripted_map({"<marathon_levels><level index='1'><music file='Music/b.ogg'/></level></marathon_levels>"});
    options.slopes_files = {scratch.write("given/slopes", raising("0", 1, "index='0'"))};
    options.mml_files = {scratch.write("given/mml", mml("<sounds><sound index='1' file='beep.wav'/></sounds>"))};
    Paths inputs{options.path,
                 options.slopes_files[0],
                 options.mml_files[0],
                 scratch.write("Map.sceA.rsrc", fork_of("PICT", 9, BinaryLayout(1))),
                 scratch.write("Map.ShPa", shapes_patch().bytes),
                 scratch.write("Plugins/p/Plugin.xml", plugin("name='p'", "<shapes_patch file='art'/>")),
                 scratch.write("Plugins/z.zip", zip_of({{"Plugin.xml", plugin("name='z'")}, {"a.mml", ""}}))};
    for (const char* name :
         {"Map.slopes.mml", "Map.mml", "Map.phyA", "MML/a", "Scripts/b", "Plugins/p/a.mml", "Plugins/p/art",
          "Shapes", "Sounds", "Images.imgA", "Music.ogg", "Music/b.ogg", "beep.wav"})
        inputs.push_back(scratch.write(name, ""));
    for (const char* name : {"Notes.txt", "Other.sceA", "Plugins/p/Readme", "Music/c.ogg"}) scratch.write(name, "");
    EXPECT_THAT(Scenario(options, warnings).input_paths(), testing::UnorderedElementsAreArray(inputs));
}

TEST_F(ScenarioFolder, AnAlephOneFilmIsRecognisedWithAnyPlayersAndWithASavedGameAfterIt) {
    // Aleph One's 352-byte header: length, players, level, map checksum and version, then the players' starts.
    // A length of 64 KiB or more makes the file start as MacBinary does, with a zero and a name's length.
    for (const auto& [length, players, size] : {std::array{352, 1, 352}, {70'000, 8, 70'000}, {900, 1, 5000}}) {
        BinaryLayout film(size);
        film.i32(0, {length}).i16(4, {players, 27}).i32(8, {0x2D71CCC4}).i16(12, {12}).text(20, "Player");
        scratch.write("Map.sceA", film.bytes);
        EXPECT_TRUE(message_matches(error_of([&] { floors(); }), options.path, "an Aleph One film")) << length;
    }
}

}  // namespace
}  // namespace talus::test
