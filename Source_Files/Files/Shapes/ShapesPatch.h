// Shapes patches: changes to a Shapes file, from a level's `ShPa` chunk, a `.ShPa` file or a plugin.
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

    /// The new lengths of the collection's lists.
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
    /// The patch file, for messages.
    std::string file;
};

/// Returns the sections that change something, in order. Throws InputError, naming `file`.
std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes);
/// Subtracts the size of its bitmaps from `pixels_left`, so that several patches can share one limit.
std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes, std::int64_t& pixels_left);

/// Ignores records whose indices the collection does not have.
void apply_patch(const CollectionPatch& patch, Collection& collection);

}  // namespace talus
