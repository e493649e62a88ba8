#include "MapEditing/Shaping/PendingEdit.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "MML/Slopes/ElementSpec.h"
#include "MML/Slopes/SurfaceShaping.h"

namespace talus::editor {
namespace {

/// Corners that are further than this from a plane, in WU, keep their own heights.
constexpr double plane_tolerance = 1e-9;

}  // namespace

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
    pieces.push_back({polygon, slope != nullptr ? *slope : SurfaceSlope{}});
    is_held_[polygon] = true;
}

std::vector<Point> PendingEdit::corners() const {
    std::vector<Point> all;
    for (const Target& piece : pieces) all.insert(all.end(), outline_of(piece).begin(), outline_of(piece).end());
    return all;
}

SurfaceShape PendingEdit::shape_of(const Target& piece) const {
    const Units flat_height = sloped_->flat_height_of({piece.polygon, kind_});
    SurfaceShape shape = shape_at_key(piece.slope, pose_, flat_height);
    if (!shape.equation && shape.vertices.empty()) shape.equation = Equation{.b = units_to_world(flat_height)};
    return shape;
}

Equation PendingEdit::equation_of(const Target& piece) const {
    const SurfaceShape shape = shape_of(piece);
    return shape.equation ? *shape.equation : plane_through(shape.vertices);
}

std::vector<double> PendingEdit::heights_of(const Target& piece) const {
    const SurfaceShape shape = shape_of(piece);
    std::vector<double> heights;
    for (const Point corner : outline_of(piece)) heights.push_back(height_of(shape, corner));
    return heights;
}

void PendingEdit::set_equation(Target& piece, const Equation& equation) const {
    if (pose_ == 0) {
        piece.slope.shape.equation = equation;
        piece.slope.shape.vertices.clear();
        return;
    }
    // A coefficient that a key omits keeps its value, so a curve has to be taken away by name.
    const bool names_curve = is_curved(equation) || is_curved(equation_of(piece));
    MotionKey& key = piece.slope.motion->keys[pose_ - 1];
    const WorldPoint origin = key.coefficients.origin.value_or(piece.slope.origin);
    const Equation local = equation.with_origin({-origin.x, -origin.y});
    constexpr Index plane_coefficients = 3;
    for (Index i = 0; i < count_of(coefficient_members); ++i) {
        if (i < plane_coefficients || names_curve) key.coefficients.values[i] = local.*coefficient_members[i];
    }
    key.vertices.clear();
}

void PendingEdit::set_vertices(Target& piece, std::vector<WorldVertex> vertices) const {
    if (pose_ == 0) {
        piece.slope.shape.equation.reset();
        piece.slope.shape.vertices = std::move(vertices);
        return;
    }
    MotionKey& key = piece.slope.motion->keys[pose_ - 1];
    key = {key.seconds, {}, std::move(vertices)};
}

void PendingEdit::set_heights(Target& piece, std::span<const double> heights) const {
    const Outline outline = outline_of(piece);
    std::vector<WorldVertex> vertices;
    for (Index i = 0; i < count_of(outline); ++i) {
        const WorldPoint place = to_world(outline[i]);
        vertices.push_back({place.x, place.y, heights[i] - rise_of(piece.slope.shape.arches, place)});
    }
    const Equation plane = plane_through(vertices);
    const bool is_plane = std::all_of(vertices.begin(), vertices.end(), [&](const WorldVertex& vertex) {
        return std::abs(plane.at({vertex.x, vertex.y}) - vertex.z) <= plane_tolerance;
    });
    is_plane ? set_equation(piece, plane) : set_vertices(piece, std::move(vertices));
}

void PendingEdit::add_plane(Target& piece, const Equation& plane) const {
    SurfaceShape shape = shape_of(piece);
    if (shape.equation) {
        set_equation(piece, sum_of(*shape.equation, plane));
        return;
    }
    for (WorldVertex& vertex : shape.vertices) vertex.z += plane.at({vertex.x, vertex.y});
    set_vertices(piece, std::move(shape.vertices));
}

SurfaceChanges PendingEdit::changes() const {
    const ElementSpec nothing = element_for(kind_, {});
    SurfaceChanges changes;
    for (const Target& piece : pieces) {
        const SurfaceSlope* const old = sloped_->slope_of({piece.polygon, kind_});
        const ElementSpec wanted = element_for(kind_, piece.slope);
        if (wanted == (old != nullptr ? element_for(kind_, *old) : nothing)) continue;
        changes[piece.polygon] = wanted == nothing ? std::nullopt : std::optional(piece.slope);
    }
    return changes;
}

Level PendingEdit::preview() const {
    Level level = sloped_->level();
    for (const Target& piece : pieces)
        shape_surfaces(piece.slope, kind_, {&piece.polygon, 1}, "The selection", level);
    for (Index line = 0; line < count_of(level.lines); ++line) update_line_solidity(level, line);
    return level;
}

}  // namespace talus::editor
