// A texture atlas of recently seen sprites, so that all of them take one draw call. A sprite is added when first
// needed, at about its size on the screen.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "Files/Shapes/ShapeLibrary.h"
#include "Render/Materials/ShelfPacker.h"

namespace talus {

class SpriteAtlas {
public:
    /// A rectangle of the atlas, in pixels.
    struct Region {
        int left = 0;
        int top = 0;
        Size size;
    };
    struct Entry {
        Region whole;
        /// The same image with only its self-luminous colours, if it has any.
        std::optional<Region> glow;
    };
    /// New pixels for the back end to copy into its atlas, with premultiplied alpha.
    struct Upload {
        int left = 0;
        int top = 0;
        Image image;
    };

    /// Finds or adds a sprite that is `pixels_tall` on the screen. Empty if the atlas is full; see `make_room`.
    std::optional<Entry> find(const SpriteFrame& sprite, double pixels_tall);
    /// If a sprite did not fit, empties the atlas, doubles its size up to a limit, and returns true.
    bool make_room();

    int side() const { return side_; }
    std::vector<Upload> take_uploads() { return std::exchange(uploads_, {}); }

private:
    /// Shelf heights are multiples of this, so that the frames of a sequence share a shelf.
    static constexpr int shelf_step = 16;

    std::optional<Region> add(const Image& image);

    int side_ = 1024;
    bool is_full_ = false;
    ShelfPacker packer_{side_, shelf_step};
    /// Keyed by bitmap, colour table and mip level.
    std::map<std::tuple<const Bitmap*, const ColourTable*, int>, Entry> entries_;
    std::vector<Upload> uploads_;
};

}  // namespace talus
