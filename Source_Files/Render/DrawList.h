// One frame of the 3D view, with no graphics API in it. A back end's `Rasterizer` draws, in this order: the
// batches that are not translucent, the sprites, the translucent batches, the weapons in hand, and the fade.
#pragma once

#include <glm/mat4x4.hpp>

#include "Render/Level/Mesh.h"
#include "Render/Level/Visibility.h"
#include "Render/Materials/TransferModes.h"
#include "Render/Sprites/ClippedBillboard.h"

namespace talus {

// Clip planes in WU. The far one is beyond the map's longest diagonal.
constexpr float near_plane = 1.0F / 64;
constexpr float far_plane = 128;

/// Maps offsets from the camera, in Marathon's left-handed axes, to clip space.
glm::mat4 projection_for(const Camera& camera, Size size);

/// The visible level triangles that are filled in the same way.
struct DrawBatch {
    SurfaceMode mode;
    /// Index into `MaterialTable::landscapes`, in landscape mode.
    Index landscape;
    /// Each pixel must be tested against its polygon's `DrawList::clips`.
    bool is_clipped;
    /// Indices into `DrawList::vertices`: near to far, or far to near for cut-out and translucent surfaces.
    std::vector<std::uint32_t> indices;
};

struct PolygonClip {
    Index polygon;
    ClipWindow window;
};

/// Its spans and pointer belong to the `DrawListBuilder`, and are valid until the next frame is built.
struct DrawList {
    Size size;
    Camera camera;
    glm::mat4 projection{};
    const MaterialTable* materials = nullptr;

    /// The first `static_vertex_count` vertices are the same in every frame.
    std::span<const LevelVertex> vertices;
    Index static_vertex_count = 0;
    /// Sorted by mode. A batch may be empty.
    std::vector<DrawBatch> batches;
    /// The windows in which overlapping polygons are visible, grouped by polygon.
    std::vector<PolygonClip> clips;

    // The tables that a `LevelVertex` indexes.
    std::vector<float> lights;
    std::vector<MediaPose> medias;
    /// By wall material: the material that shows in its place at this point of its animation.
    std::vector<Index> shown_materials;
    std::array<TextureMotion, transfer_mode_rows> texture_motions;

    /// Sprite triangles from far to near; from `first_weapon_vertex` on, the weapons in hand.
    std::span<const SpriteVertex> sprites;
    Index first_weapon_vertex = 0;
    /// Changes to the sprite atlas since the last list. So a rasterizer must be given every list that is built.
    std::vector<SpriteAtlas::Upload> atlas_uploads;
    int atlas_side = 0;

    float miners_light = 0;
    /// How much of a slope's gain or loss of light goes to each colour channel.
    glm::vec3 sunlight{};
    Fog fog;
    /// The tint of level surfaces under infravision. Alpha is 1 if infravision is on, and otherwise 0.
    glm::vec4 infravision{};
    /// The colour of the media that covers the camera. Alpha is its strength.
    glm::vec4 media_tint{};
    ScreenFade fade;
    /// The random seed of the static (TV noise) transfer mode, and its grain size on sprites, in pixels.
    unsigned noise_seed = 0;
    float noise_grain = 1;
};

}  // namespace talus
