// Turns polygons into triangles. Heights are baked in; lights and media heights are looked up by index when
// drawing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "Render/Level/LineProfile.h"
#include "Render/Materials/MaterialTable.h"

namespace talus {

/// Positions are in WU. Triangles wind clockwise as the player sees them; media is seen from both sides.
struct LevelVertex {
    glm::vec3 position;
    /// Texture coordinates, in repeats across and down.
    glm::vec2 texture;
    glm::vec3 normal;
    /// For a wall, its plane's distance along `normal`. Bit-identical in all its vertices, for back-face culling.
    float wall_distance;
    /// Added to the light's intensity; for media, the minimum intensity.
    float ambient_delta;
    /// Index into `MaterialTable::walls`.
    std::int16_t material;
    std::int16_t transfer_mode;
    std::int16_t light;
    /// The media whose height is added to `position`, or `none`.
    std::int16_t media;
    std::int32_t polygon;
};

/// How a surface's pixels are filled, in drawing order.
enum class SurfaceMode : std::uint8_t { opaque, static_noise, landscape, cut_out, translucent };

/// A range of one polygon's indices that share a surface mode.
struct MeshPart {
    SurfaceMode mode = SurfaceMode::opaque;
    /// Index into `MaterialTable::landscapes`, in landscape mode.
    Index landscape = 0;
    bool is_media = false;
    Index first_index = 0;
    Index index_count = 0;
};

struct Mesh {
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
};

/// The inputs to meshing.
struct MeshSource {
    const Level& level;
    const ScenarioSettings& settings;
    std::span<const Junction> junctions;
    CurveDetail detail;
    LineProfiles& profiles;
};

/// Appends a polygon's walls, floor, ceiling and media surface, and registers their textures.
void add_polygon(const MeshSource& source, Index polygon, UsedTextures& used_textures, Mesh& mesh);

}  // namespace talus
