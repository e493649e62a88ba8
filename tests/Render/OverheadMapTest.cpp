#include "Render/OverheadMap/OverheadMap.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Render/OverheadMap/OverheadMapRelief.h"
#include "Render/OverlayExtent.h"
#include "Support/Mml.h"
#include "Support/Walker.h"

namespace talus::test {
namespace {

TEST(OverheadMap, LinesMarkWallsAndStepsButNotTheEndsOfARamp) {
    for (const Site& site : sites()) {
        const Level level =
            build_level(site, {{-4, 0}, {0, 2, ramp(0.5)}, {2, 4, level_at(1)}, {4, 6, level_at(1.1)}});
        const auto between = [&](Index polygon, Index neighbour) {
            const std::vector<Edge>& edges = level.polygons[polygon].edges;
            const auto leads_there = [&](const Edge& edge) { return edge.neighbour == neighbour; };
            return map_colour_of_line(level, std::find_if(edges.begin(), edges.end(), leads_there)->line);
        };
        EXPECT_EQ(between(0, none), OverheadMapColour::wall);
        EXPECT_EQ(between(0, 1), std::nullopt);
        EXPECT_EQ(between(1, 2), std::nullopt);
        EXPECT_EQ(between(2, 3), OverheadMapColour::step);
    }
}

TEST(OverheadMap, ARampIsCutAtItsShoreAndHasContoursAboveIt) {
    Polygon beach = build_level({}, {{0, 4, ramp(0.25)}}).polygons[0];
    beach.media = 0;
    const Relief relief =
        relief_of(beach, std::vector<MediaState>{{world_to_fine(0.3)}}, {.contour_interval = 0.25});
    ASSERT_EQ(relief.shores.size(), 1U);
    EXPECT_NEAR(relief.shores[0][0].x, 1.2, 1e-3);
    for (const ReliefPatch& patch : relief.patches) {
        for (const ReliefPoint& corner : patch.corners)
            EXPECT_TRUE(patch.is_wet ? corner.x < 1.201 : corner.x > 1.199);
    }
    // At heights of 0.375, 0.625 and 0.875.
    ASSERT_EQ(relief.contours.size(), 3U);
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(relief.contours[i][1].x, 1.5 + i, 1e-3);
}

TEST(OverheadMap, ABowlHasRoundContoursAndItsFarSideCatchesTheLight) {
    const Polygon bowl =
        build_level({}, {{-2, 2, [](double u, double v) { return (u * u + v * v) / 8; }}}).polygons[0];
    const Relief relief = relief_of(bowl, {}, {.contour_interval = 0.25});
    double inner_length = 0;
    for (const auto& [from, to] : relief.contours)
        inner_length += from.height < 0.2 ? std::hypot(to.x - from.x, to.y - from.y) : 0;
    EXPECT_NEAR(inner_length, 2 * std::numbers::pi, 0.1);
    for (const ReliefPatch& patch : relief.patches) {
        const ReliefPoint& point = patch.corners.front();
        EXPECT_TRUE(point.x * point.y < 0.1 || (point.light > 1) == (point.x > 0));
    }
}

TEST(OverheadMap, ShowsOnlyWhatIsMappedAtTheScaleOfItsZoom) {
    const Walker walker({}, {{0, 1}, {1, 3}}, {0.5, 0});
    const OverheadMapStyle style = read_overhead_map_style(
        mml_of(R"(<overhead_map><color index="8" red="1" green="0" blue="1"/></overhead_map>)"), false);
    Fonts fonts;
    const auto walls = [&](const std::vector<bool>& mapped, int zoom) {
        Overlay overlay({640, 480}, fonts);
        draw_overhead_map(overlay, walker.world, mapped, style, {.position{0.5, 0}, .zoom = zoom});
        return extent_of(overlay, {255, 0, 255, 255});
    };
    EXPECT_NEAR(walls({true, false}, 2).right(), 320 + 16, 2);
    EXPECT_NEAR(walls({true, true}, 2).right(), 320 + 80, 2);
    EXPECT_NEAR(walls({true, true}, 3).bottom(), 240 + 128, 2);
}

TEST(OverheadMap, ACheckpointIsTheMeanOfItsGoalsAndHidesWhatIsBehindASecretDoor) {
    Level level = build_level({}, {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
    level.polygons[2].type = PolygonType::platform;
    level.platforms = {{.polygon = 2, .flags = bit_of(PlatformFlag::secret)}};
    level.objects = {{ObjectKind::goal, 5, 0, 0, {100, 200}}, {ObjectKind::goal, 5, 0, 0, {300, 0}}};
    EXPECT_EQ(find_checkpoint(level, 5).value().position, (Point{200, 100}));
    EXPECT_EQ(find_checkpoint(level, 5).value().shown, (std::vector{true, true, false, false}));
    EXPECT_FALSE(find_checkpoint(level, 4));
    // With its margin of 3 WU it runs from -3 to 5 across, and from -5 to 5 down.
    EXPECT_EQ(centre_for(find_checkpoint(level, 5).value(), {7 * 1024, 20 * 1024}), (Point{512, 0}));
}

}  // namespace
}  // namespace talus::test
