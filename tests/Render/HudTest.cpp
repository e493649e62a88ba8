#include "Render/Hud/Hud.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "MML/Settings/ScenarioSettings.h"
#include "Render/Hud/HudCanvas.h"

namespace talus::test {
namespace {

TEST(Hud, TheShieldFillsInThreeLayersAndEverythingStaysOnTheScreen) {
    Fonts fonts;
    const GameplaySettings play = standard_settings(false).play;
    // How far the opaque shapes of one colour reach from side to side.
    const auto span_of = [&](int health, Pixel colour) {
        Overlay overlay({1280, 720}, fonts);
        draw_hud(overlay, {.vitals = {.health = health}}, play);
        std::vector<float> across;
        for (const Overlay::Vertex& vertex : overlay.vertices()) {
            if (vertex.colour == colour) across.push_back(vertex.at.x);
        }
        return across.empty() ? 0
                              : *std::max_element(across.begin(), across.end()) -
                                    *std::min_element(across.begin(), across.end());
    };
    constexpr Pixel red{232, 84, 56, 255};
    constexpr Pixel yellow{250, 208, 72, 255};
    constexpr Pixel violet{190, 122, 255, 255};
    const float full = span_of(150, red);
    EXPECT_GT(full, 100);
    EXPECT_EQ(span_of(150, yellow), 0);
    EXPECT_NEAR(span_of(225, yellow), full / 2, 2);
    EXPECT_NEAR(span_of(420, violet), full * 0.8, 2);

    HudState state{.weapon = {3, {{52, 52, 6}, {0, 7, 7}}},
                   .weapon_item = 5,
                   .pickups = {{2, 3}, {99, 1}},
                   .lists_weapons = true};
    state.vitals.items.fill(2);
    state.vitals.power_up_ticks.fill(900);
    for (const Size size : {Size{640, 360}, Size{600, 900}, Size{3840, 2160}}) {
        Overlay overlay(size, fonts);
        draw_hud(overlay, state, play);
        EXPECT_TRUE(
            std::all_of(overlay.vertices().begin(), overlay.vertices().end(),
                        [&](const Overlay::Vertex& vertex) { return overlay.bounds().contains(vertex.at); }));
    }
}

TEST(Hud, ANumberThatIsALittleTooWideShrinksAndKeepsItsDigits) {
    Fonts fonts;
    Overlay overlay({960, 720}, fonts);
    const TextStyle style{.size = 20};
    const float room = 0.75F * overlay.text_width("1350", style);
    hud::HudCanvas(overlay).write({10, 10, room, 24}, "1350", style);
    constexpr std::size_t vertices_in_glyph = 6;
    EXPECT_EQ(overlay.vertices().size(), 4 * vertices_in_glyph);
    EXPECT_LE(overlay.vertices().back().at.x, 10 + room);
}

}  // namespace
}  // namespace talus::test
