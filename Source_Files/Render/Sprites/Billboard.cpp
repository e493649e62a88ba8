#include "Render/Sprites/Billboard.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace talus {
namespace {

/// Seen end on, a long item still looks this much of its length.
constexpr double least_apparent_length = 0.35;
/// A corpse follows a cross slope up to this grade; beyond it, it would look as if it stood.
constexpr double steepest_lie = 1;

WorldVertex axis_of(const Lean& lean) {
    if (lean.is_upright) return {0, 0, 1};
    return Axes(to_radians(lean.direction * fine_step), std::atan(static_cast<double>(lean.grade) / fixed_one))
        .forward;
}

/// The picture turns about the item's own length to face the eye.
Stand leaning_stand(const SpriteInstance& figure, const Lean& lean, const ShapeFrame& frame, const Camera& camera) {
    const WorldVertex foot = world_vertex(figure.spot.position, figure.spot.z);
    const double drawn_length = units_to_world(std::max(frame.right - frame.left, 1));
    const double scale = lean.length > 0 ? units_to_world(lean.length) / drawn_length : 1;
    const WorldVertex axis = axis_of(lean);
    const WorldVertex away = foot + axis * (drawn_length * scale / 2) - camera.eye();
    const Axes sight(std::atan2(away.y, away.x), std::atan2(away.z, std::hypot(away.x, away.y)));

    const double rightward = dot(axis, sight.right);
    const double upward = dot(axis, sight.up);
    const double turn = std::atan2(upward, rightward);
    const WorldVertex along = sight.right * std::cos(turn) + sight.up * std::sin(turn);
    const WorldVertex length = axis + along * std::max(least_apparent_length - std::hypot(rightward, upward), 0.0);
    const WorldVertex side = (sight.up * std::cos(turn) - sight.right * std::sin(turn)) * (rightward < 0 ? -1 : 1);

    // Seen lying, it rests on its line; seen standing, it is centred on it.
    const double thickness = units_to_world(frame.top - frame.bottom);
    const double drop = units_to_world(frame.bottom) + thickness / 2 * (1 - std::abs(std::cos(turn)));
    return {foot - (length * units_to_world(frame.left) + side * drop) * scale, length * scale, side * scale};
}

}  // namespace

Card Card::mirrored(bool left_to_right, bool top_to_bottom) const {
    return {at(left_to_right ? 1 : 0, top_to_bottom ? 1 : 0), across * (left_to_right ? -1 : 1),
            down * (top_to_bottom ? -1 : 1)};
}

Index entry_for(const Sequence& sequence, int frame, const SpriteInstance& figure, const Camera& camera) {
    const int views = sequence.view_count();
    if (views <= 0 || sequence.frames_per_view <= 0) return none;
    const WorldPoint place = to_world(figure.spot.position);
    const double turned =
        to_radians(figure.facing * fine_step) - std::atan2(camera.y - place.y, camera.x - place.x);
    // Four views are stored the other way round from five and eight.
    const auto steps =
        static_cast<int>(std::lround((views == 4 ? -turned : turned) * views / (2 * std::numbers::pi)));
    return (steps % views + views) % views * sequence.frames_per_view +
           std::clamp(frame, 0, sequence.frames_per_view - 1);
}

Card Stand::card_for(const ShapeFrame& frame) const {
    const Card card{origin + right * units_to_world(frame.left) + up * units_to_world(frame.top),
                    right * units_to_world(frame.right - frame.left),
                    up * units_to_world(frame.bottom - frame.top)};
    return card.mirrored(frame.flip_x, frame.flip_y);
}

Stand Stand::on_key_of(const ShapeFrame& frame) const {
    return {origin + right * units_to_world(frame.key_x) + up * units_to_world(frame.key_y), right, up};
}

Stand stand_for(const SpriteInstance& figure, const ShapeFrame& frame, const Surface& floor, const Camera& camera) {
    if (figure.lean) return leaning_stand(figure, *figure.lean, frame, camera);
    // An upright picture is squashed from above or below. Shots and blasts are round, so they face the screen; the
    // rest go half way, and so keep most of their height and still seem to stand.
    const bool is_round = figure.kind == SpriteKind::projectile || figure.kind == SpriteKind::effect;
    Axes axes(camera.yaw, is_round ? camera.pitch : camera.pitch / 2);
    if (figure.kind == SpriteKind::corpse && figure.is_grounded) {
        const WorldPoint slope = slope_of(floor, figure.spot.position);
        axes.right.z = std::clamp(slope.x * axes.right.x + slope.y * axes.right.y, -steepest_lie, steepest_lie);
        axes.right = axes.right * (1 / length_of(axes.right));
    }
    const double scale = static_cast<double>(figure.scale) / fixed_one;
    return {world_vertex(figure.spot.position, figure.spot.z), axes.right * scale, axes.up * scale};
}

WorldPoint slope_of(const Surface& surface, FinePoint place) {
    const Gradient gradient = surface.gradient_at(place);
    return {static_cast<double>(gradient.x) / fixed_one, static_cast<double>(gradient.y) / fixed_one};
}

}  // namespace talus
