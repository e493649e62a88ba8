// Finds the routes that a level's flat heights close in an engine without slopes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "MapEditing/Reachability/Reachability.h"

namespace talus {

enum class Obstacle : std::uint8_t { step, headroom };

/// A line that the player can cross with the slopes, but not in that direction without them.
struct ClosedRoute {
    LineCrossing crossing;
    Obstacle obstacle = Obstacle::step;
    /// The height of the step or of the opening, in WU.
    double size = 0;
};

/// "a step of 0.5 WU from polygon 3 up to polygon 4, on line 12 at 2,-1.5"
std::string describe(const ClosedRoute& route);

/// Whether a surface's flat height is only a stand-in for its slope. With `flat="keep"` the author chose the
/// height, unless the surface moves.
bool is_flattened(const FloorOrCeiling& floor_or_ceiling);
bool has_flattened_surfaces(const Level& sloped);

/// `flat` is `sloped` without its slopes. Lines that the author's own flat heights close are left out, such as the
/// side of a staircase under a ramp.
std::vector<ClosedRoute> closed_routes(const Level& sloped, const Reachability& with_slopes, const Level& flat,
                                       const PlayerMetrics& metrics = {});

/// Whether the player can walk round a closed line while staying within 3 WU of it.
bool has_short_detour(const HeightSampler& flat, const LineCrossing& crossing);

/// A part of a level that closed routes cut off, with no way round.
struct CutOffRegion {
    std::vector<Index> polygons;
    /// The player gets in, but not back out.
    bool is_one_way = false;
    /// The closed routes on its border. Empty if it was reached by a jump or a run-up.
    std::vector<ClosedRoute> routes;
};

/// Sorted by size, largest first.
std::vector<CutOffRegion> cut_off_regions(const Level& flat, const Reachability& with_slopes,
                                          const Reachability& without, const std::vector<ClosedRoute>& routes);

/// Removes the regions that are entered or left only by a jump or a run-up from a surface that keeps its flat
/// height. Older engines never had that route.
void erase_never_open(const Level& sloped, const Physics& physics, const ScenarioSettings& settings,
                      std::vector<CutOffRegion>& parts);

}  // namespace talus
