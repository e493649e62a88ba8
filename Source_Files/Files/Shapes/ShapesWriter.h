// Encodes a Shapes file.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

/// Uses Marathon 2's format. Transparent bitmaps of objects and scenery are compressed.
Bytes encode_shapes(const Collections& collections);

}  // namespace talus
