#include "Files/ShapesWriter.h"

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

void write_record(ByteWriter& out, const Frame& frame) {
    out.i16((frame.mirrored_across ? 0x8000 : 0) | (frame.mirrored_down ? 0x4000 : 0));
    out.i32(frame.minimum_light).i16(frame.bitmap).zeros(8);
    out.i16(frame.left).i16(frame.right).i16(frame.top).i16(frame.bottom).zeros(12);
}

void write_record(ByteWriter& out, const Bitmap& bitmap) {
    constexpr int by_columns = 0x8000;
    out.i16(bitmap.width).i16(bitmap.height).i16(bitmap.height).i16(by_columns | (bitmap.transparent ? 0x4000 : 0));
    out.i16(8).zeros(16 + 4 * (bitmap.width + 1));
    for (int x = 0; x < bitmap.width; ++x) {
        for (int y = 0; y < bitmap.height; ++y) out.u8(bitmap.pixels[y * bitmap.width + x]);
    }
}

/// Writes a list of offsets and then the records, and puts the list's place into the header at `field`.
template <typename Record>
void write_list(ByteWriter& out, int field, const std::vector<Record>& records) {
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
    out.i16(0).i32(collection_header_size);  // No sequences.
    out.i16(count_of(collection.frames)).i32(0).i16(count_of(collection.bitmaps)).i32(0).i16(units_per_pixel);
    out.zeros(collection_header_size - out.size());
    for (const ColourTable& table : collection.colour_tables) write_colours(out, table);
    write_list(out, 22, collection.frames);
    write_list(out, 28, collection.bitmaps);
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
