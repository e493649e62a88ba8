// The built-in physics and gameplay settings, and how a scenario's files change them.
#include <gtest/gtest.h>

#include <array>
#include <cstring>

#include "Files/Map/MapFile.h"
#include "Files/Map/MapWriter.h"
#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/StandardPhysics.h"
#include "Platform/Disk.h"
#include "Support/Mml.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

using Figures = std::vector<std::int64_t>;

template <typename... Values>
void add(Figures& figures, const Values&... values) {
    (figures.push_back(static_cast<std::int64_t>(values)), ...);
}

/// Lists the fields of a record that has only 32-bit numbers, and so no padding.
template <typename Record>
void add_all(Figures& figures, const Record& record) {
    static_assert(std::has_unique_object_representations_v<Record>);
    std::array<std::int32_t, sizeof(Record) / 4> values{};
    std::memcpy(values.data(), &record, sizeof(Record));
    figures.insert(figures.end(), values.begin(), values.end());
}

Figures figures_of(const DamageDefinition& d) {
    return {d.type, d.flags, d.base, d.spread, d.scale};
}

Figures figures_of(const EffectType& e) {
    return {e.collection_code, e.sequence, e.sound_pitch, e.flags, e.longest_delay_ticks, e.delayed_sound};
}

Figures figures_of(const ProjectileType& p) {
    Figures all = figures_of(p.damage);
    add(all, p.collection_code, p.sequence, p.impact_effect, p.splash_size, p.contrail_effect,
        p.ticks_between_contrails, p.max_contrails, p.type_in_media, p.radius, p.blast_radius, p.flags, p.speed,
        p.range, p.sound_pitch, p.fly_by_sound, p.bounce_sound);
    return all;
}

Figures figures_of(const MonsterType& m) {
    Figures all = figures_of(m.blast_damage);
    add(all, m.collection_code, m.health, m.immunities, m.weaknesses, m.flags, m.monster_class, m.friends,
        m.enemies, m.dropped_item, m.radius, m.height, m.hover_height, m.min_ledge_delta, m.max_ledge_delta,
        m.knock_back_scale, m.shot_effect, m.melee_impact_effect, m.contrail_effect, m.half_visual_arc,
        m.half_vertical_visual_arc, m.visual_range, m.dark_visual_range, m.intelligence, m.speed, m.gravity,
        m.terminal_speed, m.door_retry_mask, m.blast_radius, m.ticks_between_attacks);
    add_all(all, m.sounds);
    add_all(all, m.sequences);
    add_all(all, m.melee);
    add_all(all, m.ranged);
    return all;
}

Figures figures_of(const WeaponType& w) {
    Figures all;
    add(all, w.item, w.weapon_class, w.flags, w.flash_intensity, w.flash_ticks, w.idle_height, w.bob, w.kick,
        w.reload_drop, w.idle_width, w.sway, w.collection_code, w.idle_sequence, w.firing_sequence,
        w.reloading_sequence, w.charging_sequence, w.charged_sequence, w.raising_ticks, w.ticks_before_reloading,
        w.loading_ticks, w.finishing_ticks);
    add_all(all, w.triggers);
    return all;
}

template <typename Record>
void expect_leading(const std::vector<Record>& ours, const std::vector<Record>& real, std::size_t count) {
    ASSERT_EQ(real.size(), count);
    for (std::size_t i = 0; i < count; ++i)
        EXPECT_EQ(figures_of(ours.at(i)), figures_of(real[i])) << i << " of " << count;
}

TEST(StandardPhysics, MatchesTheRealFileInEveryField) {
    REQUIRE_REAL_DATA();
    const Physics ours = standard_physics();
    const Physics real = read_physics_file(real_file("physics/Standard.phyA"));
    expect_leading(ours.monsters, real.monsters, 43);
    expect_leading(ours.effects, real.effects, 67);
    expect_leading(ours.projectiles, real.projectiles, 38);
    expect_leading(ours.weapons, real.weapons, 9);
    EXPECT_EQ(ours.walking, real.walking);
    EXPECT_EQ(ours.running, real.running);
}

TEST(StandardPhysics, HasInfinitysAdditions) {
    const Physics physics = standard_physics();
    ASSERT_EQ(physics.monsters.size(), 47U);
    ASSERT_EQ(physics.effects.size(), 73U);
    ASSERT_EQ(physics.projectiles.size(), 39U);
    ASSERT_EQ(physics.weapons.size(), 10U);
    const WeaponTrigger& smg = physics.weapons[9].triggers[0];
    EXPECT_EQ((Figures{smg.rounds_per_magazine, smg.ammunition, smg.projectile, smg.projectiles_per_shot}),
              (Figures{32, 35, 38, 2}));
    EXPECT_EQ(physics.monsters[44].health, 25);
    EXPECT_EQ(physics.monsters[44].ranged.projectile, 11);
    EXPECT_EQ(standard_monster_names().at(29), "trooper_minor");
}

TEST(StandardPhysics, AFileReplacesOnlyAsManyRecordsAsItHolds) {
    const Physics physics = fill_from_standard_physics({.is_marathon_1 = true, .monsters = {{.health = 7}}});
    EXPECT_TRUE(physics.is_marathon_1);
    ASSERT_EQ(physics.monsters.size(), 47U);
    EXPECT_EQ(physics.monsters[0].health, 7);
    EXPECT_EQ(physics.monsters[8].health, 40);
    EXPECT_EQ(physics.weapons.size(), 10U);
}

TEST(GameplaySettings, StandardOnesAreMarathons) {
    const GameplaySettings play = standard_settings(false).play;
    EXPECT_EQ(play.items.at(6).singular, "Rifle magazine");
    EXPECT_EQ(play.items[6].limit, 15);
    EXPECT_EQ(play.items[6].invalid_environments, Level::vacuum);
    EXPECT_EQ(play.items.at(34).shape, ShapeId::of(7, 25));
    EXPECT_EQ(play.items[18].kind, ItemKind::power_up);
    EXPECT_TRUE(play.scenery.at(16).is_breakable);
    EXPECT_EQ(play.scenery[16].broken_shape, ShapeId::of(22, 23));
    EXPECT_EQ(play.scenery.at(51).height, 1024);
    EXPECT_EQ(play.kicks.at(14).scale, 3 * fixed_one);
    EXPECT_EQ(play.kicks[12].base, 250);
    EXPECT_EQ(play.responses.at(19).death, DamageKick::Death::burning);
    EXPECT_EQ(play.responses[16].death, DamageKick::Death::hard);
    EXPECT_EQ(play.weapon_order, (std::vector<Index>{0, 1, 2, 7, 3, 9, 5, 4, 6, 8}));
    EXPECT_EQ(play.splashes[static_cast<int>(MediaKind::goo)].emerging, 49);
    EXPECT_EQ(play.casings.at(2).speed_across, -fixed_one / 16);
    EXPECT_TRUE(play.must_kill.empty());
}

Figures figures_of(const GameplaySettings& play) {
    Figures all(play.must_kill.begin(), play.must_kill.end());
    for (const ItemType& i : play.items) add(all, i.kind, i.shape.bits, i.limit, i.invalid_environments);
    for (const SceneryType& s : play.scenery)
        add(all, s.shape.bits, s.is_solid, s.is_breakable, s.is_solid ? s.radius : 0, s.is_solid ? s.height : 0);
    for (const DamageKick& k : play.kicks) add(all, k.base, k.scale, k.is_vertical, k.death);
    for (const DamageResponse& r : play.responses) add(all, r.threshold, r.flash, r.sound, r.death_sound, r.death);
    const PlayerShapes& shapes = play.player.shapes;
    add(all, shapes.dying_hard, shapes.dying_soft, shapes.dead_hard, shapes.dead_soft);
    add_all(all, shapes.legs);
    for (const auto& torsos : {shapes.idle_torsos, shapes.charging_torsos, shapes.firing_torsos})
        all.insert(all.end(), torsos.begin(), torsos.end());
    return all;
}

TEST(GameplaySettings, Marathon1sAreWhatItsOwnMmlGives) {
    REQUIRE_REAL_DATA();
    ScenarioSettings from_file = standard_settings(false);
    apply_mml(parse_xml("m", read_file(real_file("marathon/Scripts/Marathon.mml"))), from_file);
    EXPECT_EQ(figures_of(standard_settings(true).play), figures_of(from_file.play));
    EXPECT_EQ(from_file.play.items[9].plural, "SSM MISSILES (x2)");
}

TEST(GameplaySettings, MmlChangesWhatItNames) {
    const GameplaySettings play = settings_from(R"(
        <player energy="300" light="0.25" can_swim="false" triple_energy="500">
          <item index="1" type="5"/><damage index="1" fade="9" death_action="-1"/>
          <powerup_assign energy="24" infravision="-1"/><powerup invisibility="60"/>
          <shape type="4" subtype="11" value="3"/>
        </player>
        <items><item index="2" maximum="9" singular="60"><difficulty index="4" maximum="2"/><shape/></item></items>
        <stringset index="150"><string index="60">Clip</string></stringset>
        <weapons><order index="0" weapon="9"/><weapon index="6" angular_variance="45"/></weapons>
        <monsters><monster index="9" must_be_exterminated="1"/><monster index="4" must_be_exterminated="1"/></monsters>
        <monsters><monster index="9" must_be_exterminated="0"/><monster index="4"/></monsters>
        <scenery><object index="0" flags="5" radius="100"/></scenery>
        <liquids><liquid index="1"><effect type="3" which="2"/></liquid></liquids>
        <dynamic_limits><projectiles value="500"/><garbage_per_polygon value="3"/></dynamic_limits>)")
                                      .play;
    EXPECT_EQ(play.player.starting_health, 300);
    EXPECT_EQ(play.player.own_light, fixed_one / 4);
    EXPECT_FALSE(play.player.can_swim);
    EXPECT_EQ(play.player.shield_levels[2], 500);
    EXPECT_EQ(play.player.starting_items, (std::vector<Index>{1, 5, 0, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
    EXPECT_EQ(play.responses[16].flash, 9);  // MML's second response is to crushing.
    EXPECT_EQ(play.responses[16].death, DamageKick::Death::by_amount);
    EXPECT_EQ(play.player.shield_items[0], 24);
    EXPECT_EQ(play.player.power_up_items[static_cast<int>(PowerUp::infravision)], none);
    EXPECT_EQ(play.player.power_up_ticks[static_cast<int>(PowerUp::invisibility)], 60);
    EXPECT_EQ(play.player.shapes.firing_torsos[11], 3);
    EXPECT_EQ(play.items[2].singular, "Clip");
    EXPECT_EQ(play.items[2].limit, 9);
    EXPECT_EQ(play.items[2].limits_by_difficulty[4], 2);
    EXPECT_FALSE(play.items[2].shape.exists());
    EXPECT_EQ(play.weapon_order[0], 9);
    EXPECT_EQ(play.handling[6].angular_variance, 64);
    EXPECT_EQ(play.must_kill, std::vector<Index>{4});
    EXPECT_TRUE(play.scenery[0].is_solid && play.scenery[0].is_breakable);
    EXPECT_EQ(play.splashes[1].emerging, 2);
    EXPECT_EQ(play.limits.projectiles, 500);
    EXPECT_EQ(play.limits.corpses_in_polygon, 3);
}

TEST(GameplaySettings, BadValuesChangeNothing) {
    const GameplaySettings play = settings_from(R"(
        <items><item index="36" maximum="1"/><item maximum="1"/><item index="2" maximum="1.0" type="6">
          <shape coll="7"/></item></items>
        <damage_kicks><kick index="0" mult="x" vertical="no" death_action="2"/></damage_kicks>
        <player><shape type="1" subtype="5" value="1"/><shape type="2" subtype="12" value="1"/></player>)")
                                      .play;
    EXPECT_EQ(figures_of(play), figures_of(standard_settings(false).play));
}

TEST(MapRecords, RealLevelsSurviveBeingWrittenAndRead) {
    REQUIRE_REAL_DATA();
    const auto extras_of = [](const Level& level) {
        Figures all;
        for (const auto& table : {level.item_placements, level.monster_placements}) {
            for (const Placement& p : table)
                add(all, p.has_random_location, p.initial_count, p.min_count, p.max_count, p.stock, p.chance);
        }
        for (const AmbientSound& s : level.ambient_sounds) add(all, s.sound, s.volume);
        for (const RandomSound& s : level.random_sounds)
            add(all, s.has_direction, s.sound, s.volume, s.extra_volume, s.ticks, s.extra_ticks, s.direction,
                s.extra_direction, s.pitch, s.extra_pitch);
        for (const Annotation& l : level.annotations)
            add(all, l.position.x, l.position.y, l.polygon, l.text.size());
        for (const Polygon& p : level.polygons) add(all, p.ambient_sound, p.random_sound);
        return all;
    };
    for (const char* name : {"maps/Ne Cede Malis.sceA", "maps/Sketches of Pain.sceA", "marathon/Map.scen"}) {
        const MapFile map(real_file(name));
        const Level level = map.level(map.level_numbers().front());
        ASSERT_EQ(level.monster_placements.size(), 64U);
        EXPECT_EQ(extras_of(MapFile("copy", encode_map("copy", {&level, 1})).level(0)), extras_of(level)) << name;
    }
}

}  // namespace
}  // namespace talus::test
