#pragma once

#include "Core/Image.h"
#include "Platform/Bytes.h"

namespace talus {

Bytes encode_png(Image image);

}  // namespace talus
