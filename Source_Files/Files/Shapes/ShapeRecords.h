// The records that Shapes files and shapes patches have in common. Each reader throws FormatError.
#pragma once

#include "Files/RecordFields.h"
#include "Files/Shapes/Shapes.h"

namespace talus {

// Offsets in a collection's header of each list's 16-bit count. The list's 32-bit offset follows the count.
constexpr int sequences_field = 14;
constexpr int frames_field = 20;
constexpr int bitmaps_field = 26;

// Sizes in bytes. A sequence's record is followed by its list of frames.
constexpr int collection_record_size = 544;
constexpr int frame_record_size = 36;
constexpr int sequence_record_size = 88;
constexpr int max_sequence_name = 33;

/// Limit on the pixels decoded for one level from a Shapes file, and separately from its patches. Blank compressed
/// bitmaps take almost no bytes, so the file's size does not bound them.
constexpr std::int64_t max_decoded_pixels = std::int64_t{1} << 28;
/// A collection's further colour tables are ignored. A ShapeId can only name the first eight.
constexpr int max_colour_tables = 64;

// Read or write the fixed fields of a record.
void transfer(RecordFields fields, ShapeFrame& frame);
void transfer(RecordFields fields, Sequence& sequence);

Colour read_colour(ByteView record);
ShapeFrame read_frame(ByteView record);
Sequence read_sequence(ByteView record);
/// Subtracts the bitmap's size from `pixels_left`, and refuses a bitmap that is larger.
Bitmap read_bitmap(ByteView record, bool marathon_1, std::int64_t& pixels_left);

}  // namespace talus
