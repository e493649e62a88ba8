#include "GameWorld/Weapons/Weapons.h"

#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/Monsters/Targeting.h"
#include "GameWorld/Objects/Animation.h"

namespace talus {
namespace {

constexpr Units muzzle_distance = 128;

constexpr int max_casings = 4;
/// Bounds the work that a corrupt physics file can demand. Real weapons fire far fewer.
constexpr int max_burst = 128;

/// The damage scale of a punch, from the player's forward speed.
Fixed punch_share(const World& world, const Player& player) {
    const std::int64_t forward_speed =
        dot(player.travelled, from_polar(to_whole_angle(player.yaw), fixed_one)) / fixed_one;
    return static_cast<Fixed>(
        std::clamp<std::int64_t>(forward_speed * fixed_one / std::max(world.physics.running.max_forward_speed, 1),
                                 fixed_one / 8, fixed_one));
}

/// The visible monster closest to the line of aim, for scenarios in which players' missiles are guided.
Actor target_ahead(const World& world, const Shot& shot) {
    constexpr Angle max_angle = 32;
    std::pair<Angle, Index> best{max_angle, none};
    for (Index i = 0; i < count_of(world.monsters); ++i) {
        if (!is_solid(world, Actor::monster(i))) continue;
        const Spot middle = cylinder_of(world, Actor::monster(i)).middle();
        const Angle off = std::abs(angle_delta(shot.yaw, angle_of(middle.position - shot.muzzle.position)));
        if (off < best.first && has_line_of_sight(world.level, shot.muzzle, middle, SightBlocker::opaque))
            best = {off, i};
    }
    return best.second == none ? Actor{} : Actor::monster(best.second);
}

void eject_casing(World& world, const WeaponType& type, int trigger, PlayerWeapons& arsenal) {
    // A pistol's casings come from the centre, the left or the right, depending on where the gun is held.
    constexpr Index pistol_casing = 1;
    Index casing = type.triggers[trigger].casing;
    if (casing == pistol_casing && arsenal.triggers[1 - trigger].phase != WeaponPhase::away)
        casing += trigger == 0 ? 2 : 1;
    if (!is_index_of(casing, world.settings.play.casings) || count_of(arsenal.casings) >= max_casings) return;
    arsenal.casings.push_back({world.next_id++, casing, 0, static_cast<Fixed>(world.random.up_to(511))});
}

}  // namespace

Shot shot_of(const World& world, Index player, int trigger) {
    const Player& shooter = world.players[player];
    assert(shooter.arsenal.current != none);
    const WeaponType& type = world.physics.weapons[shooter.arsenal.current];
    const WeaponTrigger& definition = type.triggers[trigger];
    Shot shot{.type = definition.projectile,
              .owner = Actor::player(player),
              .yaw = to_whole_angle(shooter.yaw),
              .pitch = to_whole_angle(shooter.pitch + fine_step / 2),
              .error = definition.error};

    const bool is_lone = is_paired(type) && shooter.arsenal.triggers[1 - trigger].phase == WeaponPhase::away;
    FineVector3 offset = from_polar(shot.yaw, shot.pitch, to_fine(muzzle_distance));
    offset.across =
        offset.across + from_polar(shot.yaw + quarter_turn, to_fine(is_lone ? 0 : definition.muzzle_right));
    offset.up += to_fine(definition.muzzle_up);
    shot.muzzle = muzzle_at(world, {shooter.polygon, shooter.position, shooter.eye()}, offset);

    const Angle angular_variance = handling_of(world, shooter.arsenal.current).angular_variance;
    if (trigger == 1 && has(type, WeaponFlag::fans_its_second_fire))
        shot.yaw += shooter.arsenal.triggers[1].shots % 2 == 0 ? -angular_variance : angular_variance;
    if (type.weapon_class == WeaponClass::melee) shot.damage_scale = punch_share(world, shooter);
    if (world.settings.play.player.guides_missiles) shot.target = target_ahead(world, shot);
    return shot;
}

void fire_trigger(World& world, Index player, int trigger, Angle extra_error) {
    Player& shooter = world.players[player];
    PlayerWeapons& arsenal = shooter.arsenal;
    const WeaponType& type = world.physics.weapons[arsenal.current];
    const WeaponTrigger& definition = type.triggers[trigger];
    Shot shot = shot_of(world, player, trigger);
    shot.error += extra_error;

    int burst = std::clamp(definition.projectiles_per_shot, 1, max_burst);
    if (uses_rounds(type)) {
        int& rounds = arsenal.rounds[arsenal.current][magazine_of(type, trigger)];
        burst = std::min(burst, rounds);
        rounds =
            std::max(rounds - (definition.charging_ticks > 0 ? handling_of(world, arsenal.current).rounds_per_charge
                                                             : burst),
                     0);
    }
    ++arsenal.triggers[trigger].shots;
    arsenal.last_thrown = arsenal.current;
    if (type.flash_ticks > 0) {
        arsenal.flash = std::clamp(type.flash_intensity, 0, 8 * fixed_one);
        arsenal.flash_decay = arsenal.flash / type.flash_ticks + 1;
    }
    play_sound(world, definition.firing_sound, shot.muzzle, fixed_one, player);
    if (has(type, WeaponFlag::casing_sounds_at_once))
        play_sound(world, definition.casing_sound, shot.muzzle, fixed_one, player);
    eject_casing(world, type, trigger, arsenal);

    const FineVector3 recoil = from_polar(shot.yaw, shot.pitch, -to_fine(definition.recoil));
    push_player(shooter, recoil.across, recoil.up);
    if (uses_rounds(type) && world.ticks - arsenal.last_alert_tick >= ticks_per_second) {
        arsenal.last_alert_tick = world.ticks;
        alert_by_gunfire(world, player, definition.noise_range * units_per_world);
    }
    for (int i = 0; i < burst; ++i) fire(world, shot);
}

}  // namespace talus
