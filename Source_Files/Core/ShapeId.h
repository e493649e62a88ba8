// References into a Shapes file, and the numbers of Marathon's standard collections.
#pragma once

#include <cstdint>

namespace talus {

/// Marathon's shape descriptor: a collection, a colour table, and a texture's frame or a sprite's sequence.
struct ShapeId {
    static constexpr std::uint16_t no_shape = 0xFFFF;

    std::uint16_t bits = no_shape;

    static constexpr ShapeId of(int collection, int number, int colour_table = 0) {
        return {static_cast<std::uint16_t>(colour_table << 13 | collection << 8 | number)};
    }

    constexpr bool exists() const { return bits != no_shape; }
    constexpr int colour_table() const { return bits >> 13; }
    constexpr int collection() const { return bits >> 8 & 31; }
    constexpr int number() const { return bits & 255; }

    friend constexpr bool operator==(ShapeId, ShapeId) = default;
};

constexpr int collection_count = 32;
/// Texture set n of a Marathon 2 level has its walls in collection `first_wall_collection + n`.
constexpr int first_wall_collection = 17;
constexpr int texture_set_count = 5;
constexpr int first_landscape_collection = 27;
constexpr int landscape_count = 4;

}  // namespace talus
