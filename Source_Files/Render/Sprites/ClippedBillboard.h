// Clips billboards to their visible parts, and writes their triangles.
#pragma once

#include <array>
#include <vector>

#include "Render/Materials/SpriteAtlas.h"
#include "Render/Sprites/SpriteOcclusion.h"
#include "Render/Sprites/SpriteShading.h"

namespace talus {

struct SpriteVertex {
    /// Offset from the camera; for a weapon in hand, screen coordinates from -1 to 1.
    glm::vec3 position;
    /// Texture coordinates, in atlas pixels.
    glm::vec2 texture;
    /// The vertex's distance as a multiple of the distances to the sprite's floor, ceiling and wall, and to its two
    /// occluders. See SpriteOcclusion.h.
    glm::vec3 beyond;
    glm::vec2 occluders;
    /// These four are as in `SpriteShading`.
    Tint gain;
    float opacity;
    Tint bias;
    float static_density;
};

/// A convex part of a billboard, in the billboard's texture coordinates.
class ClippedBillboard {
public:
    /// Starts with the whole billboard, whose corner is an offset from the camera.
    explicit ClippedBillboard(const Billboard& quad) : quad_(quad) {}

    /// Keeps the part where `dot(normal, offset)` is at least `least`.
    void clip(const glm::dvec3& normal, double least = 0);
    bool is_empty() const { return count_ < 3; }
    /// The range of directions that the part covers. It must be wholly ahead of the camera.
    Strip directions(const ViewAxes& flat) const;

    struct Style {
        SpriteAtlas::Entry picture;
        SpriteShading shading;
        Plane floor;
        Plane ceiling;
    };
    /// Appends the part's triangles, and then a second layer for any self-luminous colours.
    void write(const Style& style, const Strip& strip, std::vector<SpriteVertex>& vertices) const;

private:
    Billboard quad_;
    /// Each clip adds at most one corner.
    std::array<glm::dvec2, 16> corners_{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    int count_ = 4;
};

}  // namespace talus
