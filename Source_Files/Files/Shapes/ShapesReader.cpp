#include "Files/Shapes/ShapesReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "Core/Error.h"
#include "Files/FileType.h"
#include "Files/Shapes/ShapeRecords.h"

namespace talus {
namespace {

constexpr std::string_view shapes_remedy =
    "Name a Shapes file of Marathon 1, 2 or Infinity, or get a fresh copy of this one.";
constexpr std::string_view marathon_1_resource_type = ".256";
constexpr int marathon_1_first_id = 128;
constexpr int collection_entry_size = 32;
/// Sequences may share their bytes, so without a limit a small file could list billions of frames.
constexpr std::int64_t max_frames_in_sequences = 1'000'000;

std::vector<ColourTable> read_colour_tables(ByteView collection) {
    const int colours = collection.i16(6);
    const int count = std::min<int>(collection.i16(8), max_colour_tables);
    if (colours <= 0 || count <= 0) return {};
    const ByteView entries = collection.slice(collection.i32(10), std::int64_t{8} * colours * count, "the colours");
    std::vector<ColourTable> tables(count);
    for (int table = 0; table < count; ++table) {
        for (int position = 0; position < colours; ++position) {
            const ByteView entry = entries.slice(8 * (std::int64_t{table} * colours + position), 8, "a colour");
            // The first table gives the pixel value of each position for all the tables.
            const std::uint8_t value = entries.u8(8 * position + 1);
            tables[table][value] = read_colour(entry);
        }
    }
    return tables;
}

/// Reads one record of the list whose count and offset are at `field` in the collection's header.
template <typename Read>
auto read_record(ByteView collection, int field, std::string_view what, std::int64_t index, const Read& read) {
    try {
        return read(collection.from(collection.i32(collection.i32(field + 2) + 4 * index), "it"));
    } catch (const FormatError& error) {
        throw FormatError(fmt::format("{} {}: {}", what, index, error.what()));
    }
}

template <typename Read>
auto read_list(ByteView collection, int field, std::string_view what, const Read& read) {
    std::vector<decltype(read(collection))> records;
    records.reserve(std::max<int>(collection.i16(field), 0));
    for (std::int64_t i = 0; i < collection.i16(field); ++i)
        records.push_back(read_record(collection, field, what, i, read));
    return records;
}

std::vector<Sequence> read_sequences(ByteView collection) {
    std::int64_t frames = 0;
    return read_list(collection, sequences_field, "sequence", [&](ByteView record) {
        Sequence sequence = read_sequence(record);
        frames += count_of(sequence.frames);
        if (frames > max_frames_in_sequences)
            throw FormatError(
                fmt::format("with it, the sequences list more than {} frames", max_frames_in_sequences));
        return sequence;
    });
}

Collection read_without_bitmaps(ByteView bytes) {
    return {static_cast<CollectionKind>(bytes.i16(2)), read_colour_tables(bytes),
            read_list(bytes, frames_field, "frame", read_frame),
            std::vector<Bitmap>(std::max<int>(bytes.i16(bitmaps_field), 0)), read_sequences(bytes)};
}

template <typename Read>
auto with_collection_number(const std::string& path, int number, const Read& read) {
    try {
        return read();
    } catch (const FormatError& error) {
        throw InputError({path}, fmt::format("collection {}: {}", number, error.what()), shapes_remedy);
    }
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

ShapesFile::ShapesFile(std::string path, MacForks forks) : path_(std::move(path)), forks_(std::move(forks)) {
    if (is_shapes_patch(forks_.data)) {
        throw InputError({path_}, "this is a shapes patch, and not a Shapes file",
                         "To apply it, put it beside the map under the map's name, as NAME.ShPa.");
    }
    // A resource fork that was copied out on its own arrives as a data fork.
    if (has_marathon_1_collections(forks_.data)) std::swap(forks_.data, forks_.resources);
    marathon_1_ = has_marathon_1_collections(forks_.resources);
    with_file_name(path_, shapes_remedy, [this] {
        int found = 0;
        for (int number = 0; number < collection_count; ++number) found += has_collection(number) ? 1 : 0;
        if (found == 0) throw FormatError("it holds no collections of shapes");
    });
}

std::optional<Collection> ShapesFile::collection(int number) const {
    std::optional<Collection> whole = without_bitmaps(number);
    std::int64_t pixels_left = max_decoded_pixels;
    for (Index i = 0; whole && i < count_of(whole->bitmaps); ++i)
        whole->bitmaps[i] = bitmap(number, i, pixels_left);
    return whole;
}

std::optional<Collection> ShapesFile::without_bitmaps(int number) const {
    return with_collection_number(path_, number, [&] {
        const std::optional<ByteView> bytes = find_collection(number);
        return bytes ? std::optional(read_without_bitmaps(*bytes)) : std::nullopt;
    });
}

Bitmap ShapesFile::bitmap(int number, Index index, std::int64_t& pixels_left) const {
    return with_collection_number(path_, number, [&] {
        const std::optional<ByteView> bytes = find_collection(number);
        if (!bytes || index >= bytes->i16(bitmaps_field)) return Bitmap{};
        return read_record(*bytes, bitmaps_field, "bitmap", index,
                           [&](ByteView record) { return read_bitmap(record, marathon_1_, pixels_left); });
    });
}

std::vector<Sequence> ShapesFile::sequences(int number) const {
    return with_collection_number(path_, number, [&] {
        const std::optional<ByteView> bytes = find_collection(number);
        return bytes ? read_sequences(*bytes) : std::vector<Sequence>{};
    });
}

std::optional<ByteView> ShapesFile::find_collection(int number) const {
    if (marathon_1_) return find_resource(forks_.resources, marathon_1_resource_type, marathon_1_first_id + number);
    const ByteView data = forks_.data;
    const ByteView entry =
        data.slice(collection_entry_size * number, collection_entry_size, "the list of collections");
    for (const int version : {12, 4}) {  // Prefer the true-colour version.
        if (entry.i32(version) > 0 && entry.i32(version + 4) != 0) {
            return data.slice(entry.i32(version), entry.i32(version + 4), fmt::format("collection {}", number));
        }
    }
    return std::nullopt;
}

}  // namespace talus
