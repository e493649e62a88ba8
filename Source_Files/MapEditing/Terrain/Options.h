// The options and themes of the terrain generator. docs/terrain.md is the reference.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "Map/Level.h"

namespace talus::terrain {

constexpr int min_polygons = 20;
/// A map holds 32,767 lines, and each triangle takes one and a half, or two on the outline.
constexpr int max_hill_polygons = 21500;
/// A map holds as many sides, and in a cave each of a triangle's edges may need one.
constexpr int max_cave_polygons = max_records / 3;

/// The kinds of ground, each with its own texture. A cave's ceiling uses the rim's.
enum class Material : std::uint8_t { shore, ground, heights, steep, rim };
constexpr int material_count = 5;

/// A scenery sequence, and the material that it is scattered on.
struct SceneryRule {
    int collection = 0;
    int sequence = 0;
    Material material = Material::ground;
    /// Mean objects per square WU; 0 for none.
    double density = 0;
};

struct Appearance {
    /// Indexed by `Material`.
    std::array<ShapeId, material_count> textures;
    /// RRGGBB
    unsigned fog = 0;
    std::array<SceneryRule, 2> scenery;
};

struct Theme {
    std::string_view name;
    int texture_set = 0;
    int landscape = 0;
    MediaKind media = MediaKind::water;
    TransferMode mode = TransferMode::normal;
    Appearance hills;
    Appearance caves;
};

std::span<const Theme> themes();

/// Lengths are in WU.
struct TerrainOptions {
    int seed = 0;
    int polygons = 1000;
    bool is_cave = false;
    int octaves = 4;
    /// Each octave's amplitude, relative to the one before.
    double roughness = 0.4;
    /// The height from the noise's minimum to its maximum.
    double relief = 6;
    /// The distance from one hill to the next.
    double scale = 24;
    /// The longest that the triangles' sides may be.
    double cell = 1.25;
    /// The fraction of the ground that is under water.
    double water = 0.15;
    /// Each polygon is a plane, rather than a curve.
    bool is_faceted = false;
    bool has_scenery = true;
    Theme theme = themes().front();

    const Appearance& appearance() const { return is_cave ? theme.caves : theme.hills; }
};

}  // namespace talus::terrain
