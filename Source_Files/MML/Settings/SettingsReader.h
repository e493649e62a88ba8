#pragma once

#include "MML/Settings/ScenarioSettings.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// As in Aleph One, a value that does not parse or is out of range leaves the old one in force.
void apply_mml(const XmlDocument& document, ScenarioSettings& settings);

}  // namespace talus
