// The records that Shapes files and shapes patches have in common. Each reader throws FormatError.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "Platform/Bytes.h"

namespace talus {

// Where a collection's header gives the length of each list.
constexpr int sequences_field = 14;
constexpr int frames_field = 20;
constexpr int bitmaps_field = 26;

/// Decoded for one level from a Shapes file, and as many again from its patches. Blank compressed bitmaps take
/// almost no bytes, so a file's size does not bound them.
constexpr std::int64_t max_decoded_pixels = std::int64_t{1} << 28;
/// Of a collection; later ones are passed over. Nothing can name one past the eighth.
constexpr int max_colour_tables = 64;

Colour read_colour(ByteView record);
ShapeFrame read_frame(ByteView record);
Sequence read_sequence(ByteView record);
/// Takes its size from `pixels_left`, and refuses one that is larger.
Bitmap read_bitmap(ByteView record, bool marathon_1, std::int64_t& pixels_left);

}  // namespace talus
