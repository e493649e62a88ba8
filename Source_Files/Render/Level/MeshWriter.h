// What the meshing of walls and the meshing of floors have in common.
#pragma once

#include <memory_resource>

#include "Render/Level/Mesh.h"

namespace talus {

using Profile = std::pmr::vector<Station>;

/// A polygon, with the profiles of its lines.
struct MeshSubject {
    const MeshSource& source;
    Index index;
    const Polygon& polygon;
    /// For each edge, in the edge's own direction.
    std::pmr::vector<Profile> profiles;
    /// For a place where nothing nearby has a texture to borrow.
    ShapeId last_resort;

    /// For lists that need last only until the polygon is meshed.
    std::pmr::memory_resource* scratch() const { return profiles.get_allocator().resource(); }
    const Line& line_of(Index edge) const { return source.level.lines[polygon.edges[edge].line]; }
    /// Which side of its line the polygon is on.
    int face_of(Index edge) const { return line_of(edge).polygons[0] == index ? 0 : 1; }
    /// From 0 at the edge's first corner to 1 at its second.
    double fraction_along(Index edge, const Station& station) const {
        return face_of(edge) == 0 ? station.fraction : 1 - station.fraction;
    }
};

using Normal = std::array<float, 3>;

/// Appends one polygon's triangles to a mesh.
class MeshWriter {
public:
    MeshWriter(const MeshSubject& subject, UsedTextures& used_textures, Mesh& mesh)
        : subject_(subject), slots_(used_textures), mesh_(mesh), first_part_(count_of(mesh.parts)) {}

    /// Chooses how the triangles that follow are drawn.
    void use(const SurfaceTexture& texturing, Fixed ambient_delta, bool has_holes, Index media = none);
    const SurfaceTexture& texturing() const { return paint_; }

    std::uint32_t next_vertex() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }

    void add_vertex(const std::array<float, 3>& position, const std::array<double, 2>& texture,
                    const Normal& normal, float wall_distance = 0);
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

private:
    const MeshSubject& subject_;
    UsedTextures& slots_;
    Mesh& mesh_;
    Index first_part_;

    // What `use` chose.
    SurfaceTexture paint_;
    MeshPart part_;
    LevelVertex model_{};
};

inline float to_float(Fine height) {
    return static_cast<float>(fine_to_world(height));
}

void add_wall(const MeshSubject& subject, Index edge, MeshWriter& out);
void add_cap(const MeshSubject& subject, FloorOrCeiling Polygon::*cap, MeshWriter& out);
void add_liquid(const MeshSubject& subject, MeshWriter& out);

}  // namespace talus
