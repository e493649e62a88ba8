#include "MapEditing/Shaping/Shaping.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "GameWorld/Collision/Limits.h"

namespace talus::editor {
namespace {

constexpr double usual_key_seconds = 2;
constexpr double usual_key_rise = 0.25;

double along(WorldPoint axis, WorldPoint place) {
    return axis.x * place.x + axis.y * place.y;
}

/// How far some corners reach along an axis.
struct AxisRange {
    AxisRange(const std::vector<Point>& corners, WorldPoint axis) {
        for (const Point corner : corners) {
            low = std::min(low, along(axis, to_world(corner)));
            high = std::max(high, along(axis, to_world(corner)));
        }
    }

    double middle() const { return (low + high) / 2; }
    double length() const { return high - low; }

    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
};

/// The box round the pieces whose length lies along an axis.
struct OrientedBox {
    OrientedBox(const std::vector<Point>& corners, WorldPoint axis)
        : ahead(axis), aside{-axis.y, axis.x}, length(corners, ahead), width(corners, aside) {}

    WorldPoint at(double forward) const {
        return {ahead.x * forward + aside.x * width.middle(), ahead.y * forward + aside.y * width.middle()};
    }
    WorldPoint centre() const { return at(length.middle()); }

    WorldPoint ahead;
    WorldPoint aside;
    AxisRange length;
    AxisRange width;
};

/// The smallest, which lies along one of their edges.
OrientedBox tightest_frame(const PendingEdit& sketch) {
    const std::vector<Point> corners = sketch.corners();
    const auto area_of = [](const OrientedBox& frame) { return frame.length.length() * frame.width.length(); };
    OrientedBox best(corners, {1, 0});
    for (const PendingEdit::Target& piece : sketch.pieces) {
        const Outline outline = sketch.outline_of(piece);
        for (Index i = 0; i < count_of(outline); ++i) {
            const WorldPoint way = to_world(edge_of(outline, i).direction());
            const double length = std::hypot(way.x, way.y);
            if (length == 0 || sketch.holds(sketch.sloped().level().polygons[piece.polygon].edges[i].neighbour))
                continue;
            const OrientedBox frame(corners, {way.x / length, way.y / length});
            if (area_of(frame) < 0.99 * area_of(best)) best = frame;
        }
    }
    if (area_of(best) <= 0) throw ShapeError("has no area", "Select a wider polygon.");
    return best;
}

std::vector<WorldVertex> vertices_of(const PendingEdit& sketch) {
    std::vector<WorldVertex> vertices;
    for (const PendingEdit::Target& piece : sketch.pieces) {
        SurfaceShape shape = sketch.shape_of(piece);
        shape.arches.clear();
        for (const Point corner : sketch.outline_of(piece))
            vertices.push_back({to_world(corner).x, to_world(corner).y, height_of(shape, corner)});
    }
    return vertices;
}

Equation scaled_by(Equation equation, double factor) {
    for (const auto member : coefficient_members) equation.*member *= factor;
    return equation;
}

/// 1 at the frame's centre, and 0 on the ellipse of its proportions that goes through the outermost corner.
Equation unit_dome(const PendingEdit& sketch, const OrientedBox& frame) {
    const auto across = [](WorldPoint axis, const AxisRange& extent) {
        return scaled_by({.sxx = axis.x * axis.x, .sxy = 2 * axis.x * axis.y, .syy = axis.y * axis.y},
                         std::pow(extent.length(), -2));
    };
    const Equation bowl =
        sum_of(across(frame.ahead, frame.length), across(frame.aside, frame.width)).with_origin(frame.centre());
    double rim = 0;
    for (const Point corner : sketch.corners()) rim = std::max(rim, bowl.at(to_world(corner)));
    return sum_of({.b = 1}, scaled_by(bowl, -1 / rim));
}

void give_shape(PendingEdit& sketch, const SurfaceShape& shape) {
    for (PendingEdit::Target& piece : sketch.pieces) {
        sketch.set_equation(piece, shape.equation.value());
        piece.slope.shape.arches = shape.arches;
        piece.slope.shape.waves = shape.waves;
    }
}

}  // namespace

WorldPoint unit_toward(double degrees) {
    // Exact along the axes, so that files get no stray 1e-17.
    const auto tidy = [](double part) { return std::abs(part) < 1e-12 ? 0 : part; };
    return {tidy(std::cos(degrees * radians_per_degree)), tidy(std::sin(degrees * radians_per_degree))};
}

double degrees_of(double radians) {
    return std::fmod(std::remainder(radians / radians_per_degree, 360) + 360, 360);
}

Tilt tilt_of(const PendingEdit& sketch, const PendingEdit::Target& piece) {
    const WorldPoint centre = to_world(fine_centre_of(sketch.outline_of(piece)));
    const Equation local = sketch.equation_of(piece).with_origin({-centre.x, -centre.y});
    const double grade = std::hypot(local.sx, local.sy);
    if (grade < 1e-9) return {};
    return {std::atan(grade) / radians_per_degree, degrees_of(std::atan2(local.sy, local.sx))};
}

double usual_rise(const PendingEdit& sketch) {
    const OrientedBox frame = tightest_frame(sketch);
    const double span = std::min(frame.length.length(), frame.width.length());
    const double eighths =
        std::clamp(std::round(span * (sketch.kind() == SurfaceKind::ceiling ? 2 : 1)), 1.0, 16.0);
    return eighths / 8;
}

void raise(PendingEdit& sketch, double distance) {
    for (PendingEdit::Target& piece : sketch.pieces) sketch.add_plane(piece, {.b = distance});
}

void move_corner(PendingEdit& sketch, Point corner, double from, double to) {
    for (PendingEdit::Target& piece : sketch.pieces) {
        const Outline outline = sketch.outline_of(piece);
        const auto place = std::find(outline.begin(), outline.end(), corner);
        if (place == outline.end()) continue;
        std::vector<double> heights = sketch.heights_of(piece);
        double& height = heights[place - outline.begin()];
        if (std::abs(height - from) > fine_to_world(seam_tolerance)) continue;
        height = to;
        sketch.set_heights(piece, heights);
    }
}

void tilt(PendingEdit& sketch, Tilt wanted, Pivot pivot) {
    if (std::abs(wanted.degrees) >= 90) throw ShapeError("would be upright", "Give an angle below 90°.");
    const WorldPoint uphill = unit_toward(wanted.direction);
    const OrientedBox frame(sketch.corners(), uphill);
    const std::vector<WorldVertex> vertices = vertices_of(sketch);
    const double hinge = pivot == Pivot::middle    ? frame.length.middle()
                         : pivot == Pivot::low_end ? frame.length.low
                                                   : frame.length.high;
    const auto [lowest, highest] = std::minmax_element(vertices.begin(), vertices.end(),
                                                       [](const auto& a, const auto& b) { return a.z < b.z; });
    const double height = pivot == Pivot::middle    ? (lowest->z + highest->z) / 2
                          : pivot == Pivot::low_end ? lowest->z
                                                    : highest->z;
    const double grade = std::tan(wanted.degrees * radians_per_degree);
    for (PendingEdit::Target& piece : sketch.pieces)
        sketch.set_equation(piece, {grade * uphill.x, grade * uphill.y, height - grade * hinge});
}

void arch(PendingEdit& sketch, double direction, double rise) {
    OrientedBox frame = tightest_frame(sketch);
    const WorldPoint wanted = unit_toward(direction);
    if (std::abs(along(wanted, frame.aside)) > std::abs(along(wanted, frame.ahead)))
        frame = OrientedBox(sketch.corners(), frame.aside);
    for (PendingEdit::Target& piece : sketch.pieces)
        piece.slope.shape.arches = {
            {frame.at(frame.length.low), frame.at(frame.length.high), frame.width.length(), rise}};
}

double dome_rise_of(const PendingEdit& sketch) {
    const Equation own = sketch.equation_of(sketch.pieces.back());
    if (!is_curved(own)) return 0;
    const Equation unit = unit_dome(sketch, tightest_frame(sketch));
    return (own.sxx + own.syy) / (unit.sxx + unit.syy);
}

void dome(PendingEdit& sketch, double rise) {
    const OrientedBox frame = tightest_frame(sketch);
    const Equation unit = unit_dome(sketch, frame);
    // What is there is taken for a plane and an earlier dome of this outline, which the new one replaces.
    const double old_rise = dome_rise_of(sketch);
    std::vector<WorldVertex> vertices = vertices_of(sketch);
    for (WorldVertex& vertex : vertices) vertex.z -= old_rise * unit.at({vertex.x, vertex.y});
    const Equation whole = sum_of(plane_through(vertices), scaled_by(unit, rise));
    for (PendingEdit::Target& piece : sketch.pieces) {
        if (!piece.slope.motion) piece.slope.origin = frame.centre();
        sketch.set_equation(piece, whole);
    }
}

CopiedShape copy_shape(const PendingEdit& sketch) {
    const PendingEdit::Target& piece = sketch.pieces.back();
    const SurfaceShape& own = piece.slope.shape;
    return {{sketch.equation_of(piece), {}, own.arches, own.waves}, OrientedBox(sketch.corners(), {1, 0}).centre()};
}

void paste_shape(PendingEdit& sketch, const CopiedShape& clipping) {
    give_shape(sketch, clipping.shape);
}

void paste_shape_here(PendingEdit& sketch, const CopiedShape& clipping) {
    const WorldPoint centre = OrientedBox(sketch.corners(), {1, 0}).centre();
    const WorldPoint shift{centre.x - clipping.centre.x, centre.y - clipping.centre.y};
    SurfaceShape shape = clipping.shape;
    shape.equation = shape.equation->with_origin(shift);
    for (Arch& vault : shape.arches) {
        for (WorldPoint* const end : {&vault.from, &vault.to}) *end = {end->x + shift.x, end->y + shift.y};
    }
    // The corners keep their mean height.
    const std::vector<WorldVertex> vertices = vertices_of(sketch);
    double shortfall = 0;
    for (const WorldVertex& vertex : vertices) shortfall += vertex.z - shape.equation->at({vertex.x, vertex.y});
    shape.equation->b += shortfall / count_of(vertices);
    give_shape(sketch, shape);
}

void add_key(PendingEdit& sketch) {
    for (PendingEdit::Target& piece : sketch.pieces) {
        std::optional<MotionSpec>& motion = piece.slope.motion;
        if (!motion) motion = MotionSpec{{.mode = MotionMode::loop}};
        motion->keys.push_back({usual_key_seconds});
        const PendingEdit at_key(sketch, count_of(motion->keys));
        at_key.add_plane(piece, {.b = sketch.kind() == SurfaceKind::ceiling ? -usual_key_rise : usual_key_rise});
    }
}

void remove_key(PendingEdit& sketch, Index key) {
    for (PendingEdit::Target& piece : sketch.pieces) {
        std::optional<MotionSpec>& motion = piece.slope.motion;
        if (!motion || !is_index_of(key, motion->keys)) continue;
        motion->keys.erase(motion->keys.begin() + key);
        if (motion->keys.empty()) motion.reset();
    }
}

}  // namespace talus::editor
