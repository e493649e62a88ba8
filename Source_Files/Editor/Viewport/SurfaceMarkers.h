// Tints and lines that lie on the level's surfaces, for one frame.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "GameWorld/Simulation.h"
#include "MapEditing/Geometry/Winding.h"
#include "MapEditing/SlopedLevel.h"
#include "Render/Level/Visibility.h"
#include "Render/OpenGL/PlainPass.h"

namespace talus::editor {

/// With a liquid's level added.
WorldVertex point_on(const World& world, SurfaceId face, WorldPoint place);
/// Along one edge of a face: its two ends, and more between them if it curves.
std::vector<WorldVertex> points_along(const World& world, SurfaceId face, Index edge);

/// Where polygons overlap, each is marked only in the directions in which it is seen, as it is drawn.
class SurfaceMarkers {
public:
    /// `sight` has looked through `camera`. All three must outlive it.
    SurfaceMarkers(const World& world, const Visibility& sight, const Camera& camera)
        : world_(world), sight_(sight), camera_(camera) {}

    void tint(SurfaceId face, Pixel colour);
    /// Some convex parts of it. Marks with different `stripes`, from 1 to 3, show through each other.
    void tint(SurfaceId face, std::span<const Winding> parts, Pixel colour, int stripes = 0);
    void outline(SurfaceId face, Pixel colour);

    std::vector<gl::PlainVertex> triangles;
    std::vector<gl::PlainVertex> lines;

private:
    /// What is to the right of one direction from the eye, and to the left of another.
    using Sector = std::array<ScalarField, 2>;

    std::vector<Sector> sectors_of(Index polygon) const;
    gl::PlainVertex vertex_at(SurfaceId face, WorldVertex point, Pixel colour) const;

    const World& world_;
    const Visibility& sight_;
    const Camera& camera_;
};

}  // namespace talus::editor
