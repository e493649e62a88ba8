// Reads ScenarioSettings from MML.
#pragma once

#include "MML/Settings/ScenarioSettings.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// As in Aleph One, an invalid or out-of-range value leaves the setting unchanged.
void apply_mml(const XmlDocument& document, ScenarioSettings& settings);

}  // namespace talus
