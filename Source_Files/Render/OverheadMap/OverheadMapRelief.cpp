#include "Render/OverheadMap/OverheadMapRelief.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

constexpr int max_divisions = 24;
/// A piece that needs more contours is a cliff, and gets only shading.
constexpr int max_contours_in_a_piece = 48;

using Attribute = double ReliefPoint::*;

double hill_shade(const Surface& floor, FinePoint position) {
    // Gentle slopes must show, and cliffs must not glare.
    constexpr double contrast = 3;
    // The grade is measured over this distance, which softens the creases of a twisted floor.
    constexpr Fine reach = fine_per_world / 8;
    const auto grade_along = [&](FinePoint step) {
        return static_cast<double>(floor.height_at(position + step) - floor.height_at(position - step)) /
               (2 * reach);
    };
    const double east = grade_along({reach, 0});
    const double south = grade_along({0, reach});
    // The light is a little north of north-west, so that diagonal ramps show too.
    const double facing = (0.55 * east + 0.83 * south) / std::sqrt(1 + east * east + south * south);
    return 1 + 0.55 * std::tanh(contrast * facing);
}

ReliefPoint crossing_between(const ReliefPoint& a, const ReliefPoint& b, Attribute attribute, double value) {
    const double part = (value - a.*attribute) / (b.*attribute - a.*attribute);
    return {std::lerp(a.x, b.x, part), std::lerp(a.y, b.y, part), std::lerp(a.height, b.height, part),
            std::lerp(a.depth, b.depth, part), std::lerp(a.light, b.light, part)};
}

/// A polygon split where one attribute has a given value.
struct Cut {
    std::vector<ReliefPoint> below;
    std::vector<ReliefPoint> above;
    std::vector<ReliefPoint> crossings;
};

Cut cut(std::span<const ReliefPoint> corners, Attribute attribute, double value) {
    Cut parts;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const ReliefPoint& here = corners[i];
        const ReliefPoint& next = corners[(i + 1) % corners.size()];
        (here.*attribute < value ? parts.below : parts.above).push_back(here);
        if ((here.*attribute < value) == (next.*attribute < value)) continue;
        const ReliefPoint crossing = crossing_between(here, next, attribute, value);
        for (auto* list : {&parts.below, &parts.above, &parts.crossings}) list->push_back(crossing);
    }
    return parts;
}

class ReliefBuilder {
public:
    ReliefBuilder(const Polygon& polygon, std::span<const MediaState> medias, const ReliefDetail& detail)
        : polygon_(polygon), medias_(medias), detail_(detail) {}

    Relief build() {
        const Surface& floor = polygon_.floor.surface;
        const FinePoint hub = fine_centre_of(polygon_.corners);
        const bool is_curved = floor.is_curved() || polygon_.media_surface.is_curved();
        if (!is_curved && !floor.is_twisted()) {
            std::vector<ReliefPoint> corners;
            corners.reserve(polygon_.corners.size());
            for (const Point corner : polygon_.corners) corners.push_back(sample(to_fine(corner)));
            add_piece(corners);
            return std::move(relief_);
        }
        // Every sector from the centre is divided alike, so that they meet with no crack.
        const Box box = bounds_of(polygon_.corners);
        const double reach = units_to_world(length_of(box.high - box.low)) / 2;
        const int divisions =
            is_curved ? std::clamp(static_cast<int>(reach / detail_.sample_spacing) + 1, 2, max_divisions) : 1;
        for (Index i = 0; i < count_of(polygon_.corners); ++i)
            add_sector(hub, edge_of(polygon_.corners, i), divisions);
        return std::move(relief_);
    }

private:
    ReliefPoint sample(FinePoint position) const {
        const Surface& floor = polygon_.floor.surface;
        const Fine height = floor.height_at(position);
        const std::optional<Fine> media = media_height_at(polygon_, medias_, position);
        return {fine_to_world(position.x), fine_to_world(position.y), fine_to_world(height),
                media ? fine_to_world(*media - height) : -1, floor.is_level() ? 1 : hill_shade(floor, position)};
    }

    void add_sector(FinePoint hub, const Segment& edge, int divisions) {
        const FinePoint first = to_fine(edge.from) - hub;
        const FinePoint second = to_fine(edge.to) - hub;
        std::vector<ReliefPoint> inner{sample(hub)};
        for (int ring = 1; ring <= divisions; ++ring) {
            std::vector<ReliefPoint> outer;
            for (int i = 0; i <= ring; ++i)
                outer.push_back(sample(hub + scaled(first, ring - i, divisions) + scaled(second, i, divisions)));
            for (int i = 0; i < ring; ++i) {
                add_piece(std::array{inner[i], outer[i], outer[i + 1]});
                if (i > 0) add_piece(std::array{inner[i - 1], outer[i], inner[i]});
            }
            inner = std::move(outer);
        }
    }

    /// Adds a convex piece across which height and depth are linear.
    void add_piece(std::span<const ReliefPoint> corners) {
        Cut shore = cut(corners, &ReliefPoint::depth, 0);
        if (shore.crossings.size() == 2) relief_.shores.push_back({shore.crossings[0], shore.crossings[1]});
        if (!shore.above.empty()) relief_.patches.push_back({std::move(shore.above), true});
        if (shore.below.empty()) return;
        add_contours(shore.below);
        relief_.patches.push_back({std::move(shore.below), false});
    }

    void add_contours(std::span<const ReliefPoint> corners) {
        const auto [lowest, highest] = std::ranges::minmax_element(corners, {}, &ReliefPoint::height);
        const auto first = static_cast<int>(std::floor(lowest->height / detail_.contour_interval + 0.5));
        const auto end = static_cast<int>(std::floor(highest->height / detail_.contour_interval + 0.5));
        if (end - first > max_contours_in_a_piece) return;
        for (int level = first; level < end; ++level) {
            const Cut contour = cut(corners, &ReliefPoint::height, (level + 0.5) * detail_.contour_interval);
            if (contour.crossings.size() == 2)
                relief_.contours.push_back({contour.crossings[0], contour.crossings[1]});
        }
    }

    const Polygon& polygon_;
    std::span<const MediaState> medias_;
    ReliefDetail detail_;
    Relief relief_;
};

}  // namespace

Relief relief_of(const Polygon& polygon, std::span<const MediaState> medias, const ReliefDetail& detail) {
    return ReliefBuilder(polygon, medias, detail).build();
}

}  // namespace talus
