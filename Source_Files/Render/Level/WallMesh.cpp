// Triangulates walls, as trapezoids and triangles between the samples of a line.
#include <algorithm>
#include <cmath>

#include "Map/SideTextures.h"
#include "Render/Level/MeshWriter.h"
#include "Render/Scene/LevelGeometry.h"

namespace talus {
namespace {

/// Adds the vertices up one side of a wall piece whose texture hangs from `top`.
void add_wall_column(const MeshContext& context, Index edge, Units top, const LineSample& sample, HeightRange span,
                     MeshWriter& out) {
    const WorldPoint along = to_world(edge_of(context.polygon.corners, edge).direction());
    const double length = std::sqrt(along.x * along.x + along.y * along.y);
    const glm::vec3 normal(-along.y / length, along.x / length, 0);
    const WorldPoint corner = to_world(context.polygon.corners[edge]);
    const auto distance = static_cast<float>(corner.x * normal.x + corner.y * normal.y);
    const Point offset = out.texturing().offset;
    const double across = units_to_world(offset.x) + length * context.fraction_along(edge, sample);
    for (const Fine height : context.profiles.column_of(sample)) {
        if (height < span.low || height > span.high) continue;
        out.add_vertex({sample.x, sample.y, fine_to_world(height)},
                       {across, fine_to_world(to_fine(top + offset.y) - height)}, normal, distance);
    }
}

/// Triangulates between the last two columns, given the first vertex of each.
void join_columns(std::uint32_t left, std::uint32_t right, MeshWriter& out) {
    for (std::uint32_t i = left + 1; i < right; ++i) out.add_triangle(i - 1, i, right);
    for (std::uint32_t i = right + 1; i < out.next_vertex(); ++i) out.add_triangle(right - 1, i, i - 1);
}

/// Whether the floors and ceilings continue across the line, with no texture between them.
bool has_no_wall(const MeshContext& context, Index edge) {
    const auto is_flush = [](const LineSample& s) {
        return s.floors[0] == s.floors[1] && s.ceilings[0] == s.ceilings[1];
    };
    return std::ranges::all_of(context.edge_profiles[edge], is_flush) &&
           is_untextured_portal(context.level, context.line_of(edge));
}

}  // namespace

void add_wall(const MeshContext& context, Index edge, MeshWriter& out) {
    if (edge_of(context.polygon.corners, edge).direction() == Point{} || has_no_wall(context, edge)) return;
    const int near = context.face_of(edge);
    const int far = 1 - near;
    // Pieces are clamped to this polygon's floor and ceiling. Where the upper and lower overlap, the upper wins.
    const auto bottom = [=](const LineSample& s) { return s.floors[near]; };
    const auto top = [=](const LineSample& s) { return std::max(s.ceilings[near], bottom(s)); };
    const auto lintel = [=](const LineSample& s) { return std::clamp(s.ceilings[far], bottom(s), top(s)); };
    const auto sill = [=](const LineSample& s) { return std::clamp(s.floors[far], bottom(s), lintel(s)); };
    const auto add_piece = [&](const SideTexture& piece, bool has_holes, const auto& low, const auto& high) {
        out.set_texture(piece.texturing, piece.ambient_delta, has_holes);
        const LineProfile& samples = context.edge_profiles[edge];
        for (Index i = 1; i < count_of(samples); ++i) {
            const LineSample& left = samples[i - 1];
            const LineSample& right = samples[i];
            if (low(left) == high(left) && low(right) == high(right)) continue;
            const std::uint32_t first_left = out.next_vertex();
            add_wall_column(context, edge, piece.top, left, {low(left), high(left)}, out);
            const std::uint32_t first_right = out.next_vertex();
            add_wall_column(context, edge, piece.top, right, {low(right), high(right)}, out);
            join_columns(first_left, first_right, out);
        }
    };

    const SideTextures textures = side_textures(context.level, context.index, edge, context.fallback_texture);
    const bool is_open = is_see_through(context.level, context.polygon.edges[edge]);
    add_piece(textures.lower, false, bottom, sill);
    add_piece(textures.upper, false, lintel, top);
    if (textures.middle)
        add_piece(*textures.middle, is_open && !textures.middle->texturing.is_landscape(), sill, lintel);
    if (textures.transparent_texture)
        add_piece(*textures.transparent_texture, !textures.transparent_texture->texturing.is_landscape(), sill,
                  lintel);
}

}  // namespace talus
