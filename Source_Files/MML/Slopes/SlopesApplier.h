// Applies parsed slopes to a level.
#pragma once

#include <vector>

#include "Core/Error.h"
#include "Files/Map/MapFile.h"
#include "MML/Slopes/Slopes.h"

namespace talus {

/// Where slopes came from, which decides what happens when they name another level or map.
enum class SlopesSource {
    /// Embedded in the level. Merging renumbers levels and changes the checksum, so both are ignored.
    embedded,
    /// In a scenario's MML, which may serve several maps. Slopes for another map are skipped.
    scenario,
    /// Beside the map or on the command line: naming another map is an error.
    side_file,
};

struct SourcedSlopes {
    Slopes slopes;
    SlopesSource source = SlopesSource::side_file;
};

/// The parts of a `<slopes>` element that applied, as indices into its `levels` and their `polygons`.
struct AppliedSlopes {
    struct Entry {
        Index block = none;
        Index entry = none;
        /// The polygons' current numbers, sorted.
        std::vector<Index> polygons;
    };

    std::vector<Index> blocks;
    std::vector<Entry> entries;
    /// A running total of the level's surfaces, including keys and replaced surfaces, for the limit on them.
    std::int64_t surfaces = 0;
};

/// How many surfaces a `<polygon>` element gives each of its polygons, counting one per key; at least 1. With
/// `weighs_shapes`, a long list of vertices, arches or waves counts as several, since it takes as long to build.
std::int64_t surface_cost(const PolygonSlopes& slopes, bool weighs_shapes);

/// The numbers of the levels that a `<level>` element matches. No value if it applies to any level that is loaded.
std::optional<std::vector<int>> target_levels(const LevelSlopes& block, SlopesSource source, const MapFile& map,
                                              NameMatch loosest = NameMatch::accents);
/// The message for a `<level>` element that matches no level.
std::string describe_unmatched_level(const LevelSlopes& block, const MapFile& map);
bool is_for_another_map(const Slopes& slopes, SlopesSource source, const MapFile& map);

/// Applies the blocks that match level `number` of `map`, replacing earlier surfaces. Throws InputError.
AppliedSlopes apply_slopes(const Slopes& slopes, SlopesSource source, const MapFile& map, int number, Level& level,
                           Warnings& warnings, std::int64_t earlier_surfaces = 0);

}  // namespace talus
