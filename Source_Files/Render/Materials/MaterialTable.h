// The textures of one level, decoded and ready for any back end. Entries are only appended, so a back end can
// cache its copies by index.
#pragma once

#include <vector>

#include "Core/Vec3.h"
#include "Render/Materials/TextureLibrary.h"

namespace talus {

/// Numbers the textures that a level's mesh uses. The numbers index the `MaterialTable`.
struct UsedTextures {
    std::vector<WallTexture> walls;
    std::vector<ShapeId> landscapes;

    // These return the texture's number, and append it if it is new.
    Index add_wall(WallTexture texture);
    Index add_landscape(ShapeId shape);
};

/// A texture for walls, floors, ceilings or media.
struct WallMaterial {
    /// Its alpha marks holes and glowing texels; see `hole_alpha`.
    Image image;
    /// Applies in the translucent surface mode.
    TextureOpacity opacity;
};

struct LandscapeMaterial {
    Image image;
    /// Repeats of the image per radian of yaw and of pitch.
    glm::vec2 scale;
    /// Horizontal offset, in repeats.
    float offset;
    bool repeats_vertically;
    /// Mean colours of the top and bottom rows, which fill the sky beyond an image that does not repeat.
    glm::vec3 top;
    glm::vec3 bottom;
};

struct MaterialTable {
    std::vector<WallMaterial> walls;
    std::vector<LandscapeMaterial> landscapes;

    /// Decodes the textures that `used` has gained since the last call. Throws InputError.
    void load(const UsedTextures& used, TextureLibrary& library, const Level& level,
              const ScenarioSettings& settings);
};

}  // namespace talus
