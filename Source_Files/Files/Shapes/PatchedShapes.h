#pragma once

#include <array>
#include <optional>
#include <vector>

#include "Files/Shapes/ShapeRecords.h"
#include "Files/Shapes/ShapesPatch.h"
#include "Files/Shapes/ShapesReader.h"

namespace talus {

/// A Shapes file and its patches. Each bitmap is decoded when it is first asked for, which takes a small part of a
/// frame, so nothing is decoded that is never seen. Every method throws InputError if the file is damaged.
class PatchedShapes {
public:
    explicit PatchedShapes(std::optional<ShapesFile> file, std::vector<CollectionPatch> patches = {});

    /// Null if there is no such collection. Take its bitmaps from `bitmap_of`.
    const Collection* without_bitmaps(int collection);
    /// The picture of a frame; null if there is none.
    const Bitmap* bitmap_of(int collection, Index frame);
    std::vector<Sequence> sequences(int collection);

private:
    struct Entry {
        bool is_read = false;
        std::optional<Collection> collection;
        /// By bitmap: whether it still has to be decoded from the file.
        std::vector<bool> waits;
    };

    void read(int number);
    bool is_patched(int number) const;

    std::optional<ShapesFile> file_;
    std::vector<CollectionPatch> patches_;
    std::array<Entry, collection_count> entries_;
    std::int64_t pixels_left_ = max_decoded_pixels;
};

}  // namespace talus
