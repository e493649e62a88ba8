// Rewrites a slopes file for the successor of its map, level by level.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/Rebase/LevelMatching.h"
#include "MapEditing/Rebase/LevelRebaser.h"

namespace talus {

class FileRebaser {
public:
    /// Both must outlive it.
    FileRebaser(const MapFile& old_map, const MapFile& new_map) : old_map_(old_map), new_map_(new_map) {}

    /// The text for the new map. Blocks for levels other than `numbers`, which are in order, are left out. Throws
    /// InputError.
    Bytes carry(ByteView source, SlopesSource kind, const std::vector<int>& numbers);
    /// The levels of the new map that nothing has been carried to.
    std::vector<int> untouched_levels() const;
    bool has_carried_any() const { return !moves_.empty(); }
    std::string report() const;

private:
    /// One old level, on its way to the new map.
    struct Move {
        Level old_level;
        int number = none;
        Level new_level;
        std::unique_ptr<LevelRebaser> carrier;
        /// The comment for its blocks; empty if carrying them twice would do no harm.
        std::string note;
    };

    Move& move_of(int number);
    void carry_block(XmlEditor& text, const SlopesBlock& block, const Move& move) const;
    /// Returns false if its level is not carried over.
    bool carry_comment(check::AcceptComment& comment, SlopesSource kind, const std::vector<int>& numbers);
    void label(XmlEditor& text, const XmlElement& block, int number) const;
    /// Physics that was for the whole of one level must not spread to any other.
    static void confine_rules(XmlEditor& text, const XmlElement& element, const Move& move);

    const MapFile& old_map_;
    const MapFile& new_map_;
    std::optional<LevelMatcher> successors_;
    std::map<int, Move> moves_;
};

}  // namespace talus
