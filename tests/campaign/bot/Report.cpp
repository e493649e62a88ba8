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

constexpr Index most_setbacks_listed = 8;

std::string place_of(const FineVertex& feet) {
    return fmt::format("{} z={:.2f}", text_of(feet.place), fine_to_world(feet.z));
}

std::string ammunition_in(const World& world) {
    std::string text;
    for (const FireMode& arm : all_arms) {
        if (arm.liking == 0 || count_owned(world, 0, arm.weapon) == 0) continue;
        const WeaponType& weapon = world.physics.weapons[arm.weapon];
        const WeaponTrigger& trigger = weapon.triggers[arm.trigger];
        const auto& loaded = world.players[0].arsenal.rounds[arm.weapon];
        const int rounds = count_carried(world, 0, trigger.ammunition) * trigger.rounds_per_magazine +
                           loaded[arm.trigger] + (is_paired(weapon) ? loaded[1] : 0);
        if (uses_rounds(weapon)) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", arm.name, rounds);
    }
    return text;
}

}  // namespace

std::string clock_of(std::int64_t ticks) {
    return fmt::format("{}:{:02}", ticks / ticks_per_second / 60, ticks / ticks_per_second % 60);
}

std::string report_of(const RunResult& run, std::span<const RouteStep> steps) {
    std::string text = fmt::format("{}\nline  time  shield  damage  kills  step\n", run.world.level.name);
    for (Index i = 0; i < count_of(run.milestones); ++i) {
        const Progress& done = run.milestones[i];
        text += fmt::format("{:4} {:>5} {:7} {:7} {:6}  {}\n", steps[i].place.line, clock_of(done.tick),
                            done.shield, done.damage, run.foes_at_start - done.foes_left, steps[i].text);
    }
    const auto account_of = [&](const FailedAttempt& setback) {
        const RouteStep& step = steps[std::min(setback.step, count_of(steps) - 1)];
        return fmt::format("line {} ({}), at {}: {}\n", step.place.line, step.text, place_of(setback.feet),
                           setback.reason);
    };
    for (Index i = 0; i < std::min(count_of(run.setbacks), most_setbacks_listed); ++i)
        text += "Setback: " + account_of(run.setbacks[i]);
    text += fmt::format(
        "{} ticks ({}), {} setbacks, damage {}, lowest shield {}, kills {} of {}\nRounds left: {}\n", run.end.tick,
        clock_of(run.end.tick), run.setbacks.size(), run.end.damage, run.end.lowest_shield,
        run.foes_at_start - run.end.foes_left, run.foes_at_start, ammunition_in(run.world));
    return text + (run.defeat ? "Gave up: " + account_of(*run.defeat)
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
