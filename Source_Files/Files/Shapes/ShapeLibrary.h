#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "Files/Shapes/PatchedShapes.h"

namespace talus {

/// A frame of a sprite, ready to draw. What it points to lasts as long as the library.
struct SpriteFrame {
    const ShapeFrame* frame = nullptr;
    const Bitmap* bitmap = nullptr;
    const ColourTable* colours = nullptr;
};

/// The pictures of one level: the scenario's own collections, and the bundled ones for those that it lacks.
/// Every method throws InputError if a Shapes file is damaged.
class ShapeLibrary {
public:
    /// `open_stand_ins` is called only if a stand-in is needed. The patches are for `own`.
    ShapeLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins,
                 std::vector<CollectionPatch> patches = {});

    /// For a scenario whose numbers are not Marathon 2's: which of the stand-ins' sequences takes the place of one
    /// that it lacks. Once any is given, those that have none are not drawn.
    void add_stand_in(ShapeId lacked, ShapeId stand_in);

    /// Decodes no bitmaps.
    Sequences sequences();
    /// Null if there is none.
    const Sequence* sequence(ShapeId shape);
    /// `entry` is a place in the sequence's list of frames. Nothing if it has no picture.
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
    /// By collection and sequence.
    std::array<std::vector<ShapeId>, collection_count> renumbered_;
    bool is_renumbered_ = false;
    std::array<std::optional<bool>, collection_count> has_own_;
};

}  // namespace talus
