// Fonts for the overlay. Each glyph is rasterised at the size that it is shown at, so text is always sharp.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "Render/Materials/ShelfPacker.h"

namespace talus {

enum class Typeface : std::uint8_t { sans, mono };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Typeface face = Typeface::sans;
    /// Font size in pixels, rounded to a whole number when drawn.
    float size = 16;
    Pixel colour{255, 255, 255, 255};
    bool bold = false;
    bool italic = false;
    Align align = Align::left;
    /// Extra pixels between letters.
    float tracking = 0;
};

/// A glyph's position in the atlas, and its offset from the top left of its line, in pixels.
struct PlacedGlyph {
    int atlas_x = 0;
    int atlas_y = 0;
    int x = 0;
    int y = 0;
    Size size;
};

struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
    float height = 0;
};

/// The glyphs used so far, in one white image whose first pixel is opaque.
class GlyphAtlas {
public:
    struct FontFiles;

    explicit GlyphAtlas(std::shared_ptr<const FontFiles> files);
    ~GlyphAtlas();

    /// Lays out one line of UTF-8. Invalid bytes show as U+FFFD, and control characters as spaces. Valid until the
    /// next call.
    const TextLayout& lay_out(std::string_view text, const TextStyle& style);

    const Image& image() const { return image_; }
    /// Incremented whenever the image changes.
    int revision() const { return revision_; }

private:
    struct Font;
    struct Glyph;

    Font& font_for(const TextStyle& style);
    const Glyph& glyph_for(Font& font, char32_t letter);
    PlacedGlyph reserve(Size size);

    std::shared_ptr<const FontFiles> files_;
    std::vector<std::unique_ptr<Font>> fonts_;
    Image image_;
    TextLayout layout_;
    int revision_ = 0;
    ShelfPacker packer_;
};

/// The font files and their current glyph atlas. Needs no window.
class Fonts {
public:
    /// Reads `../share/talus/Fonts`, relative to the program. Throws InputError.
    Fonts();

    /// The current atlas. A new one replaces it once it has grown large, as while a window is being resized.
    std::shared_ptr<GlyphAtlas> atlas();

private:
    std::shared_ptr<const GlyphAtlas::FontFiles> files_;
    std::shared_ptr<GlyphAtlas> atlas_;
};

}  // namespace talus
