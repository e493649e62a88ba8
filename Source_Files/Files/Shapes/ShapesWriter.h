#pragma once

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

/// A Shapes file in Marathon 2's format, in which the bitmaps of objects and scenery are compressed.
Bytes encode_shapes(const Collections& collections);

}  // namespace talus
