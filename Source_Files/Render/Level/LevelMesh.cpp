#include "Render/Level/LevelMesh.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "Core/Limits.h"
#include "Core/Text.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// About 200 MB of vertices. Only curves can come near this limit.
constexpr Index max_vertices = 4'000'000;
/// Bounds the profile cache while a whole level is meshed. Neighbours mostly have close indices.
constexpr Index polygons_per_cache_flush = 256;

}  // namespace

LevelMesh::LevelMesh(const World& world) : world_(world), posed_(world.level), entries_(posed_.polygons.size()) {
    for (Index i = 0; i < count_of(entries_); ++i) {
        if (i % polygons_per_cache_flush == 0) profiles_.invalidate();
        build(i);
        if (count_of(mesh_.vertices) <= max_vertices) continue;
        throw LimitError(
            {fmt::format("level \"{}\"", printable(posed_.name))},
            fmt::format("by polygon {}, its curves need more than {} vertices to draw", i, max_vertices),
            "In its slopes file, make the waves longer or lower, or give them to fewer polygons.");
    }
    static_vertices_ = count_of(mesh_.vertices);
    static_indices_ = count_of(mesh_.indices);
    static_parts_ = count_of(mesh_.parts);
    reserve_textures();
}

/// Registers the textures that doors, switches and animations will show, since loading one in play would stall a
/// frame.
void LevelMesh::reserve_textures() {
    for (const Index polygon : world_.moving_polygons) {
        for (const Edge& edge : posed_.polygons[polygon].edges) {
            for (const Index side : posed_.lines[edge.line].sides) {
                if (side == none) continue;
                for (const SurfaceTexture& texturing : {posed_.sides[side].primary, posed_.sides[side].secondary}) {
                    if (texturing.texture.exists() && !texturing.is_landscape())
                        used_textures_.add_wall({texturing.texture});
                }
            }
        }
    }
    for (const ControlPanel& panel : world_.panels) {
        const ControlPanelType& type = world_.settings.panels[posed_.sides[panel.side].panel_type];
        for (const int frame : {type.on_frame, type.off_frame})
            used_textures_.add_wall({ShapeId::of(type.collection, frame)});
    }
    for (const WallTexture texture : std::vector(used_textures_.walls)) {
        for (const TextureAnimation& animation : world_.settings.animations) {
            for (std::int64_t step = 0; step < count_of(animation.frames); ++step) {
                used_textures_.add_wall(
                    {world_.settings.animated(texture.shape, step * std::abs(animation.ticks_per_frame)),
                     texture.has_holes});
            }
        }
    }
}

void LevelMesh::pose(const Scene& scene, double pixel) {
    detail_ = {fine_xy(scene.camera.position()), pixel};
    profiles_.invalidate();
    mesh_.vertices.resize(static_vertices_);
    mesh_.indices.resize(static_indices_);
    mesh_.parts.resize(static_parts_);

    for (const PolygonPose& pose : scene.poses) {
        Polygon& polygon = posed_.polygons[pose.polygon];
        // A paused wave still changes detail as the camera moves, and must do so on both sides of each line.
        const auto differs = [](const Surface& last, const Surface& now) {
            return now.has_moving_waves() || last != now;
        };
        const bool has_moved = differs(polygon.floor.surface, pose.floor.surface) ||
                               differs(polygon.ceiling.surface, pose.ceiling.surface);
        if (!has_moved && !differs(polygon.media_surface, pose.media) &&
            polygon.floor.texturing.texture == pose.floor.texturing.texture)
            continue;
        polygon.floor = pose.floor;
        polygon.ceiling = pose.ceiling;
        polygon.media_surface = pose.media;
        entries_[pose.polygon].is_dirty = true;
        if (!has_moved) continue;
        for (const Edge& edge : polygon.edges) {
            update_line_solidity(posed_, edge.line);
            // Even a polygon that shares only a corner has vertices at this one's heights.
            for (const Index other : world_.collision.junctions[edge.point].polygons)
                entries_[other].is_dirty = true;
        }
    }
    for (const ControlPanel& panel : world_.panels) {
        const ShapeId shown = world_.level.sides[panel.side].primary.texture;
        if (std::exchange(posed_.sides[panel.side].primary.texture, shown) != shown)
            entries_[panel.polygon].is_dirty = true;
    }
}

std::span<const MeshPart> LevelMesh::parts_of(Index polygon) {
    if (entries_[polygon].is_dirty) build(polygon);
    return std::span(mesh_.parts).subspan(entries_[polygon].first_part, entries_[polygon].part_count);
}

void LevelMesh::build(Index polygon) {
    Entry& entry = entries_[polygon];
    entry.first_part = count_of(mesh_.parts);
    const Index first_vertex = count_of(mesh_.vertices);
    add_polygon({posed_, world_.settings, world_.collision.junctions, detail_, profiles_}, polygon, used_textures_,
                mesh_);
    entry.part_count = count_of(mesh_.parts) - entry.first_part;
    if (posed_.polygons[polygon].media == none) return;

    Extent solid;
    Extent media_extent;
    for (const LevelVertex& vertex : std::span(mesh_.vertices).subspan(first_vertex)) {
        Extent& extent = vertex.media == none ? solid : media_extent;
        extent = {std::min(extent.low, vertex.position[2]), std::max(extent.high, vertex.position[2])};
    }
    entry.media_heights = {solid.low - media_extent.high, solid.high - media_extent.low};
}

bool LevelMesh::shows_media(Index polygon, double media_height) const {
    const auto [low, high] = entries_[polygon].media_heights;
    return media_height > low && media_height < high;
}

}  // namespace talus
