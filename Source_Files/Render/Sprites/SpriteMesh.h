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
    SpriteMesh(ShapeLibrary& shapes, const ScenarioSettings& settings, const ViewSettings& view_settings)
        : shapes_(shapes), settings_(settings), view_settings_(view_settings) {}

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

    class FrameBuilder;

    ShapeLibrary& shapes_;
    const ScenarioSettings& settings_;
    const ViewSettings& view_settings_;
    SpriteAtlas atlas_;
    SpriteOcclusion occlusion_;
    TrajectoryMarkers trajectory_;

    std::vector<Queued> queue_;
    std::vector<SpriteVertex> vertices_;
    Index first_weapon_vertex_ = 0;
};

}  // namespace talus
