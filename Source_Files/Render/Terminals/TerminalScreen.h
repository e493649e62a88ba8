// Draws the terminal that a player is reading.
#pragma once

#include <memory>

#include "GameWorld/Mechanisms/Terminals.h"
#include "MML/Settings/TerminalTheme.h"
#include "Render/Overlay/Overlay.h"

namespace talus {

/// Fills the overlay. `state` must be open. `picture` is the page's image, or null to draw a placeholder.
void draw_terminal(Overlay& overlay, const World& world, const TerminalState& state, const TerminalTheme& theme,
                   const std::shared_ptr<const Image>& picture);

}  // namespace talus
