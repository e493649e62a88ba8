#include "Files/Physics/PhysicsRecords.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Core/Error.h"
#include "Files/Physics/PhysicsFlags.h"
#include "Files/RecordFields.h"

namespace talus {
namespace {

constexpr std::uint32_t flag_bit(auto flag) {
    return 1U << static_cast<int>(flag);
}

// Each `transfer` describes a record for both reading and writing. Marathon 1's records, which are only ever read,
// are mostly Marathon 2's with fields left out; those fields keep their defaults.

void transfer(RecordFields& fields, DamageDefinition& damage) {
    fields.i16(damage.type, damage.flags, damage.base, damage.spread).i32(damage.scale);
}

void transfer(RecordFields& fields, MonsterAttack& attack) {
    fields.i16(attack.projectile, attack.repetitions, attack.error, attack.range, attack.sequence);
    fields.i16(attack.muzzle_forward, attack.muzzle_right, attack.muzzle_up);
}

void transfer(RecordFields& fields, PhysicsConstants& c, bool /*marathon_1*/) {
    // Talus does not use these fields, and writes Marathon's standard values.
    constexpr Fine airborne_deceleration = fine_per_world / 180;
    constexpr FineAngle glance_limit = fine_full_turn / 4;
    constexpr FineAngle glance_speed = glance_limit / 6;
    constexpr FineAngle spin_friction = fixed_one / 3;
    constexpr Fine radius = fine_per_world / 4;
    constexpr Fine dead_height = fine_per_world / 4;
    constexpr Fine splash_height = fine_per_world / 2;
    constexpr Fine half_camera_separation = fine_per_world / 32;

    fields.i32(c.max_forward_speed, c.max_backward_speed, c.max_sideways_speed, c.acceleration, c.deceleration);
    fields.i32(airborne_deceleration, c.gravity, c.climb_acceleration, c.terminal_speed, c.external_deceleration);
    fields.i32(c.angular_acceleration, c.angular_deceleration, c.max_angular_speed, c.recentring_speed);
    fields.i32(glance_speed, glance_limit, c.pitch_limit, spin_friction, c.bob_rate, c.bob_height, radius);
    fields.i32(c.height, dead_height, c.eye_below_top, splash_height, half_camera_separation);
}

void validate(PhysicsConstants& c) {
    // Real files stay far below this limit; beyond it the simulation's sums could overflow.
    for (const std::int64_t value :
         {c.max_forward_speed, c.max_backward_speed, c.max_sideways_speed, c.acceleration, c.deceleration,
          c.gravity, c.climb_acceleration, c.terminal_speed, c.external_deceleration, c.angular_acceleration,
          c.angular_deceleration, c.max_angular_speed, c.recentring_speed, c.pitch_limit, c.bob_rate, c.bob_height,
          c.height, c.eye_below_top}) {
        if (std::abs(value) > fine_full_turn)
            throw FormatError(fmt::format("holds the impossible value {}", value / fixed_one));
    }
    // A negative value for any of these rates would increase a speed without limit.
    for (std::int32_t* rate :
         {&c.deceleration, &c.angular_deceleration, &c.recentring_speed, &c.climb_acceleration})
        *rate = std::max(*rate, 0);
}

void transfer(RecordFields& fields, MonsterType& m, bool marathon_1) {
    MonsterSounds& sounds = m.sounds;
    MonsterSequences& shapes = m.sequences;
    fields.i16(m.collection_code, m.health);
    fields.i32(m.immunities, m.weaknesses, m.flags, m.monster_class, m.friends, m.enemies);
    if (marathon_1) {
        fields.i16(sounds.waking).skip(2);
    } else {
        fields.i32(sounds.pitch).i16(sounds.waking, sounds.friendly_activation, sounds.all_clear, sounds.kill);
        fields.i16(sounds.apology, sounds.friendly_fire);
    }
    fields.i16(sounds.burning, sounds.chatter, sounds.chatter_mask);
    fields.i16(m.dropped_item, m.radius, m.height, m.hover_height, m.min_ledge_delta, m.max_ledge_delta);
    fields.i32(m.knock_back_scale).i16(m.shot_effect, m.melee_impact_effect);
    if (!marathon_1) fields.i16(m.contrail_effect);
    fields.i16(m.half_visual_arc, m.half_vertical_visual_arc, m.visual_range, m.dark_visual_range, m.intelligence);
    fields.i16(m.speed, m.gravity, m.terminal_speed, m.door_retry_mask, m.blast_radius);
    transfer(fields, m.blast_damage);
    fields.i16(shapes.flinching, shapes.dying_hard, shapes.dying_soft, shapes.dead_hard, shapes.dead_soft);
    fields.i16(shapes.standing, shapes.moving);
    if (!marathon_1) fields.i16(shapes.teleporting_in, shapes.teleporting_out);
    transfer(fields.i16(m.ticks_between_attacks), m.melee);
    transfer(fields, m.ranged);
    if (marathon_1) {
        shapes.teleporting_in = shapes.standing;
        m.flags |= 0xF0000000;  // Bits 28 to 31 select Marathon 1's behaviours.
    }
}

void transfer(RecordFields& fields, EffectType& effect, bool marathon_1) {
    fields.i16(effect.collection_code, effect.sequence);
    marathon_1 ? fields.i16(effect.flags)
               : fields.i32(effect.sound_pitch).i16(effect.flags, effect.longest_delay_ticks, effect.delayed_sound);
}

void transfer(RecordFields& fields, ProjectileType& p, bool marathon_1) {
    fields.i16(p.collection_code, p.sequence, p.impact_effect);
    if (!marathon_1) fields.i16(p.splash_size);
    fields.i16(p.contrail_effect, p.ticks_between_contrails, p.max_contrails);
    if (!marathon_1) fields.i16(p.type_in_media);
    transfer(fields.i16(p.radius, p.blast_radius), p.damage);
    if (marathon_1) {
        constexpr int bullet_damage = 2;

        fields.u16(p.flags).i16(p.speed, p.range, p.fly_by_sound);
        if (p.damage.type == bullet_damage) p.flags |= flag_bit(ProjectileFlag::draws_blood);
    } else {
        fields.i32(p.flags).i16(p.speed, p.range).i32(p.sound_pitch).i16(p.fly_by_sound, p.bounce_sound);
    }
}

void transfer(RecordFields& fields, WeaponTrigger& t) {
    fields.i16(t.rounds_per_magazine, t.ammunition, t.ticks_per_round, t.recovery_ticks, t.charging_ticks,
               t.recoil);
    fields.i16(t.firing_sound, t.click_sound, t.charging_sound, t.casing_sound, t.reloading_sound, t.charged_sound);
    fields.i16(t.projectile, t.error, t.muzzle_right, t.muzzle_up, t.casing, t.projectiles_per_shot);
}

/// Marathon 1 interleaves the two triggers' fields with each other and with the weapon's.
void read_marathon_1_triggers(RecordFields& in, WeaponType& weapon) {
    auto& [a, b] = weapon.triggers;
    in.i16(a.ticks_per_round, b.ticks_per_round, weapon.ticks_before_reloading, weapon.raising_ticks);
    in.i16(a.recovery_ticks, b.recovery_ticks, a.charging_ticks, b.charging_ticks, a.recoil, b.recoil);
    in.i16(a.firing_sound, b.firing_sound, a.click_sound, b.click_sound, a.reloading_sound, a.charging_sound);
    in.i16(a.casing_sound, b.casing_sound, a.noise_range, b.noise_range, a.projectile, b.projectile);
    in.i16(a.error, b.error, a.muzzle_right, a.muzzle_up, b.muzzle_right, b.muzzle_up);
    in.i16(a.projectiles_per_shot, b.projectiles_per_shot);
    b.charging_sound = a.charging_sound;
}

void convert_marathon_1_weapon(WeaponType& weapon) {
    using enum WeaponFlag;
    // Marathon 1 keeps `is_discarded_when_empty` in another bit.
    constexpr int old_discarded_when_empty = 0x004;
    auto& [primary, secondary] = weapon.triggers;
    if (weapon.firing_sequence == none) weapon.firing_sequence = weapon.idle_sequence;
    std::uint32_t flags = (weapon.flags & ~old_discarded_when_empty) | flag_bit(is_marathon_1);
    if ((weapon.flags & old_discarded_when_empty) != 0) flags |= flag_bit(is_discarded_when_empty);
    if ((weapon.flags & flag_bit(is_automatic)) != 0) flags |= flag_bit(shakes);
    if (primary.recovery_ticks == 0) flags |= flag_bit(is_automatic);
    if (weapon.weapon_class == WeaponClass::two_handed) {
        flags |= flag_bit(hands_alternate);
        const WeaponTrigger own = std::exchange(secondary, primary);
        secondary.muzzle_right = own.muzzle_right;
        secondary.muzzle_up = own.muzzle_up;
    } else if (weapon.weapon_class == WeaponClass::two_functions) {
        flags |= flag_bit(triggers_share_rounds);
        secondary.ammunition = primary.ammunition;
        secondary.rounds_per_magazine = primary.rounds_per_magazine;
    }
    weapon.flags = static_cast<std::uint16_t>(flags);
}

void transfer(RecordFields& fields, WeaponType& w, bool marathon_1) {
    constexpr Index power_up = none;
    constexpr Index unused_sequence = none;
    fields.i16(w.item);
    if (!marathon_1) fields.i16(power_up);
    fields.i16(w.weapon_class, w.flags);
    if (marathon_1) {
        for (WeaponTrigger& trigger : w.triggers) fields.i16(trigger.ammunition, trigger.rounds_per_magazine);
    }
    fields.i32(w.flash_intensity).i16(w.flash_ticks);
    fields.i32(w.idle_height, w.bob, w.kick, w.reload_drop, w.idle_width, w.sway);
    fields.i16(w.collection_code, w.idle_sequence, w.firing_sequence, w.reloading_sequence, unused_sequence);
    fields.i16(w.charging_sequence, w.charged_sequence);
    if (marathon_1) {
        read_marathon_1_triggers(fields, w);
        convert_marathon_1_weapon(w);
    } else {
        fields.i16(w.raising_ticks, w.ticks_before_reloading, w.loading_ticks, w.finishing_ticks).skip(2);
        for (WeaponTrigger& trigger : w.triggers) transfer(fields, trigger);
    }
}

struct PhysicsChunk {
    std::string_view what;
    std::string_view tag;
    int record_size;
    std::string_view marathon_1_tag;
    int marathon_1_size;
};

constexpr PhysicsChunk monster_chunk{"monster", "MNpx", 156, "mons", 138};
constexpr PhysicsChunk effect_chunk{"effect", "FXpx", 14, "effe", 6};
constexpr PhysicsChunk projectile_chunk{"projectile", "PRpx", 48, "proj", 36};
constexpr PhysicsChunk constants_chunk{"movement record", "PXpx", 104, "phys", 100};
constexpr PhysicsChunk weapon_chunk{"weapon", "WPpx", 134, "weap", 120};
constexpr std::array physics_chunks{monster_chunk, effect_chunk, projectile_chunk, constants_chunk, weapon_chunk};

template <typename Record>
std::vector<Record> read_table(const WadEntry& entry, const PhysicsChunk& table, bool marathon_1) {
    const ByteView chunk = entry.payload(marathon_1 ? table.marathon_1_tag : table.tag);
    std::vector<Record> records;
    for (const ByteView bytes : chunk.records(marathon_1 ? table.marathon_1_size : table.record_size, table.what)) {
        RecordFields fields(bytes);
        try {
            transfer(fields, records.emplace_back(), marathon_1);
            if constexpr (std::is_same_v<Record, PhysicsConstants>) validate(records.back());
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("{} {} {}", table.what, records.size() - 1, error.what()));
        }
    }
    return records;
}

template <typename Record>
Bytes encode_table(std::vector<Record> records, const PhysicsChunk& table) {
    ByteWriter out;
    for (Record& record : records) {
        RecordFields fields(out, table.record_size);
        transfer(fields, record, false);
    }
    return out.bytes();
}

Physics read_tables(const WadEntry& entry, bool marathon_1) {
    Physics physics{.is_marathon_1 = marathon_1,
                    .monsters = read_table<MonsterType>(entry, monster_chunk, marathon_1),
                    .effects = read_table<EffectType>(entry, effect_chunk, marathon_1),
                    .projectiles = read_table<ProjectileType>(entry, projectile_chunk, marathon_1),
                    .weapons = read_table<WeaponType>(entry, weapon_chunk, marathon_1)};
    const std::vector<PhysicsConstants> constants =
        read_table<PhysicsConstants>(entry, constants_chunk, marathon_1);
    const Index walking = marathon_1 ? 1 : 0;  // Marathon 1's first record is for its editor.
    if (is_index_of(walking, constants)) physics.walking = constants[walking];
    if (is_index_of(walking + 1, constants)) physics.running = constants[walking + 1];

    constexpr Index alien_gun = 6;

    if (marathon_1 && is_index_of(alien_gun, physics.weapons))
        physics.weapons[alien_gun].flags |= std::uint16_t{flag_bit(WeaponFlag::is_found_part_full)};
    return physics;
}

/// A Marathon 1 physics file is not a wad but a sequence of tagged blocks, which this presents as chunks.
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
    const auto is_present = [&](const PhysicsChunk& table) { return !entry.payload(table.tag).empty(); };
    if (std::ranges::none_of(physics_chunks, is_present)) return std::nullopt;
    return read_tables(entry, false);
}

Physics parse_physics(ByteView file) {
    for (const PhysicsChunk& table : physics_chunks) {
        if (file.chars().starts_with(table.marathon_1_tag)) return read_tables(marathon_1_blocks(file), true);
    }
    std::optional<Physics> physics = embedded_physics(parse_wad(file).entries.front());
    if (!physics) throw FormatError("it holds no physics");
    return std::move(*physics);
}

Bytes encode_physics(std::string_view name, const Physics& physics) {
    const std::array payloads{encode_table(physics.monsters, monster_chunk),
                              encode_table(physics.effects, effect_chunk),
                              encode_table(physics.projectiles, projectile_chunk),
                              encode_table(std::vector{physics.walking, physics.running}, constants_chunk),
                              encode_table(physics.weapons, weapon_chunk)};
    WadEntry entry;
    for (std::size_t i = 0; i < payloads.size(); ++i) entry.chunks.push_back({physics_chunks[i].tag, payloads[i]});
    return encode_wad(name, {entry});
}

}  // namespace talus
