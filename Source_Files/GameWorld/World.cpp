#include "GameWorld/World.h"

#include <algorithm>
#include <cassert>

#include "GameWorld/Mechanisms/Panels.h"

namespace talus {
namespace {

FineAngle pitch_limit_for(const Level& level, const Physics& physics) {
    constexpr FineAngle on_slopes = fine_full_turn / 6;
    constexpr FineAngle straight_up = fine_full_turn / 4;
    return std::clamp(physics.walking.pitch_limit, count_sloped_polygons(level) > 0 ? on_slopes : 0, straight_up);
}

}  // namespace

World::World(Level loaded_level, Physics loaded_physics, Settings loaded_settings, std::uint64_t seed)
    : level(std::move(loaded_level)),
      physics(std::move(loaded_physics)),
      settings(std::move(loaded_settings)),
      collision(level),
      pitch_limit(pitch_limit_for(level, physics)),
      random{seed} {
    for (const Light& light : level.lights) lights.push_back(start_light(light, random));
    for (const Liquid& liquid : level.liquids) liquids.push_back({level_of(liquid, lights)});
    start_panels(*this);
}

void tick(World& world, std::span<const Input> inputs) {
    assert(inputs.size() == world.players.size());
    for (Index i = 0; i < count_of(world.lights); ++i)
        advance_light(world.level.lights[i], world.lights[i], world.random);
    for (Index i = 0; i < count_of(world.liquids); ++i)
        advance_liquid(world.level.liquids[i], world.lights, world.liquids[i]);
    for (Index i = 0; i < count_of(world.players); ++i) advance_player(world, inputs[i], world.players[i]);
    ++world.ticks;
}

}  // namespace talus
