#include "Files/Physics/PhysicsReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Files/Physics/PhysicsTable.h"
#include "Files/Physics/StandardPhysics.h"
#include "Platform/Disk.h"
#include "Platform/MacForks.h"

namespace talus {
namespace {

constexpr std::size_t largest_physics_file = 4 * mebibyte;

/// Reads a record's fields in order. Marathon 1's records are mostly Marathon 2's with fields left out.
class FieldReader {
public:
    FieldReader(ByteView record, bool marathon_1) : record_(record), marathon_1_(marathon_1) {}

    bool marathon_1() const { return marathon_1_; }

    /// `bytes` is the size of each field in the file.
    template <typename... Values>
    FieldReader& read(int bytes, Values&... values) {
        ((values = static_cast<Values>(bytes == 2 ? record_.i16(at_) : record_.i32(at_)), at_ += bytes), ...);
        return *this;
    }

    /// For fields that Marathon 1 lacks, and which then keep their defaults.
    template <typename... Values>
    FieldReader& read_new(int bytes, Values&... values) {
        return marathon_1_ ? *this : read(bytes, values...);
    }

    FieldReader& skip(int bytes) {
        at_ += bytes;
        return *this;
    }

private:
    ByteView record_;
    bool marathon_1_;
    int at_ = 0;
};

void read_record(FieldReader& in, DamageDefinition& damage) {
    in.read(2, damage.type, damage.flags, damage.base, damage.spread).read(4, damage.scale);
}

void read_record(FieldReader& in, MonsterAttack& attack) {
    in.read(2, attack.projectile, attack.repetitions, attack.error, attack.range, attack.sequence);
    in.read(2, attack.muzzle_forward, attack.muzzle_right, attack.muzzle_up);
}

void read_record(FieldReader& in, PhysicsConstants& gait) {
    in.read(4, gait.max_forward_speed, gait.max_backward_speed, gait.max_sideways_speed, gait.acceleration,
            gait.deceleration)
        .skip(4);
    in.read(4, gait.gravity, gait.climb_acceleration, gait.terminal_speed, gait.external_deceleration);
    in.read(4, gait.angular_acceleration, gait.angular_deceleration, gait.max_angular_speed, gait.recentring_speed)
        .skip(8);
    in.read(4, gait.pitch_limit).skip(4).read(4, gait.bob_rate, gait.bob_height).skip(4);
    in.read(4, gait.height).skip(4).read(4, gait.eye_below_top);

    // Real files stay far below this; beyond it the simulation's sums could overflow.
    constexpr std::int64_t largest = fine_full_turn;
    for (const std::int64_t value :
         {gait.max_forward_speed, gait.max_backward_speed, gait.max_sideways_speed, gait.acceleration,
          gait.deceleration, gait.gravity, gait.climb_acceleration, gait.terminal_speed, gait.external_deceleration,
          gait.angular_acceleration, gait.angular_deceleration, gait.max_angular_speed, gait.recentring_speed,
          gait.pitch_limit, gait.bob_rate, gait.bob_height, gait.height, gait.eye_below_top}) {
        if (std::abs(value) > largest)
            throw FormatError(fmt::format("holds the impossible value {}", value / fixed_one));
    }
    // Below 0, these would add to a speed for ever.
    for (std::int32_t* rate :
         {&gait.deceleration, &gait.angular_deceleration, &gait.recentring_speed, &gait.climb_acceleration})
        *rate = std::max(*rate, 0);
}

void read_record(FieldReader& in, MonsterType& m) {
    in.read(2, m.collection_code, m.health)
        .read(4, m.immunities, m.weaknesses, m.flags, m.monster_class, m.friends, m.enemies);
    MonsterSounds& sounds = m.sounds;
    in.read_new(4, sounds.pitch).read(2, sounds.waking).skip(in.marathon_1() ? 2 : 0);
    in.read_new(2, sounds.friendly_activation, sounds.all_clear, sounds.kill, sounds.apology, sounds.friendly_fire);
    in.read(2, sounds.burning, sounds.chatter, sounds.chatter_mask);
    in.read(2, m.dropped_item, m.radius, m.height, m.hover_height, m.min_ledge_delta, m.max_ledge_delta);
    in.read(4, m.knock_back_scale).read(2, m.shot_effect, m.melee_impact_effect).read_new(2, m.contrail_effect);
    in.read(2, m.half_visual_arc, m.half_vertical_visual_arc, m.visual_range, m.dark_visual_range, m.intelligence);
    in.read(2, m.speed, m.gravity, m.terminal_speed, m.door_retry_mask, m.blast_radius);
    read_record(in, m.blast_damage);
    MonsterSequences& shown = m.sequences;
    in.read(2, shown.flinching, shown.dying_hard, shown.dying_soft, shown.dead_hard, shown.dead_soft);
    in.read(2, shown.standing, shown.moving).read_new(2, shown.teleporting_in, shown.teleporting_out);
    in.read(2, m.ticks_between_attacks);
    read_record(in, m.melee);
    read_record(in, m.ranged);
    if (in.marathon_1()) {
        shown.teleporting_in = shown.standing;
        m.flags |= 0xF0000000;  // The four flags that ask for Marathon 1's behaviour.
    }
}

void read_record(FieldReader& in, EffectType& effect) {
    in.read(2, effect.collection_code, effect.sequence).read_new(4, effect.sound_pitch).read(2, effect.flags);
    in.read_new(2, effect.longest_delay_ticks, effect.delayed_sound);
}

void read_record(FieldReader& in, ProjectileType& p) {
    constexpr int bullet_damage = 2;
    constexpr std::uint32_t draws_blood = 1 << 17;
    in.read(2, p.collection_code, p.sequence, p.impact_effect).read_new(2, p.splash_size);
    in.read(2, p.contrail_effect, p.ticks_between_contrails, p.max_contrails).read_new(2, p.type_in_media);
    in.read(2, p.radius, p.blast_radius);
    read_record(in, p.damage);
    in.read(in.marathon_1() ? 2 : 4, p.flags).read(2, p.speed, p.range).read_new(4, p.sound_pitch);
    in.read(2, p.fly_by_sound).read_new(2, p.bounce_sound);
    if (in.marathon_1()) p.flags = (p.flags & 0xFFFF) | (p.damage.type == bullet_damage ? draws_blood : 0);
}

void read_record(FieldReader& in, WeaponTrigger& t) {
    in.read(2, t.rounds_per_magazine, t.ammunition, t.ticks_per_round, t.recovery_ticks, t.charging_ticks,
            t.recoil);
    in.read(2, t.firing_sound, t.click_sound, t.charging_sound, t.casing_sound, t.reloading_sound, t.charged_sound);
    in.read(2, t.projectile, t.error, t.muzzle_right, t.muzzle_up, t.casing, t.projectiles_per_shot);
}

/// Marathon 1 interleaves the two triggers' fields with each other and with the weapon's.
void read_marathon_1_triggers(FieldReader& in, WeaponType& weapon) {
    auto& [a, b] = weapon.triggers;
    in.read(2, a.ticks_per_round, b.ticks_per_round, weapon.ticks_before_reloading, weapon.raising_ticks);
    in.read(2, a.recovery_ticks, b.recovery_ticks, a.charging_ticks, b.charging_ticks, a.recoil, b.recoil);
    in.read(2, a.firing_sound, b.firing_sound, a.click_sound, b.click_sound, a.reloading_sound, a.charging_sound);
    in.read(2, a.casing_sound, b.casing_sound, a.noise_range, b.noise_range, a.projectile, b.projectile);
    in.read(2, a.error, b.error, a.muzzle_right, a.muzzle_up, b.muzzle_right, b.muzzle_up);
    in.read(2, a.projectiles_per_shot, b.projectiles_per_shot);
    b.charging_sound = a.charging_sound;
}

void convert_marathon_1_weapon(WeaponType& weapon) {
    enum : std::uint16_t {
        automatic = 0x001,
        discarded_when_empty = 0x002,
        old_discarded_when_empty = 0x004,
        hands_alternate = 0x080,
        shares_ammunition = 0x200,
        marathon_1_behaviour = 0x1000,
        shakes = 0x2000,
    };
    auto& [primary, secondary] = weapon.triggers;
    if (weapon.firing_sequence == none) weapon.firing_sequence = weapon.idle_sequence;
    int flags = (weapon.flags & ~old_discarded_when_empty) | marathon_1_behaviour;
    if ((weapon.flags & old_discarded_when_empty) != 0) flags |= discarded_when_empty;
    if ((weapon.flags & automatic) != 0) flags |= shakes;
    if (primary.recovery_ticks == 0) flags |= automatic;
    if (weapon.weapon_class == WeaponClass::two_handed) {
        flags |= hands_alternate;
        const WeaponTrigger own = std::exchange(secondary, primary);
        secondary.muzzle_right = own.muzzle_right;
        secondary.muzzle_up = own.muzzle_up;
    } else if (weapon.weapon_class == WeaponClass::two_functions) {
        flags |= shares_ammunition;
        secondary.ammunition = primary.ammunition;
        secondary.rounds_per_magazine = primary.rounds_per_magazine;
    }
    weapon.flags = static_cast<std::uint16_t>(flags);
}

void read_record(FieldReader& in, WeaponType& w) {
    in.read(2, w.item).skip(in.marathon_1() ? 0 : 2).read(2, w.weapon_class, w.flags);
    if (in.marathon_1()) {
        for (WeaponTrigger& trigger : w.triggers) in.read(2, trigger.ammunition, trigger.rounds_per_magazine);
    }
    in.read(4, w.flash_intensity).read(2, w.flash_ticks);
    in.read(4, w.idle_height, w.bob, w.kick, w.reload_drop, w.idle_width, w.sway);
    in.read(2, w.collection_code, w.idle_sequence, w.firing_sequence, w.reloading_sequence).skip(2);
    in.read(2, w.charging_sequence, w.charged_sequence);
    if (in.marathon_1()) {
        read_marathon_1_triggers(in, w);
        convert_marathon_1_weapon(w);
    } else {
        in.read(2, w.raising_ticks, w.ticks_before_reloading, w.loading_ticks, w.finishing_ticks).skip(2);
        for (WeaponTrigger& trigger : w.triggers) read_record(in, trigger);
    }
}

struct Table {
    std::string_view what;
    std::string_view tag;
    int record_size;
    std::string_view old_tag;
    int old_record_size;
};

constexpr Table monsters{"monster", "MNpx", 156, "mons", 138};
constexpr Table effects{"effect", "FXpx", 14, "effe", 6};
constexpr Table projectiles{"projectile", "PRpx", 48, "proj", 36};
constexpr Table gaits{"movement record", "PXpx", 104, "phys", 100};
constexpr Table weapons{"weapon", "WPpx", 134, "weap", 120};
constexpr std::array all_tables{monsters, effects, projectiles, gaits, weapons};

template <typename Record>
std::vector<Record> read_table(const WadEntry& entry, const Table& table, bool marathon_1) {
    const ByteView chunk = entry.payload(marathon_1 ? table.old_tag : table.tag);
    std::vector<Record> records;
    for (const ByteView bytes : chunk.records(marathon_1 ? table.old_record_size : table.record_size, table.what)) {
        FieldReader in(bytes, marathon_1);
        try {
            read_record(in, records.emplace_back());
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("{} {} {}", table.what, records.size() - 1, error.what()));
        }
    }
    return records;
}

Physics read_tables(const WadEntry& entry, bool marathon_1) {
    Physics physics{.is_marathon_1 = marathon_1,
                    .monsters = read_table<MonsterType>(entry, monsters, marathon_1),
                    .effects = read_table<EffectType>(entry, effects, marathon_1),
                    .projectiles = read_table<ProjectileType>(entry, projectiles, marathon_1),
                    .weapons = read_table<WeaponType>(entry, weapons, marathon_1)};
    const std::vector<PhysicsConstants> paces = read_table<PhysicsConstants>(entry, gaits, marathon_1);
    const Index walking = marathon_1 ? 1 : 0;  // Marathon 1's first record is for its editor.
    if (is_index_of(walking, paces)) physics.walking = paces[walking];
    if (is_index_of(walking + 1, paces)) physics.running = paces[walking + 1];

    constexpr Index alien_gun = 6;
    constexpr std::uint16_t random_ammunition = 0x010;
    if (marathon_1 && is_index_of(alien_gun, physics.weapons))
        physics.weapons[alien_gun].flags |= random_ammunition;
    return physics;
}

/// Marathon 1's file is not a wad, but a run of blocks that serve as its chunks.
WadEntry marathon_1_blocks(ByteView file) {
    constexpr int header_size = 12;
    WadEntry blocks;
    for (std::int64_t at = 0; file.holds(at, header_size);) {
        const std::int64_t size = std::int64_t{file.u16(at + 8)} * file.u16(at + 10);
        blocks.chunks.push_back({file.tag(at), file.slice(at + header_size, size, "a table")});
        at += header_size + size;
    }
    return blocks;
}

}  // namespace

std::optional<Physics> embedded_physics(const WadEntry& entry) {
    const auto is_present = [&](const Table& table) { return !entry.payload(table.tag).empty(); };
    if (std::none_of(all_tables.begin(), all_tables.end(), is_present)) return std::nullopt;
    return read_tables(entry, false);
}

Physics parse_physics(ByteView file) {
    for (const Table& table : all_tables) {
        if (file.chars().starts_with(table.old_tag)) return read_tables(marathon_1_blocks(file), true);
    }
    std::optional<Physics> physics = embedded_physics(parse_wad(file).entries.front());
    if (!physics) throw FormatError("it holds no physics");
    return std::move(*physics);
}

Physics read_physics_file(const std::string& path) {
    return read_physics_file(path, read_file(path), LegacyEncoding::windows_1252, standard_physics());
}

Physics read_physics_file(const std::string& path, Bytes contents, LegacyEncoding legacy, const Physics& standard) {
    constexpr std::string_view remedy =
        "Name a physics file of Marathon 1, 2 or Infinity, or get a fresh copy of this one.";
    const Bytes file = with_file_name(path, remedy, [&] { return unwrap_mac_file(std::move(contents)).data; });
    check_size_limit(path, file.size(), largest_physics_file);
    if (const std::string text = decode_text(file, legacy); is_physics_table(text)) {
        PhysicsTable base = standard_physics_table();
        base.physics = fill_from_standard_physics(standard);
        return parse_physics_table(path, text, base).physics;
    }
    return with_file_name(path, remedy, [&] { return parse_physics(file); });
}

}  // namespace talus
