// The contents of a Shapes file as plain values.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "Core/ShapeId.h"
#include "Core/Units.h"

namespace talus {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    /// Self-luminous: the colour stays at least half bright in the dark.
    bool glows = false;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// Indexed by pixel value. Values 0 to 2 are reserved, and 0 is the transparent one.
using ColourTable = std::array<Colour, 256>;
constexpr int reserved_colours = 3;

/// A landscape is stored rotated: down is rightward along the horizon, and the right edge is the top of the sky.
struct Bitmap {
    int width = 0;
    int height = 0;
    /// Whether pixel value 0 is transparent.
    bool transparent = false;
    /// Row by row, from the top left.
    std::vector<std::uint8_t> pixels;

    friend bool operator==(const Bitmap&, const Bitmap&) = default;
};

/// Marathon's low-level shape: a bitmap and its placement. A texture uses only `bitmap`.
struct ShapeFrame {
    Index bitmap = none;
    bool flip_x = false;
    bool flip_y = false;
    Fixed minimum_light = 0;
    /// The edges of a sprite relative to its origin; up is positive.
    Units left = 0;
    Units right = 0;
    Units top = 0;
    Units bottom = 0;
    /// The attachment point for another sprite, such as a torso on legs.
    Units key_x = 0;
    Units key_y = 0;
    bool is_behind_attachment = false;

    friend bool operator==(const ShapeFrame&, const ShapeFrame&) = default;
};

/// Marathon's high-level shape: an animation, with frames for each view and time.
struct Sequence {
    /// The view code of an unanimated sequence, which shows one of its frames for good.
    static constexpr int still = 10;

    std::string name;
    /// Encodes the number of views; see `view_count`.
    int view_code = 1;
    int frames_per_view = 0;
    int ticks_per_frame = 1;
    /// The frame at which an attack fires or an effect acts.
    int key_frame = 0;
    /// The frame that follows the last.
    int loop_frame = 0;
    int transfer_mode = 0;
    int transfer_ticks = 0;
    Index first_sound = none;
    Index key_sound = none;
    Index last_sound = none;
    /// The frames of view 0, then of view 1, and so on. Any index may be invalid.
    std::vector<Index> frames;

    constexpr int view_count() const {
        switch (view_code) {
            case still: return 1;
            case 3: return 4;
            case 9:
            case 11: return 5;
            case 2:
            case 5: return 8;
            default: return view_code;
        }
    }
    friend bool operator==(const Sequence&, const Sequence&) = default;
};

/// Sequences by collection. The simulation takes its animation timing from them.
using Sequences = std::array<std::vector<Sequence>, collection_count>;

enum class CollectionKind : std::int16_t { unused, walls, objects, interface, scenery };

struct Collection {
    CollectionKind kind = CollectionKind::walls;
    std::vector<ColourTable> colour_tables;
    std::vector<ShapeFrame> frames;
    std::vector<Bitmap> bitmaps;
    std::vector<Sequence> sequences;

    friend bool operator==(const Collection&, const Collection&) = default;
};

using Collections = std::array<std::optional<Collection>, collection_count>;

}  // namespace talus
