// One picture that holds the sprites lately seen, so that all of them take one draw call. A sprite is added when it
// is first needed, at about the size at which it is seen.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "Core/Image.h"
#include "Files/Shapes/ShapeLibrary.h"

namespace talus {

class SpriteAtlas {
public:
    /// In pixels.
    struct Region {
        int left = 0;
        int top = 0;
        Size size;
    };
    struct Entry {
        Region whole;
        /// The same picture with only its glowing colours, if it has any.
        std::optional<Region> glow;
    };
    /// Pixels for the graphics card, with their colours multiplied by their alpha.
    struct Addition {
        int left = 0;
        int top = 0;
        Image image;
    };

    /// `pixels_tall` is its height on the screen. Nothing if there is no room; see `make_room`.
    std::optional<Entry> find(const SpriteFrame& sprite, double pixels_tall);
    /// If something did not fit, forgets everything, grows if it may, and returns true.
    bool make_room();

    int side() const { return side_; }
    std::vector<Addition> take_additions();

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };

    std::optional<Region> add(const Image& image);

    int side_ = 1024;
    bool is_full_ = false;
    std::vector<Shelf> shelves_;
    /// By bitmap, colours, and how many times it was halved.
    std::map<std::tuple<const Bitmap*, const ColourTable*, int>, Entry> entries_;
    std::vector<Addition> additions_;
};

}  // namespace talus
