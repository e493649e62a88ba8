// The contents of a Shapes file as plain values.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "Core/ShapeId.h"
#include "Core/Units.h"

namespace talus {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    /// Stays at least half bright in the dark.
    bool glows = false;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// Indexed by pixel value. Values 0 to 2 are reserved, and 0 is the transparent one.
using ColourTable = std::array<Colour, 256>;
constexpr int reserved_colours = 3;

/// A landscape is stored on its side: going down the bitmap runs rightward round the horizon, and its right-hand
/// edge is the top of the sky.
struct Bitmap {
    int width = 0;
    int height = 0;
    /// Pixel value 0 is a hole.
    bool transparent = false;
    /// Row by row, from the top left.
    std::vector<std::uint8_t> pixels;

    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

/// A bitmap with its placement. A texture uses only `bitmap`.
struct Frame {
    Index bitmap = none;
    bool mirrored_across = false;
    bool mirrored_down = false;
    Fixed minimum_light = 0;
    /// The edges of a sprite, from its origin; up is positive.
    Units left = 0;
    Units right = 0;
    Units top = 0;
    Units bottom = 0;

    friend bool operator==(const Frame&, const Frame&) = default;
};

enum class CollectionKind : std::int16_t { unused, walls, objects, interface, scenery };

struct Collection {
    CollectionKind kind = CollectionKind::walls;
    std::vector<ColourTable> colour_tables;
    std::vector<Frame> frames;
    std::vector<Bitmap> bitmaps;

    friend bool operator==(const Collection&, const Collection&) = default;
};

using Collections = std::array<std::optional<Collection>, collection_count>;

}  // namespace talus
