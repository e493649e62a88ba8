#include "Files/Shapes/ShapeLibrary.h"

#include <algorithm>
#include <utility>

namespace talus {

ShapeLibrary::ShapeLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins,
                           std::vector<CollectionPatch> patches)
    : own_(std::move(own), std::move(patches)), open_stand_ins_(std::move(open_stand_ins)) {}

void ShapeLibrary::add_stand_in(ShapeId lacked, ShapeId stand_in) {
    if (!lacked.exists()) return;
    std::vector<ShapeId>& list = renumbered_[lacked.collection()];
    list.resize(std::max(count_of(list), lacked.number() + 1));
    if (!list[lacked.number()].exists()) list[lacked.number()] = stand_in;
    is_renumbered_ = true;
}

Sequences ShapeLibrary::sequences() {
    Sequences all;
    for (int number = 0; number < collection_count; ++number) {
        if (has_own_sprites(number)) {
            all[number] = own_.sequences(number);
        } else if (!is_renumbered_) {
            all[number] = stand_ins().sequences(number);
        } else {
            for (Index i = 0; i < count_of(renumbered_[number]); ++i) {
                const Sequence* const found = sequence(ShapeId::of(number, i));
                all[number].push_back(found != nullptr ? *found : Sequence{});
            }
        }
    }
    return all;
}

const Sequence* ShapeLibrary::sequence(ShapeId shape) {
    return find(shape).sequence;
}

std::optional<SpriteFrame> ShapeLibrary::sprite(ShapeId shape, Index entry) {
    const Found found = find(shape);
    if (found.sequence == nullptr || !is_index_of(entry, found.sequence->frames)) return std::nullopt;
    const Index frame = found.sequence->frames[entry];
    const Collection& collection = *found.source->without_bitmaps(found.shape.collection());
    const Bitmap* const bitmap = found.source->bitmap_of(found.shape.collection(), frame);
    if (bitmap == nullptr || collection.colour_tables.empty()) return std::nullopt;
    const int table = is_index_of(shape.colour_table(), collection.colour_tables) ? shape.colour_table() : 0;
    return SpriteFrame{&collection.frames[frame], bitmap, &collection.colour_tables[table]};
}

PatchedShapes& ShapeLibrary::stand_ins() {
    if (!stand_ins_) stand_ins_.emplace(open_stand_ins_());
    return *stand_ins_;
}

bool ShapeLibrary::has_own_sprites(int collection) {
    std::optional<bool>& known = has_own_[collection];
    if (!known) {
        // A patch with no collection under it can leave a list of blank sequences.
        const std::vector<Sequence> list = own_.sequences(collection);
        known = std::ranges::any_of(list, [](const Sequence& one) { return one != Sequence{}; });
    }
    return *known;
}

ShapeLibrary::Found ShapeLibrary::find(ShapeId shape) {
    if (!shape.exists()) return {};
    const bool is_own = has_own_sprites(shape.collection());
    if (!is_own && is_renumbered_) {
        const std::vector<ShapeId>& list = renumbered_[shape.collection()];
        if (!is_index_of(shape.number(), list) || !list[shape.number()].exists()) return {};
        shape = list[shape.number()];
    }
    PatchedShapes& source = is_own ? own_ : stand_ins();
    const Collection* const collection = source.without_bitmaps(shape.collection());
    if (collection == nullptr || !is_index_of(shape.number(), collection->sequences)) return {};
    return {&source, shape, &collection->sequences[shape.number()]};
}

}  // namespace talus
