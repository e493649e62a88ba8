// PNG and JPEG, through SDL_image.
#pragma once

#include <optional>

#include "Core/Image.h"
#include "Platform/Bytes.h"

namespace talus {

enum class ImageFormat : std::uint8_t { png, jpeg };

Bytes encode_png(Image image);
/// Returns nothing if the bytes are damaged or in another format.
std::optional<Image> decode_image(ByteView bytes, ImageFormat format);

}  // namespace talus
