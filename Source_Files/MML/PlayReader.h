#pragma once

#include "MML/PlaySettings.h"
#include "MML/Xml.h"

namespace talus {

/// What holds until a scenario's MML says otherwise, from data/rules.
const PlaySettings& standard_play_settings(bool marathon_1);

/// The sections of a document that change the rules of play.
void apply_play_mml(const XmlDocument& document, PlaySettings& play);

}  // namespace talus
