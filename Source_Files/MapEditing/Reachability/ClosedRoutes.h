// What the flat heights keep from a player in an older engine.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "MapEditing/Reachability/Reachability.h"

namespace talus {

enum class Obstacle : std::uint8_t { step, headroom };

/// A line that the player crosses with the slopes, and cannot cross in that direction without them.
struct ClosedRoute {
    LineCrossing crossing;
    Obstacle obstacle = Obstacle::step;
    /// The height of the step or of the opening, in WU.
    double size = 0;
};

/// "a step of 0.5 WU from polygon 3 up to polygon 4, on line 12 at 2,-1.5"
std::string describe(const ClosedRoute& route);

/// Whether an older engine has a surface at a height that only stands in for it. A height with `flat="keep"` is the
/// author's own design for that engine, unless the surface moves.
bool is_flattened(const FloorOrCeiling& cap);
bool has_flattened_caps(const Level& sloped);

/// `flat` is `sloped` as an older engine has it. A line that the author's own flat heights close is left out: the
/// side of a staircase is not closed by the ramp that is laid over it.
std::vector<ClosedRoute> closed_routes(const Level& sloped, const Reachability& with_slopes, const Level& flat,
                                       const PlayerMetrics& explorer = {});
/// With Marathon's own physics.
std::vector<ClosedRoute> closed_routes(const Level& sloped, const Level& flat);

/// Whether the player can walk round a closed line without going more than a few WU from it.
bool has_short_way_round(const HeightSampler& flat, const LineCrossing& crossing);

/// A part of a level that closed routes cut off, with no way round.
struct CutOff {
    std::vector<Index> polygons;
    /// The player gets in, but not back out.
    bool is_one_way = false;
    /// Those on its border. There is none if it was reached by a leap or a run-up.
    std::vector<ClosedRoute> routes;
};

/// The largest come first.
std::vector<CutOff> cut_offs(const Level& flat, const Reachability& with_slopes, const Reachability& without,
                             const std::vector<ClosedRoute>& routes);

/// Takes out the parts that the player gets to, or back from, only by a leap or a run-up from a surface that keeps
/// its flat height. Older engines never had a way there.
void erase_never_open(const Level& sloped, const Physics& physics, const ScenarioSettings& settings,
                      std::vector<CutOff>& parts);

}  // namespace talus
