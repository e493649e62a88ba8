#pragma once

#include <optional>
#include <span>

#include "GameWorld/Mechanisms/Lights.h"
#include "Map/Level.h"

namespace talus {

struct LiquidState {
    Fine level = 0;
    /// How far the current has carried the texture, modulo `liquid_drift_period`.
    FinePoint drift;
};

/// A whole number of repeats of a texture at any size.
constexpr Fine liquid_drift_period = 4 * fine_per_world;

/// The level follows a light, which is how Marathon makes tides.
Fine level_of(const Liquid& liquid, std::span<const LightState> lights);
void advance_liquid(const Liquid& liquid, std::span<const LightState> lights, LiquidState& state);

/// The height of the surface at a point. Nothing in a polygon with no liquid.
inline std::optional<Fine> liquid_height_at(const Polygon& polygon, std::span<const LiquidState> liquids,
                                            FinePoint p) {
    if (polygon.liquid == none) return std::nullopt;
    return liquids[polygon.liquid].level + polygon.liquid_surface.height_at(p);
}

}  // namespace talus
