// Renders a bot's run as a contact sheet of screenshots.
#pragma once

#include <span>

#include "Core/Image.h"
#include "Game/State/GameState.h"

namespace talus::bot {

constexpr int pictures_on_a_sheet = 30;

/// The player's view at even intervals from tick `first` to the end of `inputs`, five to a row. Needs no display.
Image contact_sheet(const GameState& start, std::span<const PlayerInput> inputs, Index first);

}  // namespace talus::bot
