#include "MapEditing/Shaping/PendingEdit.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "MML/Slopes/ElementSpec.h"
#include "MML/Slopes/SurfaceShaping.h"

namespace talus::editor {
namespace {

/// If any corner is farther than this from a plane, in WU, the surface is stored as vertices.
constexpr double plane_tolerance = 1e-9;

MotionKey& key_of(PendingEdit::Target& target, Index pose) {
    assert(target.slope.motion && is_index_of(pose - 1, target.slope.motion->keys));
    return target.slope.motion->keys[pose - 1];
}

}  // namespace

bool Selection::holds(SurfaceId surface) const {
    return surface.kind == kind && std::ranges::find(polygons, surface.polygon) != polygons.end();
}

bool is_curved(const Equation& equation) {
    return equation.sxx != 0 || equation.sxy != 0 || equation.syy != 0;
}

Equation sum_of(Equation a, const Equation& b) {
    for (const auto member : coefficient_members) a.*member += b.*member;
    return a;
}

PendingEdit::PendingEdit(std::shared_ptr<const SlopedLevel> sloped, const Selection& selection, Index pose)
    : sloped_(std::move(sloped)), kind_(selection.kind), pose_(pose), is_held_(sloped_->level().polygons.size()) {
    for (const Index polygon : selection.polygons) add(polygon);
}

void PendingEdit::add(Index polygon) {
    const SurfaceSlope* const slope = sloped_->slope_of({polygon, kind_});
    targets.push_back({polygon, slope != nullptr ? *slope : SurfaceSlope{}});
    is_held_[polygon] = true;
}

std::vector<Point> PendingEdit::corners() const {
    std::vector<Point> all;
    for (const Target& target : targets)
        all.insert(all.end(), outline_of(target).begin(), outline_of(target).end());
    return all;
}

SurfaceShape PendingEdit::shape_of(const Target& target) const {
    const Units flat_height = sloped_->flat_height_of({target.polygon, kind_});
    SurfaceShape shape = shape_at_key(target.slope, pose_, flat_height);
    if (!shape.equation && shape.vertices.empty()) shape.equation = Equation{.b = units_to_world(flat_height)};
    return shape;
}

Equation PendingEdit::equation_of(const Target& target) const {
    const SurfaceShape shape = shape_of(target);
    return shape.equation ? *shape.equation : plane_through(shape.vertices);
}

std::vector<double> PendingEdit::heights_of(const Target& target) const {
    const SurfaceShape shape = shape_of(target);
    std::vector<double> heights;
    for (const Point corner : outline_of(target)) heights.push_back(height_of(shape, corner));
    return heights;
}

void PendingEdit::set_equation(Target& target, const Equation& equation) const {
    if (pose_ == 0) {
        target.slope.shape.equation = equation;
        target.slope.shape.vertices.clear();
        return;
    }
    // A coefficient that a key omits keeps its previous value, so removing a curve needs explicit zeros.
    const bool names_curve = is_curved(equation) || is_curved(equation_of(target));
    MotionKey& key = key_of(target, pose_);
    const WorldPoint origin = key.coefficients.origin.value_or(target.slope.origin);
    const Equation local = equation.with_origin({-origin.x, -origin.y});
    constexpr Index plane_coefficients = 3;
    for (Index i = 0; i < count_of(coefficient_members); ++i) {
        if (i < plane_coefficients || names_curve) key.coefficients.values[i] = local.*coefficient_members[i];
    }
    key.vertices.clear();
}

void PendingEdit::set_vertices(Target& target, std::vector<WorldVertex> vertices) const {
    if (pose_ == 0) {
        target.slope.shape.equation.reset();
        target.slope.shape.vertices = std::move(vertices);
        return;
    }
    MotionKey& key = key_of(target, pose_);
    key = {key.seconds, {}, std::move(vertices)};
}

void PendingEdit::set_heights(Target& target, std::span<const double> heights) const {
    const Outline outline = outline_of(target);
    assert(heights.size() == outline.size());
    std::vector<WorldVertex> vertices;
    for (Index i = 0; i < count_of(outline); ++i) {
        const WorldPoint place = to_world(outline[i]);
        vertices.push_back({place.x, place.y, heights[i] - rise_of(target.slope.shape.arches, place)});
    }
    const Equation plane = plane_through(vertices);
    const bool is_plane = std::ranges::all_of(vertices, [&](const WorldVertex& vertex) {
        return std::abs(plane.at({vertex.x, vertex.y}) - vertex.z) <= plane_tolerance;
    });
    is_plane ? set_equation(target, plane) : set_vertices(target, std::move(vertices));
}

void PendingEdit::add_plane(Target& target, const Equation& plane) const {
    SurfaceShape shape = shape_of(target);
    if (shape.equation) {
        set_equation(target, sum_of(*shape.equation, plane));
        return;
    }
    for (WorldVertex& vertex : shape.vertices) vertex.z += plane.at({vertex.x, vertex.y});
    set_vertices(target, std::move(shape.vertices));
}

SurfaceChanges PendingEdit::changes() const {
    const ElementSpec nothing = element_for(kind_, {});
    SurfaceChanges changes;
    for (const Target& target : targets) {
        const SurfaceSlope* const old = sloped_->slope_of({target.polygon, kind_});
        const ElementSpec wanted = element_for(kind_, target.slope);
        if (wanted == (old != nullptr ? element_for(kind_, *old) : nothing)) continue;
        changes[target.polygon] = wanted == nothing ? std::nullopt : std::optional(target.slope);
    }
    return changes;
}

Level PendingEdit::preview() const {
    Level level = sloped_->level();
    for (const Target& target : targets)
        shape_surfaces(target.slope, kind_, {&target.polygon, 1}, "The selection", level);
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
    return level;
}

}  // namespace talus::editor
