#include "MapEditing/Shaping/Drag.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <utility>

#include "Core/Vec3.h"
#include "GameWorld/Collision/Limits.h"
#include "Map/Junction.h"
#include "MapEditing/Shaping/Shaping.h"

namespace talus::editor {

std::vector<Grip> grips_of(const PendingEdit& edit, Index target) {
    const Outline outline = edit.outline_of(edit.targets[target]);
    const std::vector<double> heights = edit.heights_of(edit.targets[target]);
    const std::vector<Arch>& arches = edit.targets[target].slope.shape.arches;
    const Equation equation = edit.equation_of(edit.targets[target]);
    const auto bulge_at = [&](const WorldVertex& v) {
        return equation.at({v.x, v.y}) + rise_of(arches, {v.x, v.y});
    };
    const auto corner = [&](Index i) {
        return WorldVertex{to_world(outline[i]).x, to_world(outline[i]).y, heights[i]};
    };
    std::vector<Grip> grips;
    for (Index i = 0; i < count_of(outline); ++i) {
        const WorldVertex from = corner(i);
        const WorldVertex to = corner((i + 1) % count_of(outline));
        WorldVertex middle = to_vertex((to_vec3(from) + to_vec3(to)) * 0.5);
        middle.z += bulge_at(middle) - (bulge_at(from) + bulge_at(to)) / 2;
        grips.push_back({Grip::Kind::corner, target, i, from});
        grips.push_back({Grip::Kind::edge, target, i, middle});
    }
    return grips;
}

Drag::Drag(PendingEdit start, const Grip& grip, bool moves_neighbours)
    : start_(std::move(start)),
      grip_(grip),
      moves_neighbours_(moves_neighbours && grip.kind != Grip::Kind::whole && start_.pose() == 0) {
    for (Index p = 0; p < count_of(start_.targets); ++p) {
        const PendingEdit::Target& target = start_.targets[p];
        const Outline outline = start_.outline_of(target);
        const std::vector<double> heights = start_.heights_of(target);
        for (Index i = 0; i < count_of(outline); ++i) {
            const bool is_edges_end = grip.kind == Grip::Kind::edge && i == (grip.corner + 1) % count_of(outline);
            if (grip.kind == Grip::Kind::whole || (p == grip.target && (i == grip.corner || is_edges_end)))
                anchors_.push_back({target.polygon, outline[i],
                                    start_.sloped().level().polygons[target.polygon].edges[i].point, heights[i]});
            if (p == grip.target && i == grip.corner) start_height_ = heights[i];
        }
    }
    assert(!anchors_.empty());
    if (moves_neighbours_) add_neighbours();
    find_snaps();
}

void Drag::add_neighbours() {
    const std::vector<Junction> junctions = find_junctions(start_.sloped().level());
    for (const Anchor& anchor : anchors_) {
        for (const Index other : junctions[anchor.point].polygons) {
            const double step = start_.sloped().height_at({other, start_.kind()}, anchor.place) - anchor.height;
            if (start_.sloped().has({other, start_.kind()}) && !start_.holds(other) &&
                std::abs(step) <= fine_to_world(seam_tolerance))
                start_.add(other);
        }
    }
}

void Drag::find_snaps() {
    const SlopedLevel& sloped = start_.sloped();
    const std::vector<Polygon>& polygons = sloped.level().polygons;
    const SurfaceKind kind = start_.kind();
    std::multimap<Index, const Anchor*> by_point;
    for (const Anchor& anchor : anchors_) by_point.emplace(anchor.point, &anchor);
    for (Index other = 0; other < count_of(polygons); ++other) {
        if (!sloped.has({other, kind}) || (grip_.kind == Grip::Kind::whole && start_.holds(other))) continue;
        for (const Edge& edge : polygons[other].edges) {
            for (auto [at, end] = by_point.equal_range(edge.point); at != end; ++at) {
                const Anchor& anchor = *at->second;
                const double rise = sloped.height_at({other, kind}, anchor.place) - anchor.height;
                if (!start_.holds(other) || std::abs(rise) > vertex_tolerance)
                    snaps_.push_back({rise, {other, kind}});
            }
        }
    }
    const Anchor& first = anchors_.front();
    if (kind != SurfaceKind::media) {
        const SurfaceId opposite{first.polygon,
                                 kind == SurfaceKind::floor ? SurfaceKind::ceiling : SurfaceKind::floor};
        snaps_.push_back({sloped.height_at(opposite, first.place) - first.height, opposite});
    }
    snaps_.push_back({});
    if (grip_.kind == Grip::Kind::whole) return;
    for (const double height : start_.heights_of(start_.targets[grip_.target]))
        snaps_.push_back({height - first.height, {first.polygon, kind}});
}

Snap Drag::snapped(double rise, double grid, double reach) const {
    const auto nearest = std::ranges::min_element(snaps_, [rise](const Snap& a, const Snap& b) {
        return std::abs(a.rise - rise) < std::abs(b.rise - rise) - 1e-9;
    });
    if (std::abs(nearest->rise - rise) <= reach) return *nearest;
    return {grid > 0 ? std::round((start_height_ + rise) / grid) * grid - start_height_ : rise};
}

bool Drag::tilts() const {
    const Polygon& polygon = start_.sloped().level().polygons[start_.targets[grip_.target].polygon];
    constexpr std::size_t quadrilateral = 4;
    const bool is_lone_quadrilateral = start_.targets.size() == 1 && polygon.corners.size() == quadrilateral &&
                                       !is_curved(start_.equation_of(start_.targets.front()));
    return grip_.kind == Grip::Kind::edge && !moves_neighbours_ &&
           !start_.holds(polygon.edges[grip_.corner].neighbour) && !is_lone_quadrilateral;
}

PendingEdit Drag::raised_by(double rise) const {
    PendingEdit edit = start_;
    if (rise == 0) return edit;
    if (grip_.kind == Grip::Kind::whole) {
        raise(edit, rise);
    } else if (tilts()) {
        const Segment edge = edge_of(edit.outline_of(edit.targets[grip_.target]), grip_.corner);
        std::int64_t farthest = 1;
        for (const Point corner : edit.corners()) farthest = std::max(farthest, edge.side_of(corner));
        // z = rise·(1 − side / farthest), where the side is a cross product in map units.
        const double k = rise * units_per_world / static_cast<double>(farthest);
        const Equation plane =
            Equation{k * edge.direction().y, -k * edge.direction().x, rise}.with_origin(to_world(edge.from));
        for (PendingEdit::Target& target : edit.targets) edit.add_plane(target, plane);
    } else {
        for (const Anchor& anchor : anchors_) move_corner(edit, anchor.place, anchor.height, anchor.height + rise);
    }
    return edit;
}

}  // namespace talus::editor
