#pragma once

#include <cstdint>

namespace talus {

/// How textures are magnified: as square pixels, like Marathon's, or with bilinear filtering.
enum class TextureFilter : std::uint8_t { crisp, smooth };

}  // namespace talus
