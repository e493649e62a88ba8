#include "MapEditing/Shaping/Shaping.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

#include "GameWorld/Collision/Limits.h"

namespace talus::editor {
namespace {

constexpr double default_key_seconds = 2;
constexpr double default_key_rise = 0.25;

/// The range that some corners cover along an axis.
struct AxisRange {
    AxisRange(const std::vector<Point>& corners, WorldPoint axis) {
        for (const Point corner : corners) {
            low = std::min(low, distance_along(axis, to_world(corner)));
            high = std::max(high, distance_along(axis, to_world(corner)));
        }
    }

    double middle() const { return (low + high) / 2; }
    double length() const { return high - low; }

    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
};

/// The bounding box of some corners, with its length along `axis`.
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

/// The targets' smallest bounding box, of those that are aligned with x or with one of their outer edges.
OrientedBox smallest_box(const PendingEdit& edit) {
    assert(!edit.targets.empty());
    const std::vector<Point> corners = edit.corners();
    const auto area_of = [](const OrientedBox& box) { return box.length.length() * box.width.length(); };
    OrientedBox best(corners, {1, 0});
    for (const PendingEdit::Target& target : edit.targets) {
        const Outline outline = edit.outline_of(target);
        for (Index i = 0; i < count_of(outline); ++i) {
            const std::optional<WorldPoint> axis = unit_vector(edge_of(outline, i));
            if (!axis || edit.holds(edit.sloped().level().polygons[target.polygon].edges[i].neighbour)) continue;
            const OrientedBox box(corners, *axis);
            if (area_of(box) < 0.99 * area_of(best)) best = box;
        }
    }
    if (area_of(best) <= 0) throw ShapeError("has no area", "Select a wider polygon.");
    return best;
}

std::vector<WorldVertex> vertices_of(const PendingEdit& edit) {
    std::vector<WorldVertex> vertices;
    for (const PendingEdit::Target& target : edit.targets) {
        SurfaceShape shape = edit.shape_of(target);
        shape.arches.clear();
        for (const Point corner : edit.outline_of(target))
            vertices.push_back({to_world(corner).x, to_world(corner).y, height_of(shape, corner)});
    }
    return vertices;
}

Equation scaled_by(Equation equation, double factor) {
    for (const auto member : coefficient_members) equation.*member *= factor;
    return equation;
}

/// A dome that is 1 at the box's centre, and 0 on a like-shaped ellipse through the outermost corner.
Equation unit_dome(const PendingEdit& edit, const OrientedBox& box) {
    const auto across = [](WorldPoint axis, const AxisRange& extent) {
        return scaled_by({.sxx = axis.x * axis.x, .sxy = 2 * axis.x * axis.y, .syy = axis.y * axis.y},
                         std::pow(extent.length(), -2));
    };
    const Equation bowl =
        sum_of(across(box.ahead, box.length), across(box.aside, box.width)).with_origin(box.centre());
    double rim = 0;
    for (const Point corner : edit.corners()) rim = std::max(rim, bowl.at(to_world(corner)));
    return sum_of({.b = 1}, scaled_by(bowl, -1 / rim));
}

}  // namespace

WorldPoint unit_vector(double degrees) {
    // Exact along the axes, so that files get no stray 1e-17.
    const auto tidy = [](double part) { return std::abs(part) < 1e-12 ? 0 : part; };
    return {tidy(std::cos(degrees * radians_per_degree)), tidy(std::sin(degrees * radians_per_degree))};
}

std::optional<WorldPoint> unit_vector(const Segment& edge) {
    const WorldPoint way = to_world(edge.direction());
    const double length = std::hypot(way.x, way.y);
    if (length == 0) return std::nullopt;
    return WorldPoint{way.x / length, way.y / length};
}

double degrees_of(double radians) {
    return std::fmod(std::remainder(radians / radians_per_degree, 360) + 360, 360);
}

Incline incline_of(const PendingEdit& edit, const PendingEdit::Target& target) {
    const WorldPoint centre = to_world(fine_centre_of(edit.outline_of(target)));
    const Equation local = edit.equation_of(target).with_origin({-centre.x, -centre.y});
    const double grade = std::hypot(local.sx, local.sy);
    if (grade < 1e-9) return {};
    return {std::atan(grade) / radians_per_degree, degrees_of(std::atan2(local.sy, local.sx))};
}

double default_rise(const PendingEdit& edit) {
    const OrientedBox box = smallest_box(edit);
    const double span = std::min(box.length.length(), box.width.length());
    const double eighths = std::clamp(std::round(span * (edit.kind() == SurfaceKind::ceiling ? 2 : 1)), 1.0, 16.0);
    return eighths / 8;
}

void raise(PendingEdit& edit, double distance) {
    for (PendingEdit::Target& target : edit.targets) edit.add_plane(target, {.b = distance});
}

void move_corner(PendingEdit& edit, Point corner, double from, double to) {
    for (PendingEdit::Target& target : edit.targets) {
        const Outline outline = edit.outline_of(target);
        const auto place = std::ranges::find(outline, corner);
        if (place == outline.end()) continue;
        std::vector<double> heights = edit.heights_of(target);
        double& height = heights[place - outline.begin()];
        if (std::abs(height - from) > fine_to_world(seam_tolerance)) continue;
        height = to;
        edit.set_heights(target, heights);
    }
}

void tilt(PendingEdit& edit, Incline wanted, Pivot pivot) {
    if (std::abs(wanted.degrees) >= 90) throw ShapeError("would be upright", "Give an angle below 90°.");
    const WorldPoint uphill = unit_vector(wanted.direction);
    const OrientedBox box(edit.corners(), uphill);
    const std::vector<WorldVertex> vertices = vertices_of(edit);
    const double hinge = pivot == Pivot::middle    ? box.length.middle()
                         : pivot == Pivot::low_end ? box.length.low
                                                   : box.length.high;
    const auto [lowest, highest] = std::ranges::minmax_element(vertices, {}, &WorldVertex::z);
    const double height = pivot == Pivot::middle    ? (lowest->z + highest->z) / 2
                          : pivot == Pivot::low_end ? lowest->z
                                                    : highest->z;
    const double grade = std::tan(wanted.degrees * radians_per_degree);
    for (PendingEdit::Target& target : edit.targets)
        edit.set_equation(target, {grade * uphill.x, grade * uphill.y, height - grade * hinge});
}

void arch(PendingEdit& edit, double direction, double rise) {
    OrientedBox box = smallest_box(edit);
    const WorldPoint wanted = unit_vector(direction);
    if (std::abs(distance_along(wanted, box.aside)) > std::abs(distance_along(wanted, box.ahead)))
        box = OrientedBox(edit.corners(), box.aside);
    for (PendingEdit::Target& target : edit.targets)
        target.slope.shape.arches = {{box.at(box.length.low), box.at(box.length.high), box.width.length(), rise}};
}

double dome_rise_of(const PendingEdit& edit) {
    const Equation own = edit.equation_of(edit.targets.back());
    if (!is_curved(own)) return 0;
    const Equation unit = unit_dome(edit, smallest_box(edit));
    return (own.sxx + own.syy) / (unit.sxx + unit.syy);
}

void dome(PendingEdit& edit, double rise) {
    const OrientedBox box = smallest_box(edit);
    const Equation unit = unit_dome(edit, box);
    // Treat the present surface as a plane plus an earlier dome of this outline, and replace the dome.
    const double old_rise = dome_rise_of(edit);
    std::vector<WorldVertex> vertices = vertices_of(edit);
    for (WorldVertex& vertex : vertices) vertex.z -= old_rise * unit.at({vertex.x, vertex.y});
    const Equation whole = sum_of(plane_through(vertices), scaled_by(unit, rise));
    for (PendingEdit::Target& target : edit.targets) {
        if (!target.slope.motion) target.slope.origin = box.centre();
        edit.set_equation(target, whole);
    }
}

CopiedShape copy_shape(const PendingEdit& edit) {
    const PendingEdit::Target& target = edit.targets.back();
    const SurfaceShape& own = target.slope.shape;
    return {{edit.equation_of(target), {}, own.arches, own.waves}, OrientedBox(edit.corners(), {1, 0}).centre()};
}

void paste_shape(PendingEdit& edit, const CopiedShape& copied) {
    for (PendingEdit::Target& target : edit.targets) {
        edit.set_equation(target, copied.shape.equation.value());
        target.slope.shape.arches = copied.shape.arches;
        target.slope.shape.waves = copied.shape.waves;
    }
}

void paste_shape_here(PendingEdit& edit, const CopiedShape& copied) {
    const WorldPoint centre = OrientedBox(edit.corners(), {1, 0}).centre();
    const WorldPoint shift{centre.x - copied.centre.x, centre.y - copied.centre.y};
    SurfaceShape shape = copied.shape;
    shape.equation = shape.equation->with_origin(shift);
    for (Arch& moved_arch : shape.arches) {
        for (WorldPoint* const end : {&moved_arch.from, &moved_arch.to})
            *end = {end->x + shift.x, end->y + shift.y};
    }
    // The corners keep their mean height.
    const std::vector<WorldVertex> vertices = vertices_of(edit);
    double shortfall = 0;
    for (const WorldVertex& vertex : vertices) shortfall += vertex.z - shape.equation->at({vertex.x, vertex.y});
    shape.equation->b += shortfall / count_of(vertices);
    paste_shape(edit, {shape, centre});
}

void add_key(PendingEdit& edit) {
    for (PendingEdit::Target& target : edit.targets) {
        std::optional<MotionSpec>& motion = target.slope.motion;
        if (!motion) motion = MotionSpec{{.mode = MotionMode::loop}};
        motion->keys.push_back({default_key_seconds});
        const PendingEdit at_key(edit, count_of(motion->keys));
        at_key.add_plane(target, {.b = edit.kind() == SurfaceKind::ceiling ? -default_key_rise : default_key_rise});
    }
}

void remove_key(PendingEdit& edit, Index key) {
    for (PendingEdit::Target& target : edit.targets) {
        std::optional<MotionSpec>& motion = target.slope.motion;
        if (!motion || !is_index_of(key, motion->keys)) continue;
        motion->keys.erase(motion->keys.begin() + key);
        if (motion->keys.empty()) motion.reset();
    }
}

}  // namespace talus::editor
