#include "Render/Hud/HudCanvas.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace talus::hud {
namespace {

constexpr Size min_points{960, 720};
/// Horizontal shift per pixel of height.
constexpr float slant = 0.3F;
/// Text that is too wide shrinks to this fraction of its size at most.
constexpr float min_squeeze = 0.6F;
// Minimum sizes, in pixels.
constexpr float narrowest_cell = 3;
constexpr float smallest_text = 8;

}  // namespace

HudCanvas::HudCanvas(Overlay& overlay)
    : overlay_(overlay),
      scale_(std::min(overlay.bounds().width / min_points.width, overlay.bounds().height / min_points.height)) {}

ScreenPoint HudCanvas::at(float x, float y) const {
    const ScreenBox screen = overlay_.bounds();
    return {std::round(pixels(x) + (x < 0 ? screen.width : 0)),
            std::round(pixels(y) + (y < 0 ? screen.height : 0))};
}

ScreenBox HudCanvas::in_pixels(ScreenBox box) const {
    const ScreenPoint corner = at(box.x, box.y);
    return {corner.x, corner.y, pixels(box.width), std::max(std::round(pixels(box.height)), 1.0F)};
}

TextStyle HudCanvas::in_pixels(TextStyle style) const {
    style.size = std::max(pixels(style.size), smallest_text);
    style.tracking = pixels(style.tracking);
    return style;
}

void HudCanvas::slanted_quad(const ScreenBox& box, float from, float to, Pixel colour) {
    if (to <= from) return;
    const float top = box.x + slant * box.height;
    const std::array<ScreenPoint, 4> corners{
        {{top + from, box.y}, {top + to, box.y}, {box.x + to, box.bottom()}, {box.x + from, box.bottom()}}};
    overlay_.smooth_polygon(corners, colour);
}

void HudCanvas::panel(ScreenBox box, Pixel colour) {
    box = in_pixels(box);
    slanted_quad(box, 0, box.width, colour);
}

void HudCanvas::meter(ScreenBox box, float filled, int cells, Pixel colour) {
    box = in_pixels(box);
    const float pitch = box.width / static_cast<float>(std::max(cells, 1));
    filled = std::clamp(filled, 0.0F, static_cast<float>(std::max(cells, 1)));
    if (pitch < narrowest_cell) return slanted_quad(box, 0, filled * pitch, colour);
    const float width = pitch - std::clamp(pitch / 3, 1.0F, std::max(pixels(2.5F), 1.0F));
    for (int cell = 0; static_cast<float>(cell) < filled; ++cell) {
        const float start = static_cast<float>(cell) * pitch;
        slanted_quad(box, start, start + width * std::min(filled - static_cast<float>(cell), 1.0F), colour);
    }
}

void HudCanvas::write(ScreenBox box, std::string_view text, TextStyle style) {
    box = in_pixels(box);
    style = in_pixels(style);
    const float smallest = style.size * min_squeeze;
    while (style.size - 1 >= smallest && overlay_.text_width(text, style) > box.width) --style.size;
    overlay_.label(box, text, style);
}

float HudCanvas::width_of(std::string_view text, TextStyle style) const {
    return overlay_.text_width(text, in_pixels(style)) / scale_;
}

}  // namespace talus::hud
