// The editor's picking, camera, overlays and keyboard, with no window.
#include <gtest/gtest.h>

#include <vector>

#include "Editor/Session/Overlays.h"
#include "Editor/Viewport/FlyCamera.h"
#include "Editor/Viewport/Picking.h"
#include "Files/Physics/StandardPhysics.h"
#include "MapEditing/EditorLevels.h"
#include "MapEditing/Release/Release.h"

namespace talus::editor {
namespace {

TEST(Picking, ThePointerFindsTheSurfaceThatIsSeenEvenInOverlappingSpace) {
    // Polygon 0 lies over the others, and is joined to none of them.
    const auto sloped = level_of({box(-1, -1, 9, 3, 0.2), box(0, 0, 2, 2), box(2, 0, 4, 2, 0.5, 3)});
    const Camera camera{1, 1, 1, 0, 0, 1};
    const auto surface_at = [&](glm::dvec3 target) {
        return pick(sloped->level(), {}, camera, target - camera.position()).value_or(Hit{}).surface;
    };
    EXPECT_EQ(surface_at({1.5, 1, 0}), (SurfaceId{1, floor}));
    EXPECT_EQ(surface_at({1, 1, 0}), (SurfaceId{1, floor}));
    EXPECT_EQ(surface_at({3, 1.5, 0.5}), (SurfaceId{2, floor}));
    EXPECT_EQ(surface_at({2, 1, 0.25}), (SurfaceId{2, floor}));
    EXPECT_EQ(surface_at({2, 1, 3.5}), (SurfaceId{2, ceiling}));
    EXPECT_EQ(surface_at({4, 1, 1}).polygon, none);

    Level flooded = sloped->level();
    flooded.polygons[1].media = 0;
    const std::vector<MediaState> medias{{fine_per_world / 2}};
    const Hit splash = pick(flooded, medias, camera, {0.5, 0, -1}).value();
    EXPECT_EQ(splash.surface, (SurfaceId{1, media}));
    EXPECT_NEAR(splash.point.x, 1.25, fine);
}

TEST(Picking, ADraggedPointStaysUnderThePointer) {
    const ViewProjection projection{{1, 2, 3, 0.5, -0.4, 0}, {0, 40, 800, 600}};
    const glm::dvec3 point{5, 3, 1};
    const ScreenPoint pixel = projection.pixel_of(point).value();
    EXPECT_NEAR(glm::length(projection.camera.position() +
                            projection.ray_through(pixel) * projection.depth_of(point) - point),
                0, fine);
    const double rise = projection.rise_between(point, pixel.y, pixel.y - 120);
    EXPECT_NEAR(projection.pixel_of(point + glm::dvec3{0, 0, rise}).value().y, pixel.y - 120, 0.01);
}

TEST(FlyCamera, TheCameraSlidesAlongWallsAndStaysOverTheFloor) {
    Camera camera{1, 1, 0.2, 0, 0, 0};
    for (int i = 0; i < 25; ++i) fly(stairs()->level(), {0.2, -0.2, 0}, camera);
    EXPECT_EQ(camera.polygon, 4);
    EXPECT_NEAR(camera.x, 6, 0.01);
    EXPECT_GT(camera.y, 0);
    EXPECT_GT(camera.z, 1);
}

TEST(FlyCamera, AClickOnThePlanGoesThroughOverlappingPolygonsInTurnAndForgivesANearMiss) {
    const auto sloped = level_of({box(-1, -1, 9, 3, 0.25), box(0, 0, 2, 2), box(0, 5, 2, 6, 1, 1.5)});
    Camera camera{.polygon = 2};
    for (const Index polygon : {0, 1, 0}) {
        camera = camera_for_plan_click(sloped->level(), {1, 0.5}, 1, camera).value();
        EXPECT_EQ(camera.polygon, polygon);
        EXPECT_EQ(camera.y, 0.5);
    }
    camera = camera_for_plan_click(sloped->level(), {0.5, 4.25}, 2, camera).value();
    EXPECT_EQ(camera.polygon, 2);
    EXPECT_NEAR(glm::length(camera.position() - glm::dvec3{1, 5.5, 1 + 0.75 * 0.5}), 0, fine);
    EXPECT_FALSE(camera_for_plan_click(sloped->level(), {0.5, 4.25}, 0.5, camera));
}

TEST(EditorOverlays, MarkSteepLowAndMonsterFreeFloorsAndTheFlatViewHasWorstCaseHeights) {
    PendingEdit edit(level_of({box(0, 0, 2, 2), box(2, 0, 4, 2), box(4, 0, 6, 2, 3)}), {floor, {1}}, 0);
    edit.set_equation(edit.targets.front(), {.sx = 2, .b = -4});
    const Level level = edit.preview();
    const Physics physics = fill_from_standard_physics({});
    const auto area = [&](OverlayKind overlay, Index polygon) {
        double sum = 0;
        const std::vector<std::vector<Winding>> parts = overlay_windings(overlay, level, physics);
        for (const Winding& part : parts[polygon]) sum += area_of(part);
        return sum;
    };
    EXPECT_NEAR(area(OverlayKind::steep, 1), 4, 0.01);
    EXPECT_NEAR(area(OverlayKind::pinched, 1), 2 * 0.8 / 2, 0.01);
    EXPECT_NEAR(area(OverlayKind::closed_to_monsters, 2), 4, 0.01);
    for (const OverlayKind overlay : {OverlayKind::steep, OverlayKind::pinched, OverlayKind::closed_to_monsters})
        EXPECT_EQ(area(overlay, 0), 0);
    EXPECT_EQ(preview_flattened(level).polygons[1].floor.surface, Surface(4 * units_per_world));
}

TEST(EditorKeyboard, APressLastsOneFrameAndReleasingCtrlReleasesTheLetters) {
    using enum InputEvent::Kind;
    Keyboard keyboard;
    const auto frame = [&](InputEvent::Kind kind, int key, bool is_repeat = false) {
        keyboard.begin_frame();
        keyboard.note({.kind = kind, .button = {Device::keyboard, key}, .is_repeat = is_repeat});
    };
    frame(pressed, SDL_SCANCODE_LSHIFT);
    frame(pressed, SDL_SCANCODE_LGUI);
    frame(pressed, SDL_SCANCODE_S);
    EXPECT_TRUE(keyboard.has_ctrl() && keyboard.was_pressed(SDL_SCANCODE_S));
    frame(pressed, SDL_SCANCODE_S, true);
    EXPECT_FALSE(keyboard.was_pressed(SDL_SCANCODE_S));
    EXPECT_TRUE(keyboard.was_pressed(SDL_SCANCODE_S, true));

    frame(released, SDL_SCANCODE_LGUI);
    frame(pressed, SDL_SCANCODE_S, true);
    EXPECT_FALSE(keyboard.is_down(SDL_SCANCODE_S) || keyboard.was_pressed(SDL_SCANCODE_S, true));
    EXPECT_TRUE(keyboard.has_shift());
}

}  // namespace
}  // namespace talus::editor
