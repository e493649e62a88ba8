// The comment that `rebase` leaves in each level that it rewrites. Polygon numbers do not show which version of the
// map they are for, so without it a second run would renumber them again.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "Map/Level.h"
#include "Platform/Bytes.h"

namespace talus {

/// One level of one version of a map.
struct LevelVersion {
    int number = 0;
    /// A CRC of the polygons' corners and flat heights, in order.
    std::uint32_t checksum = 0;

    friend auto operator<=>(const LevelVersion&, const LevelVersion&) = default;
};

LevelVersion version_of(int number, const Level& flat);

struct RebaseNote {
    LevelVersion from;
    LevelVersion to;
};

std::string comment_for(const RebaseNote& note);
std::vector<RebaseNote> rebase_notes_in(ByteView slopes_file);
/// Removes the notes, and changes nothing else.
Bytes without_rebase_notes(ByteView slopes_file);

}  // namespace talus
