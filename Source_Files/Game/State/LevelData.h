// Everything that the simulation reads for one level. Saved games and films hold a copy, so they need no scenario.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "Files/Shapes/ShapeLibrary.h"
#include "Files/Shapes/Shapes.h"
#include "MML/Slopes/SlopesApplier.h"
#include "Scenario/Scenario.h"

namespace talus {

struct LevelData {
    int number = 0;
    Rules rules;
    /// CRC-32 of the level's chunks in the scenario's map, used to detect edits.
    std::uint32_t checksum = 0;
    /// A map file that holds only this level's records.
    Bytes map;
    /// The `<slopes>` elements, reduced to this level's polygons, each carrying the final slope settings.
    std::vector<Slopes> slopes;
    /// The initial level: `map` with `slopes` applied, plus the terminals.
    Level level;
    Physics physics;
    ScenarioSettings settings;
    Sequences sequences;
};

using SharedLevelData = std::shared_ptr<const LevelData>;

inline SharedLevelData share(LevelData data) {
    return std::make_shared<const LevelData>(std::move(data));
}

/// Computes `LevelData::checksum`. Throws InputError if the map has no such level.
std::uint32_t checksum_of_level(const MapFile& map, int number);
/// CRC-32 of a level's sloped surfaces, their motions and their settings.
std::uint32_t checksum_of_slopes(const Level& level);

/// Applies the slopes meant for this level, and appends them to `data.slopes`. Throws InputError.
void add_slopes(std::vector<SourcedSlopes> slopes, const MapFile& map, LevelData& data, Warnings& warnings);

/// `options` must be the options that the scenario was opened with. Throws InputError.
LevelData read_level_data(const Scenario& scenario, const ScenarioOptions& options, int number, Warnings& warnings);

// These three throw InputError.
ShapesFile open_shapes(const std::string& path);
std::vector<CollectionPatch> read_shapes_patches(const Scenario& scenario, int level);
/// The scenario's Shapes with their patches, backed by the bundled Shapes. `scenario` may be null.
ShapeLibrary open_shape_library(const Scenario* scenario, const LevelData& data);

}  // namespace talus
