// What `talus-map terrain` is asked for. docs/terrain.md is the reference.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "Map/Level.h"

namespace talus::terrain {

constexpr int fewest_polygons = 20;
/// A map holds 32,767 lines, and each triangle takes one and a half, or two on the outline.
constexpr int most_hill_polygons = 21500;
/// It holds as many sides, and in a cave each of a triangle's edges may need one.
constexpr int most_cave_polygons = max_records / 3;

/// What covers a polygon. The rim's texture is a cave's roof too.
enum class Cover : std::uint8_t { shore, ground, heights, steep, rim };
constexpr int cover_count = 5;

/// A picture for scenery, and where it is scattered.
struct Ornament {
    int collection = 0;
    int sequence = 0;
    Cover cover = Cover::ground;
    /// To a square WU, on average; 0 for none.
    double density = 0;
};

struct Look {
    /// By `Cover`.
    std::array<ShapeId, cover_count> textures;
    /// RRGGBB
    unsigned fog = 0;
    std::array<Ornament, 2> ornaments;
};

struct Theme {
    std::string_view name;
    int texture_set = 0;
    int landscape = 0;
    MediaKind media = MediaKind::water;
    TransferMode mode = TransferMode::normal;
    Look hills;
    Look caves;
};

std::span<const Theme> themes();

/// Lengths are in WU.
struct Recipe {
    int seed = 0;
    int polygons = 1000;
    bool is_cave = false;
    int octaves = 4;
    /// How strong each octave is beside the one before.
    double roughness = 0.4;
    /// From the lowest that the noise can go to the highest.
    double relief = 6;
    /// From one hill to the next.
    double scale = 24;
    /// The longest that the triangles' sides may be.
    double cell = 1.25;
    /// The part of the ground that is under water.
    double water = 0.15;
    /// Planes, rather than curves.
    bool is_faceted = false;
    bool has_fog = true;
    bool has_scenery = true;
    Theme theme = themes().front();

    const Look& look() const { return is_cave ? theme.caves : theme.hills; }
};

}  // namespace talus::terrain
