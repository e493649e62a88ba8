#pragma once

#include <limits>
#include <span>
#include <vector>

#include "Render/Level/Mesh.h"
#include "Render/Scene/Scene.h"

namespace talus {

/// A level's triangles. The static part of the mesh is built once. A polygon that has changed, or touches one that
/// has, is rebuilt after the static part in each frame that it is visible.
class LevelMesh {
public:
    /// `world` must outlive the mesh. Throws LimitError if the level needs too many vertices.
    explicit LevelMesh(const World& world);

    /// Starts a frame: moves the surfaces to their poses in `scene`, and drops the last frame's rebuilt polygons.
    /// `pixel` is as in `CurveDetail`.
    void pose(const Scene& scene, double pixel = 0);
    /// The level as posed.
    const Level& level() const { return posed_; }

    /// Call once per frame for each visible polygon. The span is valid until the next call.
    std::span<const MeshPart> parts_of(Index polygon);
    /// Whether media at this height is anywhere between the polygon's floor and ceiling.
    bool shows_media(Index polygon, double media_height) const;

    const Mesh& mesh() const { return mesh_; }
    Index static_vertex_count() const { return static_vertices_; }
    UsedTextures& used_textures() { return used_textures_; }

private:
    /// A range of heights in WU, initially empty.
    struct Extent {
        float low = std::numeric_limits<float>::infinity();
        float high = -std::numeric_limits<float>::infinity();
    };

    struct Entry {
        Index first_part = 0;
        Index part_count = 0;
        /// The media heights at which the polygon's media surface is visible.
        Extent media_heights;
        bool is_dirty = false;
    };

    void build(Index polygon);
    void reserve_textures();

    const World& world_;
    Level posed_;
    CurveDetail detail_;
    LineProfiles profiles_;
    UsedTextures used_textures_;
    Mesh mesh_;
    std::vector<Entry> entries_;
    Index static_vertices_ = 0;
    Index static_indices_ = 0;
    Index static_parts_ = 0;
};

}  // namespace talus
