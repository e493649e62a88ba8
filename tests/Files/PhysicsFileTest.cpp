// Physics files, in the formats of both games and as a table in text.
#include <array>

#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/PhysicsTable.h"
#include "Support/BinaryLayout.h"
#include "Support/ErrorChecks.h"
#include "Support/RealData.h"

namespace talus::test {
namespace {

using V = std::vector<int>;

/// Fills each field with its own offset, so that a field read from the wrong place shows where it came from.
BinaryLayout numbered(int size, int width = 2) {
    BinaryLayout record;
    for (int at = 0; at < size; at += width) record.fields(at, width, {at});
    return record;
}

BinaryLayout old_block(std::string_view tag, int count, const BinaryLayout& records) {
    return BinaryLayout().text(0, tag).text(4, "junk").i16(8, {count, records.size() / count}).add(records);
}

V fields_of(const MonsterType& m) {
    return {m.health,
            m.sounds.waking,
            m.sounds.burning,
            m.radius,
            m.max_ledge_delta,
            m.contrail_effect,
            m.speed,
            m.blast_damage.base,
            m.sequences.standing,
            m.sequences.teleporting_in,
            m.melee.projectile,
            m.ranged.muzzle_up};
}

V fields_of(const ProjectileType& p) {
    return {p.impact_effect, p.contrail_effect, p.radius, p.damage.spread, p.speed, p.fly_by_sound, p.bounce_sound};
}

V fields_of(const WeaponType& w) {
    const auto& [a, b] = w.triggers;
    return {w.flash_ticks,
            w.collection_code,
            w.charged_sequence,
            w.raising_ticks,
            w.ticks_before_reloading,
            a.rounds_per_magazine,
            b.ammunition,
            b.recoil,
            b.charging_sound,
            a.reloading_sound,
            a.projectile,
            b.muzzle_right,
            b.projectiles_per_shot};
}

TEST(Physics, Marathon2FieldsAreReadAtTheirOffsets) {
    const Physics physics = parse_physics(wad_of({{{"MNpx", numbered(156)},
                                                   {"FXpx", numbered(14)},
                                                   {"PRpx", numbered(48)},
                                                   {"PXpx", numbered(104, 4)},
                                                   {"WPpx", numbered(134)}}},
                                                 2, 0));
    EXPECT_FALSE(physics.is_marathon_1);
    EXPECT_EQ(physics.walking,
              (PhysicsConstants{0, 4, 8, 12, 16, 24, 28, 32, 36, 40, 44, 48, 52, 64, 72, 76, 84, 92}));
    EXPECT_EQ(physics.running, standard_running);  // The chunk is a record short.
    EXPECT_EQ(fields_of(physics.monsters.at(0)), (V{2, 32, 44, 52, 60, 70, 82, 96, 114, 118, 124, 154}));
    EXPECT_EQ(physics.effects.at(0).delayed_sound, 12);
    EXPECT_EQ(fields_of(physics.projectiles.at(0)), (V{4, 8, 16, 26, 36, 44, 46}));
    EXPECT_EQ(fields_of(physics.weapons.at(0)), (V{12, 38, 50, 52, 54, 62, 100, 108, 114, 82, 86, 126, 132}));
}

TEST(Physics, Marathon1FieldsAreReadAtTheirOffsets) {
    BinaryLayout file = old_block("mons", 1, numbered(138));
    file.add(old_block("what", 1, BinaryLayout(5))).add(old_block("effe", 1, numbered(6)));
    file.add(old_block("proj", 1, numbered(36).i16(16, {2}).i16(28, {0x8000})));
    file.add(old_block("phys", 3, numbered(300, 4))).add(old_block("weap", 1, numbered(120).i16(2, {4, 0x5})));
    const Physics physics = parse_physics(file.bytes);
    EXPECT_TRUE(physics.is_marathon_1);
    EXPECT_EQ(physics.walking.max_forward_speed, 100);
    EXPECT_EQ(physics.running.eye_below_top, 292);
    EXPECT_EQ(fields_of(physics.monsters.at(0)), (V{2, 28, 32, 40, 48, none, 68, 82, 100, 100, 106, 136}));
    EXPECT_EQ(physics.effects.at(0).flags, 4);
    EXPECT_EQ(fields_of(physics.projectiles.at(0)), (V{4, 6, 12, 22, 30, 34, none}));
    EXPECT_EQ(physics.projectiles[0].flags, 0x8000U | 1U << 17);
    EXPECT_EQ(fields_of(physics.weapons.at(0)), (V{18, 44, 56, 64, 62, 8, 10, 76, 88, 86, 98, 110, 116}));
    EXPECT_EQ(physics.weapons[0].flags, 0x3003);
}

TEST(Physics, PartialRecordsAndOtherFilesAreRefused) {
    EXPECT_THROW(parse_physics(wad_of({{{"PXpx", BinaryLayout(105)}}})), FormatError);
    EXPECT_THROW(parse_physics(wad_of({Corridor(1).chunks()})), FormatError);
    EXPECT_THROW(parse_physics(BinaryLayout(20).text(0, "mons").i16(8, {1, 138}).bytes), FormatError);
}

TEST(Physics, RealFilesHoldTheStandardMovement) {
    REQUIRE_REAL_DATA();
    const auto counts = [](const Physics& p) {
        return V{count_of(p.monsters), count_of(p.effects), count_of(p.projectiles), count_of(p.weapons)};
    };
    const Physics standard = read_physics_file(real_file("physics/Standard.phyA"));
    EXPECT_EQ(counts(standard), (V{43, 67, 38, 9}));
    // The built-in values must equal the real file's.
    EXPECT_EQ(standard.walking, PhysicsConstants{});
    EXPECT_EQ(standard.running, standard_running);
    const Physics old = read_physics_file(real_file("marathon/Physics.phys"));
    EXPECT_EQ(counts(old), (V{40, 38, 25, 7}));
    EXPECT_EQ(old.walking.max_forward_speed, 65536 / 14);
    EXPECT_EQ(old.running.max_forward_speed, 65536 / 8);
    EXPECT_EQ(old.running.height, 65536 * 4 / 5);
}

TEST(PhysicsTable, Version1StillReads) {
    const Physics physics = read_physics_file(TALUS_SOURCE_DIR "/tests/samples/physics-1.physics");
    ASSERT_EQ(physics.monsters.size(), 3U);
    const MonsterType& brute = physics.monsters[2];
    EXPECT_EQ(brute.collection_code, 9 + 2 * 32);
    EXPECT_EQ(brute.health, 80);
    EXPECT_EQ(brute.radius, 204);
    EXPECT_EQ(brute.flags, 1U << 2 | 1U << 12);
    EXPECT_EQ(brute.enemies, ~(1U << 5));
    EXPECT_EQ(brute.knock_back_scale, 49152);
    EXPECT_EQ(brute.ranged.projectile, 1);
    EXPECT_EQ(physics.projectiles.at(0).type_in_media, 1);
    EXPECT_EQ(physics.weapons.at(0).triggers[1].ammunition, 7);
}

TEST(PhysicsTable, MistakesAreRefusedByLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"physics 2", "t:1:", "not version 1"},
        {"", "t", "not version 1"},
        {"physics 1\nhealth=3", "t:2:", "starts no record"},
        {"physics 1\nmonster 1 a", "t:2:", "monster 0 NAME"},
        {"physics 1\nmonster 0 a\nmonster 1 a", "t:3:", "two records"},
        {"physics 1\nmonster 0 a\n\n  helth=3", "t:4:", "Did you mean health?"},
        {"physics 1\nmonster 0 a health=40000", "t:2:", "to 32767"},
        {"physics 1\nmonster 0 a health = 4", "t:2:", "has no value"},
        {"physics 1\nmonster 0 a health=4\n health=5", "t:3:", "given twice"},
        {"physics 1\nmonster 0 a flags=alien,flys", "t:2:", "Did you mean flies?"},
        {"physics 1\nmonster 0 a flags=32", "t:2:", "to 31"},
        {"physics 1\nmonster 0 a collection=9/8", "t:2:", "to 7"},
        {"physics 1\nmonster 0 a like=a", "t:2:", "no earlier record"},
        {"physics 1\neffect 0 a pitch=nan", "t:2:", "Give a number"}};
    for (const auto& mistake : cases)
        EXPECT_TRUE(
            message_matches(error_of([&] { parse_physics_table("t", mistake[0]); }), mistake[1], mistake[2]));
}

}  // namespace
}  // namespace talus::test
