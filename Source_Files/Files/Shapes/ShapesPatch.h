// Changes to a Shapes file, from a level's `ShPa` chunk or from a plugin.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

struct CollectionPatch {
    template <typename Record>
    using Records = std::vector<std::pair<Index, Record>>;

    /// The lengths that the collection's lists are to have.
    struct Counts {
        int colour_tables = 0;
        int frames = 0;
        int bitmaps = 0;
        int sequences = 0;
    };

    int collection = 0;
    std::optional<Counts> counts;
    Records<ColourTable> colour_tables;
    Records<ShapeFrame> frames;
    Records<Bitmap> bitmaps;
    Records<Sequence> sequences;
};

/// The sections that change something, in order. Throws InputError, naming `file`.
std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes);
/// For one of several: its bitmaps are taken from `pixels_left`.
std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes, std::int64_t& pixels_left);

/// Records whose numbers the collection does not have are passed over.
void apply_patch(const CollectionPatch& patch, Collection& collection);

}  // namespace talus
