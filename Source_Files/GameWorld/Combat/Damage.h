// Dealing damage, knock-back, and damage from polygons and media.
#pragma once

#include "GameWorld/Objects/Animation.h"
#include "GameWorld/World/Actors.h"
#include "GameWorld/World/TickHooks.h"

namespace talus {

/// Damage about to be dealt, before its amount is rolled, and who deals it.
struct DamageSource {
    DamageDefinition damage;
    Actor aggressor;
    /// The point that victims are knocked away from. Floors, media and crushers have none.
    std::optional<FineVertex> source;
    /// The fraction of the damage that reaches the victim.
    Fixed share = fixed_one;
    Handle<Projectile> projectile;
};

void apply_damage(World& world, const DamageSource& cause, Actor victim);
/// The CrushFunction for platforms and motions.
inline void crush(World& world, const DamageDefinition& damage, Actor victim) {
    apply_damage(world, {damage}, victim);
}
/// Radius damage with no fall-off, which hits the aggressor too. Slopes give shelter.
void blast(World& world, const DamageDefinition& damage, Actor aggressor, const Spot& centre, Units radius,
           Handle<Projectile> projectile = {});
/// The velocity that damage gives its victim.
FineVector3 knockback_of(const World& world, const DamageInfo& hit, const Cylinder& victim, bool is_dying);

/// Ouch polygons deal damage only in these ticks.
constexpr bool is_ouch_tick(std::int64_t tick) {
    return tick % 8 == 0;
}
void apply_polygon_damage(World& world, Actor victim, Index polygon, bool is_on_floor);
/// The victim's polygon must have media.
void apply_media_damage(World& world, Actor victim, Fixed share);

void kill_player(World& world, Index player, const DamageInfo& hit);
/// Adds to a player's velocity, for knock-back and recoil.
void push_player(Player& player, FinePoint across, Fine up);

// MonsterDamage.cpp

void damage_monster(World& world, Index monster, const DamageInfo& hit);
/// `death` is `dying_hard`, `dying_soft` or `burning`.
void start_dying(World& world, Index monster, MonsterAction death);
void advance_dying(World& world, Index monster, const AnimationStep& step);
/// Frees a monster's slot, leaving no corpse.
void remove_monster(World& world, Index monster);

}  // namespace talus
