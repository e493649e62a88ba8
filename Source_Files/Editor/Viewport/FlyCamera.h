// The editor's free-flying camera, which stays inside the level.
#pragma once

#include <optional>

#include "Core/Vec3.h"
#include "Editor/Gui/Keyboard.h"
#include "MapEditing/Shaping/Shaping.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

class FlyCamera {
public:
    explicit FlyCamera(const Camera& start) { go_to(start); }

    const Camera& camera() const { return camera_; }
    /// In degrees clockwise from east.
    double facing() const { return degrees_of(camera_.yaw); }
    /// Whether the right button is held, so that the mouse turns the camera.
    bool is_looking() const { return is_looking_; }

    void go_to(const Camera& camera);
    /// Turns and flies by this frame's input. `turn` is the mouse's movement, in degrees rightward and downward.
    void steer(const Level& level, const Keyboard& keyboard, ScreenPoint turn, double seconds);
    /// Lifts the camera out of a floor that has risen over it.
    void keep_above_floor(const Level& level);

private:
    Camera camera_;
    bool is_looking_ = false;
};

/// Puts the camera `height` WU above a floor, or less if the ceiling is low.
void place_camera_above(const Level& level, Index polygon, WorldPoint place, double height, Camera& camera);

/// Where a click on the plan view takes the camera: to that place, in the next of any polygons that overlap there.
/// A click that misses by less than `reach` WU goes to the centre of the nearest polygon.
std::optional<Camera> camera_for_plan_click(const Level& level, WorldPoint place, double reach, Camera camera);

/// Moves the camera by `move` WU. It slides along walls, and passes through shut doors.
void fly(const Level& level, const glm::dvec3& move, Camera& camera);

}  // namespace talus::editor
