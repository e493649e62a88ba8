#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

#include "Client/Theme.h"
#include "Shell/Menus/MenuDrawing.h"

namespace talus {
namespace {

using ScreenPolygon = std::vector<ScreenPoint>;

/// Pseudo-random numbers from 0 to 1 that repeat in every frame and with every standard library.
class ArtRandom {
public:
    explicit ArtRandom(unsigned seed) : engine_(seed) {}
    float next() { return static_cast<float>(engine_() % 1024) / 1024; }

private:
    std::minstd_rand engine_;
};

/// The logo's letters as overlapping convex polygons, 100 units high.
std::vector<ScreenPolygon> logo_strokes() {
    return {
        // T
        {{0, 0}, {92, 0}, {81, 22}, {0, 22}},
        {{31, 0}, {55, 0}, {55, 100}, {31, 100}},
        // A, with no bar: a peak.
        {{112, 0}, {128, 0}, {128, 20}, {89, 100}, {63, 100}},
        {{112, 0}, {128, 0}, {177, 100}, {151, 100}, {112, 20}},
        {{120, 68}, {135.5F, 100}, {104.5F, 100}},
        // L
        {{188, 0}, {212, 0}, {212, 100}, {188, 100}},
        {{188, 78}, {248, 78}, {259, 100}, {188, 100}},
        // U
        {{266, 0}, {290, 0}, {290, 100}, {284, 100}, {266, 82}},
        {{266, 78}, {350, 78}, {350, 82}, {332, 100}, {284, 100}, {266, 82}},
        {{326, 0}, {350, 0}, {350, 82}, {332, 100}, {326, 100}},
        // S
        {{362, 18}, {380, 0}, {431, 0}, {442, 22}, {362, 22}},
        {{362, 18}, {380, 0}, {386, 0}, {386, 61}, {378, 61}, {362, 45}},
        {{362, 39}, {428, 39}, {444, 55}, {444, 61}, {378, 61}, {362, 45}},
        {{420, 39}, {428, 39}, {444, 55}, {444, 82}, {426, 100}, {420, 100}},
        {{362, 78}, {444, 78}, {444, 82}, {426, 100}, {373, 100}},
    };
}

/// The distance of a point below the crack that runs across the logo.
float below_crack(ScreenPoint point) {
    return point.y - (36 + 0.075F * point.x);
}

/// Clips a polygon to at least `gap` below the crack if `side` is 1, or above it if `side` is -1.
ScreenPolygon beside_crack(const ScreenPolygon& outline, float side, float gap) {
    ScreenPolygon part;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const ScreenPoint from = outline[i];
        const ScreenPoint to = outline[(i + 1) % outline.size()];
        const float from_depth = side * below_crack(from) - gap;
        const float to_depth = side * below_crack(to) - gap;
        if (from_depth > 0) part.push_back(from);
        if (from_depth * to_depth < 0) part.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
    }
    return part;
}

void draw_stone(Overlay& overlay, ScreenPoint centre, float radius, Pixel colour, ArtRandom& random) {
    const int corners = random.next() < 0.4F ? 4 : 5;
    const float start = random.next();
    ScreenPolygon outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float turns =
            start + (static_cast<float>(corner) + 0.6F * random.next()) / static_cast<float>(corners);
        const float angle = 2 * std::numbers::pi_v<float> * turns;
        outline.push_back(centre + ScreenPoint{std::cos(angle), 0.8F * std::sin(angle)} * radius);
    }
    overlay.smooth_polygon(outline, colour);
}

}  // namespace

void draw_logo(Overlay& overlay, ScreenPoint top_left, float height) {
    const float scale = height / 100;
    constexpr float half_crack = 1.6F;
    constexpr ScreenPoint slip{4, 0};
    for (const ScreenPolygon& stroke : logo_strokes()) {
        for (const float side : {-1.0F, 1.0F}) {
            std::vector<ColouredPoint> corners;
            for (const ScreenPoint point : beside_crack(stroke, side, half_crack)) {
                const Pixel colour = side < 0 ? theme::bright_text
                                              : mixed(theme::accent, theme::dark_accent, below_crack(point) / 75);
                corners.push_back({top_left + (side < 0 ? point : point + slip) * scale, colour});
            }
            overlay.smooth_polygon(corners);
        }
    }

    // The x, y and radius of each stone in the heap after the last letter.
    constexpr float stones[][3] = {
        {458, 93, 10},   {462, 76, 8}, {478, 92, 10}, {460, 61, 5},    {476, 78, 5},       {496, 95, 7},
        {489, 84, 3.5F}, {510, 97, 5}, {471, 66, 3},  {522, 98, 3.5F}, {533, 98.5F, 2.4F},
    };
    ArtRandom random(11);
    for (const auto& [x, y, radius] : stones) {
        draw_stone(overlay, top_left + ScreenPoint{x, y} * scale, radius * scale,
                   mixed(theme::accent, theme::dark_accent, 0.8F * random.next()), random);
    }
}

void draw_menu_panel(Overlay& overlay, float width) {
    const float unit = theme::ui_scale(overlay);
    const float height = overlay.bounds().height;
    // The panel's edge is steep down to `knee`, and shallow from there to `toe`.
    const ScreenPoint top{width, 0};
    const ScreenPoint knee{width + 560 * unit * theme::slant, height - 160 * unit};
    const ScreenPoint toe{knee.x + 250 * unit, height};
    const Pixel outer = faded(theme::background, 0.96F);
    const Pixel inner = faded(theme::background, 0.9F);
    overlay.polygon(
        std::array<ColouredPoint, 4>{{{{0, 0}, outer}, {top, inner}, {knee, inner}, {{0, knee.y}, outer}}});
    overlay.polygon(
        std::array<ColouredPoint, 4>{{{{0, knee.y}, outer}, {knee, inner}, {toe, inner}, {{0, height}, outer}}});
    overlay.line(top, knee, 2 * unit, theme::accent);
    overlay.line(knee, toe, 2 * unit, theme::accent);

    // Three layers of stones lie along the shallow edge, growing towards the toe.
    ArtRandom random(7);
    for (int layer = 0; layer < 3; ++layer) {
        const auto depth = static_cast<float>(layer);
        for (float along = 0.08F + 0.2F * depth; along < 0.95F;) {
            const float radius = (2.5F + 9 * along) * (0.75F + 0.4F * random.next());
            const ScreenPoint below{0, (radius + 3) * (1.3F + 1.9F * depth) * unit};
            const Pixel colour =
                mixed(mixed(theme::accent, theme::dark_accent, random.next()), theme::panel_grey, 0.42F * depth);
            draw_stone(overlay, knee + (toe - knee) * along + below, radius * unit, colour, random);
            along += radius / 125 + 0.008F;
        }
    }
}

void draw_plain_background(Overlay& overlay) {
    const ScreenBox screen = overlay.bounds();
    const Pixel glow = mixed(theme::panel_grey, theme::dark_accent, 0.55F);
    overlay.rectangle({0, 0, screen.width, screen.height * 0.3F}, theme::background);
    overlay.vertical_gradient({0, screen.height * 0.3F, screen.width, screen.height * 0.7F}, theme::background,
                              glow);

    ArtRandom random(3);
    constexpr int ridges = 4;
    for (int ridge = 1; ridge <= ridges; ++ridge) {
        const float nearness = static_cast<float>(ridge) / ridges;
        const Pixel colour = mixed(mixed(glow, theme::panel_grey, 0.6F), theme::background, nearness);
        const auto crest = [&](float x) {
            const float fall = (x / screen.width - 0.5F) * (ridge % 2 == 0 ? 0.14F : -0.1F);
            return ScreenPoint{x, screen.height * (0.64F + 0.22F * nearness + fall + 0.06F * random.next())};
        };
        for (ScreenPoint from = crest(0); from.x < screen.width;) {
            const ScreenPoint to = crest(from.x + screen.width * (0.03F + 0.09F * random.next()));
            overlay.polygon(ScreenPolygon{from, to, {to.x, screen.height}, {from.x, screen.height}}, colour);
            overlay.line(from, to, 1.5F, colour);
            from = to;
        }
    }
}

}  // namespace talus
