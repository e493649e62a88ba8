// Blows, and what they do to bodies.
#pragma once

#include "GameWorld/Objects/ActorCollision.h"
#include "GameWorld/State/Vector3.h"
#include "MML/Settings/GameplaySettings.h"

namespace talus {

struct DamageSource {
    DamageDefinition damage;
    Actor aggressor;
    /// What the victim is thrown away from. Floors, liquids and crushers throw nobody.
    std::optional<FineVertex> source;
    /// The fraction of the damage that reaches the victim.
    Fixed share = fixed_one;
};

/// A blow's roll, and what it comes to for one victim.
struct DamageResult {
    int type = none;
    int amount = 0;
    Actor aggressor;
    std::optional<FineVertex> source;
};

void apply_damage(World& world, const DamageSource& blow, Actor victim);

/// Strikes every body that the blast reaches, the aggressor too, with no fall-off. Slopes give shelter.
void blast(World& world, const DamageDefinition& damage, Actor aggressor, const Spot& centre, Units radius);

/// The velocity that a wound gives a body.
FineVector3 knockback_of(const World& world, const DamageResult& wound, const Cylinder& victim, bool is_dying);

/// Harmful polygons do nothing in the others.
constexpr bool is_tick_of_harm(std::int64_t tick) {
    return tick % 8 == 0;
}
/// What a harmful polygon does to a body.
void apply_polygon_damage(World& world, Actor victim, Index polygon, bool is_on_floor);
/// The same for the liquid that the body is in.
void apply_media_damage(World& world, Actor victim, Fixed share);

}  // namespace talus
