#include "art/sprites/Posing.h"

#include <algorithm>
#include <span>

#include "Core/Text.h"

namespace talus::art::sprites {
namespace {

/// A space whose z axis runs from one point to another, and whose x axis is the hinge.
Transform segment(const Vec3& from, const Vec3& to, const Vec3& hinge, double scale) {
    const Vec3 along = unit(to - from);
    return {hinge * scale, cross(along, hinge) * scale, along * std::max(norm(to - from), 1e-3), from};
}

/// Bends a bone and its parent about the hinge that they have at rest. They stretch if the target is too far.
void reach(const Model& model, int lower, std::vector<Transform>& posed) {
    const int upper = model.bones[lower].parent;
    const int target = model.bones[lower].target;
    const Transform base = posed[model.bones[upper].parent];
    const Vec3 rest_root = model.bones[upper].frame.origin;
    const Vec3 rest_joint = model.bones[lower].frame.origin;
    const Vec3 rest_tip = model.bones[target].frame.origin;
    const Vec3 rest_hinge =
        square_to(unit(rest_tip - rest_root), cross(rest_tip - rest_root, rest_joint - rest_root));

    const Vec3 root = base(rest_root);
    const Vec3 tip = posed[target](rest_tip);
    const Vec3 along = unit(tip - root);
    const Vec3 hinge = square_to(along, base.direction(rest_hinge));
    const double scale = base.scale();
    const double first = norm(rest_joint - rest_root) * scale;
    const double second = norm(rest_tip - rest_joint) * scale;
    const double gap = std::max(norm(tip - root), 1e-3);
    const double out = gap >= first + second
                           ? gap * first / std::max(first + second, 1e-3)
                           : std::clamp((square(gap) + square(first) - square(second)) / (2 * gap), -first, first);
    const Vec3 joint =
        root + along * out + cross(hinge, along) * std::sqrt(std::max(square(first) - square(out), 0.0));
    posed[upper] = segment(root, joint, hinge, scale) * inverse(segment(rest_root, rest_joint, rest_hinge, 1));
    posed[lower] = segment(joint, tip, hinge, scale) * inverse(segment(rest_joint, rest_tip, rest_hinge, 1));
}

std::vector<Transform> pose_bones(const Model& model, const Pose& pose) {
    std::vector<Transform> posed;
    for (int n = 0; n < count_of(model.bones); ++n) {
        const Bone& bone = model.bones[n];
        const Transform motion = moving(pose[n].move) * turning(pose[n].turn) * scaling(pose[n].size);
        const Transform own = bone.frame * motion * inverse(bone.frame);
        posed.push_back(bone.parent == none ? own : posed[bone.parent] * own);
        if (bone.target != none) reach(model, n, posed);
    }
    return posed;
}

double lowest_point(const Part& part) {
    const auto drop = [&](const HalfSize& girth) {
        const double x = part.place.x.z * girth.x;
        const double y = part.place.y.z * girth.y;
        if (part.form == SolidKind::bar) return std::abs(x) + std::abs(y);
        return norm({x, y, part.form == SolidKind::limb ? part.place.z.z * girth.x : 0});
    };
    return std::min(part.place.origin.z - drop(part.start), part.place({0, 0, part.length}).z - drop(part.end));
}

double lowest_point(std::span<const Part> parts) {
    double lowest = lowest_point(parts.front());
    for (const Part& part : parts) lowest = std::min(lowest, lowest_point(part));
    return lowest;
}

/// What `spread`, `fade`, `fall` and `dim` on one of their bones do to parts that are joined.
void break_up(std::span<Part> piece, const Joint& joint, const Vec3& pivot, Finish finish, Rng dice) {
    if (joint.spread + joint.fade + joint.fall + joint.dim == 0) return;
    const double pace = dice.between(0.5, 1.5);
    const Vec3 tumble = roll_vec(dice) * (100 * joint.fall);
    const Vec3 middle = between(piece.front().middle(), piece[piece.size() / 2].middle(), 0.5);
    const Vec3 flight = (middle - pivot) * (joint.spread * pace);
    const double size = is_gas(finish) ? 1 : saturate(1 - joint.fade * std::max(pace, joint.fade));
    const Transform motion = moving(flight) * about(middle, turning(tumble) * scaling(size));
    for (Part& part : piece) {
        part.place = motion * part.place;
        part.fade = std::max({part.fade, joint.dim, is_gas(finish) ? joint.fade : 0});
    }
    // It comes to rest partly sunk, since it has tumbled to any angle.
    const double drop = mix(middle.z + flight.z, lowest_point(piece), 0.3) * square(joint.fall);
    for (Part& part : piece) part.place.origin.z -= drop;
}

}  // namespace

PosedModel pose_model(const Model& model, const Pose& pose, const std::vector<Paint>& paints) {
    const std::vector<Transform> posed = pose_bones(model, pose);
    const auto pivot = [&](int bone) { return posed[bone](model.bones[bone].frame.origin); };
    PosedModel figure{model.parts, {}};
    std::vector<Part>& parts = figure.parts;
    for (Part& part : parts) part.place = posed[part.bone] * part.place;
    for (auto first = parts.begin(); first != parts.end();) {
        const auto end = std::find_if(first + 1, parts.end(), [](const Part& part) { return !part.is_joined; });
        for (int bone = first->bone; bone != none; bone = model.bones[bone].parent) {
            break_up({first, end}, pose[bone], pivot(bone), paints[first->paint].finish, Rng(end - parts.begin()));
        }
        first = end;
    }
    // Sizes multiply down a chain of bones, so they can overflow.
    std::erase_if(parts,
                  [](const Part& part) { return !(part.place.scale() > 1e-3 && norm(part.middle()) < 1e9); });

    const Vec3 lift{0, 0, parts.empty() ? 0 : -lowest_point(parts) * pose[0].land};
    for (Part& part : parts) part.place.origin = part.place.origin + lift;
    for (int bone = 0; bone < count_of(model.bones); ++bone) {
        if (lower_case(model.bones[bone].name) == "key" && norm(pivot(bone)) < 1e9) figure.key = pivot(bone) + lift;
    }
    return figure;
}

}  // namespace talus::art::sprites
