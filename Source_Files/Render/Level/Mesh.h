// Turns polygons into triangles. Heights are worked out here, once; lights and liquid levels are looked up by
// index.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "Render/Level/LineProfile.h"

namespace talus {

/// In world units. Triangles run clockwise as the player sees them; a liquid's are seen from both sides.
struct LevelVertex {
    std::array<float, 3> position;
    /// Across and down, in repeats of the texture.
    std::array<float, 2> texture;
    std::array<float, 3> normal;
    /// For a wall, the dot product of its normal with any point of it. The same in all its vertices, to the bit.
    float wall_distance;
    /// Added to the light; for a liquid, the least that it has.
    float ambient_delta;
    std::int16_t layer;
    std::int16_t transfer_mode;
    std::int16_t light;
    /// The liquid whose level is added to the height, or `none`.
    std::int16_t media;
    std::int32_t polygon;
};

/// Each is drawn by a variant of the shaders.
enum class Material : std::uint8_t { solid, noise, sky, cut_out, translucent };
constexpr int material_count = 5;

/// A run of a polygon's triangles that are drawn alike.
struct MeshPart {
    Material material = Material::solid;
    /// Which of `UsedTextures::landscapes`, for that material.
    Index sky = 0;
    bool is_liquid = false;
    Index first_index = 0;
    Index index_count = 0;
};

struct WallTexture {
    ShapeId shape;
    bool has_holes = false;

    friend bool operator==(const WallTexture&, const WallTexture&) = default;
};

/// The textures that meshes refer to, by number.
struct UsedTextures {
    std::vector<WallTexture> walls;
    std::vector<ShapeId> landscapes;

    /// Takes a new one if need be.
    Index layer_for(WallTexture texture);
};

struct Mesh {
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
};

/// What meshing reads.
struct MeshSource {
    const Level& level;
    const ScenarioSettings& settings;
    std::span<const Junction> junctions;
    Detail detail;
    Profiles& profiles;
};

/// Appends a polygon's walls, floor, ceiling and liquid.
void add_polygon(const MeshSource& source, Index polygon, UsedTextures& used_textures, Mesh& mesh);

}  // namespace talus
