// Internal to meshing: what walls, floors and ceilings share.
#pragma once

#include <memory_resource>

#include "Render/Level/Mesh.h"

namespace talus {

using LineProfile = std::pmr::vector<LineSample>;

/// The polygon being meshed, with the profiles of its lines.
struct MeshContext : MeshSource {
    Index index;
    const Polygon& polygon;
    /// One per edge, ordered in the edge's direction.
    std::pmr::vector<LineProfile> edge_profiles;
    /// Used for an untextured surface with no neighbour to borrow from.
    ShapeId fallback_texture;

    /// Memory that lasts until the polygon is meshed.
    std::pmr::memory_resource* scratch() const { return edge_profiles.get_allocator().resource(); }
    const Line& line_of(Index edge) const { return level.lines[polygon.edges[edge].line]; }
    /// Which side of the edge's line the polygon is on: 0 or 1.
    int face_of(Index edge) const { return line_of(edge).polygons[0] == index ? 0 : 1; }
    /// From 0 at the edge's first corner to 1 at its second.
    double fraction_along(Index edge, const LineSample& sample) const {
        return face_of(edge) == 0 ? sample.fraction : 1 - sample.fraction;
    }
};

/// Appends one polygon's triangles to a mesh.
class MeshWriter {
public:
    MeshWriter(const MeshContext& context, UsedTextures& used_textures, Mesh& mesh)
        : context_(context), used_textures_(used_textures), mesh_(mesh), first_part_(count_of(mesh.parts)) {}

    /// Sets the texture and light of the triangles that follow.
    void set_texture(const SurfaceTexture& texturing, Fixed ambient_delta, bool has_holes, Index media = none);
    const SurfaceTexture& texturing() const { return texturing_; }

    std::uint32_t next_vertex() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }

    /// Returns the new vertex's index.
    std::uint32_t add_vertex(glm::vec3 position, glm::vec2 texture, glm::vec3 normal, float wall_distance = 0);
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

private:
    const MeshContext& context_;
    UsedTextures& used_textures_;
    Mesh& mesh_;
    Index first_part_;

    // Set by `set_texture`.
    SurfaceTexture texturing_;
    MeshPart part_;
    LevelVertex prototype_{};
};

void add_wall(const MeshContext& context, Index edge, MeshWriter& out);
void add_floor_or_ceiling(const MeshContext& context, FloorOrCeiling Polygon::*which, MeshWriter& out);
void add_media(const MeshContext& context, MeshWriter& out);

}  // namespace talus
