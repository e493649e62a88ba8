// How an author says that a finding is deliberate: `<!-- check: accept KIND level N at X,Y; any reason -->`.
#pragma once

#include <functional>
#include <map>

#include "Map/Level.h"
#include "MapEditing/Findings/Finding.h"
#include "Platform/Bytes.h"

namespace talus::check {

struct AcceptRule {
    FindingKind kind = FindingKind::seam;
    /// Without it, every finding of the kind.
    std::optional<WorldPoint> at;

    bool covers(const Level& level, const Finding& finding) const;
};

bool is_subset_of(const std::vector<AcceptRule>& some, const std::vector<AcceptRule>& others);

/// One as it is written.
struct AcceptComment {
    AcceptRule acceptance;
    std::optional<std::int64_t> level;
};

/// Those of one file that make sense, by level.
class AcceptComments {
public:
    /// Without `heeds_levels`, as in a level's own MML or beside a map of one level, all are for every level.
    AcceptComments(ByteView file, bool heeds_levels);

    std::vector<AcceptRule> for_level(int number) const;
    /// As they are written, in UTF-8, each on lines of its own.
    std::string text_for(std::span<const int> numbers) const;

private:
    struct Group {
        std::vector<AcceptRule> accept_rules;
        std::string text;
    };

    Group for_every_level_;
    std::map<std::int64_t, Group> by_level_;
};

/// A file with each such comment as `edit` leaves it, or taken out if that returns false. Nothing else changes.
Bytes edit_accept_comments(ByteView file, const std::function<bool(AcceptComment&)>& edit);
/// Those for which `is_wanted` holds, in UTF-8, each on lines of its own.
std::string accept_comments_text(ByteView file, const std::function<bool(const AcceptComment&)>& is_wanted);

/// Adds those of an MML file that are for `level`; with no level, as in a level's own MML, all of them. One that
/// makes no sense is reported.
void read_acceptances(const std::string& file, ByteView bytes, std::optional<int> level,
                      std::vector<AcceptRule>& accept_rules, Report& report);

}  // namespace talus::check
