// A map and its slopes in memory, while a command changes both.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include "MML/SlopesApplier.h"
#include "MML/XmlText.h"
#include "Scenario/Scenario.h"
#include "map/rewrite/LevelRecords.h"

namespace talus {

/// One `<polygon>` element, open for editing.
struct SlopesEntry {
    XmlText& text;
    const XmlElement& element;
    const PolygonSlopes& slopes;
    /// Those that it is for.
    const std::vector<Index>& polygons;
};

/// Slopes that the map holds stay in it. Those of every other source are gathered into one side file. Every method
/// throws InputError.
class Workpiece {
public:
    Workpiece(const ScenarioChoice& choice, Warnings& warnings);

    const Scenario& scenario() const { return scenario_; }
    LevelRecords& records(int number);

    // As they are now.
    Level flat_level(int number);
    Level level(int number);

    /// Calls `edit` for each element that applies to the level, in order, and keeps what it does to the text.
    /// Elements are matched against `flat`, so that they can be told of changes to the records since.
    void edit_slopes(int number, const Level& flat, const std::function<void(const SlopesEntry&)>& edit);
    /// Copies each level's part of the side file into that level.
    void embed_side_file();

    /// In its wrapper. It is the original if nothing has changed.
    Bytes map_file() const;
    /// Tied to the new map, if it was tied to the old.
    std::optional<Bytes> side_file() const;

private:
    struct Script {
        std::int64_t header = 0;
        Bytes source;
    };

    std::vector<Script> scripts_with_slopes(int number);
    void apply_resource_slopes(int number, Level& level) const;
    Bytes data_fork() const;

    Scenario scenario_;
    bool has_slopes_;
    Bytes file_;
    Bytes data_;
    std::optional<Bytes> side_file_;
    std::map<int, LevelRecords> records_;
};

}  // namespace talus
