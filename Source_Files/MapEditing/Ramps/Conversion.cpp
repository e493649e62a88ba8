#include "MapEditing/Ramps/Conversion.h"

#include <array>

#include "MML/Slopes/SurfaceShaping.h"
#include "MapEditing/Ramps/Regressions.h"
#include "MapEditing/Ramps/Smoothing.h"

namespace talus {
namespace {

Index polygon_of(const PolygonSlopes& slopes) {
    return static_cast<Index>(slopes.indices.front().first);
}

/// Gives a polygon its slopes, as loading the slopes file would.
void apply_to_level(const PolygonSlopes& slopes, Level& level) {
    const std::array polygon{polygon_of(slopes)};
    shape_surfaces(*slopes.floor, SurfaceKind::floor, polygon, "", level);
    if (slopes.ceiling) shape_surfaces(*slopes.ceiling, SurfaceKind::ceiling, polygon, "", level);
    if (slopes.friction) level.polygons[polygon.front()].friction = to_fixed(*slopes.friction);
}

/// Slopes the staircases, and then makes a landing of each tread that causes a regression, until none does. `level`
/// gets the ramps that are left.
RampConversion convert(const Physics& physics, const StaircaseLimits& rules, Level& level) {
    RegressionFinder finder(level, physics);
    std::vector<bool> landings(level.polygons.size());
    while (true) {
        RampConversion ramps;
        std::vector<Index> to_flatten;
        for (const Staircase& staircase : find_staircases(level, rules, landings)) {
            try {
                const std::vector<PolygonSlopes> ramp = slope_staircase(level, staircase);
                ramps.slopes.insert(ramps.slopes.end(), ramp.begin(), ramp.end());
                ++ramps.staircases;
            } catch (const ShapeError&) {
                for (const Tread& tread : staircase) to_flatten.push_back(tread.polygons.front());
            }
        }
        if (to_flatten.empty()) {
            if (ramps.slopes.empty()) return ramps;
            Level after = level;
            std::vector<Index> treads;
            for (const PolygonSlopes& slopes : ramps.slopes) {
                apply_to_level(slopes, after);
                treads.push_back(polygon_of(slopes));
            }
            to_flatten = finder.treads_to_keep_flat(treads, after);
            if (to_flatten.empty()) {
                level = std::move(after);
                return ramps;
            }
        }
        for (const Index polygon : to_flatten) landings[polygon] = true;
    }
}

}  // namespace

RampConversion make_ramps(Level level, const Physics& physics, const StaircaseLimits& rules) {
    // Beside the new ramps the flats that are left may form other staircases, which a second run would find.
    RampConversion all;
    while (true) {
        const RampConversion more = convert(physics, rules, level);
        if (more.slopes.empty()) return all;
        all.slopes.insert(all.slopes.end(), more.slopes.begin(), more.slopes.end());
        all.staircases += more.staircases;
    }
}

}  // namespace talus
