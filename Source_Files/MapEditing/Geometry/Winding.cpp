#include "MapEditing/Geometry/Winding.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

/// Size of the cells on a curve, in WU. A large polygon gets larger ones.
constexpr double curve_spacing = 0.125;
constexpr int max_rings = 32;

/// Adds the triangle from `hub` to `edge`, cut into `rings` squared smaller ones.
void add_wedge(WorldPoint hub, const Segment& edge, int rings, std::vector<Winding>& windings) {
    const auto at = [&](int ring, int step) {
        const double along = ring == 0 ? 0 : static_cast<double>(step) / ring;
        return point_between(hub, point_between(to_world(edge.from), to_world(edge.to), along),
                             static_cast<double>(ring) / rings);
    };
    for (int ring = 1; ring <= rings; ++ring) {
        for (int step = 0; step < ring; ++step) {
            windings.push_back({at(ring - 1, step), at(ring, step), at(ring, step + 1)});
            if (step > 0) windings.push_back({at(ring - 1, step - 1), at(ring, step), at(ring - 1, step)});
        }
    }
}

struct Clipped {
    Winding kept;
    std::vector<WorldPoint> crossings;
};

Clipped clip(const Winding& winding, const ScalarField& field) {
    Clipped result;
    if (winding.empty()) return result;
    WorldPoint last = winding.back();
    double before = field(last);
    for (const WorldPoint corner : winding) {
        const double here = field(corner);
        if ((before < 0) != (here < 0)) {
            result.crossings.push_back(point_between(last, corner, before / (before - here)));
            result.kept.push_back(result.crossings.back());
        }
        if (here >= 0) result.kept.push_back(corner);
        last = corner;
        before = here;
    }
    return result;
}

}  // namespace

double height_of(const Surface& surface, WorldPoint p) {
    return fine_to_world(surface.height_at(world_to_fine(p)));
}

double distance_between(WorldPoint a, WorldPoint b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

WorldPoint point_between(WorldPoint a, WorldPoint b, double fraction) {
    return {a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction};
}

Winding winding_of(Outline outline) {
    Winding whole;
    whole.reserve(outline.size());
    for (const Point corner : outline) whole.push_back(to_world(corner));
    return whole;
}

std::vector<Winding> planar_windings(Outline outline, std::initializer_list<const Surface*> surfaces) {
    const bool is_curved = std::ranges::any_of(surfaces, std::mem_fn(&Surface::is_curved));
    const bool is_twisted = std::ranges::any_of(surfaces, std::mem_fn(&Surface::is_twisted));
    if (!is_curved && !is_twisted) return {winding_of(outline)};

    const Box box = bounds_of(outline);
    const double radius = units_to_world(length_of(box.high - box.low)) / 2;
    const int rings = is_curved ? std::clamp(static_cast<int>(radius / curve_spacing), 2, max_rings) : 1;
    std::vector<Winding> windings;
    for (Index i = 0; i < count_of(outline); ++i)
        add_wedge(to_world(fine_centre_of(outline)), edge_of(outline, i), rings, windings);
    return windings;
}

Winding clip_winding(const Winding& winding, const ScalarField& field) {
    return clip(winding, field).kept;
}

std::optional<std::array<WorldPoint, 2>> zero_contour(const Winding& winding, const ScalarField& field) {
    const std::vector<WorldPoint> crossings = clip(winding, field).crossings;
    if (crossings.size() != 2) return std::nullopt;
    return std::array{crossings[0], crossings[1]};
}

double area_of(const Winding& winding) {
    double twice = 0;
    for (std::size_t i = 0; i < winding.size(); ++i) {
        const WorldPoint next = winding[(i + 1) % winding.size()];
        twice += winding[i].x * next.y - next.x * winding[i].y;
    }
    return std::abs(twice) / 2;
}

WorldPoint midpoint_of(const Winding& winding) {
    WorldPoint middle;
    for (const WorldPoint corner : winding)
        middle = {middle.x + corner.x / count_of(winding), middle.y + corner.y / count_of(winding)};
    return middle;
}

}  // namespace talus
