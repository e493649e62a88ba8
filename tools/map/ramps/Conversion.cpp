#include "map/ramps/Conversion.h"

#include <array>

#include "MML/SurfaceShaping.h"
#include "map/ramps/Regressions.h"
#include "map/ramps/Smoothing.h"

namespace talus {
namespace {

Index polygon_of(const PolygonSlopes& slopes) {
    return static_cast<Index>(slopes.indices.front().first);
}

/// As loading the slopes file would.
void apply(const PolygonSlopes& slopes, Level& level) {
    const std::array polygon{polygon_of(slopes)};
    shape_surfaces(*slopes.floor, SurfaceKind::floor, polygon, "", level);
    if (slopes.ceiling) shape_surfaces(*slopes.ceiling, SurfaceKind::ceiling, polygon, "", level);
    if (slopes.friction) level.polygons[polygon.front()].friction = to_fixed(*slopes.friction);
}

/// Slopes the staircases, and then makes a landing of each tread that does harm, until none does. `level` gets the
/// ramps that are left.
Ramps convert(const Physics& physics, const StaircaseRules& rules, Level& level) {
    RegressionFinder finder(level, physics);
    std::vector<bool> landings(level.polygons.size());
    while (true) {
        Ramps ramps;
        std::vector<Index> harmful;
        for (const Staircase& staircase : find_staircases(level, rules, landings)) {
            try {
                const std::vector<PolygonSlopes> ramp = smooth(level, staircase);
                ramps.slopes.insert(ramps.slopes.end(), ramp.begin(), ramp.end());
                ++ramps.staircases;
            } catch (const ShapeError&) {
                for (const Tread& tread : staircase) harmful.push_back(tread.polygons.front());
            }
        }
        if (harmful.empty()) {
            if (ramps.slopes.empty()) return ramps;
            Level after = level;
            std::vector<Index> treads;
            for (const PolygonSlopes& slopes : ramps.slopes) {
                apply(slopes, after);
                treads.push_back(polygon_of(slopes));
            }
            harmful = finder.harmful_among(treads, after);
            if (harmful.empty()) {
                level = std::move(after);
                return ramps;
            }
        }
        for (const Index polygon : harmful) landings[polygon] = true;
    }
}

}  // namespace

Ramps make_ramps(Level level, const Physics& physics, const StaircaseRules& rules) {
    // Beside the new ramps the flats that are left may form other staircases, which a second run would find.
    Ramps all;
    while (true) {
        const Ramps more = convert(physics, rules, level);
        if (more.slopes.empty()) return all;
        all.slopes.insert(all.slopes.end(), more.slopes.begin(), more.slopes.end());
        all.staircases += more.staircases;
    }
}

}  // namespace talus
