#include "Files/Shapes/ShapesPatch.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Files/Shapes/ShapeRecords.h"

namespace talus {
namespace {

constexpr int patch_header_size = 544;
constexpr int frame_size = 36;
constexpr int colour_size = 8;
/// Patches carry each section for two depths of screen. Aleph One takes this one whatever the screen.
constexpr int applied_depth = 8;
/// Every table of every collection, at both depths. One takes 1 KiB, and as little as 16 bytes of the file.
constexpr int most_tables_in_patch = 2 * collection_count * max_colour_tables;

class PatchReader {
public:
    PatchReader(ByteView bytes, std::int64_t& pixels_left) : bytes_(bytes), pixels_left_(pixels_left) {}

    std::vector<CollectionPatch> read() {
        std::vector<CollectionPatch> patches;
        while (at_ < bytes_.size()) {
            const std::int64_t start = at_;
            CollectionPatch patch{.collection = number()};
            const int depth = number();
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
    ByteView take(std::int64_t length) {
        const ByteView part = bytes_.slice(at_, length, "a record of the shapes patch");
        at_ += length;
        return part;
    }
    int number() { return take(4).i32(0); }

    /// Returns false at the end of the section.
    bool read_record(CollectionPatch& patch) {
        const std::int64_t start = at_;
        const std::string_view tag = take(4).chars();
        if (tag == "endc") return false;
        if (tag == "cldf") {
            const ByteView header = take(patch_header_size);
            const auto count = [&](int field) { return std::max<int>(header.i16(field), 0); };
            colours_ = count(6);
            patch.counts = {std::min(count(8), max_colour_tables), count(frames_field), count(bitmaps_field),
                            count(sequences_field)};
            return true;
        }
        const Index index = number();
        if (tag == "ctab") {
            const ByteView entries = take(colour_size * colours_);
            if (++tables_ > most_tables_in_patch)
                throw FormatError(fmt::format("the patch has more than {} colour tables", most_tables_in_patch));
            if (!entries.empty()) patch.colour_tables.emplace_back(index, read_table(entries));
        } else if (tag == "llsh") {
            patch.frames.emplace_back(index, read_frame(take(frame_size)));
        } else if (tag == "hlsh") {
            patch.sequences.emplace_back(index, read_sequence(take(number())));
        } else if (tag == "bmap") {
            patch.bitmaps.emplace_back(index, read_bitmap(take(number()), false, pixels_left_));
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

    ByteView bytes_;
    std::int64_t at_ = 0;
    /// In each table of this section.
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
                          [&] { return PatchReader(bytes, pixels_left).read(); });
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
