// Ray casts for projectiles, against floors, ceilings, walls and media.
#pragma once

#include "GameWorld/State/Environment.h"

namespace talus {

enum class HitKind : std::uint8_t { nothing, floor, ceiling, wall, media, body };

/// The name that traces and tools print.
constexpr const char* name_of(HitKind surface) {
    constexpr std::array names{"none", "floor", "ceiling", "wall", "liquid", "body"};
    return names[static_cast<int>(surface)];
}

struct Impact {
    HitKind surface = HitKind::nothing;
    /// The point of detonation, or the end of the path if nothing was hit.
    FineVertex point;
    Index polygon = none;
    /// The wall that was hit. `edge` is set only if the wall belongs to `polygon`.
    Index edge = none;
    Index side = none;
    /// The farthest point reached. In the fast mode it differs from `point`.
    FineVertex reached;
};

struct SweepOptions {
    bool ignores_media = false;
    /// A line with a transparent texture stops the ray, even if it is not solid.
    bool is_stopped_by_textures = false;
    /// Use the exact mode, whatever the level's setting.
    bool is_always_exact = false;
};

/// True for a solid line with no transparent texture, and for a shut door.
bool stops_every_shot(const Level& level, const Line& line);

/// The level chooses the mode. The exact mode finds the first surface on the path. The fast mode tests floors,
/// ceilings and media only at the path's end, and detonates at its start.
Impact sweep(const Level& level, std::span<const MediaState> medias, Index polygon, const FineVertex& from,
             const FineVertex& to, SweepOptions options = {});

}  // namespace talus
