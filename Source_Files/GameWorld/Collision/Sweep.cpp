#include "GameWorld/Collision/Sweep.h"

#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

/// A shot that only grazes a seam, to within the rounding of its line, goes on.
constexpr Fine graze = 2;

bool has_see_through(const Level& level, const Line& line) {
    const auto has_one = [&](Index side) {
        return side != none && level.sides[side].transparent_texture.texture.exists();
    };
    return has_one(line.sides[0]) || has_one(line.sides[1]);
}

/// The first floor, ceiling or liquid on a stretch that lies within one polygon.
Impact first_surface(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& from,
                     const FineVertex& to) {
    HitKind struck = HitKind::nothing;
    SegmentFraction soonest = whole_segment;
    const auto test = [&](HitKind kind, const Surface& surface, Fine shift, bool from_above) {
        const std::optional<SegmentFraction> crossing =
            surface.first_crossing({from.place, from.z - shift}, {to.place, to.z - shift}, from_above);
        if (!crossing || (struck != HitKind::nothing && *crossing >= soonest)) return;
        struck = kind;
        soonest = *crossing;
    };
    test(HitKind::floor, polygon.floor.surface, -graze, true);
    test(HitKind::ceiling, polygon.ceiling.surface, graze, false);
    if (polygon.media != none && !medias.empty()) {
        test(HitKind::media, polygon.media_surface, medias[polygon.media].level,
             !is_under_media(polygon, medias, from));
    }
    return {struck, interpolate_vertex(from, to, soonest)};
}

HitKind surface_at_end(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& end,
                       bool started_under) {
    if (end.z < polygon.floor.surface.height_at(end.place)) return HitKind::floor;
    if (end.z > polygon.ceiling.surface.height_at(end.place)) return HitKind::ceiling;
    return !medias.empty() && polygon.media != none && is_under_media(polygon, medias, end) != started_under
               ? HitKind::media
               : HitKind::nothing;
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

Impact sweep(const Level& level, std::span<const MediaState> medias, Index polygon, const FineVertex& from,
             const FineVertex& to, SweepOptions rules) {
    const bool exact = level.slope_settings.exact_projectiles || rules.is_always_exact;
    const Segment path{to_units(from.place), to_units(to.place)};
    const bool started_under = is_under_media(level.polygons[polygon], medias, from);
    if (rules.ignores_liquids) medias = {};
    const auto burst = [exact, &from, first = polygon](HitKind surface, const FineVertex& point, Index in,
                                                       Index edge = none, Index side = none) {
        return exact || surface == HitKind::nothing
                   ? Impact{surface, point, in, edge, side, point}
                   : Impact{surface, from, first, in == first ? edge : none, side, point};
    };

    FineVertex entry = from;
    for (Index entered = 0; entered <= count_of(level.polygons); ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index edge = path.from == path.to ? none : exit_edge(here, path);
        const FineVertex exit =
            edge == none
                ? to
                : interpolate_vertex(from, to, crossing_of(edge_of(here.corners, edge), from.place, to.place));
        if (exact) {
            const Impact impact = first_surface(here, medias, entry, exit);
            if (impact.surface != HitKind::nothing) return burst(impact.surface, impact.point, polygon);
        }
        if (edge == none)
            return burst(exact ? HitKind::nothing : surface_at_end(here, medias, to, started_under), to, polygon);
        if (meets_wall(level, here, here.edges[edge], exit, rules.is_stopped_by_textures))
            return burst(HitKind::wall, exit, polygon, edge, here.edges[edge].side);
        polygon = here.edges[edge].neighbour;
        entry = exit;
    }
    return burst(HitKind::wall, entry, polygon);
}

}  // namespace talus
