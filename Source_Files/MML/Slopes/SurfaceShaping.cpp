#include "MML/Slopes/SurfaceShaping.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Error.h"

namespace talus {
namespace {

constexpr double longest_key_seconds = 24 * 60 * 60;
constexpr int max_keys = 256;

/// Overrides the coefficients of `pose` with those that a key gives relative to `origin`.
SurfaceShape with_coefficients(SurfaceShape pose, const Coefficients& given, WorldPoint origin, Units flat_height) {
    const bool gives_a_whole_plane = given.values[0] && given.values[1] && given.values[2];
    Equation equation = pose.equation.value_or(Equation{.b = units_to_world(flat_height)});
    if (fit_one_plane(pose.vertices)) {
        equation = plane_through(pose.vertices);
    } else if (!pose.vertices.empty() && !gives_a_whole_plane) {
        throw ShapeError("follows a twisted pose, which has no coefficients to keep",
                         "Give it vertices, or all of sx, sy and b.");
    }
    equation = equation.with_origin({-origin.x, -origin.y});
    for (Index i = 0; i < count_of(coefficient_members); ++i) {
        equation.*coefficient_members[i] = given.values[i].value_or(equation.*coefficient_members[i]);
    }
    pose.equation = equation.with_origin(origin);
    pose.vertices.clear();
    return pose;
}

/// A key with neither coefficients nor vertices is a pause.
SurfaceShape pose_after(SurfaceShape pose, const MotionKey& key, WorldPoint origin, Units flat_height) {
    if (key.coefficients.values != Coefficients{}.values) {
        return with_coefficients(std::move(pose), key.coefficients, key.coefficients.origin.value_or(origin),
                                 flat_height);
    }
    if (!key.vertices.empty()) pose = {std::nullopt, key.vertices, pose.arches, pose.waves};
    return pose;
}

std::vector<Surface> poses_of(const SurfaceSlope& slope, const Level& level, Index polygon, Units flat_height,
                              const std::string& file) {
    const Outline outline = level.polygons[polygon].corners;
    const MotionKey* key = nullptr;
    try {
        SurfaceShape pose = slope.shape;
        std::vector<Surface> poses;
        poses.reserve(1 + (slope.motion ? slope.motion->keys.size() : 0));
        poses.push_back(make_surface(pose, outline, flat_height));
        for (Index i = 0; slope.motion && i < count_of(slope.motion->keys); ++i) {
            key = &slope.motion->keys[i];
            pose = pose_after(std::move(pose), *key, slope.origin, flat_height);
            poses.push_back(make_surface(pose, outline, flat_height));
        }
        return poses;
    } catch (const ShapeError& error) {
        throw InputError(
            {file, key != nullptr ? key->line : slope.line},
            fmt::format("{} of polygon {} {}", key != nullptr ? "<key>" : slope.tag, polygon, error.what()),
            error.remedy);
    }
}

void check_motion(const MotionSpec& motion, const Level& level, const std::string& file) {
    const Index source = motion.rules.source;
    const auto refuse = [&](const std::string& problem, std::string_view remedy) {
        throw InputError({file, motion.line}, problem, remedy);
    };
    if (count_of(motion.keys) > max_keys)
        refuse(fmt::format("<motion> has more than {} keys", max_keys), "Use fewer.");
    if (motion.rules.trigger == MotionTrigger::tag && source == 0) {
        refuse("<motion> has tag=\"0\", which means no tag", "Give it the tag of a switch, from 1 up.");
    }
    if (motion.rules.trigger == MotionTrigger::light && !is_index_of(source, level.lights)) {
        refuse(fmt::format("<motion> has light=\"{}\", and the level has {} lights", source, level.lights.size()),
               "Lights are numbered from 0.");
    }
    if (motion.rules.trigger == MotionTrigger::platform &&
        !(is_index_of(source, level.polygons) && level.polygons[source].type == PolygonType::platform)) {
        refuse(fmt::format("<motion> has platform=\"{}\", and that polygon is no platform", source),
               "Give the number of the platform's polygon.");
    }
}

}  // namespace

SurfaceShape shape_at_key(const SurfaceSlope& slope, Index key, Units flat_height) {
    SurfaceShape pose = slope.shape;
    for (Index i = 0; slope.motion && i < std::min(key, count_of(slope.motion->keys)); ++i)
        pose = pose_after(std::move(pose), slope.motion->keys[i], slope.origin, flat_height);
    return pose;
}

void SurfaceShaper::shape(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
                          const std::string& file) {
    assert(std::ranges::is_sorted(polygons));
    const SurfaceShape& shape = slope.shape;
    const bool is_animated = slope.motion || !shape.waves.empty();
    Motion motion{kind};
    if (slope.motion) {
        check_motion(*slope.motion, level_, file);
        motion.rules = slope.motion->rules;
        for (const MotionKey& key : slope.motion->keys) {
            const std::int64_t ticks =
                round_to_integer(std::min(key.seconds, longest_key_seconds) * ticks_per_second);
            motion.key_ticks.push_back(std::max(static_cast<int>(ticks), 1));
        }
    }
    for (const Index index : polygons) {
        Polygon& polygon = level_.polygons[index];
        FloorOrCeiling* const plane = kind == SurfaceKind::media   ? nullptr
                                      : kind == SurfaceKind::floor ? &polygon.floor
                                                                   : &polygon.ceiling;
        motion.targets.push_back(
            {index, poses_of(slope, level_, index, plane != nullptr ? plane->current_flat_height() : 0, file)});
        polygon.surface_of(kind) = motion.targets.back().poses.front();
        if (plane == nullptr || plane->is_animated) first_valid_motion_[{index, kind}] = count_of(level_.motions);
        if (plane == nullptr) continue;
        plane->is_animated = is_animated;
        plane->keeps_flat_height = slope.keeps_flat_height;
        plane->is_shaped = is_animated || shape.equation || !shape.vertices.empty() || !shape.arches.empty();
    }
    if (is_animated) level_.motions.push_back(std::move(motion));
}

void SurfaceShaper::drop_replaced_motions() {
    if (first_valid_motion_.empty()) return;
    for (Index i = 0; i < count_of(level_.motions); ++i) {
        Motion& motion = level_.motions[i];
        std::erase_if(motion.targets, [&](const MotionTarget& target) {
            const auto first = first_valid_motion_.find({target.polygon, motion.surface});
            return first != first_valid_motion_.end() && i < first->second;
        });
    }
    std::erase_if(level_.motions, [](const Motion& motion) { return motion.targets.empty(); });
    first_valid_motion_.clear();
}

void shape_surfaces(const SurfaceSlope& slope, SurfaceKind kind, std::span<const Index> polygons,
                    const std::string& file, Level& level) {
    SurfaceShaper shaper(level);
    shaper.shape(slope, kind, polygons, file);
    shaper.drop_replaced_motions();
}

}  // namespace talus
