#include "bot/RunSearch.h"

#include <fmt/core.h>

#include <algorithm>

#include "Files/Physics/PhysicsNames.h"
#include "bot/Bot.h"

namespace talus::bot {
namespace {

constexpr int ticks_between_copies = 3 * ticks_per_second;
constexpr int most_copies = 24;
/// A setback that another try is unlikely to avoid counts as this many.
constexpr int weight_of_hopeless = 12;

/// Everything that going back restores.
struct Checkpoint {
    World world;
    Bot pilot;
    Progress now;
    std::vector<Progress> milestones;
    Index last_harm = none;
};

int count_foes(const World& world) {
    return static_cast<int>(std::count_if(world.monsters.begin(), world.monsters.end(),
                                          [&](const Monster& monster) { return is_foe(world, monster); }));
}

void take_stock(Checkpoint& moment) {
    const Player& player = moment.world.players[0];
    Progress& now = moment.now;
    for (const Event& event : moment.world.events) {
        if (event.kind != EventKind::hurt || event.player != 0) continue;
        now.damage += event.amount;
        moment.last_harm = event.subject;
    }
    now = {now.tick,
           player.spot().vertex(),
           player.vitals.health,
           now.damage,
           std::min(now.lowest_shield, player.vitals.health),
           count_foes(moment.world)};
}

/// Returns at an exit, or with a failure.
TaskStatus play_on(Checkpoint& moment, NavGrid& chart, std::vector<PlayerInput>& inputs,
                   std::vector<Checkpoint>& copies) {
    while (!moment.world.next_level) {
        PlayerInput input;
        TaskStatus progress = moment.pilot.decide(moment.world, chart, input);
        moment.milestones.resize(moment.pilot.step(), moment.now);
        if (!progress.failure.empty()) return progress;
        tick(moment.world, {&input, 1});
        inputs.push_back(input);
        ++moment.now.tick;
        take_stock(moment);
        if (!moment.world.players[0].is_alive()) {
            const auto& causes = physics_names::damage_types;
            return {false,
                    fmt::format("it dies ({})",
                                is_index_of(moment.last_harm, causes) ? causes[moment.last_harm] : "unknown")};
        }
        if (moment.now.tick % ticks_between_copies != 0) continue;
        // The older copies are thinned out, since a world is large.
        if (count_of(copies) == most_copies) {
            for (Index i = most_copies / 2; i > 0; i -= 2) copies.erase(copies.begin() + i);
        }
        copies.push_back(moment);
    }
    return {true};
}

}  // namespace

RunResult find_run(const World& start, std::span<const RouteStep> steps, std::uint64_t seed, int tries) {
    NavGrid chart;
    Random seeds{seed};
    Checkpoint moment{start, Bot(steps, seeds.next()), {.lowest_shield = start.players[0].vitals.health}};
    take_stock(moment);
    std::vector<Checkpoint> copies{moment};
    std::vector<PlayerInput> inputs;
    RunResult run{{}, start, moment.now.foes_left};

    int setbacks_here = 0;
    while (true) {
        const TaskStatus outcome = play_on(moment, chart, inputs, copies);
        const FailedAttempt setback{moment.pilot.step(), moment.now.feet, outcome.failure};
        if (outcome.is_done || !run.defeat || setback.step > run.defeat->step) {
            run = {inputs, moment.world, run.foes_at_start, moment.milestones, moment.now, std::move(run.setbacks)};
            if (outcome.is_done) return run;
            run.defeat = setback;
            setbacks_here = 0;
        }
        setbacks_here += outcome.is_hopeless ? weight_of_hopeless : 1;
        if (setbacks_here >= tries) return run;
        run.setbacks.push_back(setback);

        // The longer it fails, the further back it may go. Being stuck comes to light long after its cause.
        const bool has_died = !moment.world.players[0].is_alive();
        const std::int64_t back = (has_died ? 1 : 6) * ticks_between_copies +
                                  seeds.up_to(std::int64_t{setbacks_here} * 2 * ticks_between_copies);
        while (copies.size() > 1 && copies.back().now.tick > moment.now.tick - back) copies.pop_back();
        moment = copies.back();
        moment.pilot.change_mind(seeds.next());
        inputs.resize(moment.now.tick);
    }
}

}  // namespace talus::bot
