// Switches, rechargers, and the MML settings for platforms, media and control panels.
#include <gtest/gtest.h>

#include "GameWorld/Mechanisms/ControlPanels.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "Support/Mml.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

using enum PlatformFlag;

// Standard panel types.
constexpr int oxygen = 0;
constexpr int shield = 1;
constexpr int chip_slot = 3;
constexpr int light_switch = 4;
constexpr int platform_switch = 5;
constexpr int tag_switch = 6;
constexpr int triple_shield = 12;
constexpr int lift_tag = 7;

/// A room with a panel in its wall at u = 0. Polygon 1 is a lift that runs for 16 ticks.
Level panel_room(int type, int parameter, std::uint16_t flags = 0, double grade = 0, double height = 0.8) {
    Level level = build_level({}, {{-4, 0, ramp(grade), ramp(grade, height + 0.01)}, {8, 9}});
    Side& side = level.sides[level.polygons[0].edges[1].side];
    side.flags = flags | Side::is_control_panel;
    side.panel_type = type;
    side.panel_parameter = parameter;
    level.polygons[1].type = PolygonType::platform;
    level.platforms = {{.polygon = 1,
                        .flags = bit_of(moves_floor) | bit_of(stops_at_each_end),
                        .speed_per_tick = 64,
                        .tag = lift_tag,
                        .floor = {0, 1024}}};
    return level;
}

Walker before(const Level& level, double distance = 1) {
    return {{}, level, {-distance, 0}};
}

/// Runs the script, and checks that the picture agrees with the state.
bool is_on_after(std::string_view script, Walker& walker) {
    walker.run(script);
    const Side& side = walker.world.level.sides[walker.world.panels.at(0).side];
    const ControlPanelType& type = walker.world.settings.panels[side.panel_type];
    const bool on = (side.flags & Side::switch_is_on) != 0;
    EXPECT_EQ(side.primary.texture, ShapeId::of(type.collection, on ? type.on_frame : type.off_frame));
    return on;
}

constexpr std::string_view press = "1 -; 1 action";

TEST(ControlPanels, ALightSwitchTogglesItsLightAndFollowsIt) {
    Walker walker = before(panel_room(light_switch, 0));
    EXPECT_TRUE(is_on_after("1 -", walker));
    EXPECT_FALSE(is_on_after("10 action", walker));
    EXPECT_FALSE(walker.world.lights[0].is_on());
    switch_light(walker.world, 0, true);
    EXPECT_TRUE(is_on_after("1 -", walker));
}

TEST(ControlPanels, APlatformSwitchIsOnWhileItsPlatformRuns) {
    Walker walker = before(panel_room(platform_switch, 1));
    EXPECT_TRUE(is_on_after("1 action; 15 -", walker));
    EXPECT_FALSE(is_on_after("1 -", walker));
    EXPECT_TRUE(is_on_after(press, walker));
    EXPECT_FALSE(is_on_after(press, walker));
    EXPECT_FALSE(walker.world.platforms[0].is_active);
}

TEST(ControlPanels, ATagSwitchWorksAgainAfterItsPlatformHasStoppedByItself) {
    Walker walker = before(panel_room(tag_switch, lift_tag));
    EXPECT_TRUE(is_on_after("1 action; 30 -", walker));
    EXPECT_FALSE(is_on_after(press, walker));
    EXPECT_TRUE(is_on_after(press, walker));
    EXPECT_TRUE(walker.world.platforms[0].is_active);
}

TEST(ControlPanels, ATagSwitchFlipsIfSomethingObeysOrItsTagIsZero) {
    for (const int tag : {0, 3, 4}) {
        Level level = panel_room(tag_switch, tag, Side::switch_is_on);
        level.lights[0].tag = 3;
        Walker walker = before(level);
        EXPECT_EQ(is_on_after(press, walker), tag == 4);
        EXPECT_EQ(walker.world.lights[0].is_on(), tag != 3);
    }
}

TEST(ControlPanels, SideFlagsLimitWhatWorksIt) {
    const auto works = [](int type, std::uint16_t flags, Fixed light = fixed_one) {
        Level level = panel_room(type, lift_tag, flags);
        for (LightTransition& stage : level.lights[0].transitions) stage.target = light;
        Walker walker = before(level);
        return is_on_after(press, walker);
    };
    EXPECT_FALSE(works(tag_switch, Side::only_projectiles_toggle));
    EXPECT_FALSE(works(tag_switch, Side::needs_bright_light, 3 * fixed_one / 4));
    EXPECT_TRUE(works(tag_switch, Side::needs_bright_light, 3 * fixed_one / 4 + 1));
    EXPECT_FALSE(works(tag_switch, Side::needs_half_light, fixed_one / 2));
    EXPECT_TRUE(works(tag_switch, Side::needs_half_light, fixed_one / 2 + 1));
    EXPECT_FALSE(works(chip_slot, 0));
    for (const auto& [type, flags] :
         {std::pair(chip_slot, Side::item_is_optional), {tag_switch, Side::works_once}}) {
        Walker walker = before(panel_room(type, lift_tag, flags));
        EXPECT_TRUE(is_on_after(press, walker));
        EXPECT_TRUE(is_on_after(press, walker));
    }
}

TEST(ControlPanels, ReachCountsHeightDouble) {
    const auto reaches = [](double distance, double height) {
        Walker walker = before(panel_room(tag_switch, 0, 0, 0, height), distance);
        return is_on_after(press, walker);
    };
    EXPECT_TRUE(reaches(1.49, 0.8));
    EXPECT_FALSE(reaches(1.51, 0.8));
    // The wall's middle is 0.6 WU above the player's: 1.5² - 1.2² = 0.9².
    EXPECT_TRUE(reaches(0.85, 2));
    EXPECT_FALSE(reaches(0.95, 2));
}

TEST(ControlPanels, RechargersFillAtTheirRatesOnTheFlatAndOnASlope) {
    for (const double grade : {0.0, 0.3, -0.3}) {
        const auto vitals = [&](int type, std::string_view script) {
            Walker walker = before(panel_room(type, 0, 0, grade, 1), 0.7);
            walker.world.players[0].vitals = {.health = 10, .oxygen = 100};
            return walker.run(script).back().player.vitals;
        };
        EXPECT_EQ(vitals(oxygen, "1 action; 10 -").oxygen, 400);
        EXPECT_EQ(vitals(oxygen, "1 action; 400 -").oxygen, 10800);
        EXPECT_EQ(vitals(shield, "1 action; 200 -").health, 150);
        EXPECT_EQ(vitals(triple_shield, "1 action; 10 -").health, 40);
        EXPECT_EQ(vitals(triple_shield, "1 action; 200 -").health, 450);
        EXPECT_EQ(vitals(shield, "1 action; 9 -; 1 action; 50 -").health, 20);
        EXPECT_EQ(vitals(shield, "1 action; 9 -; 1 backward; 50 -").health, 20);
        EXPECT_EQ(vitals(shield, "1 action; 9 -; 5 turn-left; 50 -").health, 20);
    }
}

TEST(ControlPanels, ARechargerIsLitWhileInUseAndMayWorkOnlyOnce) {
    Walker walker = before(panel_room(shield, 0, Side::works_once));
    walker.world.players[0].vitals.health = 140;
    EXPECT_TRUE(is_on_after("1 action; 10 -", walker));
    EXPECT_FALSE(is_on_after("1 -", walker));
    walker.world.players[0].vitals.health = 140;
    EXPECT_FALSE(is_on_after("1 action; 5 -", walker));
}

TEST(ControlPanels, RepairNeedsItsSwitchOnOrItsPlatformRunOrItsWiresBroken) {
    const auto finished = [](int type, int parameter, std::uint16_t flags, std::string_view script) {
        Level level = panel_room(type, parameter, flags | Side::is_repair_objective);
        level.mission = Level::repair;
        Walker walker = before(level);
        EXPECT_FALSE(is_mission_finished(walker.world));
        walker.run(script);
        return is_mission_finished(walker.world);
    };
    EXPECT_TRUE(finished(tag_switch, 0, 0, press));
    EXPECT_FALSE(finished(platform_switch, 1, 0, "1 action; 15 -"));
    EXPECT_TRUE(finished(platform_switch, 1, 0, "1 action; 16 -"));
    EXPECT_FALSE(finished(tag_switch, 99, 0, press));
    EXPECT_TRUE(finished(tag_switch, 99, Side::works_once, press));
}

TEST(MechanismSettings, MmlChangesPlatformsLiquidsAndPanels) {
    const ScenarioSettings settings = settings_from(R"(
        <platforms><platform index="2" item="24"><damage base="9" scale="0.5"/></platform><platform index="9"/></platforms>
        <liquids><liquid index="0" frame="3" damage_freq="31"><damage type="17" base="2"/></liquid></liquids>
        <control_panels reach="2" horiz="4" double_energy="200" triple_energy_rate="-1">
            <panel index="53" type="4" active_frame="7"/><panel index="54" type="4"/></control_panels>)");
    EXPECT_EQ(settings.platforms[2].key_item, 24);
    EXPECT_EQ(settings.platforms[2].crush_damage.base, 9);
    EXPECT_EQ(settings.platforms[2].crush_damage.spread, 4);
    EXPECT_EQ(settings.platforms[2].crush_damage.scale, fixed_one / 2);
    EXPECT_EQ(settings.medias[0].texture, ShapeId::of(17, 3));
    EXPECT_EQ(settings.medias[0].damage_mask, 31);
    EXPECT_EQ(settings.medias[0].damage.base, 2);
    EXPECT_EQ(settings.panel_reach, 2048);
    EXPECT_EQ(settings.reach_height_weight, 4);
    EXPECT_EQ(settings.recharges[1].limit, 200);
    EXPECT_EQ(settings.recharges[2].per_tick, 3);
    EXPECT_EQ(settings.panels.at(53).panel_class, ControlPanelClass::light_switch);
    EXPECT_EQ(settings.panels.at(53).on_frame, 7);
}

TEST(MechanismSettings, MmlAnimatesTexturesAndThinsLiquids) {
    const std::string frames = R"(<frame index="4"/><frame index="6"/><frame index="9"/></sequence>)";
    const ScenarioSettings settings = settings_from(
        R"(<animated_textures><sequence coll="20" numticks="1">)" + frames + R"(<clear coll="20"/>
        <sequence coll="17" numticks="5">)" +
        frames + R"(<sequence coll="18" numticks="-5">)" + frames +
        R"(<sequence coll="19" numticks="5" select="1" framephase="1">)" + frames + R"(</animated_textures>
        <opengl><texture coll="17" bitmap="19" opac_type="2" opac_scale="0.5" opac_shift="0.25"/></opengl>)");
    const auto shown = [&](int collection, int frame, int ticks) {
        return settings.animated(ShapeId::of(collection, frame), ticks).number();
    };
    EXPECT_EQ((std::vector{shown(17, 4, 4), shown(17, 4, 5), shown(17, 9, 5), shown(17, 5, 5)}),
              (std::vector{4, 6, 4, 5}));
    EXPECT_EQ((std::vector{shown(18, 4, 5), shown(19, 1, 5), shown(19, 4, 5), shown(20, 4, 1)}),
              (std::vector{9, 9, 4, 4}));
    const TextureOpacity water = settings.opacity_of(ShapeId::of(17, 19));
    EXPECT_EQ(water.measure, TextureOpacity::Measure::mean_colour);
    EXPECT_EQ(std::pair(water.scale, water.shift), std::pair(0.5, 0.25));
    EXPECT_EQ(settings.opacity_of(ShapeId::of(17, 18)).measure, TextureOpacity::Measure::opaque);
}

}  // namespace
}  // namespace talus::test
