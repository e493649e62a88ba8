// A level together with what its slopes files say of each surface.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "MML/Slopes/SlopesApplier.h"
#include "Map/Level.h"

namespace talus::editor {

/// One surface of one polygon.
struct SurfaceId {
    Index polygon = none;
    SurfaceKind kind = SurfaceKind::floor;

    friend bool operator==(const SurfaceId&, const SurfaceId&) = default;
};

/// The same surface of some polygons, in the order in which they were chosen.
struct Selection {
    SurfaceKind kind = SurfaceKind::floor;
    std::vector<Index> polygons;

    bool holds(SurfaceId face) const;
    friend bool operator==(const Selection&, const Selection&) = default;
};

class SlopedLevel {
public:
    /// `flat` is as the map file has it.
    explicit SlopedLevel(Level flat);

    /// Throws InputError.
    void apply(SourcedSlopes source, const MapFile& map, int number, Warnings& warnings);

    const Level& level() const { return level_; }
    Outline outline_of(Index polygon) const { return level_.polygons[polygon].corners; }
    /// Null if no file shapes it.
    const SurfaceSlope* slope_of(SurfaceId face) const {
        return slopes_[face.polygon][static_cast<int>(face.kind)].get();
    }
    /// What a surface with no coefficients is at. A liquid's heights are measured from its level.
    Units flat_height_of(SurfaceId face) const;
    /// At rest, and without waves. It is worked out from the file's own numbers, so nothing is lost to rounding.
    double height_at(SurfaceId face, Point corner) const;

private:
    Level level_;
    std::vector<std::array<std::shared_ptr<const SurfaceSlope>, 3>> slopes_;
};

/// What the arches add at a place.
double rise_of(std::span<const Arch> arches, WorldPoint place);
/// Of a shape that has an equation or vertices, at one of its polygon's corners, with its arches.
double height_of(const SurfaceShape& shape, Point corner);

/// A face's polygon, and all those into which its surface runs on with no step or crease.
std::vector<Index> joined_to(const SlopedLevel& sloped, SurfaceId face);

}  // namespace talus::editor
