#include "Core/Geometry.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace talus {
namespace {

struct Extent {
    std::int64_t low = std::numeric_limits<std::int64_t>::max();
    std::int64_t high = std::numeric_limits<std::int64_t>::min();
};

Extent extent_across(const Segment& edge, Outline outline) {
    Extent extent;
    for (const Point corner : outline) {
        extent.low = std::min(extent.low, edge.side_of(corner));
        extent.high = std::max(extent.high, edge.side_of(corner));
    }
    return extent;
}

bool an_edge_separates(Outline a, Outline b) {
    for (Index i = 0; i < count_of(a); ++i) {
        const Segment edge = edge_of(a, i);
        if (edge.from == edge.to) continue;
        const Extent first = extent_across(edge, a);
        const Extent second = extent_across(edge, b);
        if (first.high <= second.low || second.high <= first.low) return true;
    }
    return false;
}

Point sum_of(Outline outline) {
    Point sum;
    for (const Point corner : outline) sum = sum + corner;
    return sum;
}

bool straddles(const Segment& line, const Segment& other) {
    const std::int64_t first = line.side_of(other.from);
    const std::int64_t second = line.side_of(other.to);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

}  // namespace

std::int64_t rounded_sqrt(std::int64_t value) {
    assert(value >= 0);
    // IEEE 754 square roots are correctly rounded on every processor, so below this value the result is exact.
    constexpr std::int64_t surely_exact = std::int64_t{1} << 49;
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)) + 0.5);  // NOLINT(*-roundings)
    if (value < surely_exact) return root;
    while (root * root - root >= value) --root;
    while (root * root + root < value) ++root;
    return root;
}

FinePoint Segment::point_at(std::int64_t numerator, std::int64_t denominator) const {
    if (denominator == 0) return to_fine(from);
    return to_fine(from) + scaled(to_fine(direction()), numerator, denominator);
}

FinePoint Segment::nearest_to(Point p) const {
    const std::int64_t whole = dot(direction(), direction());
    return point_at(std::clamp<std::int64_t>(dot(direction(), p - from), 0, whole), whole);
}

bool Segment::is_nearer_than(Units distance, Point p) const {
    if (!bounds_of(*this).expanded_by(distance).intersects({p, p})) return false;
    const FinePoint offset = to_fine(p) - nearest_to(p);
    return dot(offset, offset) < std::int64_t{to_fine(distance)} * to_fine(distance);
}

bool segments_cross(const Segment& a, const Segment& b) {
    return straddles(a, b) && straddles(b, a);
}

Box bounds_of(Outline outline) {
    assert(!outline.empty());
    Box box{outline.front(), outline.front()};
    for (const Point corner : outline) box = box.merged_with({corner, corner});
    return box;
}

std::int64_t twice_the_area(Outline outline) {
    std::int64_t sum = 0;
    for (Index i = 0; i < count_of(outline); ++i) sum += cross(edge_of(outline, i).from, edge_of(outline, i).to);
    return sum;
}

Point centre_of(Outline outline) {
    return scaled(sum_of(outline), 1, count_of(outline));
}

FinePoint fine_centre_of(Outline outline) {
    return scaled(to_fine(sum_of(outline)), 1, count_of(outline));
}

bool is_convex(Outline outline) {
    for (Index i = 0; i < count_of(outline); ++i) {
        if (extent_across(edge_of(outline, i), outline).low < 0) return false;
    }
    return true;
}

int winding_number(const Segment& edge, Point p) {
    if (edge.from.y <= p.y && edge.to.y > p.y) return edge.side_of(p) > 0 ? 1 : 0;
    return edge.from.y > p.y && edge.to.y <= p.y && edge.side_of(p) < 0 ? -1 : 0;
}

bool contains(Outline outline, Point p) {
    int winding = 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        if (edge.side_of(p) == 0 && dot(p - edge.from, p - edge.to) <= 0) return true;
        winding += winding_number(edge, p);
    }
    return winding != 0;
}

bool is_near_an_edge(Point p, Outline outline, Units reach) {
    for (Index i = 0; i < count_of(outline); ++i) {
        if (edge_of(outline, i).is_nearer_than(reach, p)) return true;
    }
    return false;
}

bool interiors_overlap(Outline a, Outline b) {
    return !an_edge_separates(a, b) && !an_edge_separates(b, a);
}

}  // namespace talus
