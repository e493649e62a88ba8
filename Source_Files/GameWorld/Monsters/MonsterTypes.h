// Monster properties derived from the type, the level and the difficulty. A new monster flag goes in
// Files/Physics/PhysicsFlags.h, and is read with `has(type_of(world, monster), flag)`.
#pragma once

#include "GameWorld/Objects/Animation.h"
#include "GameWorld/World/Actors.h"

namespace talus {

inline bool is_airborne(const MonsterType& type) {
    return has(type, MonsterFlag::flies) || has(type, MonsterFlag::floats);
}
bool is_civilian(const MonsterType& type);
/// Indexed by monster type.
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
/// A monster's vertical sight or aiming arc. It is wider on a sloped level, so that monsters can fight along a
/// slope.
Angle vertical_arc(const World& world, Angle on_the_level);

/// Whether a polygon's media is one that the monster avoids, is too deep for it at `place`, and is deeper there
/// than where it stands.
bool avoids_media_in(const World& world, const Monster& monster, const Waypoint& place);
/// As `avoids_media_in`, for a polygon that may have no media.
inline bool avoids_media_at(const World& world, const Monster& monster, const Waypoint& place) {
    return world.level.polygons[place.polygon].media != none && avoids_media_in(world, monster, place);
}

/// A bit mask of the monster classes that a type attacks on sight.
std::uint32_t enemy_classes(const World& world, const MonsterType& type);
/// Whether a monster is hostile to another monster. `enemies` is its `enemy_classes`.
inline bool is_enemy(const Monster& monster, std::uint32_t enemies, Actor other, std::uint32_t other_class) {
    return (enemies & other_class) != 0 || monster.is_berserk || monster.target == other;
}

enum class Attitude : std::uint8_t { neutral, friendly, hostile };
Attitude attitude_to(const World& world, const Monster& monster, Actor other);

/// Sets the action and starts its animation. Returns false, changing nothing, if the type has no sequence for it.
bool set_action(World& world, Monster& monster, MonsterAction action);
/// Plays a sound at the monster, at its type's pitch.
void play_monster_sound(World& world, const Monster& monster, Index sound);

/// The sequences that every burning monster uses.
constexpr ShapeId burning_body = ShapeId::of(4, 8);
constexpr ShapeId burnt_corpse = ShapeId::of(4, 7);

}  // namespace talus
