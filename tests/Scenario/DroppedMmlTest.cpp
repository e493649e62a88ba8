// Whatever part of a scenario's MML has no effect is named in a message.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "Scenario/ScenarioFolder.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class DroppedMml : public ScenarioFolder {
protected:
    DroppedMml() { write_map(); }

    std::string messages() {
        warnings = {};
        floors();
        return all_of(warnings);
    }

    std::string messages_for(const std::string& sections) {
        scratch.write("MML/a.mml", mml(sections));
        return messages();
    }
};

TEST_F(DroppedMml, ABadValueIsNamedWithItsLineAndARemedy) {
    const std::vector<std::array<std::string, 3>> cases{
        {"<player light='0,5'/>", "light=\"0,5\" in <player>", "a point and not a comma"},
        {"<player energy='7,5'/>", "energy=\"7,5\"", "a whole number from 0 to 32767"},
        {"<player light='-1'/>", "light=\"-1\"", "from 0 to 32767"},
        {"<player can_swim='yes'/>", "can_swim=\"yes\"", "true, false, 1 or 0"},
        {"<player energy='1' energy='2'/>", "energy=\"2\"", "the first counts"},
        {"<player enrgy='1'/>", "enrgy=\"1\"", "did you mean energy?"},
        {"<playr/>", "<playr>", "did you mean <player>?"},
        {"<player>200</player>", "the text \"200\"", "ignored"},
        {"<player><shape type='1' subtype='5' value='1'/></player>", "subtype=\"5\"", "from 0 to 4"},
        {"<opengl><fog depth='7,5'/></opengl>", "depth=\"7,5\" in <fog>", "point"},
        {"<landscapes><landscape coll='27' azimuth='east'/></landscapes>", "azimuth=\"east\"", "a number"},
        {"<sounds got_item='0x10'/>", "got_item=\"0x10\"", "whole number"},
        {"<sounds><sound index='1'/></sounds>", "<sound> has no file", "skipped"},
        {"<items><item index='36' maximum='1'/></items>", "index=\"36\"", "the element is skipped"},
        {"<items><item maximum='1'/></items>", "<item> has no index", "skipped"},
        {"<items><item index='1'><shape coll='7'/></item></items>", "<shape> has no seq", "skipped"},
        {"<overhead_map><color index='0' red='50%'/></overhead_map>", "red=\"50%\"", "a number"},
        {"<interface><color index='18' blue=''/></interface>", "blue=\"\"", "a number"},
        {"<default_levels><random_order on='2'/></default_levels>", "on=\"2\"", "true"}};
    for (const auto& [sections, name, remedy] : cases) {
        EXPECT_TRUE(message_matches(messages_for("\n\n" + sections), scratch.path("MML/a.mml:3:"), name));
        EXPECT_THAT(all_of(warnings), HasSubstr(remedy));
        EXPECT_EQ(warnings.messages().size(), 1U) << all_of(warnings);
    }
}

TEST_F(DroppedMml, WhatNoReaderUsesIsNamedAsNotSupported) {
    const Files cases{{"<landscapes><landscape coll='27' projection='1'/></landscapes>", "<landscape projection>"},
                      {"<opengl><texture coll='9' bitmap='0' opac_type='1'/></opengl>", "<texture opac_type>"},
                      {"<opengl><texture coll='17' bitmap='19' opac_scale='1'/></opengl>", "<texture opac_scale>"},
                      {"<view><fov normal='90' tunnel='30'/></view>", "zoom (<fov tunnel>)"},
                      {"<stringset index='128'/><stringset index='131'/>", "<stringset index=\"128 131\">"},
                      {"<stringset index='129'><string index='4'>a</string></stringset>", "<string index=\"4\">"},
                      {"<dynamic_limits><paths value='9'/></dynamic_limits>", "<paths> in <dynamic_limits>"},
                      {"<interface><color index='0' red='1'/></interface>", "<color index=\"0\"> in <interface>"},
                      {"<sounds><dialog index='0' sound='1'/></sounds>", "<dialog sound>"},
                      {"<default_levels><mml resource='9'/></default_levels>", "<mml> in <default_levels>"},
                      {"</marathon><player energy='1'/><marathon>", "<player> as the root"}};
    for (const auto& [sections, name] : cases) {
        EXPECT_TRUE(
            message_matches(messages_for(sections), scratch.path("MML/a.mml: warning: not supported"), name));
        EXPECT_EQ(warnings.messages().size(), 1U) << all_of(warnings);
    }
}

TEST_F(DroppedMml, WhatAnyReaderUsesGetsNoMessage) {
    scratch.write("a.ogg", "");
    EXPECT_EQ(messages_for(R"(
        <scenario name='A' id='a' version='1'/>
        <PLAYER Can_Swim='FALSE'><damage index='0' death_action='-1'/></PLAYER>
        <liquids><liquid index='1' coll='9' frame='2'><sound type='0' which='1'/><effect type='0' which='1'/></liquid></liquids>
        <opengl><txtr_clear/><texture coll='9' bitmap='2' opac_type='1' opac_shift='0.1'/><fog><color red='1'/></fog></opengl>
        <platforms><platform index='0' item='1' moving='2'><damage base='3'/></platform></platforms>
        <stringset index='135'><string index='0'>Title</string></stringset>
        <overhead_map><aliens on='True'/><line_width index='0' scale='0' width='2'/></overhead_map>
        <sounds><sound_clear/></sounds><default_levels><music file='a.ogg'/></default_levels>
        <slopes><physics friction='1'/></slopes>)"),
              "");
    EXPECT_FALSE(settings().play.player.can_swim);
}

TEST_F(DroppedMml, AnOptionalElementHidesWhatIsNotSupportedButNoMistake) {
    EXPECT_EQ(messages_for("<console optional='true'/><view optional='1'><font/><fov tunnel='9'/></view>"), "");
    EXPECT_THAT(messages_for("<view optional='true'><fov normal='wide'/></view>"), HasSubstr("\"wide\""));
    EXPECT_THAT(messages_for("<console/><view optional='true'><font/></view>"), HasSubstr("<console>"));
}

TEST_F(DroppedMml, TheBuiltInAndBundledMmlGetsNoMessage) {
    options.mml_files = {TALUS_SOURCE_DIR "/data/rules/Infinity.mml", TALUS_SOURCE_DIR "/data/rules/Marathon1.mml"};
    for (const char* folder : {"/data/campaign", "/data/mml"}) {
        for (const std::string& path : files_in(std::string(TALUS_SOURCE_DIR) + folder)) {
            if (path.ends_with(".mml")) options.mml_files.push_back(path);
        }
    }
    EXPECT_EQ(messages(), "");
}

TEST_F(DroppedMml, ARepeatedMistakeIsOneMessage) {
    std::string faders;
    for (int i = 0; i < 30; ++i) faders += fmt::format("<fader index='{0}' initial_opacity='0,{0}'/>\n", i);
    EXPECT_THAT(messages_for("<faders>" + faders + "</faders>"),
                HasSubstr("\"0,7\" in <fader> on line 8, and 22 more"));
    EXPECT_EQ(warnings.messages().size(), 1U);
}

TEST_F(DroppedMml, EverySourceIsCovered) {
    const auto mistake = [](const std::string& value) { return mml("<player energy='" + value + "'/>"); };
    write_scripted_map(
        {"<marathon_levels><level index='0'><mml resource='129'/></level><level index='script'/></marathon_levels>",
         mistake("resource")},
        embedding(mistake("embedded")));
    scratch.write("Map.mml", mistake("beside"));
    scratch.write("Map.slopes.mml", raising("0", 1, "index='0'") + mml("<view map='0'/>"));
    scratch.write("Plugins/p/Plugin.xml", plugin("name='p' description='d' auto_enable='listing'"));
    scratch.write("Plugins/p/a.mml", mistake("plugin"));
    options.mml_files = {scratch.write("mine", mistake("given")), scratch.write("no XML", "energy=5")};
    const std::string all = messages();
    for (const char* name : {"\"script\"", "\"resource\"", "\"embedded\"", "\"beside\"", "<view>", "\"listing\"",
                             "\"plugin\"", "\"given\"", "no XML"})
        EXPECT_THAT(all, HasSubstr(name));
    EXPECT_EQ(warnings.messages().size(), 9U) << all;
}

TEST_F(DroppedMml, CheckReportsItInAScenarioAndInAMergeFolder) {
    const std::string text =
        mml("<player light='0,5'/><landscapes><landscape coll='27' projection='1'/></landscapes>");
    scratch.write("MML/a.mml", text);
    scratch.write("Merge/00 One/One.sceA", read_file(options.path));
    scratch.write("Merge/00 One/a.mml", text);
    for (const char* subject : {"Map.sceA", "Merge"}) {
        const ProcessResult outcome = scratch.run("talus-map", {"check", subject});
        EXPECT_EQ(outcome.status, 0) << outcome.output;
        EXPECT_THAT(outcome.output, HasSubstr("light=\"0,5\""));
        EXPECT_THAT(outcome.output, HasSubstr("<landscape projection>"));
        EXPECT_THAT(outcome.output, HasSubstr("1 warning, 1 note"));
    }
}

TEST_F(DroppedMml, RealMmlGetsAtMostOneLineAFile) {
    REQUIRE_REAL_DATA();
    for (const char* name : {"marathon/Scripts/Marathon.mml", "mml/Marathon 2.mml",
                             "mml/Transparent Liquids/Transparent_Liquids.mml"}) {
        options.mml_files = {real_file(name)};
        EXPECT_THAT(messages(), Not(HasSubstr("ignored")));
        EXPECT_LE(warnings.messages().size(), 1U) << all_of(warnings);
    }
}

TEST_F(DroppedMml, WhatIsReadTooLateToCountIsNamed) {
    const std::string identity = "\n<scenario name='Other'/>";
    const std::string file_names = "\n\n<stringset index='129'><string index='0'>Art</string></stringset>";
    const std::string art = scratch.write("Art", "");

    // A level's MML can change neither the scenario's identity nor its files.
    write_map(embedding(mml(identity + file_names)));
    scratch.write("Map.mml", mml(identity + file_names));
    for (const std::string place : {"embedded \"script\")", "Map.mml"}) {
        EXPECT_THAT(messages(), HasSubstr(place + ":2: warning: <scenario> is skipped in a level's MML"));
        EXPECT_THAT(messages(), HasSubstr(place + ":4: warning: the file names in <stringset index=\"129\">"));
    }
    EXPECT_EQ(warnings.messages().size(), 4U) << all_of(warnings);
    EXPECT_EQ(Scenario(options, warnings).shapes_path(), std::nullopt);

    // A plugin's MML can change only the files.
    write_map();
    scratch.write("Map.mml", mml(""));
    scratch.write("Plugins/p/Plugin.xml", plugin("name='p'"));
    const std::string path = scratch.write("Plugins/p/a.mml", mml(identity + file_names));
    EXPECT_TRUE(message_matches(messages(), path + ":2:", "<scenario> is skipped in a plugin's MML"));
    EXPECT_EQ(warnings.messages().size(), 1U) << all_of(warnings);
    EXPECT_EQ(Scenario(options, warnings).name(), "Map");
    EXPECT_EQ(Scenario(options, warnings).shapes_path(), art);
}

TEST_F(DroppedMml, MistakesInAPluginsScenarioElementAreNamed) {
    scratch.write("Plugins/p/a.mml", mml(""));
    scratch.write("Plugins/p/Plugin.xml", plugin("name='p'", "<scenario nme='A' version='1'/>"));
    EXPECT_THAT(messages(), HasSubstr("<scenario> has no name or id"));
    EXPECT_THAT(messages(), HasSubstr("did you mean name?"));
}

TEST_F(DroppedMml, SlopeAttributesWithNoEffectAreNamed) {
    const auto polygon = [&](const std::string& surface) {
        return messages_for("<slopes><level><polygon index='0'>" + surface + "</polygon></level></slopes>");
    };
    const std::string key = "<key seconds='1' b='0.5'/></motion></floor>";
    EXPECT_THAT(polygon("<floor><motion trigger='tag' tag='1' mode='loop'>" + key), HasSubstr("mode is ignored"));
    EXPECT_EQ(polygon("<floor flat='keep'><motion trigger='enter' mode='loop'>" + key), "");
    EXPECT_THAT(polygon("<liquid flat='keep'/>"), HasSubstr("flat is ignored in <liquid>"));
}

}  // namespace
}  // namespace talus::test
