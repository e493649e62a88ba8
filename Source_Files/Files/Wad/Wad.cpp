#include "Files/Wad/Wad.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "Core/Error.h"
#include "Core/Units.h"
#include "Platform/Checksum.h"

namespace talus {
namespace {

constexpr int wad_header_size = 128;
constexpr int old_chunk_header_size = 12;
constexpr int old_directory_record_size = 8;
constexpr int chunk_header_size = 16;
constexpr int directory_record_size = 10;
constexpr std::size_t max_chunks = 1000;

std::vector<WadChunk> parse_chunks(ByteView entry, int header_length) {
    std::vector<WadChunk> chunks;
    for (std::int64_t at = 0; !entry.empty();) {
        if (chunks.size() == max_chunks) throw FormatError(fmt::format("it has more than {} chunks", max_chunks));
        const ByteView header = entry.slice(at, header_length, "a chunk's header");
        const std::string name = fmt::format("chunk {}", chunks.size());
        chunks.push_back({header.tag(0), entry.slice(at + header_length, header.i32(8), name)});
        const std::int64_t next = header.i32(4);
        if (next == 0) break;
        if (next < at + header_length) throw FormatError(name + " leads back to an earlier one");
        at = next;
    }
    return chunks;
}

void write_chunks(ByteWriter& out, const WadEntry& entry, int header_length) {
    const std::int64_t start = out.size();
    for (const WadChunk& chunk : entry.chunks) {
        const std::int64_t next = out.size() - start + header_length + chunk.payload.size();
        assert(chunk.tag.size() == 4);
        out.append(ByteView(chunk.tag)).i32(&chunk == &entry.chunks.back() ? 0 : next).i32(chunk.payload.size());
        out.zeros(header_length - old_chunk_header_size).append(chunk.payload);
    }
}

Bytes finished(ByteWriter& out, const ByteWriter& directory) {
    out.patch_i32(72, out.size());
    out.append(directory.bytes());
    out.patch_i32(wad_checksum_offset, 0);
    out.patch_i32(wad_checksum_offset, crc32_of(out.bytes()));
    return out.bytes();
}

}  // namespace

std::optional<ByteView> WadEntry::find(std::string_view tag) const {
    const auto chunk = std::ranges::find(chunks, tag, &WadChunk::tag);
    return chunk != chunks.end() ? std::optional(chunk->payload) : std::nullopt;
}

Wad parse_wad(ByteView file) {
    if (file.empty()) throw FormatError("the file is empty");
    const ByteView header = file.slice(0, wad_header_size, "the header");
    const int version = header.i16(0);
    const int summary_size = header.i16(78);
    const int chunk_header = version < 2 ? old_chunk_header_size : header.i16(80);
    const int record_size = version < 2 ? old_directory_record_size : header.i16(82);
    Wad wad{header.i16(2), header.u32(wad_checksum_offset)};
    if (version < 0 || version > 4 || wad.data_version < 0 || wad.data_version > 2 || header.i16(76) < 1 ||
        summary_size < 0 || chunk_header < old_chunk_header_size || record_size < old_directory_record_size) {
        throw FormatError("its header is not that of a Marathon file");
    }

    const std::int64_t stride = record_size + summary_size;
    std::int64_t total_size = 0;
    for (const ByteView record :
         file.slice(header.i32(72), stride * header.i16(76), "the directory").records(stride, "entry")) {
        const int index = record_size >= directory_record_size ? record.i16(8) : count_of(wad.entries);
        try {
            const ByteView body = file.slice(record.i32(0), record.i32(4), "its data");
            total_size += body.size();
            if (total_size > file.size()) throw FormatError("it overlaps another entry");
            wad.entries.push_back(
                {index, parse_chunks(body, chunk_header), record.from(record_size, "its summary")});
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("entry {}: {}", index, error.what()));
        }
    }
    return wad;
}

Bytes encode_wad(std::string_view name, const std::vector<WadEntry>& entries, int data_version) {
    assert(!entries.empty());
    ByteWriter out;
    out.i16(2).i16(data_version).text(name, 64).zeros(8).i16(count_of(entries));
    out.i16(entries.front().summary.size()).i16(chunk_header_size).i16(directory_record_size);
    out.zeros(wad_header_size - out.size());

    ByteWriter directory;
    for (const WadEntry& entry : entries) {
        const std::int64_t start = out.size();
        assert(entry.summary.size() == entries.front().summary.size());
        write_chunks(out, entry, chunk_header_size);
        directory.i32(start).i32(out.size() - start).i16(entry.index).append(entry.summary);
    }
    return finished(out, directory);
}

Bytes replace_wad_entries(ByteView file, std::span<const WadEntry> replacements) {
    const Wad wad = parse_wad(file);
    const bool is_old = file.i16(0) < 2;
    const std::int64_t stride = (is_old ? old_directory_record_size : file.i16(82)) + file.i16(78);
    ByteWriter out;
    out.append(file.slice(0, wad_header_size, "the header"));
    ByteWriter directory;
    for (Index i = 0; i < count_of(wad.entries); ++i) {
        const ByteView record = file.slice(file.i32(72) + i * stride, stride, "the directory");
        const auto replacement = std::ranges::find_if(
            replacements, [&](const WadEntry& entry) { return entry.index == wad.entries[i].index; });
        const std::int64_t start = out.size();
        if (replacement == replacements.end()) {
            out.append(file.slice(record.i32(0), record.i32(4), "an entry"));
        } else {
            write_chunks(out, *replacement, is_old ? old_chunk_header_size : file.i16(80));
        }
        directory.i32(start).i32(out.size() - start);
        directory.append(record.from(old_directory_record_size, "the directory"));
    }
    return finished(out, directory);
}

}  // namespace talus
