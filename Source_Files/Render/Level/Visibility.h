// Portal visibility: finds the polygons in view by walking through transparent lines, in 2D.
//
// Left and right limits are enough. Each compass direction crosses one chain of convex polygons, so once every
// polygon is clipped to the directions in which it is seen, none overlaps another, and the depth buffer does the
// rest.
#pragma once

#include <span>
#include <vector>

#include "Map/Level.h"
#include "Render/Scene/Camera.h"

namespace talus {

/// A range of compass directions from the camera. A direction is a pseudo-angle: -2 is behind, -1 left, 0 ahead, 1
/// right and 2 behind again. Back ends compute the same number for each pixel.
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

    /// The visible polygons, roughly from near to far.
    std::span<const Index> polygons() const { return visible_; }
    /// The directions in which a polygon is seen, sorted and disjoint. Empty if it is not visible.
    std::span<const ClipWindow> clip_windows_of(Index polygon) const { return views_[polygon].seen; }
    /// Whether the polygon overlaps another visible one on the map, and so must be clipped to its windows.
    bool needs_clipping(Index polygon) const;

private:
    struct View {
        std::vector<ClipWindow> seen;
        /// Windows not yet propagated to the neighbours.
        std::vector<ClipWindow> pending;
    };

    void add_window(Index polygon, ClipWindow window);
    void propagate(const Level& level, Index polygon);
    void start_at_eye(const Level& level, ClipWindow view);
    double direction_to(Point point) const;

    std::vector<std::vector<Index>> overlapping_;
    std::vector<View> views_;
    std::vector<Index> visible_;
    std::vector<Index> queue_;
    std::vector<ClipWindow> propagating_;
    Camera camera_;
    glm::dvec2 ahead_{};
};

}  // namespace talus
