#pragma once

#include <vector>

#include "Core/Error.h"
#include "Files/Map/MapFile.h"
#include "MML/Slopes/Slopes.h"

namespace talus {

/// Where slopes came from, which decides what happens when they name another level or map.
enum class SlopesSource {
    /// In the level itself. Merging renumbers levels and changes the checksum, so neither is looked at.
    embedded,
    /// A scenario's MML folders, which may serve several maps: what is for another is skipped.
    scenario,
    /// Beside the map or on the command line: naming another map is an error.
    side_file,
};

struct SourcedSlopes {
    Slopes slopes;
    SlopesSource source = SlopesSource::side_file;
};

/// Which parts of a `<slopes>` element were for the level, by their places among its `levels` and their `polygons`.
struct AppliedSlopes {
    struct Entry {
        Index block = none;
        Index entry = none;
        /// As the level numbers them now, in order.
        std::vector<Index> polygons;
    };

    std::vector<Index> blocks;
    std::vector<Entry> entries;
    /// How many the level has now been given, counting each key and those that were replaced.
    std::int64_t surfaces = 0;
};

/// The numbers of the levels that a `<level>` element is for. Nothing if it is for whichever is being loaded.
std::optional<std::vector<int>> target_levels(const LevelSlopes& block, SlopesSource source, const MapFile& map,
                                              NameMatch loosest = NameMatch::accents);
/// Why a `<level>` element is for none.
std::string describe_unmatched_level(const LevelSlopes& block, const MapFile& map);
bool is_for_another_map(const Slopes& slopes, SlopesSource source, const MapFile& map);

/// Gives level `number` of `map` the surfaces that are meant for it, replacing earlier ones. Throws InputError.
AppliedSlopes apply_slopes(const Slopes& slopes, SlopesSource source, const MapFile& map, int number, Level& level,
                           Warnings& warnings, std::int64_t earlier_surfaces = 0);

}  // namespace talus
