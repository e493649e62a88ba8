#include "Files/Physics/PhysicsWriter.h"

#include <initializer_list>

#include "Files/Wad/Wad.h"

namespace talus {
namespace {

/// Appends a record's fields in order.
class FieldWriter {
public:
    FieldWriter& shorts(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) out_.i16(value);
        return *this;
    }
    FieldWriter& longs(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) out_.i32(value);
        return *this;
    }
    const Bytes& bytes() const { return out_.bytes(); }

private:
    ByteWriter out_;
};

void write_record(FieldWriter& out, const DamageDefinition& damage) {
    out.shorts({damage.type, damage.flags, damage.base, damage.spread}).longs({damage.scale});
}

void write_record(FieldWriter& out, const MonsterAttack& attack) {
    out.shorts({attack.projectile, attack.repetitions, attack.error, attack.range, attack.sequence});
    out.shorts({attack.muzzle_forward, attack.muzzle_right, attack.muzzle_up});
}

void write_record(FieldWriter& out, const PhysicsConstants& gait) {
    constexpr Fine braking_in_air = fine_per_world / 180;
    constexpr FineAngle glance_limit = fine_full_turn / 4;
    constexpr FineAngle glance_rate = glance_limit / 6;
    constexpr FineAngle spin_friction = fixed_one / 3;
    constexpr Fine radius = fine_per_world / 4;
    constexpr Fine height_when_dead = fine_per_world / 4;
    constexpr Fine splash_height = fine_per_world / 2;
    constexpr Fine half_between_eyes = fine_per_world / 32;

    out.longs({gait.max_forward_speed, gait.max_backward_speed, gait.max_sideways_speed, gait.acceleration,
               gait.deceleration, braking_in_air});
    out.longs({gait.gravity, gait.climb_acceleration, gait.terminal_speed, gait.external_deceleration});
    out.longs(
        {gait.angular_acceleration, gait.angular_deceleration, gait.max_angular_speed, gait.recentring_speed});
    out.longs({glance_rate, glance_limit, gait.pitch_limit, spin_friction, gait.bob_rate, gait.bob_height});
    out.longs({radius, gait.height, height_when_dead, gait.eye_below_top, splash_height, half_between_eyes});
}

void write_record(FieldWriter& out, const MonsterType& m) {
    out.shorts({m.collection_code, m.health});
    out.longs({m.immunities, m.weaknesses, m.flags, m.monster_class, m.friends, m.enemies});
    const MonsterSounds& heard = m.sounds;
    out.longs({heard.pitch}).shorts({heard.waking, heard.friendly_activation, heard.all_clear, heard.kill});
    out.shorts({heard.apology, heard.friendly_fire, heard.burning, heard.chatter, heard.chatter_mask});
    out.shorts({m.dropped_item, m.radius, m.height, m.hover_height, m.min_ledge_delta, m.max_ledge_delta});
    out.longs({m.knock_back_scale}).shorts({m.shot_effect, m.melee_impact_effect, m.contrail_effect});
    out.shorts(
        {m.half_visual_arc, m.half_vertical_visual_arc, m.visual_range, m.dark_visual_range, m.intelligence});
    out.shorts({m.speed, m.gravity, m.terminal_speed, m.door_retry_mask, m.blast_radius});
    write_record(out, m.blast_damage);
    const MonsterSequences& shown = m.sequences;
    out.shorts({shown.flinching, shown.dying_hard, shown.dying_soft, shown.dead_hard, shown.dead_soft});
    out.shorts(
        {shown.standing, shown.moving, shown.teleporting_in, shown.teleporting_out, m.ticks_between_attacks});
    write_record(out, m.melee);
    write_record(out, m.ranged);
}

void write_record(FieldWriter& out, const EffectType& effect) {
    out.shorts({effect.collection_code, effect.sequence}).longs({effect.sound_pitch});
    out.shorts({effect.flags, effect.longest_delay_ticks, effect.delayed_sound});
}

void write_record(FieldWriter& out, const ProjectileType& p) {
    out.shorts({p.collection_code, p.sequence, p.impact_effect, p.splash_size, p.contrail_effect});
    out.shorts({p.ticks_between_contrails, p.max_contrails, p.type_in_media, p.radius, p.blast_radius});
    write_record(out, p.damage);
    out.longs({p.flags}).shorts({p.speed, p.range}).longs({p.sound_pitch}).shorts({p.fly_by_sound, p.bounce_sound});
}

void write_record(FieldWriter& out, const WeaponTrigger& t) {
    out.shorts(
        {t.rounds_per_magazine, t.ammunition, t.ticks_per_round, t.recovery_ticks, t.charging_ticks, t.recoil});
    out.shorts(
        {t.firing_sound, t.click_sound, t.charging_sound, t.casing_sound, t.reloading_sound, t.charged_sound});
    out.shorts({t.projectile, t.error, t.muzzle_right, t.muzzle_up, t.casing, t.projectiles_per_shot});
}

void write_record(FieldWriter& out, const WeaponType& w) {
    constexpr Index power_up = none;
    constexpr int power_up_ticks = 0;
    constexpr Index unused_sequence = none;

    out.shorts({w.item, power_up, static_cast<int>(w.weapon_class), w.flags});
    out.longs({w.flash_intensity}).shorts({w.flash_ticks});
    out.longs({w.idle_height, w.bob, w.kick, w.reload_drop, w.idle_width, w.sway});
    out.shorts({w.collection_code, w.idle_sequence, w.firing_sequence, w.reloading_sequence, unused_sequence});
    out.shorts({w.charging_sequence, w.charged_sequence, w.raising_ticks, w.ticks_before_reloading});
    out.shorts({w.loading_ticks, w.finishing_ticks, power_up_ticks});
    for (const WeaponTrigger& trigger : w.triggers) write_record(out, trigger);
}

template <typename Record>
Bytes table_of(const std::vector<Record>& records) {
    FieldWriter out;
    for (const Record& record : records) write_record(out, record);
    return out.bytes();
}

}  // namespace

Bytes encode_physics(std::string_view name, const Physics& physics) {
    const Bytes monsters_chunk = table_of(physics.monsters);
    const Bytes effects_chunk = table_of(physics.effects);
    const Bytes projectiles_chunk = table_of(physics.projectiles);
    const Bytes gaits_chunk = table_of<PhysicsConstants>({physics.walking, physics.running});
    const Bytes weapons_chunk = table_of(physics.weapons);
    const WadEntry entry{.chunks = {{"MNpx", monsters_chunk},
                                    {"FXpx", effects_chunk},
                                    {"PRpx", projectiles_chunk},
                                    {"PXpx", gaits_chunk},
                                    {"WPpx", weapons_chunk}}};
    return encode_wad(name, {entry});
}

}  // namespace talus
