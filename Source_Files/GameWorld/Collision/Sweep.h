// Follows a shot through the level for one tick.
#pragma once

#include <span>

#include "GameWorld/Mechanisms/Media.h"

namespace talus {

enum class HitKind : std::uint8_t { nothing, floor, ceiling, wall, media, body };

/// As traces and tools print it.
constexpr const char* name_of(HitKind surface) {
    constexpr std::array names{"none", "floor", "ceiling", "wall", "liquid", "body"};
    return names[static_cast<int>(surface)];
}

struct Impact {
    HitKind surface = HitKind::nothing;
    /// Where it bursts; with nothing struck, the end of the path.
    FineVertex point;
    Index polygon = none;
    /// Of the wall that was struck, if it bursts in the polygon that has it; and that wall's side in any case.
    Index edge = none;
    Index side = none;
    /// How far along the path it was followed, which the fast method does not burst at.
    FineVertex reached;
};

struct SweepOptions {
    bool ignores_liquids = false;
    /// By a line with a see-through texture, solid or not.
    bool is_stopped_by_textures = false;
    /// Whatever the level asks for.
    bool is_always_exact = false;
};

inline bool is_under_media(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& point) {
    const std::optional<Fine> surface = media_height_at(polygon, medias, point.place);
    return surface && point.z < *surface;
}
/// A solid line with no see-through texture, or a shut door's.
bool stops_every_shot(const Level& level, const Line& line);

/// By the level's rules: exactly, to the first true surface on the path; or fast, testing floors, ceilings and
/// liquids at the end alone, and bursting at the start.
Impact sweep(const Level& level, std::span<const MediaState> medias, Index polygon, const FineVertex& from,
             const FineVertex& to, SweepOptions rules = {});

}  // namespace talus
