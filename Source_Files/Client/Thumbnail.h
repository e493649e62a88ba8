// The thumbnails in the list of saved games.
#pragma once

#include <memory>

#include "Core/Image.h"
#include "Platform/Bytes.h"

namespace talus {

struct GameState;

constexpr Size thumbnail_size{384, 216};

/// Draws the mapped polygons round the player from above, without a renderer.
Image overhead_thumbnail(const GameState& game);

/// Returns null unless the bytes are a PNG of at most 1024 pixels a side.
std::shared_ptr<const Image> decode_thumbnail(ByteView png);

}  // namespace talus
