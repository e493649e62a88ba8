// A run as a sheet of pictures.
#pragma once

#include <span>

#include "Core/Image.h"
#include "Game/State/GameState.h"

namespace talus::bot {

constexpr int pictures_on_a_sheet = 30;

/// What the player sees, in rows of five, at even intervals from tick `first` to the end of the inputs. It needs no
/// display.
Image sheet_of(GameState game, std::span<const PlayerInput> inputs, Index first);

}  // namespace talus::bot
