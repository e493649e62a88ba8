// What follows from a monster's type, the level and the difficulty.
#pragma once

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Simulation.h"

namespace talus {

inline const MonsterType& type_of(const World& world, const Monster& monster) {
    return world.physics.monsters[monster.type];
}

inline bool is_airborne(const MonsterType& type) {
    return has(type, MonsterFlag::flies) || has(type, MonsterFlag::floats);
}
bool is_civilian(const MonsterType& type);
/// One for each type.
std::vector<NavAgent> nav_agents_for(const Level& level, const Physics& physics);
inline const NavAgent& nav_agent_of(const World& world, Index type) {
    return world.nav_agents[type];
}
Fixed scale_of(const MonsterType& type);

/// Aliens and their shots are slower on the easy difficulties, and faster on the hard ones.
inline Fine alien_speed(const World& world, Fine speed) {
    static constexpr std::array sixteenths{14, 15, 16, 18, 20};
    return speed * sixteenths[world.difficulty] / 16;
}
/// How far up and down a monster sees or aims. Slopes widen it, so that it can fight along the ground.
Angle vertical_arc(const World& world, Angle on_the_level);

/// Whether a liquid that it will not enter is too deep for it there, and deeper than where it is. The place's
/// polygon has a liquid.
bool avoids_media_in(const World& world, const Monster& monster, const Waypoint& place);
/// The same, for a place that may well be dry.
inline bool avoids_media_at(const World& world, const Monster& monster, const Waypoint& place) {
    return world.level.polygons[place.polygon].media != none && avoids_media_in(world, monster, place);
}

/// The bits of the classes that it fights on sight.
std::uint32_t enemy_classes(const World& world, const MonsterType& type);
/// `enemies` are its own `enemy_classes`. Between monsters this is all there is to being hostile.
inline bool is_enemy(const Monster& monster, std::uint32_t enemies, Actor other, std::uint32_t other_class) {
    return (enemies & other_class) != 0 || monster.is_berserk || monster.target == other;
}

enum class Attitude : std::uint8_t { neutral, friendly, hostile };
Attitude attitude_to(const World& world, const Monster& monster, Actor other);

/// Starts the action's sequence, unless that is playing already. Returns false, and does nothing, if it has none.
bool set_action(World& world, Monster& monster, MonsterAction action);
/// In its own voice.
void play_monster_sound(World& world, const Monster& monster, Index sound);

/// The sequences of a body that burns, whatever it was.
constexpr ShapeId burning_body = ShapeId::of(4, 8);
constexpr ShapeId burnt_corpse = ShapeId::of(4, 7);

}  // namespace talus
