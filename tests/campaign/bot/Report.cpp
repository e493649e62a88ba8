#include "bot/Report.h"

#include <fmt/core.h>

#include <algorithm>

#include "Game/InputScript.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "bot/FireModes.h"
#include "bot/PathFollower.h"

namespace talus::bot {
namespace {

constexpr Index max_failures_listed = 8;

std::string place_of(const FineVertex& feet) {
    return fmt::format("{} z={:.2f}", format_point(feet.place), fine_to_world(feet.z));
}

std::string ammunition_in(const World& world) {
    std::string text;
    for (const FireMode& mode : fire_modes) {
        if (mode.priority == 0 || count_owned(world, 0, mode.weapon) == 0) continue;
        const WeaponType& weapon = world.physics.weapons[mode.weapon];
        const WeaponTrigger& trigger = weapon.triggers[mode.trigger];
        const auto& loaded = world.players[0].arsenal.rounds[mode.weapon];
        const int rounds = count_carried(world, 0, trigger.ammunition) * trigger.rounds_per_magazine +
                           loaded[mode.trigger] + (is_paired(weapon) ? loaded[1] : 0);
        if (uses_rounds(weapon)) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", mode.name, rounds);
    }
    return text;
}

}  // namespace

std::string format_time(std::int64_t ticks) {
    return fmt::format("{}:{:02}", ticks / ticks_per_second / 60, ticks / ticks_per_second % 60);
}

std::string report_of(const SearchResult& run, std::span<const RouteStep> steps) {
    std::string text = fmt::format("{}\nline  time  shield  damage  kills  step\n", run.world.level.name);
    for (Index i = 0; i < count_of(run.steps_done); ++i) {
        const Progress& done = run.steps_done[i];
        text += fmt::format("{:4} {:>5} {:7} {:7} {:6}  {}\n", steps[i].place.line, format_time(done.tick),
                            done.shield, done.damage, run.enemies_at_start - done.enemies_left, steps[i].text);
    }
    const auto describe = [&](const FailedAttempt& attempt) {
        const RouteStep& step = steps[std::min(attempt.step, count_of(steps) - 1)];
        return fmt::format("line {} ({}), at {}: {}\n", step.place.line, step.text, place_of(attempt.feet),
                           attempt.reason);
    };
    for (Index i = 0; i < std::min(count_of(run.failures), max_failures_listed); ++i)
        text += "Setback: " + describe(run.failures[i]);
    text += fmt::format(
        "{} ticks ({}), {} setbacks, damage {}, lowest shield {}, kills {} of {}\nRounds left: {}\n", run.end.tick,
        format_time(run.end.tick), run.failures.size(), run.end.damage, run.end.lowest_shield,
        run.enemies_at_start - run.end.enemies_left, run.enemies_at_start, ammunition_in(run.world));
    return text + (run.final_failure ? "Gave up: " + describe(*run.final_failure)
                                     : fmt::format("Exit to level {}\n", run.world.next_level.value_or(none)));
}

std::string script_of(std::span<const PlayerInput> inputs) {
    std::string text;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end =
            std::find_if(first, inputs.end(), [&](const PlayerInput& input) { return input != *first; });
        std::string names;
        for (int control = 0; control < action_flag_count; ++control) {
            if (first->holds(static_cast<ActionFlag>(control)))
                names.append(names.empty() ? "" : ",").append(control_names[control]);
        }
        text += fmt::format("{} {}\n", end - first, names.empty() ? "-" : names);
        first = end;
    }
    return text;
}

}  // namespace talus::bot
