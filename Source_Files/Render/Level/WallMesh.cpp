// Walls: trapezoids and triangles between the stations of a line.
#include <algorithm>
#include <cmath>

#include "Map/SideTextures.h"
#include "Render/Level/MeshWriter.h"

namespace talus {
namespace {

/// Adds the vertices up one side of a piece of wall, whose texture hangs from `top`.
void add_upright(const MeshSubject& subject, Index edge, Units top, const Station& station, HeightRange span,
                 MeshWriter& out) {
    const WorldPoint along = to_world(edge_of(subject.polygon.corners, edge).direction());
    const double length = std::sqrt(along.x * along.x + along.y * along.y);
    const Normal normal{static_cast<float>(-along.y / length), static_cast<float>(along.x / length), 0};
    const WorldPoint corner = to_world(subject.polygon.corners[edge]);
    const auto distance = static_cast<float>(corner.x * normal[0] + corner.y * normal[1]);
    const Point offset = out.texturing().offset;
    const double across = units_to_world(offset.x) + length * subject.fraction_along(edge, station);
    for (const Fine height : subject.source.profiles.column_of(station)) {
        if (height < span.low || height > span.high) continue;
        out.add_vertex({station.x, station.y, to_float(height)},
                       {across, fine_to_world(to_fine(top + offset.y) - height)}, normal, distance);
    }
}

/// Fills the space between the last two uprights.
void join_uprights(std::uint32_t left, std::uint32_t right, MeshWriter& out) {
    for (std::uint32_t i = left + 1; i < right; ++i) out.add_triangle(i - 1, i, right);
    for (std::uint32_t i = right + 1; i < out.next_vertex(); ++i) out.add_triangle(right - 1, i, i - 1);
}

/// Whether the floors and the ceilings run on across the line, and nothing hangs between them.
bool has_no_wall(const MeshSubject& subject, Index edge) {
    const auto is_flush = [](const Station& s) {
        return s.floors[0] == s.floors[1] && s.ceilings[0] == s.ceilings[1];
    };
    return std::all_of(subject.profiles[edge].begin(), subject.profiles[edge].end(), is_flush) &&
           is_untextured_portal(subject.source.level, subject.line_of(edge));
}

}  // namespace

void add_wall(const MeshSubject& subject, Index edge, MeshWriter& out) {
    if (edge_of(subject.polygon.corners, edge).direction() == Point{} || has_no_wall(subject, edge)) return;
    const int near = subject.face_of(edge);
    const int far = 1 - near;
    // Each is cut to the polygon's own floor and ceiling; where the upper and lower pieces overlap, the upper
    // shows.
    const auto bottom = [=](const Station& s) { return s.floors[near]; };
    const auto top = [=](const Station& s) { return std::max(s.ceilings[near], bottom(s)); };
    const auto lintel = [=](const Station& s) { return std::clamp(s.ceilings[far], bottom(s), top(s)); };
    const auto sill = [=](const Station& s) { return std::clamp(s.floors[far], bottom(s), lintel(s)); };
    const auto add_piece = [&](const SideTexture& dressing, bool has_holes, const auto& low, const auto& high) {
        out.use(dressing.texturing, dressing.ambient_delta, has_holes);
        const Profile& stations = subject.profiles[edge];
        for (Index i = 1; i < count_of(stations); ++i) {
            const Station& left = stations[i - 1];
            const Station& right = stations[i];
            if (low(left) == high(left) && low(right) == high(right)) continue;
            const std::uint32_t first_left = out.next_vertex();
            add_upright(subject, edge, dressing.top, left, {low(left), high(left)}, out);
            const std::uint32_t first_right = out.next_vertex();
            add_upright(subject, edge, dressing.top, right, {low(right), high(right)}, out);
            join_uprights(first_left, first_right, out);
        }
    };

    const SideTextures dressings = side_textures(subject.source.level, subject.index, edge, subject.last_resort);
    const bool is_open = subject.polygon.edges[edge].neighbour != none && subject.line_of(edge).transparent;
    add_piece(dressings.lower, false, bottom, sill);
    add_piece(dressings.upper, false, lintel, top);
    if (dressings.middle)
        add_piece(*dressings.middle, is_open && !dressings.middle->texturing.is_landscape(), sill, lintel);
    if (dressings.transparent_texture)
        add_piece(*dressings.transparent_texture, !dressings.transparent_texture->texturing.is_landscape(), sill,
                  lintel);
}

}  // namespace talus
