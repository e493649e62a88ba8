#include "Files/Shapes/ShapesPatch.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Files/Shapes/ShapeRecords.h"

namespace talus {
namespace {

constexpr int colour_size = 8;
/// A patch has each section for two bit depths. Aleph One applies this one whatever the screen's depth.
constexpr int applied_depth = 8;
/// Allows every table at both depths. A table takes 1 KiB of memory but as little as 16 bytes of file.
constexpr int max_tables_in_patch = 2 * collection_count * max_colour_tables;

/// Reads the records of one section into `patch`, and returns how many there were.
int read_patch_records(ByteReader& in, CollectionPatch& patch, int& tables_left, std::int64_t& pixels_left) {
    int colours_per_table = 0;
    for (int records = 0;; ++records) {
        const std::int64_t start = in.offset();
        const std::string_view tag = in.take(4).chars();
        if (tag == "endc") return records;
        if (tag == "cldf") {
            const ByteView header = in.take(collection_record_size);
            const auto count = [&](int field) { return std::max<int>(header.i16(field), 0); };
            colours_per_table = count(6);
            patch.counts = {std::min(count(8), max_colour_tables), count(frames_field), count(bitmaps_field),
                            count(sequences_field)};
            continue;
        }
        const Index index = in.i32();
        if (tag == "ctab") {
            const ByteView entries = in.take(colour_size * colours_per_table);
            if (--tables_left < 0)
                throw FormatError(fmt::format("the patch has more than {} colour tables", max_tables_in_patch));
            if (entries.empty()) continue;
            ColourTable& table = patch.colour_tables.emplace_back(index, ColourTable{}).second;
            for (const ByteView entry : entries.records(colour_size, "a colour"))
                table[entry.u8(1)] = read_colour(entry);
        } else if (tag == "llsh") {
            patch.frames.emplace_back(index, read_frame(in.take(frame_record_size)));
        } else if (tag == "hlsh") {
            patch.sequences.emplace_back(index, read_sequence(in.take(in.i32())));
        } else if (tag == "bmap") {
            patch.bitmaps.emplace_back(index, read_bitmap(in.take(in.i32()), false, pixels_left));
        } else {
            throw FormatError(fmt::format("the shapes patch has a record of no known kind at byte {}", start));
        }
    }
}

template <typename Record>
void replace(const CollectionPatch::Records<Record>& changes, std::vector<Record>& records) {
    for (const auto& [index, record] : changes) {
        if (is_index_of(index, records)) records[index] = record;
    }
}

}  // namespace

std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes, std::int64_t& pixels_left) {
    return with_file_name(file, "Get a fresh copy of it, or export the patch again.", [&] {
        std::vector<CollectionPatch> patches;
        int tables_left = max_tables_in_patch;
        for (ByteReader in(bytes, "a record of the shapes patch"); !in.is_at_end();) {
            const std::int64_t start = in.offset();
            CollectionPatch patch{.collection = in.i32(), .file = file};
            const int depth = in.i32();
            if (patch.collection < 0 || patch.collection >= collection_count)
                throw FormatError(fmt::format("the patch at byte {} is for collection {}, which cannot exist",
                                              start, patch.collection));
            if (read_patch_records(in, patch, tables_left, pixels_left) > 0 && depth == applied_depth)
                patches.push_back(std::move(patch));
        }
        return patches;
    });
}

std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes) {
    std::int64_t pixels_left = max_decoded_pixels;
    return read_shapes_patch(file, bytes, pixels_left);
}

void apply_patch(const CollectionPatch& patch, Collection& collection) {
    if (patch.counts) {
        collection.colour_tables.resize(patch.counts->colour_tables);
        collection.frames.resize(patch.counts->frames);
        collection.bitmaps.resize(patch.counts->bitmaps);
        collection.sequences.resize(patch.counts->sequences);
    }
    replace(patch.colour_tables, collection.colour_tables);
    replace(patch.frames, collection.frames);
    replace(patch.bitmaps, collection.bitmaps);
    replace(patch.sequences, collection.sequences);
}

}  // namespace talus
