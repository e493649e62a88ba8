#include "GameWorld/Collision/Sweep.h"

#include "GameWorld/Collision/Traverse.h"

namespace talus {
namespace {

/// A shot that only grazes a seam, to within the rounding of its line, goes on.
constexpr Fine graze = 2;

bool has_see_through(const Level& level, const Line& line) {
    const auto has_one = [&](Index side) { return side != none && level.sides[side].see_through.texture.exists(); };
    return has_one(line.sides[0]) || has_one(line.sides[1]);
}

/// The first floor, ceiling or liquid on a stretch that lies within one polygon.
Impact first_surface(const Polygon& polygon, std::span<const LiquidState> liquids, const FineVertex& from,
                     const FineVertex& to) {
    Struck struck = Struck::nothing;
    Progress soonest = whole_way;
    const auto test = [&](Struck kind, const Surface& surface, Fine shift, bool from_above) {
        const std::optional<Progress> crossing =
            surface.first_crossing({from.place, from.z - shift}, {to.place, to.z - shift}, from_above);
        if (!crossing || (struck != Struck::nothing && *crossing >= soonest)) return;
        struck = kind;
        soonest = *crossing;
    };
    test(Struck::floor, polygon.floor.surface, -graze, true);
    test(Struck::ceiling, polygon.ceiling.surface, graze, false);
    if (polygon.liquid != none && !liquids.empty()) {
        test(Struck::liquid, polygon.liquid_surface, liquids[polygon.liquid].level,
             !is_under_liquid(polygon, liquids, from));
    }
    return {struck, vertex_between(from, to, soonest)};
}

Struck surface_at_end(const Polygon& polygon, std::span<const LiquidState> liquids, const FineVertex& end,
                      bool started_under) {
    if (end.z < polygon.floor.surface.height_at(end.place)) return Struck::floor;
    if (end.z > polygon.ceiling.surface.height_at(end.place)) return Struck::ceiling;
    return !liquids.empty() && polygon.liquid != none && is_under_liquid(polygon, liquids, end) != started_under
               ? Struck::liquid
               : Struck::nothing;
}

/// A solid line with no see-through texture, or a real step in the floor or the ceiling that the point is not clear
/// of.
bool meets_wall(const Level& level, const Polygon& near, const Edge& edge, const FineVertex& point,
                bool is_stopped_by_textures) {
    if (edge.neighbour == none) return true;
    const Line& line = level.lines[edge.line];
    if (stops_every_shot(level, line) || (is_stopped_by_textures && has_see_through(level, line))) return true;
    const Polygon& far = level.polygons[edge.neighbour];
    return (step_between(near.floor, far.floor, point.place) > 0 &&
            point.z < far.floor.surface.height_at(point.place)) ||
           (step_between(near.ceiling, far.ceiling, point.place) < 0 &&
            point.z > far.ceiling.surface.height_at(point.place));
}

}  // namespace

bool stops_every_shot(const Level& level, const Line& line) {
    return line.solid && (line.follows_platform || !has_see_through(level, line));
}

Impact sweep(const Level& level, std::span<const LiquidState> liquids, Index polygon, const FineVertex& from,
             const FineVertex& to, SweepRules rules) {
    const bool exact = level.slope_rules.exact_projectiles || rules.is_always_exact;
    const Segment path{to_units(from.place), to_units(to.place)};
    const bool started_under = is_under_liquid(level.polygons[polygon], liquids, from);
    if (rules.ignores_liquids) liquids = {};
    const auto burst = [exact, &from, first = polygon](Struck surface, const FineVertex& point, Index in,
                                                       Index edge = none, Index side = none) {
        return exact || surface == Struck::nothing
                   ? Impact{surface, point, in, edge, side, point}
                   : Impact{surface, from, first, in == first ? edge : none, side, point};
    };

    FineVertex entry = from;
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index edge = path.from == path.to ? none : exit_edge(here, path);
        const FineVertex exit =
            edge == none ? to
                         : vertex_between(from, to, crossing_of(edge_of(here.corners, edge), from.place, to.place));
        if (exact) {
            const Impact impact = first_surface(here, liquids, entry, exit);
            if (impact.surface != Struck::nothing) return burst(impact.surface, impact.point, polygon);
        }
        if (edge == none)
            return burst(exact ? Struck::nothing : surface_at_end(here, liquids, to, started_under), to, polygon);
        if (meets_wall(level, here, here.edges[edge], exit, rules.is_stopped_by_textures))
            return burst(Struck::wall, exit, polygon, edge, here.edges[edge].side);
        polygon = here.edges[edge].neighbour;
        entry = exit;
    }
    return burst(Struck::wall, entry, polygon);
}

}  // namespace talus
