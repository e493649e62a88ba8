// Edits a slopes file while keeping its comments, order, layout, encoding and line ends.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "Files/Map/MapFile.h"
#include "MML/Slopes/Slopes.h"

namespace talus {

/// A side file, and the level that it is being edited for.
struct SlopesEditTarget {
    const std::string& path;
    /// Empty for a file that does not exist yet.
    ByteView text;
    const MapFile& map;
    int number = 0;
    /// The level, with the slopes of all the sources that precede this file.
    const Level& level;
};

/// New slopes by polygon. An empty value removes the slope.
using SurfaceChanges = std::map<Index, std::optional<SurfaceSlope>>;

/// The text of a slopes file with no slopes in it.
Bytes new_slopes_text();

// The next two functions return the edited text, and throw InputError if the old text does not load. Polygons that
// are given the same motion share an element, and so move together.
Bytes with_surfaces(const SlopesEditTarget& file, SurfaceKind kind, const SurfaceChanges& changes);
/// If `friction` is empty, the polygons revert to the level's friction, which is `usual`.
Bytes with_friction(const SlopesEditTarget& file, std::span<const Index> polygons, std::optional<double> friction,
                    double usual);

}  // namespace talus
