#include "GameWorld/Simulation.h"

#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Mechanisms/Lights.h"
#include "GameWorld/Mechanisms/Media.h"
#include "GameWorld/Mechanisms/Mission.h"
#include "GameWorld/MonsterAI/Think.h"
#include "GameWorld/Objects/Props.h"

namespace talus {
namespace {

std::shared_ptr<LevelConstants> make_constants(const Level& level, Physics physics, ScenarioSettings settings,
                                               Sequences sequences) {
    auto constants = std::make_shared<LevelConstants>(
        LevelConstants{std::move(physics), std::move(settings), std::move(sequences)});
    constants->nav_agents = nav_agents_for(level, constants->physics);
    constants->panels = find_panels(level, constants->settings);
    return constants;
}

/// Films depend on this order.
void advance_systems(World& world, std::span<const PlayerInput> inputs) {
    world.bodies.update(world);
    for (Index i = 0; i < count_of(world.lights); ++i)
        advance_light(world.level.lights[i], world.lights[i], world.random);
    for (Index i = 0; i < count_of(world.medias); ++i)
        advance_media(world.level.medias[i], world.lights, world.medias[i]);
    for (Index i = 0; i < count_of(world.platforms); ++i) advance_platform(world, i, crush);
    for (Index i = 0; i < count_of(world.motions); ++i) advance_motion(world, i, crush);
    carry_monsters(world);
    carry_props(world);
    advance_rechargers(world);
    for (Index i = 0; i < count_of(world.players); ++i) advance_player(world, inputs[i], world.players[i]);
    advance_projectiles(world);
    advance_monsters(world);
    advance_props(world);
    advance_items(world);
    advance_population(world);
    explore_by_sight(world);
    ++world.ticks_in_level;
}

void advance_world(World& world, std::span<const PlayerInput> inputs) {
    // Marathon 1 pauses while a solo player reads a terminal.
    if (world.level.is_marathon_1 && world.players.size() == 1 && world.players.front().reading.is_open()) {
        read_terminal(world, inputs.front(), 0);
    } else {
        advance_systems(world, inputs);
    }
    ++world.ticks;
}

}  // namespace

// Defined here because it starts the systems, which the World folder may not include.
World::World(Level loaded_level, Physics loaded_physics, ScenarioSettings loaded_settings, std::uint64_t seed,
             Rules chosen_rules, Sequences loaded_sequences)
    : WorldState{.random{seed}},
      WorldCaches(loaded_level, loaded_physics, chosen_rules),
      rules(chosen_rules),
      constants(make_constants(loaded_level, std::move(loaded_physics), std::move(loaded_settings),
                               std::move(loaded_sequences))),
      level_(std::move(loaded_level)) {
    for (const Light& light : level.lights) lights.push_back(start_light(light, random));
    for (const Media& media : level.medias) medias.push_back({level_of(media, lights)});
    for (const Platform& platform : level.platforms) platforms.push_back(start_platform(platform));
    start_panels(*this);
    start_motions(*this);
}

void tick(World& world, std::span<const PlayerInput> inputs, TickHooks* hooks) {
    assert(inputs.size() == world.players.size() && world.hooks == nullptr);
    world.events.clear();
    if (hooks == nullptr) return advance_world(world, inputs);

    // A hook may spawn while the systems hold references, so these pools must not reallocate.
    world.monsters.reserve(world.settings.play.limits.monsters);
    world.projectiles.reserve(world.settings.play.limits.projectiles);
    std::vector<PlayerInput> rewritten(inputs.begin(), inputs.end());
    world.hooks = hooks;
    hooks->before_tick(world, rewritten);
    advance_world(world, rewritten);
    hooks->after_tick(world);
    world.hooks = nullptr;
}

}  // namespace talus
