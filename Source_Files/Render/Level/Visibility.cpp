#include "Render/Level/Visibility.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "Map/PolygonTree.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

constexpr ClipWindow all_round{-2, 2};
/// A camera this near to a portal counts as being in the polygons on both sides.
constexpr Units on_the_line = 2;

double direction_of(double ahead, double rightward) {
    const double size = std::abs(ahead) + std::abs(rightward);
    return size == 0 ? 0 : std::copysign(1 - ahead / size, rightward);
}

ClipWindow field_of_view(const Camera& camera, double aspect) {
    // The screen corners farthest from the horizon span the widest range of directions.
    const double ahead = std::cos(camera.pitch) - camera.half_height * std::abs(std::sin(camera.pitch));
    const double half = direction_of(ahead, 1.01 * camera.half_width(aspect));
    return ahead > 0 ? ClipWindow{-half, half} : all_round;
}

/// Inserts a window into a sorted list, merging it with those that it touches.
void merge_into(std::vector<ClipWindow>& windows, ClipWindow added) {
    const auto first = std::ranges::find_if(windows, [&](const ClipWindow& w) { return w.right >= added.left; });
    const auto last = std::find_if(first, windows.end(), [&](const ClipWindow& w) { return w.left > added.right; });
    if (first != last) added = {std::min(added.left, first->left), std::max(added.right, (last - 1)->right)};
    windows.insert(windows.erase(first, last), added);
}

}  // namespace

Visibility::Visibility(const Level& level, Overlaps overlaps)
    : overlapping_(level.polygons.size()), views_(level.polygons.size()) {
    if (overlaps == Overlaps::ignore) return;
    const PolygonTree tree(level);
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Outline outline = level.polygons[i].corners;
        for (const Index other : tree.near(bounds_of(outline))) {
            // The tree leaves out detached polygons, so those must record both halves of their pairs.
            if (other == i || (other < i && !level.polygons[i].detached)) continue;
            if (!interiors_overlap(outline, level.polygons[other].corners)) continue;
            overlapping_[i].push_back(other);
            overlapping_[other].push_back(i);
        }
    }
}

void Visibility::update(const Level& level, const Camera& camera, double aspect) {
    assert(level.polygons.size() == views_.size() && is_index_of(camera.polygon, views_));
    for (const Index polygon : visible_) views_[polygon].seen.clear();
    visible_.clear();
    queue_.clear();
    camera_ = camera;
    ahead_ = {std::cos(camera.yaw), std::sin(camera.yaw)};

    start_at_eye(level, field_of_view(camera, aspect));
    // Breadth first, so that a polygon's windows are mostly merged before they are propagated.
    for (Index next = 0; next < count_of(queue_); ++next) propagate(level, queue_[next]);
}

bool Visibility::needs_clipping(Index polygon) const {
    return std::ranges::any_of(overlapping_[polygon], [this](Index other) { return !views_[other].seen.empty(); });
}

void Visibility::start_at_eye(const Level& level, ClipWindow view) {
    const Point eye = world_to_units({camera_.x, camera_.y});
    add_window(camera_.polygon, view);
    for (Index next = 0; next < count_of(queue_); ++next) {
        const Polygon& polygon = level.polygons[queue_[next]];
        for (Index i = 0; i < count_of(polygon.edges); ++i) {
            if (is_see_through(level, polygon.edges[i]) &&
                edge_of(polygon.corners, i).is_nearer_than(on_the_line, eye)) {
                add_window(polygon.edges[i].neighbour, view);
            }
        }
    }
}

void Visibility::add_window(Index polygon, ClipWindow window) {
    if (window.left >= window.right) return;
    View& view = views_[polygon];
    // Only new directions are followed, so the walk ends even in a malformed level.
    const auto covers = [&](const ClipWindow& old) { return old.left <= window.left && old.right >= window.right; };
    if (std::ranges::any_of(view.seen, covers)) return;
    if (view.seen.empty()) visible_.push_back(polygon);
    if (view.pending.empty()) queue_.push_back(polygon);
    merge_into(view.seen, window);
    merge_into(view.pending, window);
}

void Visibility::propagate(const Level& level, Index polygon) {
    propagating_ = views_[polygon].pending;
    views_[polygon].pending.clear();
    const Polygon& here = level.polygons[polygon];
    for (Index i = 0; i < count_of(here.edges); ++i) {
        if (!is_see_through(level, here.edges[i])) continue;
        const Segment edge = edge_of(here.corners, i);
        const WorldPoint from = to_world(edge.from);
        const bool faces_eye =
            edge.direction().x * (camera_.y - from.y) > edge.direction().y * (camera_.x - from.x);
        if (!faces_eye) continue;

        const double left = direction_to(edge.from);
        const double right = direction_to(edge.to);
        const bool passes_behind = left > right + 1;
        const Index neighbour = here.edges[i].neighbour;
        for (const ClipWindow& window : propagating_) {
            add_window(neighbour,
                       {std::max(window.left, left), passes_behind ? window.right : std::min(window.right, right)});
            if (passes_behind) add_window(neighbour, {window.left, std::min(window.right, right)});
        }
    }
}

double Visibility::direction_to(Point point) const {
    const double dx = units_to_world(point.x) - camera_.x;
    const double dy = units_to_world(point.y) - camera_.y;
    return direction_of(dx * ahead_.x + dy * ahead_.y, dy * ahead_.x - dx * ahead_.y);
}

}  // namespace talus
