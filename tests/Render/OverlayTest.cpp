#include "Render/Overlay/Overlay.h"

#include <gtest/gtest.h>

#include <array>
#include <numbers>

#include "Client/Window.h"

namespace talus::test {
namespace {

constexpr Size overlay_size{128, 96};
constexpr Pixel opaque_white{255, 255, 255, 255};
constexpr Pixel opaque_black{0, 0, 0, 255};

class Overlays : public testing::Test {
protected:
    Image painted(const Overlay& drawing) {
        backend.clear();
        calls = backend.draw_overlay(drawing);
        return target->read();
    }

    /// The area that an overlay covers, in pixels.
    double inked_area(const Overlay& drawing) {
        double area = 0;
        for (const Pixel& pixel : painted(drawing).pixels) area += pixel.red / 255.0;
        return area;
    }

    Window window{WindowKind::hidden, overlay_size};
    RenderBackend& backend = window.backend();
    std::unique_ptr<RenderTarget> target = backend.new_render_target(overlay_size);
    Fonts fonts;
    Overlay overlay{overlay_size, fonts};
    int calls = 0;
};

TEST_F(Overlays, SmoothShapesCoverTheirTrueAreas) {
    std::array<Overlay, 4> shapes{overlay, overlay, overlay, overlay};
    shapes[0].disc({60.3F, 40.7F}, 20, opaque_white);
    shapes[1].line({10, 10}, {70, 90}, 3, opaque_white);
    shapes[2].arc({60, 48}, 30, 0, std::numbers::pi_v<float>, 0.5F, opaque_white);
    shapes[3].smooth_polygon(std::array<ScreenPoint, 3>{{{10, 10}, {30, 70}, {90, 10}}}, opaque_white);
    const std::array areas{400 * std::numbers::pi, 300.0, 15 * std::numbers::pi, 2400.0};
    for (std::size_t i = 0; i < shapes.size(); ++i)
        EXPECT_NEAR(inked_area(shapes[i]), areas[i], 0.02 * areas[i]) << i;
}

TEST_F(Overlays, ClipsNestAndPicturesAreUpright) {
    auto picture = std::make_shared<Image>(Size{1, 2});
    picture->pixels = {{255, 0, 0, 255}, {0, 0, 255, 51}};
    overlay.push_clip({10, 10, 20, 20});
    overlay.push_clip({20, 0, 100, 15});
    overlay.rectangle(overlay.bounds(), opaque_white);
    EXPECT_EQ(inked_area(overlay), 10 * 5);
    overlay.pop_clip();
    overlay.pop_clip();
    overlay.picture(picture, {50, 50, 10, 10}, opaque_white, false);
    const Image image = painted(overlay);
    EXPECT_EQ(image.at(20, 14), opaque_white);
    EXPECT_EQ(image.at(20, 15), opaque_black);
    EXPECT_EQ(image.at(55, 52), (Pixel{255, 0, 0, 255}));
    EXPECT_EQ(image.at(55, 57), (Pixel{0, 0, 51, 255}));
}

TEST_F(Overlays, ReadyMadeTrianglesAreFilteredLinearlyWithoutMipmaps) {
    // Four columns are squeezed into one pixel, whose centre lies between the two white ones.
    auto columns = std::make_shared<Image>(Size{4, 1});
    columns->pixels = {opaque_black, opaque_white, opaque_white, opaque_black};
    overlay.triangles(columns, std::array<Overlay::Vertex, 3>{{{{0, 0}, {0, 0}, opaque_white},
                                                               {{2, 0}, {8, 0}, opaque_white},
                                                               {{0, 2}, {0, 0}, opaque_white}}});
    EXPECT_EQ(painted(overlay).at(0, 0), opaque_white);
}

TEST_F(Overlays, TextStaysWithinItsMeasureAndSharesOneCallWithShapes) {
    const TextStyle style{.size = 30, .align = Align::right};
    const float width = overlay.text({120, 20}, "Éjà", style);
    overlay.rectangle({0, 0, 1, 1}, opaque_black);
    const double all = inked_area(overlay);
    EXPECT_GT(all, 100);
    EXPECT_EQ(calls, 1);
    overlay.rectangle({120 - width, 20, width, overlay.line_height(style)}, opaque_black);
    EXPECT_EQ(inked_area(overlay), 0);
}

TEST_F(Overlays, TextWrapsAtSpacesAndBetweenWholeCharacters) {
    const TextStyle mono{.face = Typeface::mono};
    const float column = overlay.text_width("i", mono);
    EXPECT_EQ(overlay.text_width("Wé\xFF\t", mono), 4 * column);
    EXPECT_EQ(overlay.wrapped("ab cd ef\n\nééééééé", 5 * column, mono),
              (std::vector<std::string>{"ab cd", "ef", "", "ééééé", "éé"}));
    EXPECT_EQ(overlay.wrapped("éa", 0, mono), (std::vector<std::string>{"é", "a"}));
}

}  // namespace
}  // namespace talus::test
