// The container that holds maps and Marathon 2 physics: entries, each a chain of tagged chunks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

/// Byte offset from the start of the file.
constexpr int wad_checksum_offset = 68;

/// The tag and the payload are views into bytes that the caller must keep alive.
struct WadChunk {
    std::string_view tag;
    ByteView payload;
};

struct WadEntry {
    int index = 0;
    std::vector<WadChunk> chunks;
    /// Marathon's directory data, which lets menus list levels without reading them.
    ByteView summary;

    /// If two chunks have the same tag, the first wins.
    std::optional<ByteView> find(std::string_view tag) const;
    /// Like `find`, but a missing chunk is empty.
    ByteView payload(std::string_view tag) const { return find(tag).value_or(ByteView{}); }
};

struct Wad {
    /// In a map, version 0 is Marathon 1.
    int data_version = 1;
    /// The stored checksum. It identifies the file, and is not always correct.
    std::uint32_t checksum = 0;
    std::vector<WadEntry> entries;
};

/// Throws FormatError.
Wad parse_wad(ByteView file);

/// Writes a version 2 wad with a correct checksum. The entries' summaries must all be the same size.
Bytes encode_wad(std::string_view name, const std::vector<WadEntry>& entries, int data_version = 1);

/// Replaces the chunks of the entries that have these indices, and recalculates the checksum. The version, the
/// other entries and the rest of the directory do not change. Throws FormatError.
Bytes replace_wad_entries(ByteView file, std::span<const WadEntry> replacements);

}  // namespace talus
