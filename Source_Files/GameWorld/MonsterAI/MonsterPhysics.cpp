#include "GameWorld/MonsterAI/Think.h"

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Movement/Sliding.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

constexpr Fine kick_friction = to_fine(5);
constexpr Fine min_kick = to_fine(50);
constexpr Fine floating_height = to_fine(64);

bool is_aloft(const MonsterType& type, const Monster& monster) {
    return is_airborne(type) && !(monster.is_dying() && has(type, MonsterFlag::flies));
}

Fine gravity_on(const World& world, const MonsterType& type) {
    return to_fine(std::clamp(type.gravity, 1, units_per_world)) / (has_low_gravity(world) ? 2 : 1);
}

/// Keeps a monster between floor and ceiling. If it does not fit, it stays on the floor.
inline void clamp_height(const World& world, Monster& monster, Fine floor) {
    if (monster.spot.z <= floor && monster.fall <= 0) {
        monster.spot.z = floor;
        monster.fall = 0;
        monster.is_grounded = true;
        return;
    }
    const Polygon& polygon = world.level.polygons[monster.spot.polygon];
    const Fine highest =
        polygon.ceiling.surface.height_at(monster.spot.position) - to_fine(type_of(world, monster).height);
    if (monster.spot.z > highest) {
        monster.spot.z = highest;
        monster.fall = std::min(monster.fall, 0);
    }
    monster.is_grounded = monster.spot.z <= floor && monster.fall <= 0;
    monster.spot.z = std::max(monster.spot.z, floor);
    if (monster.is_grounded) monster.fall = 0;
}

Fine hovering_height(const World& world, const MonsterType& type, const Monster& monster) {
    if (monster.is_at_opening) return monster.wanted_height;
    const std::optional<Fine> media =
        media_height_at(world.level.polygons[monster.spot.polygon], world.medias, monster.spot.position);
    const Fine floor = floor_under(world.level, monster.spot);
    const Fine lowest = media ? std::max(floor, *media + floating_height) : floor;
    if (!has(type, MonsterFlag::flies)) return lowest;
    if (monster.lock != TargetLock::locked) return std::max(monster.wanted_height, lowest);
    return std::max(
        cylinder_of(world, monster.target).middle().z - to_fine(type.height) / 2 + to_fine(type.hover_height),
        lowest);
}

void rise_or_fall(const World& world, Monster& monster) {
    const MonsterType& type = type_of(world, monster);
    const auto fastest = [&] { return to_fine(std::clamp(type.terminal_speed, 1, units_per_world)); };
    if (is_aloft(type, monster)) {
        // The monster eases toward its altitude, while upward knock-back decays.
        const Fine gap = hovering_height(world, type, monster) - monster.spot.z;
        monster.spot.z +=
            monster.fall + (std::abs(gap) < 8 * fine_per_unit ? gap : std::clamp(gap / 8, -fastest(), fastest()));
        monster.fall = std::max(monster.fall - gravity_on(world, type), 0);
        monster.is_at_opening = false;
    } else if (!monster.is_grounded) {
        monster.fall = std::max(monster.fall - gravity_on(world, type), -fastest());
        monster.spot.z += monster.fall;
    }
    clamp_height(world, monster, floor_under(world.level, monster.spot));
}

void apply_knockback(World& world, Monster& monster) {
    // A monster that is knocked back cannot climb above its feet, but falls off any ledge.
    const NavAgent& own = nav_agent_of(world, monster.type);
    const Fine clearance = monster.spot.z - floor_under(world.level, monster.spot);
    const NavAgent agent{own.radius, own.height, to_units(clearance), max_records, own.grip, true};
    const Fine speed = length_of(monster.knockback);
    const FinePoint place = monster.spot.position + monster.knockback;
    const WalkResult walk = try_walk(world.level, agent, monster.spot, place);
    const WalkResult to_rim =
        try_walk(world.level, agent, monster.spot, place + scaled(monster.knockback, to_fine(agent.radius), speed));
    if (walk.blocker != WalkBlocker::nothing || to_rim.blocker == WalkBlocker::wall ||
        to_rim.blocker == WalkBlocker::step) {
        monster.knockback = {};
        return;
    }
    move_monster(world, monster, walk, place);
    if (!monster.is_grounded && !is_airborne(type_of(world, monster))) return;

    const Fixed traction = std::clamp(
        traction_in(world.level, world.level.polygons[monster.spot.polygon], agent.grip), fixed_one / 8, fixed_one);
    const Fine slowed = speed - kick_friction * traction / fixed_one;
    monster.knockback = slowed < min_kick ? FinePoint{} : scaled(monster.knockback, slowed, speed);
}

/// Slides a monster by the same rules as a player.
void slide(World& world, Monster& monster) {
    const Level& level = world.level;
    const MonsterType& type = type_of(world, monster);
    const NavAgent& agent = nav_agent_of(world, monster.type);
    const auto gravity = static_cast<Fine>(std::int64_t{world.physics.walking.gravity} * gravity_on(world, type) /
                                           to_fine(std::clamp(type.gravity, 1, units_per_world)));
    Body body{monster.spot.polygon, monster.spot.position, monster.spot.z, to_fine(agent.height),
              monster.is_grounded};
    if (world.rules.coasting_bodies_come_to_rest)
        body.coasting = coasting_from(body.feet, monster.slide, gravity, agent.grip);
    if (monster.is_grounded) {
        const Footing footing =
            footing_of(level, world.collision, body, body.polygon, agent.grip, monster.slide.across());
        // Once the monster can stand again, it brakes as if on ice.
        Footing braking = footing;
        if (footing.stance == Stance::firm) braking.stance = Stance::icy;
        monster.slide =
            slide_velocity(monster.slide, braking, level.slope_settings, world.physics.walking, gravity, {}, 0);
        monster.is_sliding = footing.stance == Stance::sliding || monster.slide != Velocity{};
    }
    if (!monster.is_sliding) return;

    MoveResult move = move_body(level, world.collision, body, body.position + monster.slide.across());
    // Ledges do not support monsters.
    move.support = {floor_under(level, {move.polygon, move.position})};
    const Traversal path = traverse(level, body.polygon, body.position, move.position);
    const auto is_stopped = [&] {
        if (path.floor_steps == 0)
            return monster.is_grounded && is_stalled(monster.slide, move, body.feet, gravity);
        return path.floor_steps > 0 && move.support.floor > body.coasting->highest_feet &&
               !has_footing(level, level.polygons[move.polygon], move.position, agent);
    };
    if (body.coasting && is_stopped()) {
        monster.slide = {};
        return;
    }
    monster.slide = clip_velocity(monster.slide, move.blocks);
    if (!monster.is_grounded && move.position == body.position) monster.slide = {};
    if (body.coasting && path.floor_steps > 0)
        monster.slide = after_climbing(monster.slide, path.floor_steps, gravity);
    move_monster(world, monster, {.polygon = move.polygon, .steps = path.floor_steps, .floor = move.support.floor},
                 move.position);
    monster.route.clear();
    monster.needs_path = true;
}

}  // namespace

void move_monster(World& world, Monster& monster, const WalkResult& walk, FinePoint place) {
    const bool is_new_polygon = walk.polygon != monster.spot.polygon;
    const bool follows_floor = monster.is_grounded && !has(type_of(world, monster), MonsterFlag::flies);
    monster.spot = {walk.polygon, place, follows_floor ? walk.floor - std::min(walk.steps, 0) : monster.spot.z};
    world.bodies.move_monster(world.monsters.slot_of(monster), place);
    clamp_height(world, monster, walk.floor);
    if (is_new_polygon) enter_as_monster(world, walk.polygon);
}

void apply_monster_physics(World& world, Monster& monster) {
    rise_or_fall(world, monster);
    if (monster.knockback != FinePoint{}) apply_knockback(world, monster);
    if (!world.has_slopes || is_airborne(type_of(world, monster))) return;
    const Polygon& polygon = world.level.polygons[monster.spot.polygon];
    const NavAgent& agent = nav_agent_of(world, monster.type);
    if (monster.is_sliding ||
        (monster.is_grounded && !has_footing(world.level, polygon, monster.spot.position, agent)))
        slide(world, monster);
}

void carry_monsters(World& world) {
    for (Monster& monster : world.monsters) {
        if (!monster.exists()) continue;
        const Polygon& polygon = world.level.polygons[monster.spot.polygon];
        if (polygon.type != PolygonType::platform && !polygon.floor.is_animated && !polygon.ceiling.is_animated)
            continue;
        const Fine floor = floor_under(world.level, monster.spot);
        if (monster.is_grounded) monster.spot.z = floor;
        clamp_height(world, monster, floor);
    }
}

}  // namespace talus
