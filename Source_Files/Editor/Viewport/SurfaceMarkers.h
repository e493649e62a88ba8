// Builds one frame's tints and outlines on the level's surfaces.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "GameWorld/World/World.h"
#include "MapEditing/Geometry/Winding.h"
#include "MapEditing/SlopedLevel.h"
#include "Render/Level/Visibility.h"
#include "Render/RenderBackend.h"

namespace talus::editor {

/// The height in WU that a surface's slope is measured from: the media's height for media, and otherwise 0.
double base_height_of(const World& world, SurfaceId surface);
/// Cuts off the part of a segment where a linear function, which is `start` and `end` at its ends, is negative.
/// Returns false if nothing is left.
bool clip_segment(glm::dvec3& from, glm::dvec3& to, double start, double end);
/// Points along one edge of a surface: its two ends, and more between them if it curves.
std::vector<glm::dvec3> points_along(const World& world, SurfaceId surface, Index edge);

/// Where polygons overlap, their markers are clipped to the directions in which each is seen.
class SurfaceMarkers {
public:
    /// `visibility` must have been updated for `camera`. The arguments must outlive the markers.
    SurfaceMarkers(const World& world, const Visibility& visibility, const Camera& camera)
        : world_(world), visibility_(visibility), camera_(camera) {}

    void tint(SurfaceId surface, Pixel colour);
    /// Tints some convex parts of a surface. Tints with different `stripes`, from 1 to 3, show through each other.
    void tint(SurfaceId surface, std::span<const Winding> parts, Pixel colour, int stripes = 0);
    void outline(SurfaceId surface, Pixel colour);

    std::vector<MarkerVertex> triangles;
    std::vector<MarkerVertex> lines;

private:
    /// A convex sector of the view, as two half-planes through the camera.
    using Sector = std::array<ScalarField, 2>;

    std::vector<Sector> sectors_of(Index polygon) const;
    MarkerVertex vertex_at(SurfaceId surface, glm::dvec3 point, Pixel colour) const;

    const World& world_;
    const Visibility& visibility_;
    const Camera& camera_;
};

}  // namespace talus::editor
