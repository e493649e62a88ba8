// What the editor's commands, drags and pointer do, with no file and no window.
#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <numbers>
#include <vector>

#include "Editor/Session/Overlays.h"
#include "Editor/Session/TestGame.h"
#include "Editor/Viewport/Picking.h"
#include "Files/Physics/StandardPhysics.h"
#include "Map/LevelBuilder.h"
#include "MapEditing/Shaping/Drag.h"
#include "MapEditing/Shaping/Ramp.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {
namespace {

using enum SurfaceKind;
constexpr double fine = 1e-4;

struct Room {
    std::vector<WorldPoint> corners;
    double floor = 0;
    double ceiling = 4;
};

Room box(double west, double north, double east, double south, double floor = 0, double ceiling = 4) {
    return {{{west, north}, {east, north}, {east, south}, {west, south}}, floor, ceiling};
}

std::shared_ptr<const SlopedLevel> level_of(const std::vector<Room>& rooms) {
    LevelBuilder builder({});
    for (const Room& room : rooms) {
        Polygon polygon;
        for (const WorldPoint corner : room.corners) polygon.corners.push_back(world_to_units(corner));
        polygon.floor.surface = Surface(world_to_units(room.floor));
        polygon.ceiling.surface = Surface(world_to_units(room.ceiling));
        builder.add(polygon, std::vector<WallStyle>(room.corners.size()));
    }
    return std::make_shared<const SlopedLevel>(std::move(builder).finish());
}

/// A floor at 0, three steps from x = 2 to 5, a landing at 1, and a pit beside the first step.
std::shared_ptr<const SlopedLevel> stairs() {
    return level_of({box(0, 0, 2, 2), box(2, 0, 3, 2, 0.25), box(3, 0, 4, 2, 0.5), box(4, 0, 5, 2, 0.75),
                     box(5, 0, 7, 2, 1), box(2, 2, 3, 4, -3)});
}

/// As the game would have it.
double height(const PendingEdit& sketch, Index polygon, double x, double y) {
    return fine_to_world(
        sketch.preview().polygons[polygon].surface_of(sketch.kind()).height_at(world_to_fine(WorldPoint{x, y})));
}

TEST(EditorShaping, ARampRunsUpTheStairsAndNotOutOfThePitBesideThem) {
    PendingEdit sketch(stairs(), {floor, {1, 2, 3}}, 0);
    const std::vector<Ramp> ramps = ramps_across(sketch, 90);
    ASSERT_GT(ramps.size(), 1U);
    make_ramp(sketch, ramps.front());
    for (const Index step : {1, 2, 3}) EXPECT_NEAR(height(sketch, step, step + 1.5, 0.3), (step - 0.5) / 3, fine);
    EXPECT_TRUE(ramps_across(PendingEdit(level_of({box(0, 0, 1, 1)}), {floor, {0}}, 0), 0).empty());
}

TEST(EditorShaping, ARampClimbsEvenlyRoundASpiral) {
    constexpr int treads = 6;
    const auto at = [](double radius, int step) {
        return WorldPoint{radius * std::cos(step * std::numbers::pi / 6),
                          radius * std::sin(step * std::numbers::pi / 6)};
    };
    std::vector<Room> rooms;
    for (int i = 0; i <= treads + 1; ++i)
        rooms.push_back({{at(1, i), at(3, i), at(3, i + 1), at(1, i + 1)}, 0.25 * i});
    PendingEdit sketch(level_of(rooms), {floor, {1, 2, 3, 4, 5, 6}}, 0);
    make_ramp(sketch, ramps_across(sketch, 0).front());
    for (int tread = 1; tread <= treads; ++tread) {
        for (const double radius : {1, 3})
            EXPECT_NEAR(height(sketch, tread, at(radius, tread).x, at(radius, tread).y),
                        1.75 * (tread - 1) / treads, 0.003);
    }
}

TEST(EditorShaping, AnAngleHingesWhereItIsToldTo) {
    for (const Pivot pivot : {Pivot::low_end, Pivot::middle, Pivot::high_end}) {
        PendingEdit sketch(stairs(), {floor, {4}}, 0);
        tilt(sketch, {45, 90}, pivot);
        EXPECT_NEAR(height(sketch, 4, 6, static_cast<int>(pivot)), 1, fine);
        EXPECT_NEAR(height(sketch, 4, 5, 2) - height(sketch, 4, 7, 0), 2, fine);
        EXPECT_NEAR(tilt_of(sketch, sketch.pieces.front()).direction, 90, fine);
    }
}

TEST(EditorShaping, ArchesAndDomesSpanTheSelectionAndReplaceThemselves) {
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

TEST(EditorShaping, APlaneIsPastedAsItIsOrAtTheHeightThatIsThere) {
    PendingEdit source(stairs(), {floor, {0}}, 0);
    source.set_equation(source.pieces.front(), {.sx = 0.25});
    PendingEdit target(stairs(), {floor, {4}}, 0);
    paste_shape_here(target, copy_shape(source));
    EXPECT_NEAR(height(target, 4, 7, 1), 1.25, fine);
    paste_shape(target, copy_shape(source));
    EXPECT_NEAR(height(target, 4, 7, 1), 1.75, fine);
}

TEST(EditorShaping, ACornerMovesAloneAndAnOuterEdgeTiltsTheWholeSelection) {
    const PendingEdit sketch(stairs(), {ceiling, {1, 2}}, 0);
    const PendingEdit peaked = Drag(sketch, {Grip::Kind::corner, 0, 1}).raised_by(0.5);
    for (const Index polygon : {1, 2}) {
        EXPECT_NEAR(height(peaked, polygon, 3, 0), 4.5, fine);
        EXPECT_NEAR(height(peaked, polygon, 3, 2), 4, fine);
    }
    const PendingEdit tilted = Drag(sketch, {Grip::Kind::edge, 1, 1}).raised_by(1);
    for (const double x : {2.0, 2.5, 3.0}) EXPECT_NEAR(height(tilted, 1, x, 0.5), 4 + (x - 2) / 2, fine);
    EXPECT_NEAR(height(Drag(sketch, {}).raised_by(-1), 2, 3.5, 1), 3, fine);
}

TEST(EditorShaping, ADragCanTakeTheNeighboursAlong) {
    const PendingEdit sketch(stairs(), {ceiling, {2}}, 0);
    for (const bool takes : {false, true}) {
        const PendingEdit dragged = Drag(sketch, {Grip::Kind::edge, 0, 0}, takes).raised_by(0.5);
        EXPECT_NEAR(height(dragged, 2, 3, 0), 4.5, fine);
        EXPECT_NEAR(height(dragged, 1, 3, 0), takes ? 4.5 : 4, fine);
        EXPECT_NEAR(height(dragged, 3, 4, 0), takes ? 4.5 : 4, fine);
        EXPECT_NEAR(height(dragged, 3, 5, 0), 4, fine);
    }
}

TEST(EditorShaping, ADragSnapsToANeighbourAndOtherwiseToTheGrid) {
    const Drag drag(PendingEdit(stairs(), {floor, {3}}, 0), {Grip::Kind::edge, 0, 1});
    const Snap near = drag.snapped(0.22, 0.4, 0.05);
    EXPECT_EQ(near.rise, 0.25);
    EXPECT_EQ(near.to, (SurfaceId{4, floor}));
    EXPECT_NEAR(drag.snapped(0.5, 0.4, 0.05).rise, 1.2 - 0.75, 1e-12);
    EXPECT_EQ(drag.snapped(0.5, 0, 0.05).rise, 0.5);
}

TEST(EditorPointing, ThePointerFindsTheSurfaceThatIsSeenEvenInOverlappingSpace) {
    // Polygon 0 lies over the others, and is joined to none of them.
    const auto sloped = level_of({box(-1, -1, 9, 3, 0.2), box(0, 0, 2, 2), box(2, 0, 4, 2, 0.5, 3)});
    const Camera camera{1, 1, 1, 0, 0, 1};
    const auto face_at = [&](WorldVertex target) {
        return pick(sloped->level(), {}, camera, target - camera.eye()).value_or(Hit{}).face;
    };
    EXPECT_EQ(face_at({1.5, 1, 0}), (SurfaceId{1, floor}));
    EXPECT_EQ(face_at({1, 1, 0}), (SurfaceId{1, floor}));
    EXPECT_EQ(face_at({3, 1.5, 0.5}), (SurfaceId{2, floor}));
    EXPECT_EQ(face_at({2, 1, 0.25}), (SurfaceId{2, floor}));
    EXPECT_EQ(face_at({2, 1, 3.5}), (SurfaceId{2, ceiling}));
    EXPECT_EQ(face_at({4, 1, 1}).polygon, none);

    Level flooded = sloped->level();
    flooded.polygons[1].media = 0;
    const std::vector<MediaState> medias{{fine_per_world / 2}};
    const Hit splash = pick(flooded, medias, camera, {0.5, 0, -1}).value();
    EXPECT_EQ(splash.face, (SurfaceId{1, media}));
    EXPECT_NEAR(splash.point.x, 1.25, fine);
}

TEST(EditorPointing, ADraggedPointStaysUnderThePointer) {
    const ViewProjection lens{{1, 2, 3, 0.5, -0.4, 0}, {0, 40, 800, 600}};
    const WorldVertex point{5, 3, 1};
    const ScreenPoint pixel = lens.pixel_of(point).value();
    EXPECT_NEAR(length_of(lens.camera.eye() + lens.ray_through(pixel) * lens.depth_of(point) - point), 0, fine);
    const double rise = lens.rise_between(point, pixel.y, pixel.y - 120);
    EXPECT_NEAR(lens.pixel_of(point + WorldVertex{0, 0, rise}).value().y, pixel.y - 120, 0.01);
}

TEST(EditorPointing, TheCameraSlidesAlongWallsAndStaysOverTheFloor) {
    Camera camera{1, 1, 0.2, 0, 0, 0};
    for (int i = 0; i < 25; ++i) fly(stairs()->level(), {0.2, -0.2, 0}, camera);
    EXPECT_EQ(camera.polygon, 4);
    EXPECT_NEAR(camera.x, 6, 0.01);
    EXPECT_GT(camera.y, 0);
    EXPECT_GT(camera.z, 1);
}

TEST(EditorPointing, AClickOnThePlanGoesThroughOverlappingPolygonsInTurnAndForgivesANearMiss) {
    const auto sloped = level_of({box(-1, -1, 9, 3, 0.25), box(0, 0, 2, 2), box(0, 5, 2, 6, 1, 1.5)});
    Camera camera{.polygon = 2};
    for (const Index polygon : {0, 1, 0}) {
        camera = camera_for_plan(sloped->level(), {1, 0.5}, 1, camera).value();
        EXPECT_EQ(camera.polygon, polygon);
        EXPECT_EQ(camera.y, 0.5);
    }
    camera = camera_for_plan(sloped->level(), {0.5, 4.25}, 2, camera).value();
    EXPECT_EQ(camera.polygon, 2);
    EXPECT_NEAR(length_of(camera.eye() - WorldVertex{1, 5.5, 1 + 0.75 * 0.5}), 0, fine);
    EXPECT_FALSE(camera_for_plan(sloped->level(), {0.5, 4.25}, 0.5, camera));
}

TEST(EditorOverlays, TheyMarkWhatIsSteepLowOrClosedAndTheFlatViewHasTheWorstCase) {
    PendingEdit sketch(level_of({box(0, 0, 2, 2), box(2, 0, 4, 2), box(4, 0, 6, 2, 3)}), {floor, {1}}, 0);
    sketch.set_equation(sketch.pieces.front(), {.sx = 2, .b = -4});
    const Level level = sketch.preview();
    const Physics physics = fill_from_standard_physics({});
    const auto area = [&](OverlayKind trouble, Index polygon) {
        double sum = 0;
        const std::vector<std::vector<Winding>> parts = parts_with(trouble, level, physics);
        for (const Winding& part : parts[polygon]) sum += area_of(part);
        return sum;
    };
    EXPECT_NEAR(area(OverlayKind::steep, 1), 4, 0.01);
    EXPECT_NEAR(area(OverlayKind::pinched, 1), 2 * 0.8 / 2, 0.01);
    EXPECT_NEAR(area(OverlayKind::shunned, 2), 4, 0.01);
    for (const OverlayKind trouble : {OverlayKind::steep, OverlayKind::pinched, OverlayKind::shunned})
        EXPECT_EQ(area(trouble, 0), 0);
    EXPECT_EQ(flat_version_of(level).polygons[1].floor.surface, Surface(4 * units_per_world));
}

}  // namespace
}  // namespace talus::editor
