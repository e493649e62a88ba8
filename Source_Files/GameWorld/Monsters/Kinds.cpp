#include "GameWorld/Monsters/Kinds.h"

#include <algorithm>
#include "GameWorld/World.h"

namespace talus {
namespace {

// Bits of class. Marathon 1's differ from there on.
constexpr std::uint32_t civilian_class = 1U << 1;
constexpr std::uint32_t marathon_1_masters = 0b11111U << 3;
constexpr std::uint32_t marathon_1_slaves = 1U << 9 | 1U << 10 | 1U << 15;

constexpr int deaths_that_anger_civilians = 3;
constexpr Angle arc_on_slopes = full_turn / 6 + 1;

bool is_enemy(const World& world, const MonsterType& type, std::uint32_t other_class) {
    if ((world.level.environment & Level::marathon_1_rebellion) != 0) {
        if ((type.own_class & marathon_1_slaves) != 0) return (other_class & marathon_1_masters) != 0;
        if ((type.own_class & marathon_1_masters) != 0 && (other_class & marathon_1_slaves) != 0) return true;
    }
    return (type.enemies & other_class) != 0;
}

Fine depth_at(const World& world, const Waypoint& place) {
    const Polygon& polygon = world.level.polygons[place.polygon];
    const std::optional<Fine> surface = liquid_height_at(polygon, world.liquids, place.position);
    return surface ? std::max(*surface - polygon.floor.surface.height_at(place.position), 0) : 0;
}

ShapeId shape_for(const MonsterType& type, Activity action) {
    const MonsterSequences& shown = type.sequences;
    const std::array numbers{shown.standing,       shown.moving,    shown.standing,       type.melee.sequence,
                             type.ranged.sequence, shown.flinching, shown.teleporting_in, shown.teleporting_out,
                             shown.dying_hard,     shown.dying_soft};
    return action == Activity::burning ? burning_body
                                       : shape_of(type.collection_code, numbers[static_cast<int>(action)]);
}

}  // namespace

const MonsterType& type_of(const World& world, const Monster& monster) {
    return world.physics.monsters[monster.type];
}

bool is_civilian(const MonsterType& type) {
    return (type.own_class & civilian_class) != 0;
}

Traveller traveller_of(const World& world, Index type) {
    // No step is higher than the world is.
    constexpr Units any_step = 1 << 16;
    const MonsterType& rules = world.physics.monsters[type];
    return {.radius = std::max(rules.radius, 0),
            .height = std::max(rules.height, 1),
            .highest_step = std::clamp(rules.highest_step, 0, any_step),
            .deepest_drop = std::clamp(-rules.lowest_step, 0, any_step),
            .grip = world.level.slope_rules.grip_of(type),
            .is_airborne = is_airborne(rules),
            .opens_doors = rules.door_retry_mask != none,
            .shuns_harmful_floors = world.level.is_marathon_1 && !is_airborne(rules)};
}

Fixed scale_of(const MonsterType& type) {
    if (has(type, MonsterFlag::is_enlarged)) return 5 * fixed_one / 4;
    return has(type, MonsterFlag::is_tiny) ? fixed_one / 2 : fixed_one;
}

Fine alien_speed(const World& world, Fine speed) {
    constexpr std::array sixteenths{14, 15, 16, 18, 20};
    return speed * sixteenths[world.difficulty] / 16;
}

Angle vertical_arc(const World& world, Angle on_the_level) {
    return world.has_slopes ? std::max(on_the_level, arc_on_slopes) : on_the_level;
}

bool fears_liquid_at(const World& world, const Monster& monster, const Waypoint& place) {
    using enum MonsterFlag;
    constexpr std::array courage{enters_water, enters_lava, enters_goo, enters_sewage, enters_sewage};
    const MonsterType& type = type_of(world, monster);
    const Index liquid = world.level.polygons[place.polygon].liquid;
    if (liquid == none || is_airborne(type)) return false;
    const auto kind = static_cast<int>(world.level.liquids[liquid].kind);
    const Fine bearable = world.settings.liquids[kind].damage.type == none ? to_fine(type.height) / 2 : 0;
    return !has(type, courage[kind]) &&
           depth_at(world, place) >
               std::max(bearable, depth_at(world, {monster.spot.polygon, monster.spot.position}));
}

Attitude attitude_to(const World& world, const Monster& monster, Actor other) {
    const Index other_type = monster_type_of(world, other);
    if (other_type == none) return Attitude::neutral;
    const MonsterType& type = type_of(world, monster);
    const std::uint32_t other_class = world.physics.monsters[other_type].own_class;
    const bool is_avenging =
        other.is_player() && is_civilian(type) && world.population.unforgiven_deaths >= deaths_that_anger_civilians;
    if (is_enemy(world, type, other_class) || monster.is_berserk || monster.target == other || is_avenging)
        return Attitude::hostile;
    return (type.friends & other_class) != 0 ? Attitude::friendly : Attitude::neutral;
}

bool take_action(World& world, Monster& monster, Activity action) {
    const ShapeId shape = shape_for(type_of(world, monster), action);
    const bool is_free = action <= Activity::waiting;
    if (!shape.exists() && !is_free) return false;
    // What lasts one pass starts from its first frame, unless a second blow only prolongs a flinch.
    const bool goes_on = shape == monster.animation.sequence &&
                         (is_free || (action == Activity::flinching && monster.action == action));
    monster.action = action;
    if (shape.exists() && !goes_on) monster.animation = start_animation(world, shape);
    return true;
}

void cry(World& world, const Monster& monster, Index sound) {
    play_sound(world, sound, monster.spot, type_of(world, monster).sounds.pitch);
}

}  // namespace talus
