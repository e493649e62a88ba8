// The settings from MML that the simulation reads, as named numbers. The names are part of the format of saved
// games and films: add to them, and never change them.
#pragma once

#include "GameWorld/Serialization/StateVisitor.h"
#include "MML/Settings/ScenarioSettings.h"

namespace talus {

void show_settings(const ScenarioSettings& settings, StateVisitor& visitor);
/// Leaves alone the settings that only the screen reads. Throws FormatError.
void restore_settings(ScenarioSettings& settings, StateVisitor& visitor);

}  // namespace talus
