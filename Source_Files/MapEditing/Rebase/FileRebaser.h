// Rewrites a slopes text for a new version of its map, level by level.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/Rebase/LevelMatching.h"
#include "MapEditing/Rebase/LevelRebaser.h"

namespace talus {

/// Is told what is being worked on, such as "level 3", and is given an empty text at the end.
using ProgressCallback = std::function<void(std::string_view)>;

class FileRebaser {
public:
    /// Both maps must outlive the rebaser.
    FileRebaser(const MapFile& old_map, const MapFile& new_map, ProgressCallback show_progress)
        : old_map_(old_map), new_map_(new_map), show_progress_(std::move(show_progress)) {}

    /// `source` rewritten for the new map, with only the old levels `numbers`, which are sorted. Throws InputError.
    Bytes rebase(ByteView source, SlopesSource kind, const std::vector<int>& numbers);
    /// The levels of the new map that no slopes have been rebased onto.
    std::vector<int> untouched_levels() const;
    bool has_rebased_any() const { return !moves_.empty(); }
    std::string report() const;

private:
    /// An old level and its match in the new map. With no match, `number` is `none` and `rebaser` is null.
    struct LevelMove {
        Level old_level;
        int number = none;
        Level new_level;
        std::unique_ptr<LevelRebaser> rebaser;
        /// The RebaseNote to leave in the level's blocks. Empty if rebasing them twice would do no harm.
        std::string note;
    };

    LevelMove& move_of(int number);
    void rebase_block(XmlEditor& text, const SlopesBlock& block, const LevelMove& move) const;
    /// Updates an accept comment's level and position. Returns false if its level is not being rebased.
    bool rebase_comment(check::AcceptComment& comment, SlopesSource kind, const std::vector<int>& numbers);
    void set_level_label(XmlEditor& text, const XmlElement& block, int number) const;
    /// Moves a one-level file's physics into a `<level>` element, so that it spreads to no other level.
    static void confine_physics(XmlEditor& text, const XmlElement& element, const LevelMove& move);

    const MapFile& old_map_;
    const MapFile& new_map_;
    ProgressCallback show_progress_;
    std::optional<LevelMatcher> level_matcher_;
    std::map<int, LevelMove> moves_;
};

}  // namespace talus
