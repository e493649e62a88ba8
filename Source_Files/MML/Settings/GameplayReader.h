// Reads GameplaySettings from MML.
#pragma once

#include "MML/Settings/GameplaySettings.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// The defaults, compiled in from data/rules.
const GameplaySettings& standard_gameplay_settings(bool marathon_1);

/// Applies the sections of a document that affect gameplay.
void apply_gameplay_mml(const XmlDocument& document, GameplaySettings& play);

}  // namespace talus
