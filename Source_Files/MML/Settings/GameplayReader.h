#pragma once

#include "MML/Settings/GameplaySettings.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// What holds until a scenario's MML says otherwise, from data/rules.
const GameplaySettings& standard_gameplay_settings(bool marathon_1);

/// The sections of a document that change the rules of play.
void apply_gameplay_mml(const XmlDocument& document, GameplaySettings& play);

}  // namespace talus
