// Exact integer geometry in the plan view.
#pragma once

#include <cstdint>
#include <span>

#include "Core/Units.h"

namespace talus {

/// A 2D point or displacement. `PerWorld`, the scale in steps per world unit, stops scales from being mixed.
template <int PerWorld>
struct Vector {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Vector, Vector) = default;
    friend constexpr bool operator<(Vector a, Vector b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }

    friend constexpr std::int64_t dot(Vector a, Vector b) {
        return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
    }

    /// Positive if `b` points to the right of `a`, as seen on the map.
    friend constexpr std::int64_t cross(Vector a, Vector b) {
        return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
    }

    /// Multiplies by a ratio, rounding toward zero.
    friend constexpr Vector scaled(Vector v, std::int64_t numerator, std::int64_t denominator) {
        return {static_cast<std::int32_t>(v.x * numerator / denominator),
                static_cast<std::int32_t>(v.y * numerator / denominator)};
    }
};

using Point = Vector<units_per_world>;
using FinePoint = Vector<fine_per_world>;

/// A 2D position in world units.
struct WorldPoint {
    double x = 0;
    double y = 0;
};

/// A 3D position in world units.
struct WorldVertex {
    double x = 0;
    double y = 0;
    double z = 0;
};

constexpr FinePoint to_fine(Point p) {
    return {to_fine(p.x), to_fine(p.y)};
}

constexpr Point to_units(FinePoint p) {
    return {to_units(p.x), to_units(p.y)};
}

constexpr WorldPoint to_world(Point p) {
    return {units_to_world(p.x), units_to_world(p.y)};
}

constexpr WorldPoint to_world(FinePoint p) {
    return {fine_to_world(p.x), fine_to_world(p.y)};
}

constexpr Point world_to_units(WorldPoint p) {
    return {world_to_units(p.x), world_to_units(p.y)};
}

constexpr FinePoint world_to_fine(WorldPoint p) {
    return {world_to_fine(p.x), world_to_fine(p.y)};
}

/// Gives the same result for either order of the arguments.
constexpr FinePoint midpoint_of(FinePoint a, FinePoint b) {
    return {(a.x + b.x) >> 1, (a.y + b.y) >> 1};
}

/// Square root, rounded to the nearest integer.
std::int64_t rounded_sqrt(std::int64_t value);

template <int PerWorld>
std::int32_t length_of(Vector<PerWorld> v) {
    return static_cast<std::int32_t>(rounded_sqrt(dot(v, v)));
}

/// Equivalent to `length_of(v) > length`, without the square root.
template <int PerWorld>
constexpr bool is_longer_than(Vector<PerWorld> v, std::int64_t length) {
    return length < 0 || dot(v, v) > length * (length + 1);
}

struct Segment {
    Point from;
    Point to;

    constexpr Point direction() const { return to - from; }
    /// Positive if `p` is to the right of the segment, which is inside for a polygon's edge; 0 if it is collinear.
    constexpr std::int64_t side_of(Point p) const { return cross(direction(), p - from); }

    /// The point `numerator / denominator` of the way along.
    FinePoint point_at(std::int64_t numerator, std::int64_t denominator) const;
    FinePoint nearest_to(Point p) const;
    bool is_nearer_than(Units distance, Point p) const;
};

/// Whether two segments cross at a point that is not an endpoint of either.
bool segments_cross(const Segment& a, const Segment& b);

/// One edge's contribution to the number of times that a closed boundary winds clockwise round `p`.
int winding_number(const Segment& edge, Point p);

struct Box {
    Point low;
    Point high;

    constexpr bool intersects(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    constexpr Box merged_with(const Box& other) const {
        // Avoids <algorithm>, which is slow to compile, since every file includes this header.
        const auto least = [](Units a, Units b) { return a < b ? a : b; };
        const auto most = [](Units a, Units b) { return a < b ? b : a; };
        return {{least(low.x, other.low.x), least(low.y, other.low.y)},
                {most(high.x, other.high.x), most(high.y, other.high.y)}};
    }
    constexpr Box expanded_by(Units reach) const { return {low - Point{reach, reach}, high + Point{reach, reach}}; }
};

constexpr Box bounds_of(const Segment& segment) {
    return Box{segment.from, segment.from}.merged_with({segment.to, segment.to});
}

/// A polygon's corners, clockwise on the map.
using Outline = std::span<const Point>;

constexpr Segment edge_of(Outline outline, Index edge) {
    return {outline[edge], outline[edge + 1 == count_of(outline) ? 0 : edge + 1]};
}

/// Fast point-in-polygon test for a convex outline. Points on the boundary count.
constexpr bool convex_contains(Outline outline, Point p) {
    std::int64_t last_x = outline.back().x - p.x;
    std::int64_t last_y = outline.back().y - p.y;
    for (const Point& corner : outline) {
        const std::int64_t x = corner.x - p.x;
        const std::int64_t y = corner.y - p.y;
        if (last_x * y < last_y * x) return false;
        last_x = x;
        last_y = y;
    }
    return true;
}

Box bounds_of(Outline outline);
/// The result is positive for a clockwise outline.
std::int64_t twice_the_area(Outline outline);
/// The mean of the corners, which is what Marathon calls the centre.
Point centre_of(Outline outline);
FinePoint fine_centre_of(Outline outline);
/// Collinear corners count as convex.
bool is_convex(Outline outline);
/// Point-in-polygon test that also handles the few concave polygons of real maps. Points on the boundary count.
bool contains(Outline outline, Point p);
bool is_near_an_edge(Point p, Outline outline, Units reach);
/// Whether two outlines share any area. Concave outlines may give a false positive, but never a false negative.
bool interiors_overlap(Outline a, Outline b);

}  // namespace talus
