// How an author says that a finding is deliberate: `<!-- check: accept KIND level N at X,Y; any reason -->`.
#pragma once

#include <functional>

#include "Files/Bytes.h"
#include "Map/Level.h"
#include "map/check/Finding.h"

namespace talus::check {

struct Acceptance {
    Kind kind = Kind::seam;
    /// Without it, every finding of the kind.
    std::optional<WorldPoint> at;

    bool covers(const Level& level, const Finding& finding) const;
};

/// One as it is written.
struct AcceptComment {
    Acceptance acceptance;
    std::optional<std::int64_t> level;
};

/// A file with each such comment as `edit` leaves it, or taken out if that returns false. Nothing else changes.
Bytes with_accept_comments_edited(ByteView file, const std::function<bool(AcceptComment&)>& edit);
/// Those for which `is_wanted` holds, in UTF-8, each on lines of its own.
std::string accept_comments_in(ByteView file, const std::function<bool(const AcceptComment&)>& is_wanted);

/// Adds those of an MML file that are for `level`; with no level, as in a level's own MML, all of them. One that
/// makes no sense is reported.
void read_acceptances(const std::string& file, ByteView bytes, std::optional<int> level,
                      std::vector<Acceptance>& acceptances, Report& report);

}  // namespace talus::check
