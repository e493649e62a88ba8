#include "Render/Overlay/Fonts.h"

#include <SDL_ttf.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cmath>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "Core/Error.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

/// Indexed by twice the `Typeface`, plus one for bold.
constexpr std::array font_names{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf",
                                "DejaVuSansMono-Bold.ttf"};
constexpr const char* font_remedy = "Build the fonts into place with `cmake --preset release`.";

constexpr Size first_atlas_size{2048, 128};
constexpr int glyph_shelf_step = 4;
constexpr int tallest_kept_atlas = 2048;
constexpr float largest_em = 512;
constexpr Pixel clear_white{255, 255, 255, 0};

char32_t next_code_point(const char*& at, const char* end) {
    namespace utf = boost::locale::utf;
    const char* const start = at;
    const utf::code_point letter = utf::utf_traits<char>::decode(at, end);
    if (letter != utf::illegal && letter != utf::incomplete) return std::max<char32_t>(letter, U' ');
    at = start + 1;
    return U'\uFFFD';
}

std::uint8_t coverage(const SDL_Surface& surface, int x, int y) {
    return static_cast<const std::uint8_t*>(surface.pixels)[y * surface.pitch + x];
}

SDL_Rect glyph_bounds(const SDL_Surface& surface) {
    SDL_Rect ink{};
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            const SDL_Rect pixel{x, y, 1, 1};
            if (coverage(surface, x, y) != 0) SDL_UnionRect(&ink, &pixel, &ink);
        }
    }
    return ink;
}

}  // namespace

struct GlyphAtlas::FontFiles {
    explicit FontFiles(std::string font_folder) : folder(std::move(font_folder)) {
        for (const char* const name : font_names) {
            const std::string path = joined_path(folder, name);
            if (!is_file(path)) throw InputError({path}, "this font is missing", font_remedy);
            contents.push_back(read_file(path));
        }
        TTF_Init();
    }
    FontFiles(const FontFiles&) = delete;
    FontFiles& operator=(const FontFiles&) = delete;
    ~FontFiles() { TTF_Quit(); }

    std::string folder;
    std::vector<Bytes> contents;
};

struct GlyphAtlas::Glyph {
    PlacedGlyph placed;
    int advance = 0;
};

struct GlyphAtlas::Font {
    /// The font file's index, the size in pixels, and whether it is italic.
    std::tuple<int, int, bool> key;
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> handle{nullptr, TTF_CloseFont};
    std::unordered_map<char32_t, Glyph> glyphs;
};

GlyphAtlas::GlyphAtlas(std::shared_ptr<const FontFiles> files)
    : files_(std::move(files)), image_(first_atlas_size), packer_(first_atlas_size.width, glyph_shelf_step) {
    reserve({1, 1});
    std::ranges::fill(image_.pixels, clear_white);
    image_.at(0, 0).alpha = 255;
}

GlyphAtlas::~GlyphAtlas() = default;

GlyphAtlas::Font& GlyphAtlas::font_for(const TextStyle& style) {
    const int file = 2 * static_cast<int>(style.face) + (style.bold ? 1 : 0);
    const int em = static_cast<int>(std::lround(std::clamp(style.size, 1.0F, largest_em)));
    const std::tuple key{file, em, style.italic};
    for (const std::unique_ptr<Font>& font : fonts_) {
        if (font->key == key) return *font;
    }
    auto font = std::make_unique<Font>();
    font->key = key;
    const Bytes& bytes = files_->contents[file];
    font->handle.reset(TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, em));
    if (!font->handle)
        throw InputError({joined_path(files_->folder, font_names[file])}, "this is not a font", font_remedy);
    TTF_SetFontHinting(font->handle.get(), TTF_HINTING_LIGHT);
    if (style.italic) TTF_SetFontStyle(font->handle.get(), TTF_STYLE_ITALIC);
    return *fonts_.emplace_back(std::move(font));
}

PlacedGlyph GlyphAtlas::reserve(Size size) {
    const auto [left, top] = packer_.add({size.width + 1, size.height + 1});
    while (packer_.height() > image_.height) image_.height *= 2;
    image_.pixels.resize(std::size_t{1} * image_.width * image_.height, clear_white);
    ++revision_;
    return {.atlas_x = left, .atlas_y = top, .size = size};
}

const GlyphAtlas::Glyph& GlyphAtlas::glyph_for(Font& font, char32_t letter) {
    const auto [found, is_new] = font.glyphs.try_emplace(letter);
    Glyph& glyph = found->second;
    if (!is_new) return glyph;

    int left = 0;
    TTF_GlyphMetrics32(font.handle.get(), letter, &left, nullptr, nullptr, nullptr, &glyph.advance);
    // In SDL_ttf's shaded mode, each pixel's value is its coverage.
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        TTF_RenderGlyph32_Shaded(font.handle.get(), letter, {255, 255, 255, 255}, {0, 0, 0, 255}), SDL_FreeSurface);
    const SDL_Rect ink = surface ? glyph_bounds(*surface) : SDL_Rect{};
    if (ink.w == 0 || ink.w >= image_.width) return glyph;

    glyph.placed = reserve({ink.w, ink.h});
    glyph.placed.x = ink.x + std::min(left, 0);
    glyph.placed.y = ink.y;
    for (int y = 0; y < ink.h; ++y) {
        for (int x = 0; x < ink.w; ++x) {
            image_.at(glyph.placed.atlas_x + x, glyph.placed.atlas_y + y).alpha =
                coverage(*surface, ink.x + x, ink.y + y);
        }
    }
    return glyph;
}

const TextLayout& GlyphAtlas::lay_out(std::string_view text, const TextStyle& style) {
    Font& font = font_for(style);
    layout_.glyphs.clear();
    layout_.width = 0;
    layout_.height = static_cast<float>(TTF_FontHeight(font.handle.get()));
    char32_t previous = 0;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const char32_t letter = next_code_point(at, end);
        if (previous != 0) layout_.width += style.tracking;
        if (previous != 0 && style.face != Typeface::mono)
            layout_.width +=
                static_cast<float>(TTF_GetFontKerningSizeGlyphs32(font.handle.get(), previous, letter));
        const Glyph& glyph = glyph_for(font, letter);
        if (glyph.placed.size.width > 0)
            layout_.glyphs.emplace_back(glyph.placed).x += static_cast<int>(std::lround(layout_.width));
        layout_.width += static_cast<float>(glyph.advance);
        previous = letter;
    }
    return layout_;
}

Fonts::Fonts() {
    const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
    files_ =
        std::make_shared<const GlyphAtlas::FontFiles>(joined_path(base ? base.get() : "", "../share/talus/Fonts"));
}

std::shared_ptr<GlyphAtlas> Fonts::atlas() {
    if (!atlas_ || atlas_->image().height > tallest_kept_atlas) atlas_ = std::make_shared<GlyphAtlas>(files_);
    return atlas_;
}

}  // namespace talus
