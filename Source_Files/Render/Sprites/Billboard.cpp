#include "Render/Sprites/Billboard.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

/// Seen end on, a long item still shows this fraction of its length.
constexpr double min_apparent_length = 0.35;
/// A corpse tilts with the floor up to this grade; any steeper and it would seem to stand.
constexpr double max_corpse_tilt = 1;

glm::dvec3 axis_of(const Lean& lean) {
    if (lean.is_upright) return {0, 0, 1};
    return ViewAxes(to_radians(lean.direction * fine_step), std::atan(static_cast<double>(lean.grade) / fixed_one))
        .forward;
}

/// The billboard rotates about the item's long axis to face the camera.
SpriteBasis leaning_basis(const SpriteInstance& instance, const Lean& lean, const ShapeFrame& frame,
                          const Camera& camera) {
    const glm::dvec3 foot = to_vec3(instance.spot.position, instance.spot.z);
    const double drawn_length = units_to_world(std::max(frame.right - frame.left, 1));
    const double scale = lean.length > 0 ? units_to_world(lean.length) / drawn_length : 1;
    const glm::dvec3 axis = axis_of(lean);
    const glm::dvec3 away = foot + axis * (drawn_length * scale / 2) - camera.position();
    const ViewAxes sight(std::atan2(away.y, away.x), std::atan2(away.z, std::hypot(away.x, away.y)));

    const double rightward = dot(axis, sight.right);
    const double upward = dot(axis, sight.up);
    const double turn = std::atan2(upward, rightward);
    const glm::dvec3 along = sight.right * std::cos(turn) + sight.up * std::sin(turn);
    const glm::dvec3 length = axis + along * std::max(min_apparent_length - std::hypot(rightward, upward), 0.0);
    const glm::dvec3 side =
        (sight.up * std::cos(turn) - sight.right * std::sin(turn)) * (rightward < 0 ? -1.0 : 1.0);

    // Seen lying, the image rests on the axis; seen standing, it is centred on it.
    const double thickness = units_to_world(frame.top - frame.bottom);
    const double drop = units_to_world(frame.bottom) + thickness / 2 * (1 - std::abs(std::cos(turn)));
    return {foot - (length * units_to_world(frame.left) + side * drop) * scale, length * scale, side * scale};
}

}  // namespace

Billboard Billboard::mirrored(bool left_to_right, bool top_to_bottom) const {
    return {at(left_to_right ? 1 : 0, top_to_bottom ? 1 : 0), left_to_right ? -across : across,
            top_to_bottom ? -down : down};
}

Index view_index(const Sequence& sequence, int frame, const SpriteInstance& instance, const Camera& camera) {
    const int views = sequence.view_count();
    if (views <= 0 || sequence.frames_per_view <= 0) return none;
    const WorldPoint position = to_world(instance.spot.position);
    const double turned =
        to_radians(instance.facing * fine_step) - std::atan2(camera.y - position.y, camera.x - position.x);
    // Four views are stored the other way round from five and eight.
    const auto steps =
        static_cast<int>(std::lround((views == 4 ? -turned : turned) * views / (2 * std::numbers::pi)));
    return (steps % views + views) % views * sequence.frames_per_view +
           std::clamp(frame, 0, sequence.frames_per_view - 1);
}

Billboard SpriteBasis::quad_for(const ShapeFrame& frame) const {
    const Billboard quad{origin + right * units_to_world(frame.left) + up * units_to_world(frame.top),
                         right * units_to_world(frame.right - frame.left),
                         up * units_to_world(frame.bottom - frame.top)};
    return quad.mirrored(frame.flip_x, frame.flip_y);
}

SpriteBasis SpriteBasis::at_key_point(const ShapeFrame& frame) const {
    return {origin + right * units_to_world(frame.key_x) + up * units_to_world(frame.key_y), right, up};
}

SpriteBasis basis_for(const SpriteInstance& instance, const ShapeFrame& frame, const Surface& floor,
                      const Camera& camera) {
    if (instance.lean) return leaning_basis(instance, *instance.lean, frame, camera);
    // A vertical quad is foreshortened from above or below. Projectiles and effects are round, so they face the
    // screen; other sprites tilt half way, and still seem to stand.
    const bool is_round = instance.kind == SpriteKind::projectile || instance.kind == SpriteKind::effect;
    ViewAxes axes(camera.yaw, is_round ? camera.pitch : camera.pitch / 2);
    if (instance.kind == SpriteKind::corpse && instance.is_grounded) {
        const double rise = dot(grade_at(floor, instance.spot.position), glm::dvec2(axes.right));
        axes.right.z = std::clamp(rise, -max_corpse_tilt, max_corpse_tilt);
        axes.right = glm::normalize(axes.right);
    }
    const double scale = static_cast<double>(instance.scale) / fixed_one;
    return {to_vec3(instance.spot.position, instance.spot.z), axes.right * scale, axes.up * scale};
}

}  // namespace talus
