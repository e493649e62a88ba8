#include "Files/Shapes/PatchedShapes.h"

#include <algorithm>
#include <utility>

namespace talus {
namespace {

/// With no collection beneath it, a patch is of use only if it says what its pixels' colours are.
bool stands_alone(const CollectionPatch& patch) {
    return patch.counts && !patch.colour_tables.empty();
}

/// In a set of walls each frame shows the bitmap of its own number, so patches leave the frames out.
Collection blank_for(const CollectionPatch::Counts& counts) {
    Collection collection;
    for (Index i = 0; i < counts.frames; ++i) collection.frames.push_back({.bitmap = i});
    return collection;
}

}  // namespace

PatchedShapes::PatchedShapes(std::optional<ShapesFile> file, std::vector<CollectionPatch> patches)
    : file_(std::move(file)), patches_(std::move(patches)) {}

const Collection* PatchedShapes::without_bitmaps(int collection) {
    const Entry& entry = entries_[collection];
    if (!entry.is_read) read(collection);
    return entry.collection ? &*entry.collection : nullptr;
}

const Bitmap* PatchedShapes::bitmap_of(int collection, Index frame) {
    const Collection* const shapes = without_bitmaps(collection);
    if (shapes == nullptr || !is_index_of(frame, shapes->frames)) return nullptr;
    const Index index = shapes->frames[frame].bitmap;
    if (!is_index_of(index, shapes->bitmaps)) return nullptr;

    Entry& entry = entries_[collection];
    Bitmap& bitmap = entry.collection->bitmaps[index];
    if (entry.waits[index]) bitmap = file_->bitmap(collection, index, pixels_left_);
    entry.waits[index] = false;
    return bitmap.pixels.empty() ? nullptr : &bitmap;
}

std::vector<Sequence> PatchedShapes::sequences(int collection) {
    if (file_ && !is_patched(collection)) return file_->sequences(collection);
    const Collection* const shapes = without_bitmaps(collection);
    return shapes != nullptr ? shapes->sequences : std::vector<Sequence>{};
}

void PatchedShapes::read(int number) {
    Entry& entry = entries_[number];
    if (file_) entry.collection = file_->without_bitmaps(number);
    if (entry.collection) entry.waits.assign(entry.collection->bitmaps.size(), true);
    for (const CollectionPatch& patch : patches_) {
        if (patch.collection != number || (!entry.collection && !stands_alone(patch))) continue;
        if (!entry.collection) entry.collection = blank_for(*patch.counts);
        apply_patch(patch, *entry.collection);
        entry.waits.resize(entry.collection->bitmaps.size());
        for (const auto& replaced : patch.bitmaps) {
            if (is_index_of(replaced.first, entry.waits)) entry.waits[replaced.first] = false;
        }
    }
    entry.is_read = true;
}

bool PatchedShapes::is_patched(int number) const {
    return std::any_of(patches_.begin(), patches_.end(),
                       [number](const CollectionPatch& patch) { return patch.collection == number; });
}

}  // namespace talus
