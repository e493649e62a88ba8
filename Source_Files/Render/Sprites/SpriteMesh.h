#pragma once

#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "Render/Level/Visibility.h"
#include "Render/Sprites/ClippedBillboard.h"
#include "Render/Sprites/TrajectoryMarkers.h"

namespace talus {

/// Builds a frame's sprite triangles: the world's, from far to near, and then the weapons in hand.
class SpriteMesh {
public:
    /// The arguments must outlive the mesh.
    SpriteMesh(ShapeLibrary& shapes, const ScenarioSettings& settings, const ViewSettings& view_settings);

    /// `level` and `visibility` must be up to date for `scene`. Throws InputError if a Shapes file is damaged.
    void build(const Scene& scene, const Level& level, const Visibility& visibility, Size size);

    const std::vector<SpriteVertex>& vertices() const { return vertices_; }
    /// Index of the first vertex of the weapons in hand.
    Index first_weapon_vertex() const { return first_weapon_vertex_; }
    SpriteAtlas& atlas() { return atlas_; }

private:
    /// A sprite or a trajectory marker, waiting to be sorted by depth.
    struct Queued {
        double depth = 0;
        /// Breaks ties, so that two sprites at one depth do not flicker.
        Index order = 0;
        const SpriteInstance* instance = nullptr;
        const TrajectoryMarker* marker = nullptr;
    };

    void queue_visible(const Visibility& visibility);
    void add_instance(const SpriteInstance& instance);
    void add_part(const SpriteInstance& instance, const SequenceFrame& shape, const SpriteFrame& sprite,
                  SpriteBasis basis);
    void add_marker(const TrajectoryMarker& marker);
    void add_quad(const Spot& spot, const Billboard& quad, const SpriteFrame& sprite, const SpriteShading& shading);
    void clip_to_media(const Spot& spot, ClippedBillboard& clipped) const;
    void add_weapon(const WeaponSprite& weapon);
    std::optional<SpriteFrame> sprite_of(const SequenceFrame& shape, const SpriteInstance& instance);
    ShadingInputs inputs_for(const SequenceFrame& shape, const ShapeFrame& frame, Index polygon, TransferMode mode,
                             Fixed phase);
    double depth_of(const glm::dvec3& point) const;

    ShapeLibrary& shapes_;
    const ScenarioSettings& settings_;
    const ViewSettings& view_settings_;
    SpriteAtlas atlas_;
    SpriteOcclusion occlusion_;
    TrajectoryMarkers trajectory_;

    // State of the frame being built.
    const Scene* scene_ = nullptr;
    const Level* level_ = nullptr;
    Size size_;
    ViewAxes view_{0, 0};
    ViewAxes flat_{0, 0};
    std::vector<Queued> queue_;
    std::vector<SpriteVertex> vertices_;
    Index first_weapon_vertex_ = 0;
};

}  // namespace talus
