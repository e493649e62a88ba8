// Everything that the simulation reads for one level. Saved games and films hold a copy, so they need no scenario.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "Files/Shapes/Shapes.h"
#include "MML/Slopes/SlopesApplier.h"
#include "Scenario/Scenario.h"

namespace talus {

struct LevelData {
    int number = 0;
    Rules rules;
    /// CRC-32 of the level's chunks in the scenario's map file. It tells when the level has been edited.
    std::uint32_t checksum = 0;
    /// A map file with this level's records alone.
    Bytes map;
    /// The `<slopes>` elements, with only this level's polygons, and each with the settings that they came to.
    std::vector<Slopes> slopes;
    /// As it starts: `map` with `slopes` applied, and the terminals.
    Level level;
    Physics physics;
    ScenarioSettings settings;
    Sequences sequences;
};

using SharedLevelData = std::shared_ptr<const LevelData>;

/// Of a level of the map, as in `LevelData::checksum`. Throws InputError if there is no such level.
std::uint32_t checksum_of_level(const MapFile& map, int number);
/// CRC-32 of a level's sloped surfaces, their motions and their settings.
std::uint32_t checksum_of_slopes(const Level& level);

/// Applies those of `slopes` that are meant for the level, and adds them to `data.slopes`. Throws InputError.
void add_slopes(std::vector<SourcedSlopes> slopes, const MapFile& map, LevelData& data, Warnings& warnings);

/// `choice` is what the scenario was opened with. Throws InputError.
LevelData read_level_data(const Scenario& scenario, const ScenarioOptions& choice, int number, Warnings& warnings);

}  // namespace talus
