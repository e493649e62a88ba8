#include "MML/SettingsReader.h"
#include "Scenario/Scenario.h"

#include "Files/Disk.h"
#include "Support/Layout.h"
#include "Support/RealData.h"
#include "Support/Refusal.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using V = std::vector<int>;

std::string mml(const std::string& sections) {
    return "<marathon>" + sections + "</marathon>";
}

/// Raises the floors of some polygons to a whole height.
std::string raising(const std::string& polygons, int height, const std::string& level = "",
                    const std::string& slopes = "") {
    return mml("<slopes " + slopes + ">\n<level " + level + "><polygon index='" + polygons + "'><floor b='" +
               std::to_string(height) + "'/></polygon></level></slopes>");
}

Chunks embedding(const std::string& script) {
    return {{"MMLS", Layout(76).i16(0, {1}).text(6, "script").i32(72, {count_of(script)}).text(76, script)}};
}

class ScenarioFolder : public testing::Test {
protected:
    void write_map(const Chunks& more = {}) const { scratch.write("Map.sceA", wad_of({Corridor(5).chunks(more)})); }
    void write_two_levels() const {
        scratch.write("Map.sceA", wad_of({Corridor(1, "First").chunks(), Corridor(1, "Caf\x8E").chunks()}));
    }

    V floors(int number = 0) {
        V heights;
        for (const Polygon& polygon : Scenario(choice, warnings).level(number, warnings).polygons) {
            heights.push_back(polygon.floor.surface.height_at(Point{}) / fine_per_world);
        }
        return heights;
    }

    /// The first floor of each of two levels, with this file written.
    V floors_with(const std::string& name, const std::string& text) {
        scratch.write(name, text);
        return {floors(0).at(0), floors(1).at(0)};
    }

    Settings settings() { return Scenario(choice, warnings).settings(0, warnings); }

    Scratch scratch;
    ScenarioChoice choice{scratch.path("Map.sceA")};
    Warnings warnings;
};

TEST_F(ScenarioFolder, LaterSourcesOfSlopesReplaceEarlierOnes) {
    write_map(embedding(raising("1-4", 1)));
    scratch.write("MML/a.mml", raising("2-4", 2));
    scratch.write("Map.slopes.mml", raising("3-4", 3));
    choice.slopes_files = {scratch.write("mine.mml", raising("4", 4))};
    EXPECT_EQ(floors(), (V{0, 1, 2, 3, 4}));
    choice.without_slopes = true;
    EXPECT_EQ(floors(), (V{0, 0, 0, 0, 0}));
}

TEST_F(ScenarioFolder, ReplacingGoesSurfaceBySurface) {
    write_map(embedding(raising("0-1", 1)));
    scratch.write("Map.slopes.mml", mml("<slopes><level><polygon index='0'><ceiling b='3'/></polygon><polygon "
                                        "index='1'><floor/></polygon></level></slopes>"));
    EXPECT_EQ(floors(), (V{1, 0, 0, 0, 0}));
}

TEST_F(ScenarioFolder, MmlIsReadInAlephOnesOrder) {
    write_map();
    scratch.write("MML/Z", raising("0-2", 1));
    scratch.write("MML/a.txt", raising("1-2", 2));
    scratch.write("Scripts/A.mml", raising("2", 3));
    for (const char* skipped : {"Scripts/.x", "Scripts/x~", "Scripts/x.lua", "Scripts/deeper/x.mml"})
        scratch.write(skipped, raising("3", 9));
    EXPECT_EQ(floors(), (V{1, 2, 3, 0, 0}));
}

TEST_F(ScenarioFolder, ALevelIsChosenByNameElseByIndex) {
    write_two_levels();
    EXPECT_EQ(floors_with("Map.slopes.mml", raising("0", 1, "index='1'")), (V{0, 1}));
    EXPECT_EQ(floors_with("Map.slopes.mml", raising("0", 1, "index='1' name='First'")), (V{1, 0}));
    for (const std::string& text :
         {raising("0", 1, "name='Café'"), raising("0", 1, "name='Caf\x8E'"),
          "<?xml version='1.0' encoding='ISO-8859-1'?>" + raising("0", 1, "name='Caf\xE9'")}) {
        EXPECT_EQ(floors_with("Map.slopes.mml", text), (V{0, 1}));
    }
    for (const char* label : {"index='2'", "name='Third' index='0'", ""}) {
        EXPECT_TRUE(says(refusal_of([&] { floors_with("Map.slopes.mml", raising("0", 1, label)); }),
                         scratch.path("Map.slopes.mml:2:"), "talus-map info"));
    }
}

TEST_F(ScenarioFolder, LabelsAreIgnoredWhenEmbeddedOrBesideAMapOfOneLevel) {
    write_map(embedding(raising("0", 1, "index='7' name='Old'", "map='1'")));
    scratch.write("Map.slopes.mml", raising("1", 2, "index='7' name='Old'"));
    EXPECT_EQ(floors(), (V{1, 2, 0, 0, 0}));
}

TEST_F(ScenarioFolder, AChecksumTiesSlopesToOneMap) {
    write_two_levels();
    EXPECT_EQ(floors_with("MML/a", raising("0", 1, "index='0'", "map='12648430'")), (V{1, 0}));
    EXPECT_EQ(floors_with("MML/a", raising("0", 1, "index='0'", "map='0xC0FFEE'")), (V{1, 0}));
    // A folder may serve other maps too, but a side file cannot.
    EXPECT_EQ(floors_with("MML/a", raising("99", 1, "index='0'", "map='5'")), (V{0, 0}));
    EXPECT_EQ(floors_with("MML/a", raising("99", 1, "name='Third'")), (V{0, 0}));
    EXPECT_TRUE(says(refusal_of([&] { floors_with("Map.slopes.mml", raising("0", 1, "index='0'", "map='5'")); }),
                     scratch.path("Map.slopes.mml:1:"), "another map"));
}

TEST_F(ScenarioFolder, BrokenMmlIsSkippedUnlessItHoldsSlopes) {
    write_map();
    const std::string path = scratch.write("MML/a", "<marathon><view>");
    EXPECT_EQ(count_of(floors()), 5);
    EXPECT_TRUE(says(all_of(warnings), path, "skipped"));
    scratch.write("MML/a", "<marathon><slopes>");
    EXPECT_TRUE(says(refusal_of([&] { floors(); }), path, "broken"));
}

TEST_F(ScenarioFolder, AnErrorInEmbeddedSlopesNamesTheMapAndTheScript) {
    write_map(embedding(raising("5", 1)));
    EXPECT_TRUE(says(refusal_of([&] { floors(); }), choice.path, "\"script\"):2:"));
}

TEST_F(ScenarioFolder, MmlNamesTheFilesInAnyLetterCase) {
    write_map();
    scratch.write("data/other.sceA", wad_of({Corridor(2).chunks()}));
    scratch.write("scripts/names",
                  mml("<stringset index='129'><string index='5'>Data/Other</string></stringset><stringset "
                      "index='128'><string index='5'>Map</string></stringset>"));
    choice.path = scratch.path("");
    EXPECT_EQ(count_of(floors()), 2);
}

TEST_F(ScenarioFolder, PhysicsComesFromTheUserElseTheLevelElseTheFolder) {
    const auto with_speed = [](int speed) { return Chunks{{"PXpx", Layout(104).i32(0, {speed})}}; };
    const auto speed = [&] { return Scenario(choice, warnings).physics(0).walking.top_forward; };
    write_map();
    EXPECT_EQ(speed(), 4681);
    scratch.write("Physics Model.phyA", wad_of({with_speed(1)}));
    EXPECT_EQ(speed(), 1);
    write_map(with_speed(2));
    EXPECT_EQ(speed(), 2);
    choice.physics_file = scratch.write("mine", wad_of({with_speed(3)}));
    EXPECT_EQ(speed(), 3);
}

TEST_F(ScenarioFolder, MmlPatchesOnlyWhatItNamesWithGoodValues) {
    write_map(embedding(mml("<liquids><liquid index='1' frame='3'/></liquids>")));
    scratch.write("MML/a",
                  mml("<liquids><liquid index='1' coll='20' frame='2'/><liquid index='0' coll='32' "
                      "frame='1.0'/><liquid index='5' coll='1'/></liquids>") +
                      mml("<Control_Panels><panel INDEX='53' type='8' active_frame=' 010 ' "
                          "active_frame='3'/></Control_Panels><texture_loading landscapes='FALSE'><texture_env "
                          "index='1' which='2' coll='8'/></texture_loading>") +
                      "<other><texture_loading landscapes='0'/></other>");
    const Settings found = settings();
    EXPECT_EQ(found.liquids[0].texture, ShapeId::of(17, 19));
    EXPECT_EQ(found.liquids[1].texture, ShapeId::of(20, 3));
    EXPECT_EQ(found.panels.at(53).panel_class, PanelClass::terminal);
    EXPECT_EQ(found.panels[53].on_frame, 10);
    EXPECT_EQ(found.panels[53].collection, 20);
    EXPECT_TRUE(found.has_landscape_collections);
    EXPECT_EQ(found.texture_sets[1][2], 8);
}

TEST_F(ScenarioFolder, MmlMayBeAsLooseAsAlephOneAllows) {
    write_map();
    for (const std::string loose :
         {"<a b='x & y &z; <'/>", "<!-- a -- b --><?xml version='1.0'?>", "<a></b>", "<a b='1'c='2'/>"}) {
        const bool goes_first = loose.starts_with("<!");
        std::string text = goes_first ? loose : "";
        scratch.write("MML/a", text.append(mml("<texture_loading landscapes='0'/>" + (goes_first ? "" : loose))));
        EXPECT_FALSE(settings().has_landscape_collections) << loose;
    }
}

TEST_F(ScenarioFolder, LandscapeRulesApplyInOrder) {
    write_map();
    scratch.write("MML/a",
                  mml("<landscapes><landscape coll='27' horiz_exp='4'/><landscape coll='28' horiz_exp='2'/><clear "
                      "coll='27'/><landscape coll='28' frame='1' vert_repeat='true' azimuth='450'/></landscapes>"));
    const Settings found = settings();
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(27, 0)).across_exponent, 1);
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(28, 0)).across_exponent, 2);
    EXPECT_TRUE(found.style_of_landscape(ShapeId::of(28, 1)).repeats_upward);
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(28, 1)).azimuth_degrees, 90);
}

TEST(RealScenarios, EveryLevelHasTheCountsThatAnotherReaderFound) {
    REQUIRE_REAL_DATA();
    const auto rows = read_table(real_file("levels.tsv"));
    EXPECT_EQ(count_of(rows), 60);
    for (const std::vector<std::string>& row : rows) {
        SCOPED_TRACE(row.at(2));
        Warnings warnings;
        const Scenario scenario({real_file(row[0])}, warnings);
        const Level level = scenario.level(std::stoi(row[1]), warnings);
        EXPECT_EQ(level.name, row[2]);
        const V counts{count_of(level.points),    count_of(level.lines),   count_of(level.sides),
                       count_of(level.polygons),  count_of(level.objects), count_of(level.lights),
                       count_of(level.platforms), count_of(level.liquids)};
        for (int i = 0; i < count_of(counts); ++i)
            EXPECT_EQ(counts[i], std::stoi(row.at(3 + i))) << "column " << 3 + i;
        EXPECT_EQ(count_sloped_polygons(level), 0);
        EXPECT_EQ(scenario.physics(std::stoi(row[1])).is_marathon_1, level.is_marathon_1);
        EXPECT_EQ(all_of(warnings), "");
    }
}

TEST(RealScenarios, TheBuiltInMarathon1PanelsAreThoseOfItsMml) {
    REQUIRE_REAL_DATA();
    const std::string path = real_file("marathon/Scripts/Marathon.mml");
    Settings patched = standard_settings(false);
    apply_mml(parse_xml(path, read_file(path)), patched);
    const Settings built_in = standard_settings(true);
    const auto fields = [](const PanelType& p) {
        return V{static_cast<int>(p.panel_class), p.collection, p.on_frame, p.off_frame};
    };
    for (int i = 0; i < 14; ++i) EXPECT_EQ(fields(built_in.panels[i]), fields(patched.panels[i])) << i;
    EXPECT_EQ(built_in.has_landscape_collections, patched.has_landscape_collections);
}

}  // namespace
}  // namespace talus::test
