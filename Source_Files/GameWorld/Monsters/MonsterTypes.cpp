#include "GameWorld/Monsters/MonsterTypes.h"

namespace talus {
namespace {

// Monster class bits. The masters and slaves are Marathon 1's classes.
constexpr std::uint32_t civilian_class = 1U << 1;
constexpr std::uint32_t marathon_1_masters = 0b11111U << 3;
constexpr std::uint32_t marathon_1_slaves = 1U << 9 | 1U << 10 | 1U << 15;

constexpr int deaths_that_anger_civilians = 3;
constexpr Angle arc_on_slopes = full_turn / 6 + 1;

Fine depth_at(const World& world, const Waypoint& place) {
    const Polygon& polygon = world.level.polygons[place.polygon];
    const std::optional<Fine> surface = media_height_at(polygon, world.medias, place.position);
    return surface ? std::max(*surface - polygon.floor.surface.height_at(place.position), 0) : 0;
}

Index sequence_for(const MonsterType& type, MonsterAction action) {
    switch (action) {
        case MonsterAction::moving: return type.sequences.moving;
        case MonsterAction::melee: return type.melee.sequence;
        case MonsterAction::ranged: return type.ranged.sequence;
        case MonsterAction::flinching: return type.sequences.flinching;
        case MonsterAction::teleporting_in: return type.sequences.teleporting_in;
        case MonsterAction::teleporting_out: return type.sequences.teleporting_out;
        case MonsterAction::dying_hard: return type.sequences.dying_hard;
        case MonsterAction::dying_soft: return type.sequences.dying_soft;
        default: return type.sequences.standing;
    }
}

ShapeId shape_for(const MonsterType& type, MonsterAction action) {
    return action == MonsterAction::burning ? burning_body
                                            : shape_of(type.collection_code, sequence_for(type, action));
}

}  // namespace

bool is_civilian(const MonsterType& type) {
    return (type.monster_class & civilian_class) != 0;
}

std::vector<NavAgent> nav_agents_for(const Level& level, const Physics& physics) {
    // The height of the whole world.
    constexpr Units any_step = 1 << 16;
    std::vector<NavAgent> nav_agents;
    nav_agents.reserve(physics.monsters.size());
    for (const MonsterType& type : physics.monsters) {
        nav_agents.push_back({.radius = std::max(type.radius, 0),
                              .height = std::max(type.height, 1),
                              .max_ledge_delta = std::clamp(type.max_ledge_delta, 0, any_step),
                              .deepest_drop = std::clamp(-type.min_ledge_delta, 0, any_step),
                              .grip = level.slope_settings.grip_of(count_of(nav_agents)),
                              .is_airborne = is_airborne(type),
                              .opens_doors = type.door_retry_mask != none,
                              .avoids_harmful_floors = level.is_marathon_1 && !is_airborne(type)});
    }
    return nav_agents;
}

Fixed scale_of(const MonsterType& type) {
    if (has(type, MonsterFlag::is_enlarged)) return 5 * fixed_one / 4;
    return has(type, MonsterFlag::is_tiny) ? fixed_one / 2 : fixed_one;
}

Angle vertical_arc(const World& world, Angle on_the_level) {
    return world.has_slopes ? std::max(on_the_level, arc_on_slopes) : on_the_level;
}

bool avoids_media_in(const World& world, const Monster& monster, const Waypoint& place) {
    using enum MonsterFlag;
    static constexpr std::array entry_flags{enters_water, enters_lava, enters_goo, enters_sewage, enters_sewage};
    const Index media = world.level.polygons[place.polygon].media;
    const MonsterType& type = type_of(world, monster);
    if (is_airborne(type)) return false;
    const auto kind = static_cast<int>(world.level.medias[media].kind);
    const Fine max_depth = world.settings.medias[kind].damage.type == none ? to_fine(type.height) / 2 : 0;
    return !has(type, entry_flags[kind]) &&
           depth_at(world, place) >
               std::max(max_depth, depth_at(world, {monster.spot.polygon, monster.spot.position}));
}

std::uint32_t enemy_classes(const World& world, const MonsterType& type) {
    if ((world.level.environment & Level::marathon_1_rebellion) == 0) return type.enemies;
    if ((type.monster_class & marathon_1_slaves) != 0) return marathon_1_masters;
    return type.enemies | ((type.monster_class & marathon_1_masters) != 0 ? marathon_1_slaves : 0);
}

Attitude attitude_to(const World& world, const Monster& monster, Actor other) {
    const Index other_type = monster_type_of(world, other);
    if (other_type == none) return Attitude::neutral;
    const MonsterType& type = type_of(world, monster);
    const std::uint32_t other_class = world.physics.monsters[other_type].monster_class;
    const bool is_avenging =
        other.is_player() && is_civilian(type) && world.population.civilian_kills >= deaths_that_anger_civilians;
    if (is_enemy(monster, enemy_classes(world, type), other, other_class) || is_avenging) return Attitude::hostile;
    return (type.friends & other_class) != 0 ? Attitude::friendly : Attitude::neutral;
}

bool set_action(World& world, Monster& monster, MonsterAction action) {
    const ShapeId shape = shape_for(type_of(world, monster), action);
    const bool is_free = action <= MonsterAction::waiting;
    if (!shape.exists() && !is_free) return false;
    // A one-shot animation restarts, except that a second hit only prolongs a flinch.
    const bool keeps_animation = shape == monster.animation.sequence &&
                                 (is_free || (action == MonsterAction::flinching && monster.action == action));
    monster.action = action;
    if (shape.exists() && !keeps_animation) monster.animation = start_animation(world, shape);
    return true;
}

void play_monster_sound(World& world, const Monster& monster, Index sound) {
    play_sound(world, sound, monster.spot, type_of(world, monster).sounds.pitch);
}

}  // namespace talus
