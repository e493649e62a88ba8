#include "bot/RunSearch.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Files/Physics/PhysicsNames.h"
#include "bot/Bot.h"

namespace talus::bot {
namespace {

constexpr int checkpoint_ticks = 3 * ticks_per_second;
constexpr int max_checkpoints = 24;
/// A failure that a retry is unlikely to avoid counts as this many failures.
constexpr int hopeless_weight = 12;

/// What a rewind restores besides the world.
struct Attempt {
    Bot bot;
    Progress now;
    std::vector<Progress> steps_done;
    Index last_harm = none;
};

struct Checkpoint {
    World world;
    Attempt attempt;
};

int count_enemies(const World& world) {
    return static_cast<int>(
        std::ranges::count_if(world.monsters, [&](const Monster& monster) { return is_enemy(world, monster); }));
}

void update_progress(const World& world, Attempt& state) {
    const Player& player = world.players[0];
    Progress& now = state.now;
    for (const Event& event : world.events) {
        if (event.kind != EventKind::hurt || event.player != 0) continue;
        now.damage += event.amount;
        state.last_harm = event.subject;
    }
    now = {now.tick,
           player.spot().vertex(),
           player.vitals.health,
           now.damage,
           std::min(now.lowest_shield, player.vitals.health),
           count_enemies(world)};
}

/// Plays until the level's exit or a failure, appending to `inputs` and `checkpoints`.
TaskStatus play_until_end(Game& game, Attempt& state, NavGrid& grid, std::vector<PlayerInput>& inputs,
                          std::vector<Checkpoint>& checkpoints) {
    const World& world = game.state().world;
    TaskStatus status;
    const InputSource decide = [&](std::span<PlayerInput> players) {
        status = state.bot.decide(world, grid, players[0]);
        state.steps_done.resize(state.bot.step(), state.now);
        return status.failure.empty();
    };
    Warnings unused;  // Only a change of level warns.
    while (game.run(1, decide, AtExit::stop, unused) == RunResult::ran_all_ticks) {
        inputs.push_back(game.state().last_inputs[0]);
        ++state.now.tick;
        update_progress(world, state);
        if (!world.players[0].is_alive()) {
            const auto& causes = physics_names::damage_types;
            return {false, fmt::format("it dies ({})",
                                       is_index_of(state.last_harm, causes) ? causes[state.last_harm] : "unknown")};
        }
        if (state.now.tick % checkpoint_ticks != 0) continue;
        // Thin out the older checkpoints, since a world is large.
        if (count_of(checkpoints) == max_checkpoints) {
            for (Index i = max_checkpoints / 2; i > 0; i -= 2) checkpoints.erase(checkpoints.begin() + i);
        }
        checkpoints.push_back({world, state});
    }
    return world.next_level ? TaskStatus{true} : status;
}

}  // namespace

SearchResult find_run(Game& game, std::span<const RouteStep> steps, std::uint64_t seed, int tries) {
    assert(!steps.empty());
    World& world = game.state().world;
    NavGrid grid;
    Random seeds{seed};
    Attempt state{Bot(steps, seeds.next()), {.lowest_shield = world.players[0].vitals.health}};
    update_progress(world, state);
    std::vector<Checkpoint> checkpoints{{world, state}};
    std::vector<PlayerInput> inputs;
    SearchResult run{{}, world, state.now.enemies_left};

    int failures_here = 0;
    while (true) {
        const TaskStatus outcome = play_until_end(game, state, grid, inputs, checkpoints);
        const FailedAttempt failure{state.bot.step(), state.now.feet, outcome.failure};
        if (outcome.is_done || !run.final_failure || failure.step > run.final_failure->step) {
            run = {inputs, world, run.enemies_at_start, state.steps_done, state.now, std::move(run.failures)};
            if (outcome.is_done) return run;
            run.final_failure = failure;
            failures_here = 0;
        }
        failures_here += outcome.is_hopeless ? hopeless_weight : 1;
        if (failures_here >= tries) return run;
        run.failures.push_back(failure);

        // Rewind further as failures add up. Being stuck shows long after its cause, so it rewinds further than a
        // death.
        const bool has_died = !world.players[0].is_alive();
        const std::int64_t back =
            (has_died ? 1 : 6) * checkpoint_ticks + seeds.up_to(std::int64_t{failures_here} * 2 * checkpoint_ticks);
        while (checkpoints.size() > 1 && checkpoints.back().attempt.now.tick > state.now.tick - back)
            checkpoints.pop_back();
        world = checkpoints.back().world;
        state = checkpoints.back().attempt;
        state.bot.randomise_tactics(seeds.next());
        inputs.resize(state.now.tick);
    }
}

}  // namespace talus::bot
