#pragma once

#include <limits>
#include <span>
#include <vector>

#include "Render/Level/Mesh.h"
#include "Render/Scene/Scene.h"

namespace talus {

/// A whole level's triangles. The first part of the mesh is built once. A polygon that something has disturbed,
/// such as a door beside it, is built again after that part, in each frame that it is seen.
class LevelMesh {
public:
    /// `world` must outlive it.
    explicit LevelMesh(const World& world);

    /// Starts a frame: moves the level to where the scene has it, and drops the last frame's polygons. `pixel` is
    /// as in `Detail`.
    void pose(const Scene& scene, double pixel = 0);
    /// The level in that pose.
    const Level& level() const { return posed_; }

    /// Call it once a frame for each polygon that is seen. The span lasts until the next call.
    std::span<const MeshPart> parts_of(Index polygon);
    /// Whether a liquid at this level is anywhere between the polygon's floor and ceiling.
    bool shows_liquid(Index polygon, double liquid_level) const;

    const Mesh& mesh() const { return mesh_; }
    Index fixed_vertex_count() const { return fixed_vertices_; }
    UsedTextures& used_textures() { return slots_; }

private:
    /// Heights in world units. It starts empty.
    struct Extent {
        float low = std::numeric_limits<float>::infinity();
        float high = -std::numeric_limits<float>::infinity();
    };

    struct Entry {
        Index first_part = 0;
        Index part_count = 0;
        /// Those at which its liquid shows.
        Extent liquid_levels;
        bool is_disturbed = false;
    };

    void build(Index polygon);
    void disturb_around(Index polygon);
    void reserve_textures();

    const World& world_;
    Level posed_;
    Detail detail_;
    Profiles profiles_;
    UsedTextures slots_;
    Mesh mesh_;
    std::vector<Entry> entries_;
    Index fixed_vertices_ = 0;
    Index fixed_indices_ = 0;
    Index fixed_parts_ = 0;
};

}  // namespace talus
