// The comment that `rebase` leaves in each level that it carries over. A list of polygon numbers does not show
// which map it is for, so without the comment a second run would renumber the list again.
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
    /// Of its polygons' corners and heights, in order.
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
/// Nothing else in the file changes.
Bytes without_rebase_notes(ByteView slopes_file);

}  // namespace talus
