#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "Files/Shapes/PatchedShapes.h"

namespace talus {

/// A sprite frame that is ready to draw. The pointers stay valid as long as the ShapeLibrary.
struct SpriteFrame {
    const ShapeFrame* frame = nullptr;
    const Bitmap* bitmap = nullptr;
    const ColourTable* colours = nullptr;
};

/// A level's shapes: the scenario's own collections, with bundled stand-ins for those that it lacks. Every method
/// throws InputError if a Shapes file is damaged.
class ShapeLibrary {
public:
    /// `open_stand_ins` is called only if a stand-in is needed. The patches apply to `own`.
    ShapeLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins,
                 std::vector<CollectionPatch> patches = {});

    /// Maps a missing sequence to a stand-in, for a scenario that does not use Marathon 2's numbering. After the
    /// first call, missing sequences with no mapping are not drawn.
    void add_stand_in(ShapeId lacked, ShapeId stand_in);

    /// Every collection's sequences. Does not decode any bitmaps.
    Sequences sequences();
    /// Null if the sequence does not exist.
    const Sequence* sequence(ShapeId shape);
    /// `entry` indexes the sequence's list of frames. Empty if that frame has no bitmap.
    std::optional<SpriteFrame> sprite(ShapeId shape, Index entry);

    PatchedShapes& own() { return own_; }
    PatchedShapes& stand_ins();

private:
    struct Found {
        PatchedShapes* source = nullptr;
        ShapeId shape;
        const Sequence* sequence = nullptr;
    };

    bool has_own_sprites(int collection);
    Found find(ShapeId shape);

    PatchedShapes own_;
    std::function<ShapesFile()> open_stand_ins_;
    std::optional<PatchedShapes> stand_ins_;
    /// The mappings from `add_stand_in`, by collection and sequence.
    std::array<std::vector<ShapeId>, collection_count> renumbered_;
    bool is_renumbered_ = false;
    std::array<std::optional<bool>, collection_count> has_own_;
};

}  // namespace talus
