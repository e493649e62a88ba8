#include "Files/Shapes/ShapeRecords.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "Core/Error.h"

namespace talus {
namespace {

/// Writes the pixels of one row or column into a bitmap.
struct Strip {
    std::uint8_t* first;
    std::int64_t stride;
    int length;

    void put(std::int64_t position, ByteView pixels) const {
        if (position < 0 || position + pixels.size() > length)
            throw FormatError("a run of pixels leaves the bitmap");
        for (const std::uint8_t pixel : pixels) first[stride * position++] = pixel;
    }
};

// Each of the next three functions returns the number of bytes that it consumed.

std::int64_t read_plain_strip(ByteView data, const Strip& strip, int bytes_per_strip) {
    strip.put(0, data.slice(0, strip.length, "a strip of pixels"));
    return std::max(bytes_per_strip, strip.length);
}

std::int64_t read_marathon_2_strip(ByteView data, const Strip& strip) {
    const int count = data.i16(2) - data.i16(0);
    if (count != 0) strip.put(data.i16(0), data.slice(4, count, "a run of pixels"));
    return 4 + count;
}

std::int64_t read_marathon_1_strip(ByteView data, const Strip& strip) {
    std::int64_t at = 0;
    std::int64_t position = 0;
    for (int code = data.i16(at); code != 0; code = data.i16(at)) {
        if (code > 0) strip.put(position, data.slice(at + 2, code, "a run of pixels"));
        position += std::abs(code);
        at += 2 + std::max(code, 0);
    }
    return at + 2;
}

}  // namespace

Colour read_colour(ByteView record) {
    return {record.u8(2), record.u8(4), record.u8(6), (record.u8(0) & 0x80) != 0};
}

void transfer(RecordFields fields, ShapeFrame& frame) {
    fields.flag(0x8000, frame.flip_x).flag(0x4000, frame.flip_y).flag(0x2000, frame.is_behind_attachment).skip(2);
    fields.i32(frame.minimum_light).i16(frame.bitmap).skip(8);
    fields.i16(frame.left, frame.right, frame.top, frame.bottom, frame.key_x, frame.key_y);
}

void transfer(RecordFields fields, Sequence& sequence) {
    fields.at(38).i16(sequence.view_code, sequence.frames_per_view, sequence.ticks_per_frame, sequence.key_frame);
    fields.i16(sequence.transfer_mode, sequence.transfer_ticks);
    fields.i16(sequence.first_sound, sequence.key_sound, sequence.last_sound).skip(2).i16(sequence.loop_frame);
}

ShapeFrame read_frame(ByteView record) {
    ShapeFrame frame;
    transfer(RecordFields(record), frame);
    return frame;
}

Sequence read_sequence(ByteView record) {
    Sequence sequence{.name = record.text(5, std::min<int>(record.u8(4), max_sequence_name))};
    transfer(RecordFields(record), sequence);
    sequence.frames_per_view = std::max(sequence.frames_per_view, 0);
    sequence.ticks_per_frame = std::max(sequence.ticks_per_frame, 1);
    const std::int64_t count = std::int64_t{std::max(sequence.view_count(), 0)} * sequence.frames_per_view;
    const ByteView list = record.slice(sequence_record_size, 2 * count, "its list of frames");
    for (std::int64_t i = 0; i < count; ++i) sequence.frames.push_back(list.i16(2 * i));
    return sequence;
}

Bitmap read_bitmap(ByteView record, bool marathon_1, std::int64_t& pixels_left) {
    const int bytes_per_strip = record.i16(4);
    const bool compressed = bytes_per_strip == -1;
    const bool by_columns = (record.u16(6) & 0x8000) != 0;
    Bitmap bitmap{record.i16(0), record.i16(2), compressed || (record.u16(6) & 0x4000) != 0};
    const std::int64_t size = std::int64_t{bitmap.width} * bitmap.height;
    pixels_left -= size;
    if (bitmap.width < 0 || bitmap.height < 0) {
        throw FormatError(fmt::format("its size, {} by {}, is impossible", bitmap.width, bitmap.height));
    }
    if (pixels_left < 0) {
        throw FormatError(fmt::format("its size, {} by {}, takes the bitmaps in use past {} pixels", bitmap.width,
                                      bitmap.height, max_decoded_pixels));
    }
    if (size == 0) return {};
    bitmap.pixels.resize(size);

    const int strips = by_columns ? bitmap.width : bitmap.height;
    std::int64_t at = 26 + 4 * (strips + 1);
    for (std::int64_t i = 0; i < strips; ++i) {
        const ByteView data = record.from(at, "a strip of pixels");
        const Strip strip = by_columns ? Strip{&bitmap.pixels[i], bitmap.width, bitmap.height}
                                       : Strip{&bitmap.pixels[i * bitmap.width], 1, bitmap.width};
        if (compressed) {
            at += marathon_1 ? read_marathon_1_strip(data, strip) : read_marathon_2_strip(data, strip);
        } else {
            at += read_plain_strip(data, strip, bytes_per_strip);
        }
    }
    return bitmap;
}

}  // namespace talus
