// A level together with what its slopes files say about each surface.
#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "MML/Slopes/SlopesApplier.h"
#include "Map/Level.h"

namespace talus {

/// The floor, ceiling or media surface of one polygon.
struct SurfaceId {
    Index polygon = none;
    SurfaceKind kind = SurfaceKind::floor;

    friend bool operator==(const SurfaceId&, const SurfaceId&) = default;
};

class SlopedLevel {
public:
    /// `flat` is the level as the map file has it.
    explicit SlopedLevel(Level flat);

    /// Applies one `<slopes>` element to the level, which is level `number` of `map`. Throws InputError.
    void apply(SourcedSlopes source, const MapFile& map, int number, Warnings& warnings);

    const Level& level() const { return level_; }
    Level take_level() && { return std::move(level_); }
    Outline outline_of(Index polygon) const { return level_.polygons[polygon].corners; }
    /// The slope that was last applied to a surface, or null if none was.
    const SurfaceSlope* slope_of(SurfaceId surface) const {
        return slopes_[surface.polygon][static_cast<int>(surface.kind)].get();
    }
    /// False for the media surface of a polygon that has no media.
    bool has(SurfaceId surface) const {
        return surface.kind != SurfaceKind::media || level_.polygons[surface.polygon].media != none;
    }
    /// The height of a surface that has no equation or vertices. It is 0 for media, whose slopes are measured from
    /// the media's own height.
    Units flat_height_of(SurfaceId surface) const;
    /// The height in WU at a corner, at rest and without waves. It comes from the file's own numbers, unrounded.
    double height_at(SurfaceId surface, Point corner) const;

private:
    Level level_;
    /// By polygon, and then by SurfaceKind.
    std::vector<std::array<std::shared_ptr<const SurfaceSlope>, 3>> slopes_;
};

/// The height in WU that the arches add at a point.
double rise_of(std::span<const Arch> arches, WorldPoint place);
/// The height in WU at a corner, with arches, of a shape that has an equation or vertices.
double height_of(const SurfaceShape& shape, Point corner);

/// The surface's polygon, and all the polygons that the surface continues into with no step or crease.
std::vector<Index> continuous_region(const SlopedLevel& sloped, SurfaceId surface);

}  // namespace talus
