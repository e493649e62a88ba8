#include "MML/SettingsReader.h"
#include "Scenario/Scenario.h"

#include <boost/crc.hpp>

#include "Files/Disk.h"
#include "Support/Layout.h"
#include "Support/RealData.h"
#include "Support/Refusal.h"
#include "Support/Scratch.h"

namespace talus::test {
namespace {

using V = std::vector<int>;
using Paths = std::vector<std::string>;
using Files = std::vector<std::pair<std::string, std::string>>;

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

/// Stored, not compressed.
Bytes zip_of(const Files& files) {
    const auto little = [](Layout& out, int at, std::int64_t value) {
        out.u8(at, {value, value >> 8, value >> 16, value >> 24});
    };
    Layout body;
    Layout directory;
    for (const auto& [name, text] : files) {
        boost::crc_32_type crc;
        crc.process_bytes(text.data(), text.size());
        Layout common(26);
        little(common.u8(0, {10}), 10, crc.checksum());
        little(common, 14, count_of(text));
        little(common, 18, count_of(text));
        little(common, 22, count_of(name));
        Layout entry = Layout(46).text(0, "PK\1\2").put(6, common.bytes).text(46, name);
        little(entry, 42, body.size());
        directory.add(entry);
        body.add(Layout().text(0, "PK\3\4").add(common).text(30, name + text));
    }
    Layout end = Layout(22).text(0, "PK\5\6").u8(8, {count_of(files), 0, count_of(files)});
    little(end, 12, directory.size());
    little(end, 16, body.size());
    return body.add(directory).add(end).bytes;
}

std::string plugin(const std::string& attributes, const std::string& children = "") {
    return "<plugin " + attributes + "><mml file='a.mml'/>" + children + "</plugin>";
}

std::string text_of(const std::optional<Bytes>& bytes) {
    return bytes ? std::string(ByteView(*bytes).chars()) : "nothing";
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

    /// A plugin that raises some floors.
    void write_plugin(const std::string& folder, const std::string& xml, const std::string& polygons,
                      int height) const {
        scratch.write("Plugins/" + folder + "/Plugin.xml", xml);
        scratch.write("Plugins/" + folder + "/a.mml", raising(polygons, height));
    }

    /// Two levels, and TEXT resources from 128 up.
    void write_scripted_map(const std::vector<std::string>& texts, const Chunks& more = {}) const {
        std::vector<Chunks> entries{Corridor(3, "First").chunks(more), Corridor(3, "Second").chunks()};
        entries.resize(128, {{"none", Layout(1)}});
        for (const std::string& text : texts) entries.push_back({{"text", Layout().text(0, text)}});
        scratch.write("Map.sceA", wad_of(entries));
    }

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

TEST_F(ScenarioFolder, NamesMatchAcrossCaseAndAccentsButStayInTheFolder) {
    scratch.write("Sce\u0301ne/Map.sceA", wad_of({Corridor(1).chunks()}));
    scratch.write("Sce\u0301ne/Ωδή/E\u0301te\u0301.txt", "inside");
    const std::string outside = scratch.write("outside", "outside");
    const Scenario scenario({scratch.path("Sce\u0301ne/")}, warnings);
    EXPECT_EQ(scenario.name(), "Sce\u0301ne");
    EXPECT_EQ(text_of(scenario.read("./ωΔΉ\\étÉ.TXT")), "inside");
    for (const std::string& name :
         Paths{"../outside", "Ωδή/../../outside", "..\\outside", outside, "Ωδή", "", "ωδή/ete.txt"})
        EXPECT_EQ(text_of(scenario.read(name)), "nothing") << name;
}

TEST_F(ScenarioFolder, PluginsGoByNameAtAnyDepthBetweenTheFoldersAndTheUser) {
    write_map();
    scratch.write("MML/a", raising("0-3", 1));
    write_plugin("z", plugin("name='B'"), "1-3", 2);
    write_plugin("a/b/c", plugin("name='a'"), "2-3", 3);
    write_plugin(".hidden", plugin("name='c'"), "4", 9);
    choice.mml_files = {scratch.write("mine", raising("3", 4))};
    EXPECT_EQ(floors(), (V{1, 2, 3, 4, 0}));
    EXPECT_EQ(all_of(warnings), "");
}

TEST_F(ScenarioFolder, APluginThatIsLeftOutSaysWhy) {
    write_map();
    scratch.write("MML/a", mml("<scenario name='Mine' version='2'/>"));
    const Files cases{{plugin(""), "no name"},
                      {plugin("name='a' auto_enable='false'"), "auto_enable"},
                      {plugin("name='a' minimum_version='20990101'"), "later Aleph One"},
                      {plugin("name='a'", "<scenario name='Mine' version='1'/>"), "another scenario"},
                      {"<plugin name='a'>", "damaged"},
                      {"", "no <plugin>"}};
    for (const auto& [xml, reason] : cases) {
        warnings = {};
        write_plugin("p", xml, "0", 1);
        EXPECT_EQ(floors().at(0), 0);
        EXPECT_TRUE(says(all_of(warnings), scratch.path("Plugins/p/Plugin.xml"), reason));
    }
    for (const char* wanted : {"<scenario id='x'/><scenario name='Mine'/>", "<scenario version='1'/>"}) {
        write_plugin("p", plugin("name='a' minimum_version='20230119'", wanted), "0", 1);
        EXPECT_EQ(floors().at(0), 1) << wanted;
    }
}

TEST_F(ScenarioFolder, OfPluginsWithOneKindOfScriptOnlyTheLastCounts) {
    write_map();
    const auto writing = [](const std::string& what) {
        return "<solo_lua file='x'><write_access>" + what + "</write_access></solo_lua>";
    };
    write_plugin("0", plugin("name='0' hud_lua='x'"), "0", 1);
    write_plugin("1", plugin("name='1' hud_lua='x'"), "1", 1);
    write_plugin("2", plugin("name='2' solo_lua='x'"), "2", 1);
    write_plugin("3", plugin("name='3'", writing("fog")), "3", 1);
    write_plugin("4", plugin("name='4'", writing("music")), "4", 1);
    EXPECT_EQ(floors(), (V{0, 1, 0, 1, 1}));
}

TEST_F(ScenarioFolder, AZippedPluginBringsSlopesPatchesAndFiles) {
    write_map({{"ShPa", Layout().text(0, "own")}});
    scratch.write("beep", "the scenario's");
    const std::string children =
        "<mml file='B.mml'/><shapes_patch file='art/2'/><shapes_patch file='ART/1'/>"
        "<sounds_patch file='beep'/><sounds_patch file='../stray'/>";
    const Bytes archive = zip_of({{"x/Plugin.xml", plugin("name='Hills'", children)},
                                  {"x/a.mml", raising("1", 2)},
                                  {"x/B.mml", raising("0-1", 1)},
                                  {"x/art/1", "one"},
                                  {"x/art/2", "two"},
                                  {"x/beep", "the plugin's"},
                                  {"stray", "stray"}});
    scratch.write("plugins/Hills.ZIP", archive);
    EXPECT_EQ(floors(), (V{1, 2, 0, 0, 0}));
    EXPECT_TRUE(says(all_of(warnings), scratch.path("plugins/Hills.ZIP/x/Plugin.xml:1"), "../stray"));

    const Scenario scenario(choice, warnings);
    Paths contents;
    for (const Patch& patch : scenario.shapes_patches(0)) contents.push_back(text_of(patch.bytes));
    EXPECT_EQ(contents, (Paths{"two", "one", "own"}));
    EXPECT_EQ(scenario.sounds_patches(0).size(), 1U);
    EXPECT_EQ(text_of(scenario.read("beep", &scenario.mml(0, warnings).front())), "the plugin's");
    EXPECT_EQ(text_of(scenario.read("beep")), "the scenario's");

    warnings = {};
    const std::string path = scratch.write("plugins/Hills.ZIP", ByteView(archive).slice(0, 200, "a half"));
    EXPECT_EQ(floors(), (V{0, 0, 0, 0, 0}));
    EXPECT_TRUE(says(all_of(warnings), path, "damaged"));
}

TEST_F(ScenarioFolder, AMapPatchReplacesAResourceOfTheMapsThatItNames) {
    write_map();
    scratch.write("Map.sceA.rsrc", fork_of("PICT", 1500, Layout().text(0, "old")));
    scratch.write("Plugins/p/new", "new");
    for (const auto& [checksum, expected] : Files{{"12648430", "new"}, {"5", "old"}}) {
        write_plugin("p",
                     plugin("name='p'", "<map_patch><checksum>1</checksum><checksum>" + checksum +
                                            "</checksum><resource type='PICT' id='1500' data='new'/></map_patch>"),
                     "0", 0);
        const Scenario scenario(choice, warnings);
        EXPECT_EQ(text_of(scenario.map_resource("PICT", 1500)), expected);
        EXPECT_EQ(text_of(scenario.map_resource("PICT", 1501)), "nothing");
    }
}

TEST_F(ScenarioFolder, ALevelScriptBringsMmlMusicAndEndScreens) {
    const auto energy = [](const std::string& attributes) { return mml("<player " + attributes + "/>"); };
    write_scripted_map(
        {"<marathon_levels><level index='0'><mml resource='130'/><music file='b.ogg'/></level>"
         "<default><mml resource='129'/><music file='A.ogg'/></default>"
         "<level index='0'><random_order on='true'/><music file='gone.ogg'/><mml resource='200'/></level>"
         "<level index='1'><mml resource='131'/></level><end_screens index='50' count='3'/></marathon_levels>",
         energy("energy='2' oxygen='2' stripped='2'"), energy("oxygen='3' stripped='3'"), raising("1", 1)},
        embedding(energy("stripped='4'")));
    scratch.write("MML/a", energy("energy='1' vulnerability='1'") +
                               mml("<default_levels><music file='c.ogg'/></default_levels>"));
    const Paths music{scratch.write("a.ogg", "a"), scratch.write("c.ogg", "c"), scratch.write("b.ogg", "b")};
    const Scenario scenario(choice, warnings);
    const auto figures = [&](int level) {
        const PlayerSettings player = scenario.settings(level, warnings).play.player;
        return V{player.vulnerability, player.starting_health, player.starting_oxygen, player.stripped_health};
    };
    EXPECT_EQ(figures(0), (V{1, 2, 3, 4}));
    EXPECT_EQ(figures(1), (V{1, 2, 2, 2}));
    EXPECT_TRUE(says(all_of(warnings), choice.path + " (TEXT 128)", "no TEXT resource 200"));
    EXPECT_TRUE(says(all_of(warnings), choice.path + " (TEXT 128)", "gone.ogg"));
    EXPECT_EQ(scenario.music_for(0).paths, music);
    EXPECT_TRUE(scenario.music_for(0).is_shuffled);
    EXPECT_EQ(scenario.music_for(1).paths, (Paths{music[0], music[1]}));
    EXPECT_FALSE(scenario.music_for(1).is_shuffled);
    EXPECT_EQ((V{scenario.end_screens().first, scenario.end_screens().count}), (V{50, 3}));
    EXPECT_EQ(floors(0), (V{0, 0, 0}));
    EXPECT_EQ(floors(1), (V{0, 1, 0}));
}

TEST_F(ScenarioFolder, ALevelsOwnMmlNamesMusicForItAlone) {
    write_scripted_map({}, embedding(mml("<default_levels><music file='a.ogg'/></default_levels>")));
    const Paths music{scratch.write("a.ogg", "a")};
    const Scenario scenario(choice, warnings);
    EXPECT_EQ(scenario.music_for(0).paths, music);
    EXPECT_EQ(scenario.music_for(1).paths, Paths{});
}

TEST_F(ScenarioFolder, WhatIsNotSupportedIsSaidOnce) {
    write_scripted_map(
        {"<marathon_levels><level index='1'><movie file='m'/><lua resource='5'/></level></marathon_levels>"},
        {{"LUAS", Layout(80)}});
    const std::string first =
        scratch.write("MML/a", mml("<opengl><model/><texture normal_image='x'/></opengl><cheats/>"));
    scratch.write(
        "MML/b", mml("<opengl><model/><texture opac_type='1'/></opengl><player/>") + "<other><interface/></other>");
    const Scenario scenario(choice, warnings);
    ASSERT_EQ(count_of(warnings.messages()), 2);
    EXPECT_TRUE(says(warnings.messages()[0], first, ": 3D models; replacement textures; <cheats>"));
    EXPECT_TRUE(says(warnings.messages()[1], choice.path, ": movies; Lua"));
    Warnings later;
    scenario.level(0, later);
    EXPECT_EQ(all_of(later), "");
}

TEST_F(ScenarioFolder, PlacementsSoundsAndLabelsAreReadDespiteSlips) {
    Corridor corridor(2);
    corridor.polygons.i16(122, {0, 0}).i16(128 + 122, {7, -2});
    const Layout placements =
        Layout().i16(12 * 5, {1, 2, 3, 4, -1, 65535}).i16(12 * 64, {0, 9, 0, 0, 0, 0, 0, -3, 0, 6, 0, 0, 0});
    const Layout labels = Layout(144).i16(2, {100, -200, 1}).text(8, "Caf\x8E").i16(72 + 6, {2});
    scratch.write(
        "Map.sceA",
        wad_of({corridor.chunks({{"plac", placements},
                                 {"ambi", Layout(17).i16(2, {3, 128})},
                                 {"bonk", Layout(32).i16(0, {1, 4, 5, 6, 7, 8, 9, 10}).i32(16, {32768, 11})},
                                 {"NOTE", labels}})}));
    const Level level = Scenario(choice, warnings).level(0, warnings);
    const Placement& item = level.item_placements.at(5);
    EXPECT_EQ((V{item.may_appear_anywhere, item.at_start, item.least, item.most, item.stock, item.chance}),
              (V{1, 2, 3, 4, none, 65535}));
    EXPECT_EQ((V{level.monster_placements.at(0).at_start, level.monster_placements.at(1).at_start,
                 level.monster_placements[1].most}),
              (V{0, 0, 6}));
    EXPECT_EQ((V{level.ambient_sounds.at(0).sound, level.ambient_sounds[0].volume}), (V{3, 128}));
    const RandomSound& r = level.random_sounds.at(0);
    EXPECT_EQ((V{r.has_direction, r.sound, r.volume, r.extra_volume, r.ticks, r.extra_ticks, r.direction,
                 r.extra_direction, r.pitch, r.extra_pitch}),
              (V{0, 4, 5, 6, 7, 8, 9, 10, 32768, 11}));
    EXPECT_EQ((V{level.polygons[0].ambient_sound, level.polygons[0].random_sound, level.polygons[1].ambient_sound,
                 level.polygons[1].random_sound}),
              (V{0, 0, none, none}));
    ASSERT_EQ(level.labels.size(), 1U);
    EXPECT_EQ(level.labels[0].text, "Café");
    EXPECT_EQ(level.labels[0].position, (Point{100, -200}));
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
        for (const std::string& message : warnings.messages()) EXPECT_TRUE(says(message, "", "not supported"));
    }
}

TEST(RealScenarios, Marathon1sFilesAreFound) {
    REQUIRE_REAL_DATA();
    Warnings warnings;
    const Scenario scenario({real_file("marathon")}, warnings);
    EXPECT_EQ(scenario.name(), "Marathon");
    EXPECT_EQ(scenario.sounds_path(), real_file("marathon/Sounds.sndz"));
    EXPECT_EQ(scenario.marathon_1_resources_path(), real_file("marathon/Marathon.appl"));
    EXPECT_FALSE(scenario.title_music());
    EXPECT_FALSE(scenario.level(0, warnings).terminals.empty());
    int with_song_3 = 0;
    for (const int number : scenario.map().level_numbers()) {
        if (scenario.map().level(number).landscape != 3) continue;
        ++with_song_3;
        EXPECT_EQ(scenario.music_for(number).paths, Paths{real_file("marathon/Music/03.ogg")});
    }
    EXPECT_GT(with_song_3, 0);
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
