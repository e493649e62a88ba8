// A map and its slopes in memory, while a command changes both.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include "MapEditing/Findings/AcceptComments.h"
#include "MapEditing/Records/LevelRecords.h"
#include "MapEditing/SlopesText/ParsedSlopes.h"
#include "Scenario/Scenario.h"

namespace talus {

/// Slopes that the map holds stay in it. Those of every other source are gathered into one side file. Every method
/// throws InputError.
///
/// The side file is parsed again when a level is asked for after an edit to its slopes. So a command takes all its
/// levels through one step before it starts the next: level by level, its time would grow by the square.
class EditableMap {
public:
    /// With `only_level`, no other is checked at first.
    EditableMap(const ScenarioOptions& choice, Warnings& warnings, std::optional<int> only_level = std::nullopt);

    const Scenario& scenario() const { return scenario_; }
    LevelRecords& records(int number);

    // As they are now.
    Level flat_level(int number);
    Level level(int number);
    /// What the level's slopes tell `talus-map check` is deliberate.
    std::vector<check::AcceptRule> accept_rules(int number);

    /// Calls `step` for each level, and shows its progress. A FormatError from it means that an array is full.
    void for_each_level(std::span<const int> numbers, const std::function<void(int)>& step) const;

    /// Calls `edit` for each element that applies to the level, in order, and keeps what it does to the text.
    /// Elements are matched against `flat`, so that they can be told of changes to the records since.
    void edit_slopes(int number, const Level& flat, const std::function<void(const SlopesEntry&)>& edit);
    /// Copies each level's part of the side file into that level.
    void embed_side_file();

    /// In its wrapper. It is the original if nothing has changed.
    Bytes map_file() const;
    /// Tied to the new map, if it was tied to the old.
    std::optional<Bytes> side_file();

private:
    struct Script {
        std::int64_t header = 0;
        Bytes source;
    };

    std::vector<Script> scripts_with_slopes(int number);
    /// With the slopes that the map holds, and no others.
    Level embedded_level(int number);
    bool is_enough_alone(ByteView own_side_file);
    void commit_edits();
    /// Null if there is none.
    ParsedSlopes* side_file_for(int number);
    Bytes data_fork() const;

    Scenario scenario_;
    bool has_slopes_;
    Bytes file_;
    Bytes data_;
    std::optional<Bytes> side_file_;
    std::optional<ParsedSlopes> parsed_;
    /// The `<level>` elements of `parsed_` that may have edits which `side_file_` lacks.
    std::set<const XmlElement*> edited_blocks_;
    std::optional<check::AcceptComments> accept_comments_;
    /// By level, those in the resource fork, which cannot be rewritten.
    std::map<int, std::vector<SourcedSlopes>> resource_slopes_;
    std::map<int, LevelRecords> records_;
};

}  // namespace talus
