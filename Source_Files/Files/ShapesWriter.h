#pragma once

#include "Files/Bytes.h"
#include "Files/Shapes.h"

namespace talus {

/// A Shapes file in Marathon 2's format, with uncompressed bitmaps.
Bytes encode_shapes(const Collections& collections);

}  // namespace talus
