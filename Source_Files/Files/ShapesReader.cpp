#include "Files/ShapesReader.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"

namespace talus {
namespace {

constexpr std::string_view remedy =
    "Name a Shapes file of Marathon 1, 2 or Infinity, or get a fresh copy of this one.";
constexpr std::string_view marathon_1_resource_type = ".256";
constexpr int marathon_1_first_id = 128;
constexpr int directory_record_size = 32;
/// Blank compressed bitmaps take almost no bytes, so the file's size does not bound a collection's.
constexpr std::int64_t most_pixels_in_collection = std::int64_t{1} << 28;

std::vector<ColourTable> read_colour_tables(ByteView collection) {
    const int colours = collection.i16(6);
    const int count = collection.i16(8);
    if (colours <= 0 || count <= 0) return {};
    const ByteView entries = collection.slice(collection.i32(10), std::int64_t{8} * colours * count, "the colours");
    std::vector<ColourTable> tables(count);
    for (int table = 0; table < count; ++table) {
        for (int position = 0; position < colours; ++position) {
            const ByteView entry = entries.slice(8 * (std::int64_t{table} * colours + position), 8, "a colour");
            // The first table says which pixel value each position has, in all of them.
            const std::uint8_t value = entries.u8(8 * position + 1);
            tables[table][value] = {entry.u8(2), entry.u8(4), entry.u8(6), (entry.u8(0) & 0x80) != 0};
        }
    }
    return tables;
}

Frame read_frame(ByteView record) {
    return {.bitmap = record.i16(6),
            .mirrored_across = (record.u16(0) & 0x8000) != 0,
            .mirrored_down = (record.u16(0) & 0x4000) != 0,
            .minimum_light = record.i32(2),
            .left = record.i16(16),
            .right = record.i16(18),
            .top = record.i16(20),
            .bottom = record.i16(22),
            .key_right = record.i16(24),
            .key_up = record.i16(26),
            .is_behind_attachment = (record.u16(0) & 0x2000) != 0};
}

Sequence read_sequence(ByteView record) {
    Sequence sequence{.name = record.text(5, std::min<int>(record.u8(4), 33)),
                      .view_code = record.i16(38),
                      .frames_per_view = std::max<int>(record.i16(40), 0),
                      .ticks_per_frame = std::max<int>(record.i16(42), 1),
                      .key_frame = record.i16(44),
                      .loop_frame = record.i16(58),
                      .transfer_mode = record.i16(46),
                      .transfer_ticks = record.i16(48),
                      .first_sound = record.i16(50),
                      .key_sound = record.i16(52),
                      .last_sound = record.i16(54)};
    const std::int64_t count = std::int64_t{std::max(sequence.view_count(), 0)} * sequence.frames_per_view;
    const ByteView list = record.slice(88, 2 * count, "its list of frames");
    for (std::int64_t i = 0; i < count; ++i) sequence.frames.push_back(list.i16(2 * i));
    return sequence;
}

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

// Each of these three returns how many bytes the strip took.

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

Bitmap read_bitmap(ByteView record, bool marathon_1, std::int64_t& pixels_left) {
    const int bytes_per_strip = record.i16(4);
    const bool compressed = bytes_per_strip == -1;
    const bool by_columns = (record.u16(6) & 0x8000) != 0;
    Bitmap bitmap{record.i16(0), record.i16(2), compressed || (record.u16(6) & 0x4000) != 0};
    const std::int64_t size = std::int64_t{bitmap.width} * bitmap.height;
    pixels_left -= size;
    if (bitmap.width < 0 || bitmap.height < 0 || pixels_left < 0) {
        throw FormatError(fmt::format("its size, {} by {}, is impossible", bitmap.width, bitmap.height));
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

/// Reads the records of the list whose count and offset stand at `field` in the collection's header.
template <typename Read>
auto read_list(ByteView collection, int field, std::string_view what, const Read& read) {
    std::vector<decltype(read(collection))> records;
    for (std::int64_t i = 0; i < collection.i16(field); ++i) {
        try {
            records.push_back(read(collection.from(collection.i32(collection.i32(field + 2) + 4 * i), "it")));
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("{} {}: {}", what, i, error.what()));
        }
    }
    return records;
}

Collection read_collection(ByteView bytes, bool marathon_1) {
    std::int64_t pixels_left = most_pixels_in_collection;
    return {static_cast<CollectionKind>(bytes.i16(2)), read_colour_tables(bytes),
            read_list(bytes, 20, "frame", read_frame),
            read_list(bytes, 26, "bitmap",
                      [&](ByteView record) { return read_bitmap(record, marathon_1, pixels_left); }),
            read_list(bytes, 14, "sequence", read_sequence)};
}

bool has_marathon_1_collections(ByteView fork) {
    try {
        for (int number = 0; number < collection_count; ++number) {
            if (find_resource(fork, marathon_1_resource_type, marathon_1_first_id + number)) return true;
        }
    } catch (const FormatError&) {
        return false;  // The bytes are not a resource fork.
    }
    return false;
}

}  // namespace

ShapesFile::ShapesFile(std::string path, Forks forks) : path_(std::move(path)), forks_(std::move(forks)) {
    // A resource fork that was copied out on its own arrives as a data fork.
    if (has_marathon_1_collections(forks_.data)) std::swap(forks_.data, forks_.resources);
    marathon_1_ = has_marathon_1_collections(forks_.resources);
    naming_file(path_, remedy, [this] {
        int found = 0;
        for (int number = 0; number < collection_count; ++number) found += find_collection(number) ? 1 : 0;
        if (found == 0) throw FormatError("it holds no collections of shapes");
    });
}

std::optional<Collection> ShapesFile::collection(int number) const {
    try {
        const std::optional<ByteView> bytes = find_collection(number);
        if (!bytes) return std::nullopt;
        return read_collection(*bytes, marathon_1_);
    } catch (const FormatError& error) {
        throw InputError({path_}, fmt::format("collection {}: {}", number, error.what()), remedy);
    }
}

std::vector<Sequence> ShapesFile::sequences(int number) const {
    try {
        const std::optional<ByteView> bytes = find_collection(number);
        return bytes ? read_list(*bytes, 14, "sequence", read_sequence) : std::vector<Sequence>{};
    } catch (const FormatError& error) {
        throw InputError({path_}, fmt::format("collection {}: {}", number, error.what()), remedy);
    }
}

std::optional<ByteView> ShapesFile::find_collection(int number) const {
    if (marathon_1_) return find_resource(forks_.resources, marathon_1_resource_type, marathon_1_first_id + number);
    const ByteView data = forks_.data;
    const ByteView entry =
        data.slice(directory_record_size * number, directory_record_size, "the list of collections");
    for (const int version : {12, 4}) {  // The true-colour version comes first.
        if (entry.i32(version) > 0 && entry.i32(version + 4) != 0) {
            return data.slice(entry.i32(version), entry.i32(version + 4), fmt::format("collection {}", number));
        }
    }
    return std::nullopt;
}

}  // namespace talus
