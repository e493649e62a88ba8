#include "GameWorld/Simulation.h"

#include <algorithm>
#include <cassert>

#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/MonsterAI/MonsterPhysics.h"
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

FineAngle pitch_limit_for(const Level& level, const Physics& physics) {
    constexpr FineAngle on_slopes = fine_full_turn / 6;
    constexpr FineAngle straight_up = fine_full_turn / 4;
    return std::clamp(physics.walking.pitch_limit, count_sloped_polygons(level) > 0 ? on_slopes : 0, straight_up);
}

bool has_tilted_caps(const Level& level) {
    const auto is_tilted = [](const FloorOrCeiling& cap) { return cap.is_animated || !cap.surface.is_level(); };
    return std::any_of(level.polygons.begin(), level.polygons.end(), [&](const Polygon& polygon) {
        return is_tilted(polygon.floor) || is_tilted(polygon.ceiling);
    });
}

std::vector<Index> moving_polygons_of(const Level& level) {
    std::vector<Index> polygons;
    for (const Motion& motion : level.motions) {
        for (const MotionTarget& target : motion.targets) polygons.push_back(target.polygon);
    }
    for (const Platform& platform : level.platforms) polygons.push_back(platform.polygon);
    std::sort(polygons.begin(), polygons.end());
    polygons.erase(std::unique(polygons.begin(), polygons.end()), polygons.end());
    return polygons;
}

void advance_mechanisms(World& world) {
    for (Index i = 0; i < count_of(world.lights); ++i)
        advance_light(world.level.lights[i], world.lights[i], world.random);
    for (Index i = 0; i < count_of(world.medias); ++i)
        advance_media(world.level.medias[i], world.lights, world.medias[i]);
    for (Index i = 0; i < count_of(world.platforms); ++i) advance_platform(world, i);
    for (Index i = 0; i < count_of(world.motions); ++i) advance_motion(world, i);
    carry_monsters(world);
    carry_props(world);
    advance_rechargers(world);
}

void advance_all(World& world, std::span<const PlayerInput> inputs) {
    world.bodies.update(world);
    advance_mechanisms(world);
    for (Index i = 0; i < count_of(world.players); ++i) advance_player(world, inputs[i], world.players[i]);
    advance_projectiles(world);
    advance_monsters(world);
    advance_props(world);
    advance_items(world);
    advance_population(world);
    explore_by_sight(world);
    ++world.ticks_in_level;
}

}  // namespace

World::World(Level loaded_level, Physics loaded_physics, ScenarioSettings loaded_settings, std::uint64_t seed,
             Rules chosen_rules)
    : rules(chosen_rules),
      level(std::move(loaded_level)),
      physics(std::move(loaded_physics)),
      settings(std::move(loaded_settings)),
      collision(level, rules),
      pitch_limit(pitch_limit_for(level, physics)),
      nav_agents(nav_agents_for(level, physics)),
      moving_polygons(moving_polygons_of(level)),
      has_slopes(has_tilted_caps(level)),
      path_finder(level, collision.junctions, moving_polygons),
      random{seed} {
    for (const Light& light : level.lights) lights.push_back(start_light(light, random));
    for (const Media& media : level.medias) medias.push_back({level_of(media, lights)});
    for (const Platform& platform : level.platforms) platforms.push_back(start_platform(platform));
    start_panels(*this);
    start_motions(*this);
}

World::World(const World&) = default;
World::World(World&&) noexcept = default;
World& World::operator=(const World&) = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

void tick(World& world, std::span<const PlayerInput> inputs) {
    assert(inputs.size() == world.players.size());
    world.events.clear();
    // Marathon 1 stands still for a lone player who is reading.
    if (world.level.is_marathon_1 && world.players.size() == 1 && world.players.front().reading.is_open()) {
        read_terminal(world, inputs.front(), 0);
    } else {
        advance_all(world, inputs);
    }
    ++world.ticks;
}

}  // namespace talus
