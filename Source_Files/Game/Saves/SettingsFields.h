// Serialises the MML settings that the simulation reads. The field names are part of the format of saved games and
// films: add to them, but never change them.
#pragma once

#include "Game/Saves/Json.h"
#include "MML/Settings/ScenarioSettings.h"

namespace talus {

Json settings_to_json(const ScenarioSettings& settings);
/// Leaves display-only settings unchanged. Throws FormatError.
void restore_settings(ScenarioSettings& settings, const Json& stored);

}  // namespace talus
