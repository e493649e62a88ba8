// Plugins, and which files plugins and MML are allowed to name.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <boost/filesystem/operations.hpp>

#include "Scenario/ScenarioFolder.h"

namespace talus::test {
namespace {

namespace fs = boost::filesystem;
using testing::HasSubstr;

TEST_F(ScenarioFolder, PluginsGoByNameAtAnyDepthBetweenTheFoldersAndTheUser) {
    write_map();
    scratch.write("MML/a", raising("0-3", 1));
    write_plugin("z", plugin("name='B'"), "1-3", 2);
    write_plugin("a/b/c", plugin("name='a'"), "2-3", 3);
    write_plugin(".hidden", plugin("name='c'"), "4", 9);
    options.mml_files = {scratch.write("mine", raising("3", 4))};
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
        EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("Plugins/p/Plugin.xml"), reason));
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
    write_map({{"ShPa", BinaryLayout().text(0, "own")}});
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
    EXPECT_TRUE(message_matches(all_of(warnings), scratch.path("plugins/Hills.ZIP/x/Plugin.xml:1"), "../stray"));

    const Scenario scenario(options, warnings);
    Paths contents;
    for (const PatchFile& patch : scenario.shapes_patches(0)) contents.push_back(text_of(patch.bytes));
    EXPECT_EQ(contents, (Paths{"two", "one", "own"}));
    EXPECT_EQ(scenario.sounds_patches(0).size(), 1U);
    EXPECT_EQ(text_of(scenario.read("beep", &scenario.mml(0, warnings).front())), "the plugin's");
    EXPECT_EQ(text_of(scenario.read("beep")), "the scenario's");

    warnings = {};
    const std::string path = scratch.write("plugins/Hills.ZIP", ByteView(archive).slice(0, 200, "a half"));
    EXPECT_EQ(floors(), (V{0, 0, 0, 0, 0}));
    EXPECT_TRUE(message_matches(all_of(warnings), path, "damaged"));
}

TEST_F(ScenarioFolder, AZippedFileThatFailsItsChecksumIsRefusedByName) {
    write_map();
    std::string archive = text_of(zip_of({{"Plugin.xml", plugin("name='a'")}, {"a.mml", raising("0", 1)}}));
    archive[archive.find("b='1'") + 3] = '2';
    const std::string path = scratch.write("Plugins/a.zip", archive);
    EXPECT_TRUE(message_matches(error_of([&] { floors(); }), path + "/a.mml", "cannot unpack it"));
}

TEST_F(ScenarioFolder, AMapPatchReplacesAResourceOfTheMapsThatItNames) {
    write_map();
    scratch.write("Map.sceA.rsrc", fork_of("PICT", 1500, BinaryLayout().text(0, "old")));
    scratch.write("Plugins/p/new", "new");
    for (const auto& [checksum, expected] : Files{{"12648430", "new"}, {"5", "old"}}) {
        write_plugin("p",
                     plugin("name='p'", "<map_patch><checksum>1</checksum><checksum>" + checksum +
                                            "</checksum><resource type='PICT' id='1500' data='new'/></map_patch>"),
                     "0", 0);
        const Scenario scenario(options, warnings);
        EXPECT_EQ(text_of(scenario.map_resource("PICT", 1500)), expected);
        EXPECT_EQ(text_of(scenario.map_resource("PICT", 1501)), "nothing");
    }
}

TEST_F(ScenarioFolder, NamesMatchAcrossCaseAndAccentsButStayInTheFolder) {
    scratch.write("Sce\u0301ne/Map.sceA", wad_of({Corridor(1).chunks()}));
    scratch.write("Sce\u0301ne/Ωδή/E\u0301te\u0301.txt", "inside");
    const std::string outside = scratch.write("outside", "outside");
    const Scenario scenario({scratch.path("Sce\u0301ne/")}, warnings);
    EXPECT_EQ(scenario.name(), "Sce\u0301ne");
    EXPECT_EQ(text_of(scenario.read("./ωΔΉ\\étÉ.TXT")), "inside");
    EXPECT_EQ(text_of(scenario.read("ωδή/ete.txt")), "inside");
    for (const std::string& name :
         Paths{"../outside", "Ωδή/../../outside", "..\\outside", outside, "Ωδή", "", "ωδή/eta.txt"})
        EXPECT_EQ(text_of(scenario.read(name)), "nothing") << name;
}

/// Beside the scenario `s` lies `s2/secret`, whose folder's name starts like the scenario's.
class Confinement : public testing::Test {
protected:
    Confinement() {
        scratch.write("s/Map.sceA", wad_of({Corridor(2).chunks()}));
        const std::string secret = scratch.write("s2/secret", "<marathon><scenario name='Secret'/></marathon>");
        scratch.write("s/own/tune", "own");
        scratch.write("s/Plugins/p/own", "own");
        for (const std::string folder : {"s/", "s/Plugins/p/"}) {
            fs::create_symlink(secret, scratch.path(folder + "link"));
            fs::create_directory_symlink(scratch.path("s2"), scratch.path(folder + "door"));
        }
        fs::create_symlink("own/tune", scratch.path("s/alias"));
        escapes = {"../s2/secret",
                   "..\\s2\\secret",
                   "own/../../s2/secret",
                   "../../../s2/secret",
                   "..\\..\\..\\s2\\secret",
                   secret,
                   "link",
                   "LINK",
                   "door/secret",
                   "door\\secret"};
    }

    std::string for_each_escape(std::string_view start) const {
        std::string elements;
        for (const std::string& name : escapes) elements += fmt::format("<{}='{}'/>", start, name);
        return elements;
    }
    Scenario open(const std::string& folder = "s") { return {{scratch.path(folder)}, warnings}; }

    Scratch scratch;
    Paths escapes;
    Warnings warnings;
};

TEST_F(Confinement, MmlAndLevelScriptsNameOnlyTheScenariosFiles) {
    const std::string music = for_each_escape("music file") + "<music file='alias'/>";
    scratch.write("s/MML/a.mml", "<marathon><default_levels>" + music + "</default_levels></marathon>");
    scratch.write("s/Map.sceA.rsrc", fork_of("TEXT", 128,
                                             BinaryLayout().text(0, "<marathon_levels><level index='0'>" + music +
                                                                        "</level></marathon_levels>")));
    fs::create_directory_symlink("s", scratch.path("linked"));
    for (const std::string folder : {"s", "linked"}) {
        const Scenario scenario = open(folder);
        scenario.level(0, warnings);
        EXPECT_EQ(scenario.music_for(0).paths, std::vector(2, scratch.path(folder + "/alias")));
        for (const std::string& name : escapes) EXPECT_FALSE(scenario.read(name)) << name;
    }
    EXPECT_THAT(all_of(warnings), HasSubstr("\"link\", so that music is skipped; a link that leaves"));
}

TEST_F(Confinement, MmlNamesNoDataFileElsewhere) {
    const auto shapes_named = [&](const std::string& name) {
        scratch.write("s/MML/a.mml",
                      mml("<stringset index='129'><string index='0'>" + name + "</string></stringset>"));
        return open().shapes_path();
    };
    EXPECT_EQ(shapes_named("own/tune"), scratch.path("s/own/tune"));
    for (const std::string& name : escapes) EXPECT_EQ(shapes_named(name), std::nullopt) << name;
}

TEST_F(Confinement, APluginNamesOnlyItsOwnFilesLooseOrZipped) {
    escapes.insert(escapes.end(), {"../../own/tune", "../stray"});
    const std::string listing = "<plugin name='p'>" + for_each_escape("mml file") +
                                for_each_escape("shapes_patch file") + "<shapes_patch file='own'/></plugin>";
    scratch.write("s/Plugins/p/Plugin.xml", listing);
    scratch.write("s/Plugins/z.zip",
                  zip_of({{"z/Plugin.xml", listing},
                          {"z/own", "own"},
                          {"stray", "stray"},
                          {"z/../stray", "stray"},
                          {"../../s2/Plugin.xml", "<plugin name='q'><shapes_patch file='secret'/></plugin>"}}));
    const Scenario scenario = open();
    EXPECT_EQ(scenario.mml(0, warnings).size(), 0U);
    std::vector<std::string> patches;
    for (const PatchFile& patch : scenario.shapes_patches(0)) patches.push_back(patch.name);
    EXPECT_THAT(patches, testing::UnorderedElementsAre(scratch.path("s/Plugins/p/own"),
                                                       scratch.path("s/Plugins/z.zip/z/own")));
}

TEST_F(Confinement, DataFilesBesideTheMapMayBeLinks) {
    scratch.write("s/MML/a.mml", mml("<stringset index='129'><string index='0'>Art</string>"
                                     "<string index='9'>Mine.phyA</string></stringset>"));
    scratch.write("s2/physics", "physics 1\nchange monster fighter_minor health=77");
    fs::create_symlink("../s2/physics", scratch.path("s/Mine.phyA"));
    for (const char* name : {"s/Art.shpA", "s/Other.shpA", "s/Sounds", "s/Music.ogg"})
        fs::create_symlink("../s2/secret", scratch.path(name));
    const Scenario scenario = open();
    EXPECT_EQ(scenario.physics(0).monsters.at(8).health, 77);
    EXPECT_EQ(scenario.shapes_path(), scratch.path("s/Art.shpA"));
    EXPECT_EQ(scenario.sounds_path(), scratch.path("s/Sounds"));
    EXPECT_EQ(scenario.title_music(), scratch.path("s/Music.ogg"));
}

TEST_F(Confinement, TheStandardFoldersMayBeLinksButNamesStayInsideThem) {
    scratch.write("t/Map.sceA", wad_of({Corridor(2).chunks()}));
    scratch.write("kept/Music/album/a.ogg", "a");
    scratch.write("kept/MML/a.mml",
                  mml("<default_levels><music file='music/album/a.ogg'/><music file='Music/link'/>"
                      "<music file='Music/../MML/a.mml'/></default_levels>"));
    scratch.write("kept/Plugins/p/Plugin.xml", plugin("name='p'"));
    scratch.write("kept/Plugins/p/a.mml", raising("1", 1));
    fs::create_symlink("../../s2/secret", scratch.path("kept/Music/link"));
    for (const std::string folder : {"Music", "MML", "Plugins"})
        fs::create_directory_symlink("../kept/" + folder, scratch.path("t/" + folder));
    const Scenario scenario = open("t");
    EXPECT_EQ(scenario.music_for(0).paths, Paths{scratch.path("t/Music/album/a.ogg")});
    EXPECT_EQ(scenario.level(0, warnings).polygons[1].floor.surface.height_at(Point{}), fine_per_world);
}

}  // namespace
}  // namespace talus::test
