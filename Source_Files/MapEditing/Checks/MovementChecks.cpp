// Checks of where the player and monsters can go: pinches, traps, idle motions and monster-free regions.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Geometry/Graph.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Reachability/MonsterReachability.h"

namespace talus::check {
namespace {

bool is_moving(const Polygon& polygon) {
    return polygon.type == PolygonType::platform || polygon.floor.is_animated || polygon.ceiling.is_animated;
}

bool bars_monsters(const Polygon& polygon) {
    return polygon.type == PolygonType::monster_impassable || polygon.type == PolygonType::teleporter;
}

/// Returns the cause and the remedy.
std::pair<std::string, std::string_view> explain_idle_motion(MotionTrigger trigger, Index source) {
    switch (trigger) {
        case MotionTrigger::tag:
            return {fmt::format("no switch or terminal that the player can use sets tag {}", source),
                    "Add a tag switch or a terminal for that tag, within the player's reach, or correct the tag."};
        case MotionTrigger::light:
            return {fmt::format("light {} starts off, and nothing that the player can use turns it on", source),
                    "Add a light switch or a trigger polygon for that light, or correct the light's number."};
        case MotionTrigger::platform:
            return {fmt::format("nothing starts the platform in polygon {}", source),
                    "Let the player operate that platform, make it start active, or add a switch for it."};
        default:
            return {"the player never gets there to enter it",
                    "Add a way to it in its rest pose, or give it another trigger."};
    }
}

}  // namespace

void check_pinches(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    for (const Pinch& pinch : analysis.pinches) {
        const std::string problem =
            pinch.headroom <= 0
                ? "floor and ceiling meet across the only way on"
                : fmt::format("the way through is only {} WU high, and the player needs {}",
                              format_number(pinch.headroom), format_number(analysis.metrics.height));
        findings.push_back(
            checked.finding(FindingKind::pinch, pinch.polygon, pinch.place, pinch.polygons, problem,
                            "Raise the ceiling or lower the floor; a ramp usually needs a ceiling that "
                            "slopes with it. `talus-map plot --section` shows the gap."));
    }
}

void check_traps(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    for (const Trap& trap : analysis.with_slopes.traps) {
        findings.push_back(
            checked.finding(FindingKind::trap, trap.polygon, trap.place, trap.polygons,
                            fmt::format("the player can get into {}, and then neither get out nor die",
                                        format_polygons(trap.polygons)),
                            "Make one side gentle enough to climb (a grade no more than its friction), add a "
                            "teleporter, or make the bottom deadly."));
    }
}

void check_motions(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    // The motions that wait for one trigger make one finding.
    std::map<std::pair<MotionTrigger, Index>, std::vector<Index>> waiting;
    for (const Index index : analysis.with_slopes.idle_motions) {
        const Motion& motion = checked.level.motions[index];
        const bool has_source = motion.rules.trigger != MotionTrigger::enter;
        std::vector<Index>& polygons = waiting[{motion.rules.trigger, has_source ? motion.rules.source : index}];
        for (const MotionTarget& target : motion.targets) polygons.push_back(target.polygon);
    }
    for (auto& [trigger, polygons] : waiting) {
        sort_unique(polygons);
        const auto [cause, remedy] = explain_idle_motion(trigger.first, trigger.second);
        findings.push_back(checked.finding(
            FindingKind::idle_motion, polygons.front(), polygon_centre(checked.level, polygons.front()), polygons,
            fmt::format("the motion of {} never starts: {}", format_polygons(polygons), cause), remedy));
    }
}

void check_monsters(const CheckedLevel& checked, const LevelAnalysis& analysis, Findings& findings) {
    const Level& level = checked.level;
    const std::vector<bool> is_open = monster_reachability(level, checked.physics);
    if (is_open.empty()) return;
    const std::vector<bool> is_open_when_flat = monster_reachability(checked.flat, checked.physics);
    std::vector<bool> is_monster_free(is_open.size());
    for (Index i = 0; i < count_of(is_open); ++i) {
        const bool is_free_when_flat = analysis.when_flat.can_return_to_start[i] && !is_open_when_flat[i];
        is_monster_free[i] = analysis.with_slopes.is_stood_in[i] && !is_open[i] && !is_free_when_flat &&
                             !bars_monsters(level.polygons[i]);
    }

    // Doors, lifts and water keep monsters out on purpose, as they do on flat ground.
    std::vector<const LineCrossing*> entrances(is_open.size());
    const HeightSampler sampler(level, analysis.metrics);
    for (const LineCrossing& crossing : analysis.with_slopes.crossings) {
        const Polygon& from = level.polygons[crossing.from];
        const Polygon& to = level.polygons[crossing.to];
        const HeightSample near = sampler.at(crossing.from, crossing.place);
        const HeightSample far = sampler.at(crossing.to, crossing.place);
        const bool is_easy = near.low == near.high && far.low == far.high &&
                             Opening(far, near).is_step_climbable() && !is_moving(from) && !is_moving(to);
        if (crossing.is_walk && is_easy && is_open[crossing.from] && is_monster_free[crossing.to] &&
            !(from.is_level() && to.is_level()))
            entrances[crossing.to] = &crossing;
    }
    for (const std::vector<Index>& region : connected_regions(level, is_monster_free)) {
        const auto entrance = std::ranges::find_if(region, [&](Index i) { return entrances[i] != nullptr; });
        if (entrance == region.end() || area_of(level, region) < min_region_area) continue;
        const LineCrossing& way = *entrances[*entrance];
        findings.push_back(checked.finding(
            FindingKind::no_monsters, way.to, way.place, region,
            fmt::format("the player walks from polygon {} into {}, where no monster on foot will follow", way.from,
                        format_polygons(region)),
            level.slope_settings.exact_pathing
                ? "Make the way wider, higher or less steep, or give the monsters more <grip>."
                : "Put <physics pathing=\"exact\"/> in the slopes file: on the worst case, monsters shun any "
                  "polygon that climbs more than a step."));
    }
}

}  // namespace talus::check
