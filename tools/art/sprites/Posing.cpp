#include "art/sprites/SpriteRenderer.h"

#include <algorithm>
#include <cassert>
#include <span>

#include "Core/Text.h"

namespace talus::art::sprites {
namespace {

/// A frame whose z axis runs from `from` to `to`, and whose x axis is `hinge`.
Transform segment(const Vec3& from, const Vec3& to, const Vec3& hinge, double scale) {
    const Vec3 along = normalised(to - from);
    return {hinge * scale, cross(along, hinge) * scale, along * std::max(length(to - from), 1e-3), from};
}

/// Two-bone inverse kinematics: bends `lower` and its parent about their rest hinge, stretching if the target is
/// too far.
void reach(const Model& model, int lower, std::vector<Transform>& posed) {
    const int upper = model.bones[lower].parent;
    const int target = model.bones[lower].target;
    const Transform base = posed[model.bones[upper].parent];
    const Vec3 rest_root = model.bones[upper].frame.origin;
    const Vec3 rest_joint = model.bones[lower].frame.origin;
    const Vec3 rest_tip = model.bones[target].frame.origin;
    const Vec3 rest_hinge =
        perpendicular(normalised(rest_tip - rest_root), cross(rest_tip - rest_root, rest_joint - rest_root));

    const Vec3 root = base(rest_root);
    const Vec3 tip = posed[target](rest_tip);
    const Vec3 along = normalised(tip - root);
    const Vec3 hinge = perpendicular(along, base.direction(rest_hinge));
    const double scale = base.scale();
    const double first = length(rest_joint - rest_root) * scale;
    const double second = length(rest_tip - rest_joint) * scale;
    const double gap = std::max(length(tip - root), 1e-3);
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
        const Transform motion = translation(pose[n].move) * rotation(pose[n].turn) * scaling(Vec3(pose[n].size));
        const Transform own = bone.frame * motion * inverse(bone.frame);
        posed.push_back(bone.parent == none ? own : posed[bone.parent] * own);
        if (bone.target != none) reach(model, n, posed);
    }
    return posed;
}

double lowest_point(const Part& part) {
    const auto drop = [&](const HalfSize& half_size) {
        const double x = part.place.x.z * half_size.x;
        const double y = part.place.y.z * half_size.y;
        if (part.form == SolidKind::bar) return std::abs(x) + std::abs(y);
        return length(Vec3{x, y, part.form == SolidKind::limb ? part.place.z.z * half_size.x : 0});
    };
    return std::min(part.place.origin.z - drop(part.start), part.place({0, 0, part.length}).z - drop(part.end));
}

double lowest_point(std::span<const Part> parts) {
    double lowest = lowest_point(parts.front());
    for (const Part& part : parts) lowest = std::min(lowest, lowest_point(part));
    return lowest;
}

/// Applies one bone's `spread`, `fade`, `fall` and `dim` to a group of joined parts.
void break_up(std::span<Part> piece, const Joint& joint, const Vec3& pivot, Finish finish, Rng rng) {
    if (joint.spread + joint.fade + joint.fall + joint.dim == 0) return;
    const double pace = rng.between(0.5, 1.5);
    const Vec3 tumble = random_vector(rng) * (100 * joint.fall);
    const Vec3 middle = lerp(piece.front().middle(), piece[piece.size() / 2].middle(), 0.5);
    const Vec3 flight = (middle - pivot) * (joint.spread * pace);
    const double size = is_gas(finish) ? 1 : saturate(1 - joint.fade * std::max(pace, joint.fade));
    const Transform motion = translation(flight) * about_pivot(middle, rotation(tumble) * scaling(Vec3(size)));
    for (Part& part : piece) {
        part.place = motion * part.place;
        part.fade = std::max({part.fade, joint.dim, is_gas(finish) ? joint.fade : 0});
    }
    // Debris has tumbled to any angle, so it comes to rest partly sunk.
    const double drop = mix(middle.z + flight.z, lowest_point(piece), 0.3) * square(joint.fall);
    for (Part& part : piece) part.place.origin.z -= drop;
}

}  // namespace

PosedModel pose_model(const Model& model, const Pose& pose, const std::vector<Paint>& paints) {
    assert(pose.size() == model.bones.size());
    const std::vector<Transform> posed = pose_bones(model, pose);
    const auto pivot = [&](int bone) { return posed[bone](model.bones[bone].frame.origin); };
    PosedModel posed_model{model.parts, {}};
    std::vector<Part>& parts = posed_model.parts;
    for (Part& part : parts) part.place = posed[part.bone] * part.place;
    for (auto first = parts.begin(); first != parts.end();) {
        const auto end = std::find_if(first + 1, parts.end(), [](const Part& part) { return !part.is_joined; });
        for (int bone = first->bone; bone != none; bone = model.bones[bone].parent)
            break_up({first, end}, pose[bone], pivot(bone), paints[first->paint].finish, Rng(end - parts.begin()));
        first = end;
    }
    // Scales multiply down a chain of bones, so they can vanish or overflow.
    std::erase_if(parts,
                  [](const Part& part) { return !(part.place.scale() > 1e-3 && length(part.middle()) < 1e9); });

    const Vec3 lift{0, 0, parts.empty() ? 0 : -lowest_point(parts) * pose[0].land};
    for (Part& part : parts) part.place.origin += lift;
    for (int bone = 0; bone < count_of(model.bones); ++bone) {
        if (lower_case(model.bones[bone].name) == "key" && length(pivot(bone)) < 1e9)
            posed_model.key = pivot(bone) + lift;
    }
    return posed_model;
}

}  // namespace talus::art::sprites
