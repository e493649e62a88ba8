// Comments that suppress a finding as deliberate: `<!-- check: accept KIND level N at X,Y; any reason -->`.
#pragma once

#include <functional>
#include <map>

#include "Map/Level.h"
#include "MapEditing/Findings/Finding.h"
#include "Platform/Bytes.h"

namespace talus::check {

struct AcceptRule {
    FindingKind kind = FindingKind::seam;
    /// If empty, the rule covers every finding of its kind.
    std::optional<WorldPoint> at;

    bool covers(const Level& level, const Finding& finding) const;
};

bool is_subset_of(const std::vector<AcceptRule>& some, const std::vector<AcceptRule>& others);

/// A parsed comment: the rule, and the level that it names.
struct AcceptComment {
    AcceptRule acceptance;
    std::optional<std::int64_t> level;
};

/// The valid accept comments of one file, grouped by level.
class AcceptComments {
public:
    /// Without `respects_levels`, as for a level's own MML, every comment applies to every level.
    AcceptComments(ByteView file, bool respects_levels);

    std::vector<AcceptRule> for_level(int number) const;
    /// The source of the comments for these levels, in UTF-8, each ending in a newline.
    std::string text_for(std::span<const int> numbers) const;

    /// Adds a finding for each comment that was ignored as malformed.
    void report_malformed(const std::string& file, Report& report) const;

private:
    struct Group {
        std::vector<AcceptRule> accept_rules;
        std::string text;
    };

    Group for_every_level_;
    std::map<std::int64_t, Group> by_level_;
    /// The line of each malformed comment, and its fault.
    std::vector<std::pair<int, std::string>> malformed_;
};

/// Passes each accept comment of a file through `edit`, and removes it if that returns false. Other bytes are kept.
Bytes edit_accept_comments(ByteView file, const std::function<bool(AcceptComment&)>& edit);
/// The source of the wanted comments, in UTF-8, each ending in a newline.
std::string accept_comments_text(ByteView file, const std::function<bool(const AcceptComment&)>& is_wanted);

}  // namespace talus::check
