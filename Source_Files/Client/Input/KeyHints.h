// Terminals are part of a map, so they name the usual keys whatever the player's own are.
#pragma once

#include <string>

#include "Client/Input/Bindings.h"
#include "Map/Terminal.h"

namespace talus {

/// What to press instead of each key that a page of the bundled campaign names, such as "E → Q     M → Tab". Empty
/// if the page is true as it stands. Keys are known by their words: marks in the text would change the map, which
/// saved games and films are tied to.
std::string key_hints(const StyledText& page, const Bindings& bindings, bool uses_pad);

}  // namespace talus
