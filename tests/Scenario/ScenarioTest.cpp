// How a scenario finds its files, and combines its MML and slopes.
#include "MML/Settings/SettingsReader.h"
#include "Scenario/ScenarioFolder.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

TEST_F(ScenarioFolder, LaterSourcesOfSlopesReplaceEarlierOnes) {
    write_map(embedding(raising("1-4", 1)));
    scratch.write("MML/a.mml", raising("2-4", 2));
    scratch.write("Map.slopes.mml", raising("3-4", 3));
    options.slopes_files = {scratch.write("mine.mml", raising("4", 4))};
    EXPECT_EQ(floors(), (V{0, 1, 2, 3, 4}));
    options.without_slopes = true;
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
        EXPECT_TRUE(message_matches(error_of([&] { floors_with("Map.slopes.mml", raising("0", 1, label)); }),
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
    // A scenario's MML folder may serve other maps too, but a side file cannot.
    EXPECT_EQ(floors_with("MML/a", raising("99", 1, "index='0'", "map='5'")), (V{0, 0}));
    EXPECT_EQ(floors_with("MML/a", raising("99", 1, "name='Third'")), (V{0, 0}));
    EXPECT_TRUE(
        message_matches(error_of([&] { floors_with("Map.slopes.mml", raising("0", 1, "index='0'", "map='5'")); }),
                        scratch.path("Map.slopes.mml:1:"), "another map"));
}

TEST_F(ScenarioFolder, BrokenMmlIsSkippedUnlessItHoldsSlopes) {
    write_map();
    const std::string path = scratch.write("MML/a", "<marathon><view>");
    EXPECT_EQ(count_of(floors()), 5);
    EXPECT_TRUE(message_matches(all_of(warnings), path, "skipped"));
    scratch.write("MML/a", "<marathon><slopes>");
    EXPECT_TRUE(message_matches(error_of([&] { floors(); }), path, "broken"));
}

TEST_F(ScenarioFolder, AnErrorInEmbeddedSlopesNamesTheMapAndTheScript) {
    write_map(embedding(raising("5", 1)));
    EXPECT_TRUE(message_matches(error_of([&] { floors(); }), options.path, "\"script\"):2:"));
}

TEST_F(ScenarioFolder, MmlNamesTheFilesInAnyLetterCase) {
    write_map();
    scratch.write("data/other.sceA", wad_of({Corridor(2).chunks()}));
    scratch.write("scripts/names",
                  mml("<stringset index='129'><string index='5'>Data/Other</string></stringset><stringset "
                      "index='128'><string index='5'>Map</string></stringset>"));
    options.path = scratch.path("");
    EXPECT_EQ(count_of(floors()), 2);
}

TEST_F(ScenarioFolder, PhysicsComesFromTheUserElseTheLevelElseTheFolder) {
    const auto with_speed = [](int speed) { return Chunks{{"PXpx", BinaryLayout(104).i32(0, {speed})}}; };
    const auto speed = [&] { return Scenario(options, warnings).physics(0).walking.max_forward_speed; };
    write_map();
    EXPECT_EQ(speed(), 4681);
    scratch.write("Physics Model.phyA", wad_of({with_speed(1)}));
    EXPECT_EQ(speed(), 1);
    write_map(with_speed(2));
    EXPECT_EQ(speed(), 2);
    options.physics_file = scratch.write("mine", wad_of({with_speed(3)}));
    EXPECT_EQ(speed(), 3);
}

TEST_F(ScenarioFolder, MmlPatchesOnlyWhatItNamesWithGoodValues) {
    write_map(embedding(mml("<liquids><liquid index='1' frame='3'/></liquids>")));
    scratch.write("MML/a",
                  mml("<liquids><liquid index='1' coll='20' frame='2'/><liquid index='0' coll='32' "
                      "frame='1.0'/><liquid index='5' coll='1'/></liquids>") +
                      mml("<Control_Panels><panel INDEX='53' type='8' active_frame=' 010 ' "
                          "active_frame='3'/></Control_Panels><texture_loading landscapes='no'><texture_env "
                          "index='1' which='2' coll='8'/></texture_loading>") +
                      "<other><texture_loading landscapes='0'/></other>");
    const ScenarioSettings found = settings();
    EXPECT_EQ(found.medias[0].texture, ShapeId::of(17, 19));
    EXPECT_EQ(found.medias[1].texture, ShapeId::of(20, 3));
    EXPECT_EQ(found.panels.at(53).panel_class, ControlPanelClass::terminal);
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
    const ScenarioSettings found = settings();
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(27, 0)).horizontal_exponent, 1);
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(28, 0)).horizontal_exponent, 2);
    EXPECT_TRUE(found.style_of_landscape(ShapeId::of(28, 1)).repeats_vertically);
    EXPECT_EQ(found.style_of_landscape(ShapeId::of(28, 1)).azimuth_degrees, 90);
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
    const Scenario scenario(options, warnings);
    const auto figures = [&](int level) {
        const PlayerSettings player = scenario.settings(level, warnings).play.player;
        return V{player.vulnerability, player.starting_health, player.starting_oxygen, player.stripped_health};
    };
    EXPECT_EQ(figures(0), (V{1, 2, 3, 4}));
    EXPECT_EQ(figures(1), (V{1, 2, 2, 2}));
    EXPECT_TRUE(message_matches(all_of(warnings), options.path + " (TEXT 128)", "no TEXT resource 200"));
    EXPECT_TRUE(message_matches(all_of(warnings), options.path + " (TEXT 128)", "gone.ogg"));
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
    const Scenario scenario(options, warnings);
    EXPECT_EQ(scenario.music_for(0).paths, music);
    EXPECT_EQ(scenario.music_for(1).paths, Paths{});
}

TEST_F(ScenarioFolder, WhatIsNotSupportedIsSaidOnce) {
    write_scripted_map(
        {"<marathon_levels><level index='1'><movie file='m'/><lua resource='5'/></level></marathon_levels>"},
        {{"LUAS", BinaryLayout(80)}});
    const std::string first = scratch.write(
        "MML/a", mml("<opengl><model/><texture coll='1' bitmap='0' normal_image='x'/></opengl><cheats/>"));
    scratch.write("MML/b", mml("<opengl><model/></opengl><player/><cheats/>"));
    const Scenario scenario(options, warnings);
    ASSERT_EQ(count_of(warnings.messages()), 2);
    EXPECT_TRUE(message_matches(
        warnings.messages()[0], first,
        ": 3D models (<model> in <opengl>); replacement textures (<texture normal_image>); <cheats>"));
    EXPECT_TRUE(message_matches(warnings.messages()[1], options.path, ": movies (<movie> in <level>); Lua"));
    Warnings later;
    scenario.level(0, later);
    EXPECT_EQ(all_of(later), "");
}

TEST_F(ScenarioFolder, PlacementsSoundsAndAnnotationsAreReadDespiteMistakes) {
    Corridor corridor(2);
    corridor.polygons.i16(122, {0, 0}).i16(128 + 122, {7, -2});
    const BinaryLayout placements =
        BinaryLayout().i16(12 * 5, {1, 2, 3, 4, -1, 65535}).i16(12 * 64, {0, 9, 0, 0, 0, 0, 0, -3, 0, 6, 0, 0, 0});
    const BinaryLayout annotations = BinaryLayout(144).i16(2, {100, -200, 1}).text(8, "Caf\x8E").i16(72 + 6, {2});
    scratch.write(
        "Map.sceA",
        wad_of({corridor.chunks({{"plac", placements},
                                 {"ambi", BinaryLayout(17).i16(2, {3, 128})},
                                 {"bonk", BinaryLayout(32).i16(0, {1, 4, 5, 6, 7, 8, 9, 10}).i32(16, {32768, 11})},
                                 {"NOTE", annotations}})}));
    const Level level = Scenario(options, warnings).level(0, warnings);
    const Placement& item = level.item_placements.at(5);
    EXPECT_EQ(
        (V{item.has_random_location, item.initial_count, item.min_count, item.max_count, item.stock, item.chance}),
        (V{1, 2, 3, 4, none, 65535}));
    EXPECT_EQ((V{level.monster_placements.at(0).initial_count, level.monster_placements.at(1).initial_count,
                 level.monster_placements[1].max_count}),
              (V{0, 0, 6}));
    EXPECT_EQ((V{level.ambient_sounds.at(0).sound, level.ambient_sounds[0].volume}), (V{3, 128}));
    const RandomSound& r = level.random_sounds.at(0);
    EXPECT_EQ((V{r.has_direction, r.sound, r.volume, r.extra_volume, r.ticks, r.extra_ticks, r.direction,
                 r.extra_direction, r.pitch, r.extra_pitch}),
              (V{0, 4, 5, 6, 7, 8, 9, 10, 32768, 11}));
    EXPECT_EQ((V{level.polygons[0].ambient_sound, level.polygons[0].random_sound, level.polygons[1].ambient_sound,
                 level.polygons[1].random_sound}),
              (V{0, 0, none, none}));
    ASSERT_EQ(level.annotations.size(), 1U);
    EXPECT_EQ(level.annotations[0].text, "Café");
    EXPECT_EQ(level.annotations[0].position, (Point{100, -200}));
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
                       count_of(level.platforms), count_of(level.medias)};
        for (int i = 0; i < count_of(counts); ++i)
            EXPECT_EQ(counts[i], std::stoi(row.at(3 + i))) << "column " << 3 + i;
        EXPECT_EQ(count_sloped_polygons(level), 0);
        EXPECT_EQ(scenario.physics(std::stoi(row[1])).is_marathon_1, level.is_marathon_1);
        for (const std::string& message : warnings.messages())
            EXPECT_TRUE(message_matches(message, "", "not supported"));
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
    ScenarioSettings patched = standard_settings(false);
    apply_mml(parse_xml(path, read_file(path)), patched);
    const ScenarioSettings built_in = standard_settings(true);
    const auto fields = [](const ControlPanelType& p) {
        return V{static_cast<int>(p.panel_class), p.collection, p.on_frame, p.off_frame};
    };
    for (int i = 0; i < 14; ++i) EXPECT_EQ(fields(built_in.panels[i]), fields(patched.panels[i])) << i;
    EXPECT_EQ(built_in.has_landscape_collections, patched.has_landscape_collections);
}

}  // namespace
}  // namespace talus::test
