// Reading, applying and writing slopes files.
#include "MML/Slopes/LevelBlockIndex.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Slopes/SlopesWriter.h"
#include "Platform/Disk.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"

namespace talus::test {
namespace {

double height(const Surface& surface, double x, double y) {
    return fine_to_world(surface.height_at(world_to_fine({x, y})));
}

/// Samples every floor and ceiling at an asymmetric position.
std::vector<double> heights_of(const Level& level) {
    std::vector<double> heights;
    for (const Polygon& polygon : level.polygons) {
        const double x = to_world(polygon.corners[0]).x + 0.25;
        heights.insert(heights.end(),
                       {height(polygon.floor.surface, x, 0.625), height(polygon.ceiling.surface, x, 0.625)});
    }
    return heights;
}

/// Wraps `polygons` in a slopes file, in which they start on line 2.
std::string document_of(const std::string& polygons) {
    return "<marathon><slopes version='1'><level index='0'>\n" + polygons + "\n</level></slopes></marathon>\n";
}

std::string sample() {
    return std::string(ByteView(read_file(TALUS_SOURCE_DIR "/tests/samples/slopes-1.mml")).chars());
}

class SlopesFile : public testing::Test {
protected:
    static Bytes flooded_corridor() {
        Corridor corridor(6);
        corridor.polygons.i16(5 * 128 + 116, {0});
        return wad_of({corridor.chunks({{"medi", BinaryLayout(32)}})});
    }

    std::vector<Slopes> read(const std::string& text) {
        return read_slopes(parse_xml("a.mml", ByteView(text)), warnings);
    }

    Level load(const std::string& text) {
        Level level = map.level(0);
        for (const Slopes& slopes : read(text))
            apply_slopes(slopes, SlopesSource::side_file, map, 0, level, warnings);
        return level;
    }

    std::string refusal(const std::string& text) {
        return error_of([&] { load(text); });
    }

    MapFile map{"a.sceA", flooded_corridor()};
    Warnings warnings;
};

TEST_F(SlopesFile, TheSamplesRulesMotionAndWaveKeepTheirMeaningAndSurviveBeingWritten) {
    for (const std::string& text : {sample(), write_slopes(read(sample()).at(0))}) {
        const Level level = load(text);
        EXPECT_EQ(level.slope_settings.grip_of(21), 3 * fixed_one);
        EXPECT_EQ(level.slope_settings.grip_of(0), fixed_one);
        EXPECT_EQ(level.polygons[0].friction, to_fixed(0.1));
        EXPECT_EQ(level.polygons[5].ceiling.surface.height_at(Point{5120, 1024}), world_to_fine(3.25));
        const Motion& motion = level.motions.at(0);
        EXPECT_EQ(motion.rules.trigger, MotionTrigger::tag);
        EXPECT_EQ(motion.rules.source, 5);
        EXPECT_EQ(motion.rules.blocked, WhenBlocked::reverse);
        EXPECT_EQ(motion.key_ticks, std::vector{60});
        EXPECT_EQ(motion.targets.at(0).poses.at(1).height_at(Point{6144, 0}), world_to_fine(0.5));
    }
}

TEST_F(SlopesFile, ALevelsPhysicsReplacesTheFilesOneAttributeAtATime) {
    const SlopeSettings rules = load(
                                    "<slopes><physics friction='0.5' gravity='f'/><level><physics friction='2' "
                                    "run_distance='MAP' projectiles='fast'/></level></slopes>")
                                    .slope_settings;
    EXPECT_EQ(rules.friction, 2 * fixed_one);
    EXPECT_FALSE(rules.gravity);
    EXPECT_FALSE(rules.runs_along_surface);
    EXPECT_FALSE(rules.exact_projectiles);
}

TEST_F(SlopesFile, TheVersion1SampleKeepsItsMeaning) {
    const Level level = load(sample());
    const std::vector<Polygon>& rooms = level.polygons;
    EXPECT_EQ(height(rooms[0].floor.surface, 0.5, 0.25), 0.125 + 0.125 - 1.5);
    EXPECT_EQ(height(rooms[0].ceiling.surface, 0.5, 0.25), 2.25);
    for (const int i : {1, 2, 3}) {
        const double x = i + 0.5 - 2;
        EXPECT_EQ(height(rooms[i].floor.surface, i + 0.5, 0.5), 0.5 + x * x / 8 - x / 8 - 0.125);
        EXPECT_FALSE(rooms[i].ceiling.is_sloped());
    }
    EXPECT_EQ(height(rooms[4].floor.surface, 5, 0.5), 0.5);
    EXPECT_EQ(height(rooms[4].floor.surface, 4.5, 0.5), 0.25);
    EXPECT_EQ(height(rooms[4].ceiling.surface, 4.5, 0.25), 2 + 0.5 * 0.75);
    EXPECT_EQ(height(rooms[5].floor.surface, 6, 0), 0.25);
    EXPECT_EQ(height(rooms[5].media_surface, 6, 0), 0.75);
    EXPECT_EQ(rooms[0].floor.flat_height, 0);
    EXPECT_EQ(all_of(warnings).find("ignored"), std::string::npos) << all_of(warnings);
}

TEST_F(SlopesFile, AMissingCoefficientIsZeroAndNoneAtAllIsTheFlatHeight) {
    EXPECT_EQ(heights_of(load(document_of("<polygon index='0'><ceiling sx='4'/></polygon>")))[1], 1);
    EXPECT_EQ(
        count_sloped_polygons(load(document_of("<polygon index='0-5'><floor/><ceiling flat='keep'/></polygon>"))),
        0);
}

TEST_F(SlopesFile, SpellingsReadAlike) {
    const auto plain = heights_of(load(document_of("<polygon index='0 2 3'><floor sx='0.5' b='0.01'/></polygon>")));
    for (const char* text :
         {"<POLYGON Index=\"0 2-3\"><Floor SX=\"+.5\" B=\"1e-2\"></floor></Polygon>",
          "<polygon index=' 3,0, 2 - 2 '><floor b = ' 0.010 '\tsx='5E-1'\n/></polygon>",
          "<polygon index='0\n2\t3'><!-- <floor sx='9'/> --><floor sx='0.5' b='.01'/></polygon>"}) {
        EXPECT_EQ(heights_of(load(document_of(text))), plain) << text;
    }
    EXPECT_EQ(all_of(warnings), "");
    const auto pulls = [&](const std::string& word) {
        return load(document_of("<physics gravity='" + word + "'/>")).slope_settings.gravity;
    };
    for (const char* word : {"1", "t", "TRUE"}) EXPECT_TRUE(pulls(word)) << word;
    for (const char* word : {"0", "F", " false "}) EXPECT_FALSE(pulls(word)) << word;
}

TEST_F(SlopesFile, EncodingsAndLineEndsChangeNeitherHeightsNorLineNumbers) {
    const auto variants_of = [](const std::string& text) {
        std::string mac, dos, little = "\xFF\xFE", big = "\xFE\xFF";
        for (const char letter : text) {
            mac += letter == '\n' ? '\r' : letter;
            dos.append(letter == '\n' ? "\r" : "").push_back(letter);
            little += {letter, '\0'};
            big += {'\0', letter};
        }
        return std::vector{mac,
                           dos,
                           little,
                           big,
                           little.substr(2),
                           "\xEF\xBB\xBF" + text,
                           text + "<!-- caf\x8E -->",
                           text + "<!-- caf\xE9 -->",
                           text + '\0' + "<junk"};
    };
    const auto plain = heights_of(load(sample()));
    for (const std::string& text : variants_of(sample())) EXPECT_EQ(heights_of(load(text)), plain);
    for (const std::string& text : variants_of(document_of("\n<polygon index='9'/>")))
        EXPECT_TRUE(message_matches(refusal(text), "a.mml:3:", "index 9"));
}

TEST_F(SlopesFile, ThePolygonsOrderDoesNotMatter) {
    const std::string a = "<polygon index='0 1'><floor sx='0.25'/></polygon>";
    const std::string b = "<polygon index='1'><ceiling sy='0.5' b='3'/></polygon>";
    const std::string c = "<polygon index='4'><floor b='1'/></polygon>";
    EXPECT_EQ(heights_of(load(document_of(a + b + c))), heights_of(load(document_of(c + b + a))));
    EXPECT_EQ(count_sloped_polygons(load(document_of(b + c + a))), 3);
}

TEST_F(SlopesFile, CornersFindARenumberedPolygon) {
    const auto floor_of_2 = [&](const std::string& index) {
        return heights_of(load(document_of("<polygon index='" + index +
                                           "' corners='3,1 2,1 2.001,0 3,0'><floor b='1'/></polygon>")))[4];
    };
    EXPECT_EQ(floor_of_2("2"), 1);
    EXPECT_EQ(all_of(warnings), "");
    EXPECT_EQ(floor_of_2("0"), 1);
    EXPECT_TRUE(message_matches(all_of(warnings), "a.mml:2: warning", "polygon 0 is now polygon 2"));
    EXPECT_EQ(floor_of_2("999"), 1);
}

TEST_F(SlopesFile, CornersThatSeveralPolygonsHaveAreAnError) {
    Level level = map.level(0);
    level.polygons.push_back(level.polygons[0]);
    const Slopes slopes = read(document_of("<polygon index='3' corners='0,0 1,0 1,1 0,1'/>")).at(0);
    EXPECT_TRUE(
        message_matches(error_of([&] { apply_slopes(slopes, SlopesSource::side_file, map, 0, level, warnings); }),
                        "a.mml:2:", "talus-map rebase"));
}

TEST_F(SlopesFile, CornersAreForASingleIndex) {
    for (const std::string index : {"0 1", "0-1", "1 0-1"}) {
        EXPECT_TRUE(
            message_matches(refusal(document_of("<polygon index='" + index + "' corners='1,0 2,0 2,1 1,1'/>")),
                            "a.mml:2:", "several polygons"))
            << index;
    }
}

TEST_F(SlopesFile, ABadPolygonOrSettingIsRefusedByLine) {
    const std::pair<const char*, const char*> cases[] = {
        {"<polygon index='6'/>", "0 to 5"},
        {"<polygon index='0-99999999999'/>", "0 to 5"},
        {"<polygon index='-1'/>", "index=\"-1\""},
        {"<polygon index='3-1'/>", "index=\"3-1\""},
        {"<polygon index='1.5'/>", "index=\"1.5\""},
        {"<polygon/>", "has no index"},
        {"<polygon index='0' corners='0,0 1,0 9,9'/>", "talus-map rebase"},
        {"<polygon index='0' corners='0,0 1,0'/>", "three or more"},
        {"<polygon index='0' friction='-1'/>", "friction=\"-1\""},
        {"<polygon index=0/>", "XML is broken"},
        {"<physics friction='0,5'/>", "not a comma"},
        {"<physics gravity='maybe'/>", "true or false"},
        {"<physics run_distance='far'/>", "surface or map"},
        {"<physics projectiles='slow'/>", "exact or fast"},
        {"<physics pathing='best'/>", "worst_case or exact"},
        {"<grip monster='1' value='-2'/>", "value=\"-2\""},
        {"<grip monster='x' value='2'/>", "monster=\"x\""},
        {"<grip value='2'/>", "has no monster"}};
    for (const auto& [text, words] : cases)
        EXPECT_TRUE(message_matches(refusal(document_of(text)), "a.mml:2: error", words));
}

TEST_F(SlopesFile, ABadSurfaceIsRefusedByLine) {
    const std::pair<const char*, const char*> cases[] = {
        {"sx='0,25'>", "not a comma"},
        {"sy='NaN'>", "sy=\"NaN\""},
        {"b=''>", "b=\"\""},
        {"b='33'>", "32 WU"},
        {"sx='1e300'>", "32 WU"},
        {"origin='1' b='0'>", "origin=\"1\""},
        {"flat='yes'>", "keep"},
        {"b='0'><vertex x='0' y='0' z='0'/>", "both coefficients and vertices"},
        {"><vertex x='0' y='0'/>", "has no z"},
        {"><vertex x='0' y='0' z='0'/><vertex x='1' y='1' z='0'/><vertex x='2' y='2' z='1'/>", "in a line"},
        {"><arch from='0,0' to='1,0' width='0' rise='1'/>", "width=\"0\""},
        {"><motion trigger='soon'/>", "trigger=\"soon\""},
        {"><motion mode='twice'/>", "mode=\"twice\""},
        {"><motion blocked='no'/>", "blocked=\"no\""},
        {"><motion><key seconds='-1'/></motion>", "seconds=\"-1\""},
        {"><wave amplitude='1' wavelength='0'/>", "wavelength=\"0\""},
        {"><wave amplitude='inf' wavelength='1'/>", "amplitude=\"inf\""}};
    for (const auto& [text, words] : cases) {
        const std::string polygon = std::string("<polygon index='0'>\n<floor ") + text + "</floor></polygon>";
        EXPECT_TRUE(message_matches(refusal(document_of(polygon)), "a.mml:3: error", words));
    }
    EXPECT_TRUE(message_matches(refusal(document_of("<polygon index='0'><floor sx='1'\n\nsy='x'/></polygon>")),
                                "a.mml:4:", "sy"));
}

TEST_F(SlopesFile, ANewerVersionIsRefusedBeforeItsValuesAre) {
    EXPECT_TRUE(
        message_matches(refusal("<marathon>\n<slopes version='2'><physics pathing='new'/></slopes></marathon>"),
                        "a.mml:2:", "newer"));
}

TEST_F(SlopesFile, UnknownNamesAreWarningsWithTheNearestKnownOne) {
    const Level level =
        load(document_of("<polygon index='0'>\n<cieling b='1'/>\n<floor b='1' orign='0,0'/>\n<arch/></polygon>"));
    EXPECT_EQ(heights_of(level)[0], 1);
    ASSERT_EQ(count_of(warnings.messages()), 3);
    EXPECT_TRUE(message_matches(warnings.messages()[0], "a.mml:3: warning", "did you mean <ceiling>?"));
    EXPECT_TRUE(message_matches(warnings.messages()[1], "a.mml:4: warning", "did you mean origin?"));
    EXPECT_TRUE(message_matches(warnings.messages()[2], "a.mml:5: warning", "belongs in <floor>"));
}

TEST_F(SlopesFile, WhatIsWrittenReadsBackAtFullPrecision) {
    Slopes slopes = read(sample()).at(0);
    EXPECT_EQ(heights_of(load(write_slopes(slopes))), heights_of(load(sample())));

    slopes.map_checksum = 0xFFFFFFFE;
    slopes.levels[0].name = "<Café> & \"bar\"";
    slopes.levels[0].polygons[0].floor = SurfaceSlope{{Equation{1.0 / 3, -1e-17}}};
    const Slopes again = read(write_slopes(slopes)).at(0);
    EXPECT_EQ(again.map_checksum, slopes.map_checksum);
    EXPECT_EQ(again.levels.at(0).name, slopes.levels[0].name);
    const Equation equation =
        again.levels[0].polygons.at(0).floor.value_or(SurfaceSlope{}).shape.equation.value_or(Equation{});
    EXPECT_EQ(equation.sx, 1.0 / 3);
    EXPECT_EQ(equation.sy, -1e-17);
}

TEST_F(SlopesFile, TheBlockIndexGivesALevelOnlyItsOwnBlocks) {
    const MapFile two("b.sceA", wad_of({Corridor(1, "First").chunks(), Corridor(1, "Second").chunks()}));
    const LevelBlockIndex index(
        read("<slopes><level index='1'/><level name='First'/><level name='Second'/></slopes>"
             "<slopes><level index='0'/></slopes><slopes><physics friction='2'/></slopes>"),
        SlopesSource::side_file, two, warnings);
    const std::vector<LevelBlockIndex::Part> parts = index.parts_for(1);
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(parts[0].blocks, (std::vector{0, 2}));
    EXPECT_EQ(parts[0].slopes.levels.at(1).name, "Second");
    EXPECT_EQ(parts[1].element, 2);
    EXPECT_EQ(index.blocks_for(1, 0), std::vector{0});
}

}  // namespace
}  // namespace talus::test
