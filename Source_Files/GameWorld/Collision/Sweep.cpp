#include "GameWorld/Collision/Sweep.h"

#include "GameWorld/Collision/LineWalk.h"

namespace talus {
namespace {

/// A ray that touches a surface only to within this rounding error passes it.
constexpr Fine sweep_tolerance = 2;

bool has_transparent_texture(const Level& level, const Line& line) {
    const auto has_one = [&](Index side) {
        return side != none && level.sides[side].transparent_texture.texture.exists();
    };
    return has_one(line.sides[0]) || has_one(line.sides[1]);
}

/// The first floor, ceiling or media that a segment within one polygon hits.
Impact first_surface(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& from,
                     const FineVertex& to) {
    HitKind hit = HitKind::nothing;
    SegmentFraction soonest = whole_segment;
    const auto test = [&](HitKind kind, const Surface& surface, Fine shift, bool from_above) {
        const std::optional<SegmentFraction> crossing =
            surface.first_crossing({from.place, from.z - shift}, {to.place, to.z - shift}, from_above);
        if (!crossing || (hit != HitKind::nothing && *crossing >= soonest)) return;
        hit = kind;
        soonest = *crossing;
    };
    test(HitKind::floor, polygon.floor.surface, -sweep_tolerance, true);
    test(HitKind::ceiling, polygon.ceiling.surface, sweep_tolerance, false);
    if (polygon.media != none && !medias.empty()) {
        test(HitKind::media, polygon.media_surface, medias[polygon.media].level,
             !is_under_media(polygon, medias, from));
    }
    return {hit, interpolate_vertex(from, to, soonest)};
}

HitKind surface_at_end(const Polygon& polygon, std::span<const MediaState> medias, const FineVertex& end,
                       bool started_under) {
    if (end.z < polygon.floor.surface.height_at(end.place)) return HitKind::floor;
    if (end.z > polygon.ceiling.surface.height_at(end.place)) return HitKind::ceiling;
    return !medias.empty() && polygon.media != none && is_under_media(polygon, medias, end) != started_under
               ? HitKind::media
               : HitKind::nothing;
}

/// Whether a ray that crosses an edge at `point` hits a wall, or the face of a floor or ceiling step.
bool meets_wall(const Level& level, const Polygon& near, const Edge& edge, const FineVertex& point,
                bool is_stopped_by_textures) {
    if (edge.neighbour == none) return true;
    const Line& line = level.lines[edge.line];
    if (stops_every_shot(level, line) || (is_stopped_by_textures && has_transparent_texture(level, line)))
        return true;
    const Polygon& far = level.polygons[edge.neighbour];
    return (step_between(near.floor, far.floor, point.place) > 0 &&
            point.z < far.floor.surface.height_at(point.place)) ||
           (step_between(near.ceiling, far.ceiling, point.place) < 0 &&
            point.z > far.ceiling.surface.height_at(point.place));
}

}  // namespace

bool stops_every_shot(const Level& level, const Line& line) {
    return line.solid && (line.follows_platform || !has_transparent_texture(level, line));
}

Impact sweep(const Level& level, std::span<const MediaState> medias, Index polygon, const FineVertex& from,
             const FineVertex& to, SweepOptions options) {
    const bool exact = level.slope_settings.exact_projectiles || options.is_always_exact;

    const bool started_under = is_under_media(level.polygons[polygon], medias, from);
    if (options.ignores_media) medias = {};
    const auto make_impact = [exact, &from, first = polygon](HitKind surface, const FineVertex& point, Index in,
                                                             Index edge = none, Index side = none) {
        return exact || surface == HitKind::nothing
                   ? Impact{surface, point, in, edge, side, point}
                   : Impact{surface, from, first, in == first ? edge : none, side, point};
    };

    FineVertex entry = from;
    std::optional<Impact> result;
    const WalkEnd end = walk_line(level, polygon, from.place, to.place, [&](Index in, Index edge) {
        const Polygon& here = level.polygons[in];
        const FineVertex exit =
            edge == none
                ? to
                : interpolate_vertex(from, to, crossing_of(edge_of(here.corners, edge), from.place, to.place));
        if (const Impact inside = exact ? first_surface(here, medias, entry, exit) : Impact{};
            inside.surface != HitKind::nothing) {
            result = make_impact(inside.surface, inside.point, in);
        } else if (edge == none) {
            result =
                make_impact(exact ? HitKind::nothing : surface_at_end(here, medias, to, started_under), to, in);
        } else if (meets_wall(level, here, here.edges[edge], exit, options.is_stopped_by_textures)) {
            result = make_impact(HitKind::wall, exit, in, edge, here.edges[edge].side);
        }
        entry = exit;
        return !result;
    });
    return result ? *result : make_impact(HitKind::wall, entry, end.polygon);
}

}  // namespace talus
