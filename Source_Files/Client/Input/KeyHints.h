// Terminal text names the default keys. These hints tell a player who has other bindings what to press.
#pragma once

#include <string>

#include "Client/Input/Bindings.h"
#include "Map/Terminal.h"

namespace talus {

/// Returns hints such as "E → Q, M → Tab" for a page of the bundled campaign, or nothing if the page is right. Keys
/// are found by their words, since markup would change the map that saves and films refer to.
std::string key_hints(const StyledText& page, const Bindings& bindings, bool uses_pad);

}  // namespace talus
