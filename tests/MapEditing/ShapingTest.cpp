// Shaping operations, ramps and drags, with no file and no window.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "MapEditing/EditorLevels.h"
#include "MapEditing/Shaping/Drag.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {
namespace {

/// The height of an edited surface, in the level that the game would load.
double height(const PendingEdit& edit, Index polygon, double x, double y) {
    return fine_to_world(
        edit.preview().polygons[polygon].surface_of(edit.kind()).height_at(world_to_fine(WorldPoint{x, y})));
}

TEST(Shaping, ARampRunsUpTheStairsAndNotOutOfThePitBesideThem) {
    PendingEdit edit(stairs(), {floor, {1, 2, 3}}, 0);
    const std::vector<Ramp> ramps = ramps_across(edit, 90);
    ASSERT_GT(ramps.size(), 1U);
    make_ramp(edit, ramps.front());
    for (const Index step : {1, 2, 3}) EXPECT_NEAR(height(edit, step, step + 1.5, 0.3), (step - 0.5) / 3, fine);
    EXPECT_TRUE(ramps_across(PendingEdit(level_of({box(0, 0, 1, 1)}), {floor, {0}}, 0), 0).empty());
}

TEST(Shaping, ARampClimbsEvenlyRoundASpiral) {
    constexpr int treads = 6;
    const auto at = [](double radius, int step) {
        return WorldPoint{radius * std::cos(step * std::numbers::pi / 6),
                          radius * std::sin(step * std::numbers::pi / 6)};
    };
    std::vector<Room> rooms;
    for (int i = 0; i <= treads + 1; ++i)
        rooms.push_back({{at(1, i), at(3, i), at(3, i + 1), at(1, i + 1)}, 0.25 * i});
    PendingEdit edit(level_of(rooms), {floor, {1, 2, 3, 4, 5, 6}}, 0);
    make_ramp(edit, ramps_across(edit, 0).front());
    for (int tread = 1; tread <= treads; ++tread) {
        for (const double radius : {1, 3})
            EXPECT_NEAR(height(edit, tread, at(radius, tread).x, at(radius, tread).y), 1.75 * (tread - 1) / treads,
                        0.003);
    }
}

TEST(Shaping, ATiltKeepsTheHeightAtItsPivot) {
    for (const Pivot pivot : {Pivot::low_end, Pivot::middle, Pivot::high_end}) {
        PendingEdit edit(stairs(), {floor, {4}}, 0);
        tilt(edit, {45, 90}, pivot);
        EXPECT_NEAR(height(edit, 4, 6, static_cast<int>(pivot)), 1, fine);
        EXPECT_NEAR(height(edit, 4, 5, 2) - height(edit, 4, 7, 0), 2, fine);
        EXPECT_NEAR(incline_of(edit, edit.targets.front()).direction, 90, fine);
    }
}

TEST(Shaping, ArchesAndDomesSpanTheSelectionAndReplaceThemselves) {
    PendingEdit vault(stairs(), {ceiling, {1, 2, 3}}, 0);
    arch(vault, 80, 1);
    arch(vault, 10, 0.5);
    EXPECT_NEAR(height(vault, 1, 2.1, 1), 4.5, fine);
    EXPECT_NEAR(height(vault, 3, 4.5, 0.5), 4.375, fine);
    EXPECT_NEAR(height(vault, 2, 3.5, 2), 4, fine);

    PendingEdit cupola(stairs(), {ceiling, {1, 2, 3}}, 0);
    dome(cupola, 2);
    dome(cupola, 0.5);
    EXPECT_NEAR(dome_rise_of(cupola), 0.5, fine);
    EXPECT_NEAR(height(cupola, 2, 3.5, 1), 4.5, fine);
    EXPECT_NEAR(height(cupola, 1, 2, 1), 4.25, fine);
    EXPECT_NEAR(height(cupola, 3, 5, 2), 4, fine);
}

TEST(Shaping, APlaneIsPastedUnchangedOrAtTheTargetsHeight) {
    PendingEdit source(stairs(), {floor, {0}}, 0);
    source.set_equation(source.targets.front(), {.sx = 0.25});
    PendingEdit target(stairs(), {floor, {4}}, 0);
    paste_shape_here(target, copy_shape(source));
    EXPECT_NEAR(height(target, 4, 7, 1), 1.25, fine);
    paste_shape(target, copy_shape(source));
    EXPECT_NEAR(height(target, 4, 7, 1), 1.75, fine);
}

TEST(Shaping, ACornerMovesAloneAndAnOuterEdgeTiltsTheWholeSelection) {
    const PendingEdit edit(stairs(), {ceiling, {1, 2}}, 0);
    const PendingEdit peaked = Drag(edit, {Grip::Kind::corner, 0, 1}).raised_by(0.5);
    for (const Index polygon : {1, 2}) {
        EXPECT_NEAR(height(peaked, polygon, 3, 0), 4.5, fine);
        EXPECT_NEAR(height(peaked, polygon, 3, 2), 4, fine);
    }
    const PendingEdit tilted = Drag(edit, {Grip::Kind::edge, 1, 1}).raised_by(1);
    for (const double x : {2.0, 2.5, 3.0}) EXPECT_NEAR(height(tilted, 1, x, 0.5), 4 + (x - 2) / 2, fine);
    EXPECT_NEAR(height(Drag(edit, {}).raised_by(-1), 2, 3.5, 1), 3, fine);
}

TEST(Shaping, ADragCanTakeTheNeighboursAlong) {
    const PendingEdit edit(stairs(), {ceiling, {2}}, 0);
    for (const bool takes : {false, true}) {
        const PendingEdit dragged = Drag(edit, {Grip::Kind::edge, 0, 0}, takes).raised_by(0.5);
        EXPECT_NEAR(height(dragged, 2, 3, 0), 4.5, fine);
        EXPECT_NEAR(height(dragged, 1, 3, 0), takes ? 4.5 : 4, fine);
        EXPECT_NEAR(height(dragged, 3, 4, 0), takes ? 4.5 : 4, fine);
        EXPECT_NEAR(height(dragged, 3, 5, 0), 4, fine);
    }
}

TEST(Shaping, ADragSnapsToANeighbourAndOtherwiseToTheGrid) {
    const Drag drag(PendingEdit(stairs(), {floor, {3}}, 0), {Grip::Kind::edge, 0, 1});
    const Snap near = drag.snapped(0.22, 0.4, 0.05);
    EXPECT_EQ(near.rise, 0.25);
    EXPECT_EQ(near.to, (SurfaceId{4, floor}));
    EXPECT_NEAR(drag.snapped(0.5, 0.4, 0.05).rise, 1.2 - 0.75, 1e-12);
    EXPECT_EQ(drag.snapped(0.5, 0, 0.05).rise, 0.5);
}

}  // namespace
}  // namespace talus::editor
