// A whole map and its slopes, open for editing: its levels, and the files that they are saved as.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "MapEditing/EditableLevel.h"
#include "MapEditing/Findings/AcceptComments.h"
#include "Scenario/Scenario.h"

namespace talus {

/// Slopes that are embedded in the map stay there. Those from every other source are gathered into one side file.
/// Every method throws InputError.
class EditableMap {
public:
    /// Loads every level to check it, or only `only_level`.
    EditableMap(const ScenarioOptions& options, Warnings& warnings, std::optional<int> only_level = std::nullopt);
    // The levels point at `side_file_`.
    EditableMap(const EditableMap&) = delete;
    EditableMap& operator=(const EditableMap&) = delete;

    const Scenario& scenario() const { return scenario_; }
    EditableLevel& level(int number);
    /// The `check: accept` comments in the level's slopes.
    std::vector<check::AcceptRule> accept_rules(int number) const;

    /// Embeds each level's part of the side file in that level, unless it is embedded there already.
    void embed_side_file();

    /// The map file, in any Mac wrapper that it came in. With no edits, it is the original byte for byte.
    Bytes map_file() const;
    /// The side file, if there are slopes outside the map. Any `map` attribute holds the edited map's checksum.
    std::optional<Bytes> side_file() const;

private:
    void open_side_file();
    bool has_all_slopes(ByteView candidate);
    Bytes data_fork() const;

    Scenario scenario_;
    bool uses_slopes_;
    Bytes original_file_;
    Bytes original_data_fork_;
    /// By level, for those that were checked.
    std::map<int, std::vector<Terminal>> terminals_;
    std::optional<SideFile> side_file_;
    std::optional<check::AcceptComments> accept_comments_;
    /// The levels that have been asked for, by number.
    std::map<int, EditableLevel> levels_;
};

}  // namespace talus
