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

class PatchReader {
public:
    PatchReader(ByteView bytes, std::int64_t& pixels_left)
        : in_(bytes, "a record of the shapes patch"), pixels_left_(pixels_left) {}

    std::vector<CollectionPatch> read(const std::string& file) {
        std::vector<CollectionPatch> patches;
        while (!in_.is_at_end()) {
            const std::int64_t start = in_.offset();
            CollectionPatch patch{.collection = in_.i32(), .file = file};
            const int depth = in_.i32();
            if (patch.collection < 0 || patch.collection >= collection_count)
                throw FormatError(fmt::format("the patch at byte {} is for collection {}, which cannot exist",
                                              start, patch.collection));
            colours_ = 0;
            int records = 0;
            while (read_record(patch)) ++records;
            if (depth == applied_depth && records > 0) patches.push_back(std::move(patch));
        }
        return patches;
    }

private:
    /// Returns false at the end of the section.
    bool read_record(CollectionPatch& patch) {
        const std::int64_t start = in_.offset();
        const std::string_view tag = in_.take(4).chars();
        if (tag == "endc") return false;
        if (tag == "cldf") {
            const ByteView header = in_.take(collection_record_size);
            const auto count = [&](int field) { return std::max<int>(header.i16(field), 0); };
            colours_ = count(6);
            patch.counts = {std::min(count(8), max_colour_tables), count(frames_field), count(bitmaps_field),
                            count(sequences_field)};
            return true;
        }
        const Index index = in_.i32();
        if (tag == "ctab") {
            const ByteView entries = in_.take(colour_size * colours_);
            if (++tables_ > max_tables_in_patch)
                throw FormatError(fmt::format("the patch has more than {} colour tables", max_tables_in_patch));
            if (!entries.empty()) patch.colour_tables.emplace_back(index, read_table(entries));
        } else if (tag == "llsh") {
            patch.frames.emplace_back(index, read_frame(in_.take(frame_record_size)));
        } else if (tag == "hlsh") {
            patch.sequences.emplace_back(index, read_sequence(in_.take(in_.i32())));
        } else if (tag == "bmap") {
            patch.bitmaps.emplace_back(index, read_bitmap(in_.take(in_.i32()), false, pixels_left_));
        } else {
            throw FormatError(fmt::format("the shapes patch has a record of no known kind at byte {}", start));
        }
        return true;
    }

    static ColourTable read_table(ByteView entries) {
        ColourTable table{};
        for (const ByteView entry : entries.records(colour_size, "a colour"))
            table[entry.u8(1)] = read_colour(entry);
        return table;
    }

    ByteReader in_;
    /// The number of colours in each table of the current section.
    int colours_ = 0;
    int tables_ = 0;
    std::int64_t& pixels_left_;
};

template <typename Record>
void replace(const CollectionPatch::Records<Record>& changes, std::vector<Record>& records) {
    for (const auto& [index, record] : changes) {
        if (is_index_of(index, records)) records[index] = record;
    }
}

}  // namespace

std::vector<CollectionPatch> read_shapes_patch(const std::string& file, ByteView bytes, std::int64_t& pixels_left) {
    return with_file_name(file, "Get a fresh copy of it, or export the patch again.",
                          [&] { return PatchReader(bytes, pixels_left).read(file); });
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
