#include "Files/Shapes/ShapesWriter.h"

#include <algorithm>

namespace talus {
namespace {

constexpr int collection_version = 3;
constexpr int collection_header_size = 544;
constexpr int units_per_pixel = 8;

void write_colours(ByteWriter& out, const ColourTable& table) {
    for (Index value = 0; value < count_of(table); ++value) {
        const Colour& colour = table[value];
        out.u8(colour.glows ? 0x80 : 0).u8(value);
        for (const int channel : {colour.red, colour.green, colour.blue}) out.i16(channel * 0x101);
    }
}

void write_frame(ByteWriter& out, const ShapeFrame& frame) {
    out.i16((frame.flip_x ? 0x8000 : 0) | (frame.flip_y ? 0x4000 : 0) | (frame.is_behind_attachment ? 0x2000 : 0));
    out.i32(frame.minimum_light).i16(frame.bitmap).zeros(8);
    out.i16(frame.left).i16(frame.right).i16(frame.top).i16(frame.bottom);
    out.i16(frame.key_x).i16(frame.key_y).zeros(8);
}

void write_sequence(ByteWriter& out, const Sequence& sequence) {
    constexpr int longest_name = 33;
    const int letters = std::min<int>(count_of(sequence.name), longest_name);
    out.zeros(4).u8(letters);
    for (int n = 0; n < longest_name; ++n) out.u8(n < letters ? static_cast<std::uint8_t>(sequence.name[n]) : 0);
    out.i16(sequence.view_code).i16(sequence.frames_per_view).i16(sequence.ticks_per_frame).i16(sequence.key_frame);
    out.i16(sequence.transfer_mode).i16(sequence.transfer_ticks);
    out.i16(sequence.first_sound).i16(sequence.key_sound).i16(sequence.last_sound);
    out.i16(0).i16(sequence.loop_frame).zeros(28);
    for (const Index frame : sequence.frames) out.i16(frame);
    out.i16(0);
}

/// Compression leaves out the holes at each end of a column.
void write_bitmap(ByteWriter& out, const Bitmap& bitmap, bool compresses) {
    constexpr int by_columns = 0x8000;
    out.i16(bitmap.width)
        .i16(bitmap.height)
        .i16(compresses ? none : bitmap.height)
        .i16(by_columns | (bitmap.transparent ? 0x4000 : 0));
    out.i16(8).zeros(16 + 4 * (bitmap.width + 1));
    for (int x = 0; x < bitmap.width; ++x) {
        const auto pixel = [&](int y) { return bitmap.pixels[y * bitmap.width + x]; };
        int first = 0;
        int end = bitmap.height;
        if (compresses) {
            while (end > 0 && pixel(end - 1) == 0) --end;
            while (first < end && pixel(first) == 0) ++first;
            out.i16(first).i16(end);
        }
        for (int y = first; y < end; ++y) out.u8(pixel(y));
    }
}

/// Aleph One copies the interface's pictures a row at a time, whatever their flags say.
void write_bitmap_by_rows(ByteWriter& out, const Bitmap& bitmap) {
    out.i16(bitmap.width).i16(bitmap.height).i16(bitmap.width).i16(bitmap.transparent ? 0x4000 : 0);
    out.i16(8).zeros(16 + 4 * (bitmap.height + 1));
    for (const std::uint8_t pixel : bitmap.pixels) out.u8(pixel);
}

/// Writes a list of offsets and then the records, and puts the list's place into the header at `field`.
template <typename Record, typename Write>
void write_list(ByteWriter& out, int field, const std::vector<Record>& records, const Write& write_record) {
    const std::int64_t list = out.size();
    out.patch_i32(field, list);
    out.zeros(4 * count_of(records));
    for (Index i = 0; i < count_of(records); ++i) {
        out.patch_i32(list + 4 * i, out.size());
        write_record(out, records[i]);
    }
}

Bytes encode_collection(const Collection& collection) {
    ByteWriter out;
    out.i16(collection_version).i16(static_cast<int>(collection.kind)).i16(0);
    out.i16(count_of(ColourTable{})).i16(count_of(collection.colour_tables)).i32(collection_header_size);
    out.i16(count_of(collection.sequences)).i32(0);
    out.i16(count_of(collection.frames)).i32(0).i16(count_of(collection.bitmaps)).i32(0).i16(units_per_pixel);
    out.zeros(collection_header_size - out.size());
    for (const ColourTable& table : collection.colour_tables) write_colours(out, table);
    write_list(out, 16, collection.sequences, write_sequence);
    write_list(out, 22, collection.frames, write_frame);
    const bool has_sprites =
        collection.kind == CollectionKind::objects || collection.kind == CollectionKind::scenery;
    write_list(out, 28, collection.bitmaps, [&](ByteWriter& to, const Bitmap& bitmap) {
        if (collection.kind == CollectionKind::interface) return write_bitmap_by_rows(to, bitmap);
        write_bitmap(to, bitmap, has_sprites && bitmap.transparent);
    });
    out.patch_i32(34, out.size());
    return out.bytes();
}

}  // namespace

Bytes encode_shapes(const Collections& collections) {
    constexpr int directory_size = 32 * collection_count;
    ByteWriter directory;
    ByteWriter body;
    for (const std::optional<Collection>& collection : collections) {
        const Bytes bytes = collection ? encode_collection(*collection) : Bytes{};
        directory.i32(0).i32(collection ? directory_size + body.size() : none).i32(count_of(bytes));
        directory.i32(none).i32(0).zeros(12);  // One version serves every depth of screen.
        body.append(bytes);
    }
    return directory.append(body.bytes()).bytes();
}

}  // namespace talus
