// Type for the overlay. Each glyph is rasterised at the pixel size that it is shown at, so text is always sharp.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Image.h"

namespace talus {

enum class Typeface : std::uint8_t { sans, mono };
enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Typeface face = Typeface::sans;
    /// The em, in pixels. It is rounded to a whole number.
    float size = 16;
    Pixel colour{255, 255, 255, 255};
    bool bold = false;
    bool italic = false;
    bool underline = false;
    Align align = Align::left;
    /// Extra pixels between letters.
    float tracking = 0;
};

/// Where a glyph is in the atlas, and where it goes from the start of its text's top line. In pixels.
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
    float baseline = 0;
};

/// The glyphs used so far, in one white picture whose first pixel is opaque.
class GlyphAtlas {
public:
    struct FontFiles;

    explicit GlyphAtlas(std::shared_ptr<const FontFiles> files);
    ~GlyphAtlas();

    /// One line of UTF-8. Bytes that are not UTF-8 show as U+FFFD, and control characters as spaces. The
    /// result lasts until the next call.
    const TextLayout& lay_out(std::string_view text, const TextStyle& style);

    const Image& image() const { return image_; }
    /// Changes whenever the picture does.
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
    // Glyphs are packed in shelves. This is the free end of the last one.
    int shelf_x_ = 2;
    int shelf_y_ = 0;
    int shelf_height_ = 2;
};

/// Keep one for as long as there is drawing to do. It needs neither a window nor OpenGL.
class Fonts {
public:
    /// Reads `../share/talus/Fonts`, from the program's folder. Throws InputError.
    Fonts();

    /// Starts afresh once the atlas has grown large, as it does while a window is being resized.
    std::shared_ptr<GlyphAtlas> atlas();

private:
    std::shared_ptr<const GlyphAtlas::FontFiles> files_;
    std::shared_ptr<GlyphAtlas> atlas_;
};

}  // namespace talus
