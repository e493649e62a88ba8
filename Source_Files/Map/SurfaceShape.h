// A surface as its author describes it, and its conversion to a Surface.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "Map/Surface.h"

namespace talus {

/// How far, in WU, a vertex may be from a plane or a corner and still count as on it.
constexpr double vertex_tolerance = 1.0 / 256;

/// A parabolic arch along a line. It adds `rise` on the line, falling to zero at half the `width` to each side.
struct Arch {
    WorldPoint from;
    WorldPoint to;
    double width = 0;
    double rise = 0;
};

/// Adds amplitude·sin(2π(d/wavelength − t/seconds)), where d is the distance along the direction.
struct Wave {
    double amplitude = 0;
    double wavelength = 1;
    /// The period; 0 for a wave that stands still.
    double seconds = 0;
    double direction_degrees = 0;
};

/// An equation, vertices, or neither (which leaves the flat height), plus any arches and waves.
struct SurfaceShape {
    std::optional<Equation> equation;
    std::vector<WorldVertex> vertices;
    std::vector<Arch> arches;
    std::vector<Wave> waves;
};

/// The shape does not define a valid surface. The caller adds the file and line.
struct ShapeError : std::runtime_error {
    ShapeError(const std::string& problem, std::string what_to_do)
        : std::runtime_error(problem), remedy(std::move(what_to_do)) {}

    std::string remedy;
};

/// The least-squares plane through the vertices. Throws ShapeError if they are collinear.
Equation plane_through(std::span<const WorldVertex> vertices);
bool fit_one_plane(std::span<const WorldVertex> vertices);

/// Throws ShapeError.
Surface make_surface(const SurfaceShape& shape, Outline outline, Units flat_height);

}  // namespace talus
