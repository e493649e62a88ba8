// Blows, and what they do to bodies.
#pragma once

#include "GameWorld/Aim.h"
#include "GameWorld/Things/Bodies.h"
#include "MML/PlaySettings.h"

namespace talus {

struct Blow {
    Damage damage;
    Actor aggressor;
    /// What the victim is thrown away from. Floors, liquids and crushers throw nobody.
    std::optional<FineVertex> source;
    /// The fraction of the damage that reaches the victim.
    Fixed share = fixed_one;
};

/// A blow's roll, and what it comes to for one victim.
struct Wound {
    int type = none;
    int amount = 0;
    Actor aggressor;
    std::optional<FineVertex> source;
};

void strike(World& world, const Blow& blow, Actor victim);

/// Strikes every body that the blast reaches, the aggressor too, with no fall-off. Slopes give shelter.
void blast(World& world, const Damage& damage, Actor aggressor, const Spot& centre, Units radius);

/// The velocity that a wound gives a body.
Offset throw_of(const World& world, const Wound& wound, const Cylinder& victim, bool is_dying);

/// Harmful polygons do nothing in the others.
constexpr bool is_tick_of_harm(std::int64_t tick) {
    return tick % 8 == 0;
}
/// What a harmful polygon does to a body.
void suffer_in_polygon(World& world, Actor victim, Index polygon, bool is_on_floor);
/// The same for the liquid that the body is in.
void suffer_in_liquid(World& world, Actor victim, Fixed share);

}  // namespace talus
