#pragma once

#include <array>
#include <optional>
#include <vector>

#include "Core/Error.h"
#include "Files/Shapes/ShapeRecords.h"
#include "Files/Shapes/ShapesPatch.h"
#include "Files/Shapes/ShapesReader.h"

namespace talus {

/// A Shapes file with its patches applied. Each bitmap is decoded on first use, which takes a small part of a
/// frame. Every method throws InputError if the file is damaged.
class PatchedShapes {
public:
    explicit PatchedShapes(std::optional<ShapesFile> file, std::vector<CollectionPatch> patches = {});

    /// Null if the collection does not exist. Get its bitmaps from `bitmap_of`.
    const Collection* without_bitmaps(int collection);
    /// A frame's bitmap, or null.
    const Bitmap* bitmap_of(int collection, Index frame);
    std::vector<Sequence> sequences(int collection);
    /// Warns of each patch that has no effect, because it has neither colours nor a collection to change.
    void warn_of_unusable_patches(Warnings& warnings) const;

private:
    struct Entry {
        bool is_read = false;
        std::optional<Collection> collection;
        /// Whether each bitmap still has to be decoded from the file.
        std::vector<bool> is_pending;
    };

    void read(int number);

    std::optional<ShapesFile> file_;
    std::vector<CollectionPatch> patches_;
    std::array<Entry, collection_count> entries_;
    std::int64_t pixels_left_ = max_decoded_pixels;
};

}  // namespace talus
