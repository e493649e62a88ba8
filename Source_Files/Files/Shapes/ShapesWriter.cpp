#include "Files/Shapes/ShapesWriter.h"

#include <algorithm>

#include "Files/Shapes/ShapeRecords.h"

namespace talus {
namespace {

constexpr int collection_version = 3;

constexpr int units_per_pixel = 8;

void write_colours(ByteWriter& out, const ColourTable& table) {
    for (Index value = 0; value < count_of(table); ++value) {
        const Colour& colour = table[value];
        out.u8(colour.glows ? 0x80 : 0).u8(value);
        for (const int channel : {colour.red, colour.green, colour.blue}) out.i16(channel * 0x101);
    }
}

void write_sequence(ByteWriter& out, Sequence sequence) {
    const std::int64_t start = out.size();
    transfer(RecordFields(out, sequence_record_size), sequence);
    const int letters = std::min(count_of(sequence.name), max_sequence_name);
    out.patch(start + 4, 1, letters);
    for (int i = 0; i < letters; ++i) out.patch(start + 5 + i, 1, sequence.name[i]);
    for (const Index frame : sequence.frames) out.i16(frame);
    out.i16(0);
}

/// Compression omits the transparent pixels at each end of a column.
void write_bitmap(ByteWriter& out, const Bitmap& bitmap, bool compresses) {
    constexpr int by_columns = 0x8000;
    out.i16(bitmap.width).i16(bitmap.height).i16(compresses ? none : bitmap.height);
    out.i16(by_columns | (bitmap.transparent ? 0x4000 : 0)).i16(8).zeros(16 + 4 * (bitmap.width + 1));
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

/// Writes a list of offsets and then the records, and stores the list's offset after its count at `field`.
template <typename Record, typename Write>
void write_list(ByteWriter& out, int field, const std::vector<Record>& records, const Write& write_record) {
    const std::int64_t list = out.size();
    out.patch_i32(field + 2, list);
    out.zeros(4 * count_of(records));
    for (Index i = 0; i < count_of(records); ++i) {
        out.patch_i32(list + 4 * i, out.size());
        write_record(out, records[i]);
    }
}

Bytes encode_collection(const Collection& collection) {
    ByteWriter out;
    out.i16(collection_version).i16(static_cast<int>(collection.kind)).i16(0);
    out.i16(count_of(ColourTable{})).i16(count_of(collection.colour_tables)).i32(collection_record_size);
    out.i16(count_of(collection.sequences)).i32(0).i16(count_of(collection.frames)).i32(0);
    out.i16(count_of(collection.bitmaps)).i32(0).i16(units_per_pixel);
    out.zeros(collection_record_size - out.size());
    for (const ColourTable& table : collection.colour_tables) write_colours(out, table);
    write_list(out, sequences_field, collection.sequences, write_sequence);
    write_list(out, frames_field, collection.frames,
               [](ByteWriter& to, ShapeFrame frame) { transfer(RecordFields(to, frame_record_size), frame); });
    const bool has_sprites =
        collection.kind == CollectionKind::objects || collection.kind == CollectionKind::scenery;
    write_list(out, bitmaps_field, collection.bitmaps, [&](ByteWriter& to, const Bitmap& bitmap) {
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
        directory.i32(none).i32(0).zeros(12);  // No true-colour version: one version serves every bit depth.
        body.append(bytes);
    }
    return directory.append(body.bytes()).bytes();
}

}  // namespace talus
