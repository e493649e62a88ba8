// Changes to a slopes file that keep its author's text: comments, order, layout, encoding and line ends.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "Files/Map/MapFile.h"
#include "MML/Slopes/Slopes.h"

namespace talus {

/// A side file, and the level that it is being changed for.
struct SlopesEditTarget {
    const std::string& path;
    /// Empty for a file that is yet to be made.
    ByteView text;
    const MapFile& map;
    int number = 0;
    /// With the slopes of the sources that come before this file.
    const Level& level;
};

/// By polygon. Nothing takes the slope away.
using SurfaceChanges = std::map<Index, std::optional<SurfaceSlope>>;

/// A file with no slopes in it.
Bytes new_slopes_text();

// These return the new text. Polygons that are given the same motion share an element, and so move together. They
// throw InputError if the old text does not load.
Bytes with_surfaces(const SlopesEditTarget& file, SurfaceKind kind, const SurfaceChanges& changes);
/// With nothing, they take the level's, which is `usual`.
Bytes with_friction(const SlopesEditTarget& file, std::span<const Index> polygons, std::optional<double> friction,
                    double usual);

}  // namespace talus
