// The picture that a list of saved games shows for each.
#pragma once

#include <memory>

#include "Core/Image.h"
#include "Platform/Bytes.h"

namespace talus {

struct GameState;

constexpr Size thumbnail_size{384, 216};

/// What has been seen round the player, from above. It is for a run that has no renderer.
Image plan_thumbnail(const GameState& game);

/// Null unless the bytes are a PNG picture of a thumbnail's size or little more.
std::shared_ptr<const Image> decode_thumbnail(ByteView png);

}  // namespace talus
