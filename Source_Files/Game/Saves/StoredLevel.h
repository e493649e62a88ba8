// A level's data as a folder of an archive.
#pragma once

#include "Game/Saves/Archive.h"
#include "Game/State/LevelData.h"

namespace talus {

/// Adds it as `levels/NUMBER/`, under `prefix`.
void write_level(const LevelData& data, ZipMembers& members, const std::string& prefix = {});

/// Throws what `reporting_damage` handles.
LevelData read_level(const Archive& archive, int number, const std::string& prefix = {});
/// Its `LevelData::map` alone.
Bytes read_level_map(const Archive& archive, int number, const std::string& prefix);
/// With the settings that only the screen reads, which are not stored, if there is a scenario and it has the level.
LevelData with_looks_of(const Scenario* scenario, LevelData data, Warnings& warnings);

/// A Shapes file with these sequences and no pictures.
Bytes encode_timing(const Sequences& sequences);

/// Whether the two would play alike.
bool have_the_same_data(const LevelData& a, const LevelData& b);

}  // namespace talus
