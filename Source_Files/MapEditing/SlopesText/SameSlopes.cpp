#include "MapEditing/SlopesText/SameSlopes.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace talus {
namespace {

auto fields_of(const SlopeSettings& rules) {
    return std::tie(rules.friction, rules.gravity, rules.runs_along_surface, rules.exact_projectiles,
                    rules.exact_pathing, rules.grips);
}

auto fields_of(const Motion& motion, const MotionTarget& target) {
    const MotionRules& rules = motion.rules;
    return std::tie(rules.trigger, rules.mode, rules.blocked, rules.source, motion.key_ticks, target.poses);
}

auto motions_by_surface(const Level& level) {
    std::map<std::pair<Index, SurfaceKind>, decltype(fields_of(Motion{}, MotionTarget{}))> motions;
    for (const Motion& motion : level.motions) {
        for (const MotionTarget& target : motion.targets)
            motions.emplace(std::pair(target.polygon, motion.surface), fields_of(motion, target));
    }
    return motions;
}

bool adds_nothing(const FloorOrCeiling& part, const FloorOrCeiling& fuller) {
    // `stairs` adds flat="keep" to its copy of a moving surface, but not to the file that the copy came from.
    return part.surface == fuller.surface && part.is_shaped == fuller.is_shaped &&
           (part.keeps_flat_height == fuller.keeps_flat_height || (part.keeps_flat_height && part.is_animated));
}

}  // namespace

bool adds_nothing(const Level& level, const Level& fuller) {
    const auto is_same = [](const Polygon& a, const Polygon& b) {
        return adds_nothing(a.floor, b.floor) && adds_nothing(a.ceiling, b.ceiling) &&
               a.media_surface == b.media_surface && a.friction == b.friction;
    };
    return fields_of(level.slope_settings) == fields_of(fuller.slope_settings) &&
           std::ranges::equal(level.polygons, fuller.polygons, is_same) &&
           motions_by_surface(level) == motions_by_surface(fuller);
}

}  // namespace talus
