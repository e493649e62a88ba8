// State of lights, media and moving surfaces.
#pragma once

#include <optional>
#include <span>

#include "Map/Level.h"

namespace talus {

struct LightState {
    LightStage stage = LightStage::primary_active;
    int ticks_elapsed = 0;
    int ticks_in_stage = 0;
    Fixed start = 0;
    Fixed target = 0;
    /// The current intensity, which may exceed 1.
    Fixed intensity = 0;

    bool is_on() const { return stage <= LightStage::becoming_active; }
};

/// 0 for a light that does not exist.
inline Fixed intensity_of(std::span<const LightState> lights, Index light) {
    return is_index_of(light, lights) ? lights[light].intensity : 0;
}

/// A whole number of texture repeats at every texture scale.
constexpr Fine media_drift_period = 4 * fine_per_world;

struct MediaState {
    Fine level = 0;
    /// The texture offset from the current, modulo `media_drift_period`.
    FinePoint drift;
};

/// Empty in a polygon with no media.
inline std::optional<Fine> media_height_at(const Polygon& polygon, std::span<const MediaState> medias,
                                           FinePoint p) {
    if (polygon.media == none) return std::nullopt;
    return medias[polygon.media].level + polygon.media_surface.height_at(p);
}

inline bool is_under_media(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& point) {
    const std::optional<Fine> surface = media_height_at(polygon, medias, point.place);
    return surface && point.z < *surface;
}

struct MotionState {
    /// Ticks from the rest pose, with 16 bits of fraction.
    std::int64_t progress = 0;
    /// 1 toward the last key, -1 toward the rest pose.
    int heading = -1;
    bool is_looping = false;
    /// The motion is reversing after being blocked, and will try again from the far end.
    bool is_retreating = false;
    /// The waves' clock. It falls behind the world's while they are blocked, and then catches up.
    std::int64_t wave_ticks = 0;
};

/// A shape given to a surface at run time. It overrides any motion, and a platform's travel is added to it.
struct SurfaceOverride {
    Index polygon = none;
    SurfaceKind surface = SurfaceKind::floor;
    /// An Equation's sx, sy, b, sxx, sxy and syy, with Polynomial::fraction_bits bits of fraction.
    std::array<std::int64_t, 6> coefficients{};

    Equation equation() const {
        const auto real = [&](int i) {
            return static_cast<double>(coefficients[i]) / (1 << Polynomial::fraction_bits);
        };
        return {real(0), real(1), real(2), real(3), real(4), real(5)};
    }
};

}  // namespace talus
