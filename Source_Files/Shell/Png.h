#pragma once

#include "Files/Bytes.h"
#include "Render/Image.h"

namespace talus {

Bytes encode_png(Image image);

}  // namespace talus
