#include "art/StrokeFont.h"

#include <algorithm>

#include "Core/Text.h"
#include "art/textures/RoundedBox.h"

namespace talus::art {
namespace {

/// Glyphs for A to Z, between bars. Each word is a polyline, and each point is two digits: x from 0 to 4, y from 0
/// to 6.
constexpr std::string_view alphabet =
    "060110304146 0444|06003041423344453606 0333|4130100105163645|06003041453606|40000646 0333|400006 0333|"
    "413010010516364543 4323|0006 4046 0343|2026 1030 1636|4045361605|0006 401303 1346|000646|0600234046|"
    "06004640|100105163645413010|06003041423303|100105163645413010 2446|06003041423303 2346|"
    "413010010213334445361605|0040 2026|000516364540|002640|0016233640|0046 4006|002340 2326|00400646|";
constexpr double glyph_rows = 6;
constexpr double glyph_advance = 6;

bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

void draw(Grid<Rgb>& picture, const RoundedBox& line, const Rgb& ink) {
    const double reach = line.half_width + 1;
    for (int y = ifloor(line.y - reach); y <= line.y + reach; ++y) {
        for (int x = ifloor(line.x - reach); x <= line.x + reach; ++x) {
            const double cover = saturate(line.depth(x + 0.5 - line.x, y + 0.5 - line.y) + 0.5);
            blend(picture.at(x, y), ink, cover);
        }
    }
}

}  // namespace

bool can_draw_text(std::string_view words) {
    const std::string lower = lower_case(words);
    return std::ranges::all_of(lower, [](char c) { return c == ' ' || is_letter(c); });
}

double text_width(std::string_view words) {
    return (static_cast<double>(words.size()) * glyph_advance - 2) / glyph_rows;
}

void draw_text(Grid<Rgb>& picture, std::string_view words, const StrokeStyle& style) {
    const double step = style.height / glyph_rows;
    const double top = style.middle_y - style.height / 2;
    double left = style.middle_x - text_width(words) * style.height / 2;
    for (const char c : lower_case(words)) {
        for (const std::string_view line : split(is_letter(c) ? split(alphabet, "|")[c - 'a'] : "")) {
            const auto at = [&](std::size_t n) { return (line[n] - '0') * step; };
            for (std::size_t n = 0; n + 3 < line.size(); n += 2) {
                draw(picture, stroke(left + at(n), top + at(n + 1), left + at(n + 2), top + at(n + 3), step * 0.45),
                     style.ink);
            }
        }
        left += glyph_advance * step;
    }
}

}  // namespace talus::art
