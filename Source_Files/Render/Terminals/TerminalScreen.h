// Draws the terminal that a player is reading.
#pragma once

#include <memory>

#include "GameWorld/Mechanisms/Terminals.h"
#include "MML/Settings/TerminalTheme.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

/// Covers the whole overlay. `reading` must be open. `picture` is the page's, or null for a stand-in.
void draw_terminal(Overlay& overlay, const World& world, const TerminalState& reading, const TerminalTheme& look,
                   const std::shared_ptr<const Image>& picture);

}  // namespace talus
