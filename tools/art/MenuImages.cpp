#include "art/Generate.h"

#include <fmt/core.h>

#include <array>

#include "Files/Wad/Wad.h"
#include "art/StrokeFont.h"
#include "art/landscapes/Sky.h"

namespace talus::art {
namespace {

using Screen = Grid<Rgb>;

constexpr int screen_width = 640;
constexpr int screen_height = 480;
/// The HUD panel covers the screen from this row down.
constexpr int panel_top = 320;
constexpr int menu_id = 1100;
constexpr int pressed_menu_id = 1101;
constexpr int ending_id = 1599;
constexpr int panel_id = 1700;

constexpr Rgb near_black = rgb(0x090b0f);
constexpr Rgb slate = rgb(0x242c38);
constexpr Rgb amber = rgb(0xf8a838);
constexpr Rgb off_white = rgb(0xf0ece4);

/// A rectangle in screen pixels. The tables below are Aleph One's default positions.
struct Area {
    int left, top, right, bottom;
    std::string_view label = {};
};
constexpr std::array<Area, 9> buttons = {{
    {101, 179, 268, 210, "new game"},
    {25, 221, 238, 253, "load a game"},
    {11, 263, 223, 294, "gather"},
    {38, 301, 236, 333, "join"},
    {421, 304, 563, 331, "preferences"},
    {231, 386, 406, 413, "last film"},
    {363, 345, 516, 372, "save film"},
    {83, 344, 271, 374, "films"},
    {500, 263, 585, 294, "quit"},
}};
constexpr std::array<Area, 5> gauges = {{
    {17, 338, 140, 461},
    {204, 352, 596, 454},
    {300, 326, 473, 338},
    {181, 464, 361, 475, "shield"},
    {398, 464, 578, 475, "air"},
}};

void fill(Screen& screen, const Area& area, int margin, const Rgb& colour, double opacity = 1) {
    for (int y = area.top - margin; y < area.bottom + margin; ++y) {
        for (int x = area.left - margin; x < area.right + margin; ++x) blend(screen.at(x, y), colour, opacity);
    }
}

Rgb colour_of(const Texel& texel) {
    return channels(texel) * (1.0 / 255);
}

/// The ending picture: a 1280x720 crop of the sky.
Screen ending(const Picture& sky) {
    Screen screen({}, 1280, 720);
    screen.for_each([&](int x, int y, int i) {
        screen[i] = colour_of(sky.at(x + (sky.width - screen.width) / 2, y + (sky.height - screen.height) / 3));
    });
    return screen;
}

Picture landscape(const TextureRecipe& texture, const SourceLocation& place) {
    if (texture.material->sky == nullptr) {
        throw InputError(place, fmt::format("`{}` is not a landscape", texture.material->name),
                         "Give a recipe such as dusk.recipe.");
    }
    return paint(*texture.material, texture.style, texture.seed);
}

Screen menu(const Picture& sky, std::string_view title, bool pressed) {
    Screen screen({}, screen_width, screen_height);
    screen.for_each([&](int x, int y, int i) {
        const Texel& texel = sky.at(x * pixels_per_step, (y + 30) * pixels_per_step);
        screen[i] = mix(colour_of(texel), near_black, 0.75 * smoothstep(160, 480, y));
    });
    const double height = std::min(44.0, 560 / std::max(text_width(title), 1.0));
    draw_text(screen, title, {screen_width / 2.0 + 2, 88, height, near_black});
    draw_text(screen, title, {screen_width / 2.0, 85, height, off_white});
    for (const Area& button : buttons) {
        fill(screen, button, 0, pressed ? amber : near_black, pressed ? 1 : 0.72);
        fill(screen, {button.left, button.top, button.left + 3, button.bottom}, 0, amber);
        draw_text(screen, button.label,
                  {(button.left + button.right + 3) / 2.0, (button.top + button.bottom) / 2.0, 11,
                   pressed ? near_black : off_white});
    }
    return screen;
}

Screen panel() {
    Screen screen(slate, screen_width, screen_height);
    fill(screen, {0, panel_top, screen_width, panel_top + 2}, 0, amber);
    for (const Area& gauge : gauges) {
        fill(screen, gauge, 2, slate * 1.9);
        fill(screen, gauge, 1, near_black);
        draw_text(screen, gauge.label,
                  {gauge.left - 6 - text_width(gauge.label) * 3.5, gauge.top + 5.5, 7, off_white});
    }
    return screen;
}

/// Encodes the rows from `top` down as a 16-bit wad picture.
Bytes encode_picture(const Screen& screen, int top) {
    ByteWriter out;
    out.i16(0).i16(0).i16(screen.height - top).i16(screen.width).i16(16);
    screen.for_each([&](int x, int y, int i) {
        // Dithered, since five bits a channel would band the sky.
        const double dither = fract(x * 0.7548777 + y * 0.5698403);
        const auto level = [&](double channel) { return ifloor(saturate(channel) * 31 + dither); };
        if (y >= top) out.i16(level(screen[i].r) << 10 | level(screen[i].g) << 5 | level(screen[i].b));
    });
    return out.bytes();
}

}  // namespace

Bytes encode_menu_images(const Recipe& backdrop, std::string_view title) {
    const Picture sky = landscape(backdrop.textures.front(), backdrop.place);
    const Bytes last = encode_picture(ending(landscape(backdrop.textures.back(), backdrop.place)), 0);
    const Bytes idle = encode_picture(menu(sky, title, false), 0);
    const Bytes pressed = encode_picture(menu(sky, title, true), 0);
    const Bytes hud = encode_picture(panel(), panel_top);
    return encode_wad("Images", {{menu_id, {{"pict", idle}}},
                                 {pressed_menu_id, {{"pict", pressed}}},
                                 {ending_id, {{"pict", last}}},
                                 {panel_id, {{"pict", hud}}}});
}

}  // namespace talus::art
