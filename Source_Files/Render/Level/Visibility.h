// Finds the polygons in view by walking through open lines, in plan.
//
// Left and right limits are enough. Each compass direction crosses one chain of convex polygons, so once every
// polygon is cut to the directions in which it is seen, none overlaps another, and the depth buffer settles the
// rest.
#pragma once

#include <span>
#include <vector>

#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// A range of directions from the eye. A direction is a number that grows from -2, behind, through -1, left, and 0,
/// ahead, to 2: cheaper than an angle, and in the same order. The fragment shader computes it too.
struct ClipWindow {
    double left = 0;
    double right = 0;
};

class Visibility {
public:
    /// Finding the polygons that overlap takes time, and only `needs_clipping` uses them.
    enum class Overlaps : std::uint8_t { find, ignore };

    explicit Visibility(const Level& level, Overlaps overlaps = Overlaps::find);

    /// `aspect` is the view's width over its height.
    void update(const Level& level, const Camera& camera, double aspect);

    /// Roughly from near to far.
    std::span<const Index> polygons() const { return visible_; }
    /// In order, and apart from each other.
    std::span<const ClipWindow> clip_windows_of(Index polygon) const { return views_[polygon].seen; }
    /// Whether it shares ground with another visible polygon, and so must be cut to its wedges. Most never do.
    bool needs_clipping(Index polygon) const;

private:
    struct View {
        std::vector<ClipWindow> seen;
        /// Seen, and not yet followed into the neighbours.
        std::vector<ClipWindow> pending;
    };

    void reach(Index polygon, ClipWindow wedge);
    void look_through(const Level& level, Index polygon);
    void start_at_eye(const Level& level, ClipWindow view);
    double direction_to(Point point) const;

    std::vector<std::vector<Index>> overlapping_;
    std::vector<View> views_;
    std::vector<Index> visible_;
    std::vector<Index> queue_;
    std::vector<ClipWindow> following_;
    Camera camera_;
    WorldPoint ahead_;
};

}  // namespace talus
