// Stores LevelData as a folder of an archive. Reading throws what `reporting_damage` handles.
#pragma once

#include "Game/Saves/Archive.h"
#include "Game/State/LevelData.h"

namespace talus {

/// Adds the level as `levels/NUMBER/`, under `prefix`.
void write_level(const LevelData& data, ZipMembers& members, const std::string& prefix = {});

LevelData read_level(const Archive& archive, int number, const std::string& prefix = {});
/// Reads only the level's `LevelData::map`.
Bytes read_level_map(const Archive& archive, int number, const std::string& prefix);
/// Adds the display-only settings, which are not stored, if `scenario` exists and has the level.
LevelData with_display_settings(const Scenario* scenario, LevelData data, Warnings& warnings);

/// Encodes a Shapes file that has these sequences and no bitmaps.
Bytes encode_timing(const Sequences& sequences);

/// Whether two levels agree in everything that the simulation reads.
bool simulate_alike(const LevelData& a, const LevelData& b);

/// Writes the MML settings that the simulation reads. SettingsFields.cpp lists them.
nlohmann::json settings_to_json(const ScenarioSettings& settings);
/// Leaves display-only settings unchanged. Throws FormatError.
void restore_settings(ScenarioSettings& settings, const nlohmann::json& stored);

}  // namespace talus
