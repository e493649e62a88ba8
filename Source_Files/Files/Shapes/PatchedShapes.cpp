#include "Files/Shapes/PatchedShapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <set>
#include <utility>

namespace talus {
namespace {

/// Whether a patch can create a collection from nothing, for which it needs its own colour tables.
bool stands_alone(const CollectionPatch& patch) {
    return patch.counts && !patch.colour_tables.empty();
}

}  // namespace

PatchedShapes::PatchedShapes(std::optional<ShapesFile> file, std::vector<CollectionPatch> patches)
    : file_(std::move(file)), patches_(std::move(patches)) {}

const Collection* PatchedShapes::without_bitmaps(int collection) {
    assert(is_index_of(collection, entries_));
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
    if (entry.is_pending[index]) bitmap = file_->bitmap(collection, index, pixels_left_);
    entry.is_pending[index] = false;
    return bitmap.pixels.empty() ? nullptr : &bitmap;
}

std::vector<Sequence> PatchedShapes::sequences(int collection) {
    if (file_ && std::ranges::count(patches_, collection, &CollectionPatch::collection) == 0)
        return file_->sequences(collection);
    const Collection* const shapes = without_bitmaps(collection);
    return shapes != nullptr ? shapes->sequences : std::vector<Sequence>{};
}

void PatchedShapes::warn_of_unusable_patches(Warnings& warnings) const {
    std::set<int> created;
    std::map<std::string, std::set<int>> unusable;
    for (const CollectionPatch& patch : patches_) {
        if (stands_alone(patch)) created.insert(patch.collection);
        if (!created.contains(patch.collection) && !(file_ && file_->has_collection(patch.collection)))
            unusable[patch.file].insert(patch.collection);
    }
    for (const auto& [file, collections] : unusable) {
        warnings.add({file},
                     fmt::format("its changes to collection{} {} are skipped: they bring no colours, and {}",
                                 collections.size() > 1 ? "s" : "", fmt::join(collections, ", "),
                                 file_ ? "the Shapes file has nothing there to change"
                                       : "there is no Shapes file to change; name one with --shapes"));
    }
}

void PatchedShapes::read(int number) {
    Entry& entry = entries_[number];
    if (file_) entry.collection = file_->without_bitmaps(number);
    if (entry.collection) entry.is_pending.assign(entry.collection->bitmaps.size(), true);
    for (const CollectionPatch& patch : patches_) {
        if (patch.collection != number || (!entry.collection && !stands_alone(patch))) continue;
        if (!entry.collection) {
            // In a wall collection frame n shows bitmap n, so patches omit the frames.
            entry.collection = Collection{};
            for (Index i = 0; i < patch.counts->frames; ++i) entry.collection->frames.push_back({.bitmap = i});
        }
        apply_patch(patch, *entry.collection);
        entry.is_pending.resize(entry.collection->bitmaps.size());
        for (const auto& replaced : patch.bitmaps) {
            if (is_index_of(replaced.first, entry.is_pending)) entry.is_pending[replaced.first] = false;
        }
    }
    entry.is_read = true;
}

}  // namespace talus
