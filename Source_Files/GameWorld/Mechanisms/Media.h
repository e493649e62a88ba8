#pragma once

#include <optional>
#include <span>

#include "GameWorld/Mechanisms/Lights.h"
#include "Map/Level.h"

namespace talus {

struct MediaState {
    Fine level = 0;
    /// How far the current has carried the texture, modulo `media_drift_period`.
    FinePoint drift;
};

/// A whole number of repeats of a texture at any size.
constexpr Fine media_drift_period = 4 * fine_per_world;

/// The level follows a light, which is how Marathon makes tides.
Fine level_of(const Media& media, std::span<const LightState> lights);
void advance_media(const Media& media, std::span<const LightState> lights, MediaState& state);

/// The height of the surface at a point. Nothing in a polygon with no liquid.
inline std::optional<Fine> media_height_at(const Polygon& polygon, std::span<const MediaState> medias,
                                           FinePoint p) {
    if (polygon.media == none) return std::nullopt;
    return medias[polygon.media].level + polygon.media_surface.height_at(p);
}

}  // namespace talus
