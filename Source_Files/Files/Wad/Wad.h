// The container that holds maps and Marathon 2 physics: entries, each a chain of tagged chunks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

/// In bytes from the start of the file.
constexpr int wad_checksum_offset = 68;

/// Views into bytes that the caller keeps alive.
struct WadChunk {
    std::string_view tag;
    ByteView payload;
};

struct WadEntry {
    int index = 0;
    std::vector<WadChunk> chunks;
    /// Kept in the directory, so that menus can list levels without reading them.
    ByteView summary;

    /// Of two chunks with one tag, the first counts.
    std::optional<ByteView> find(std::string_view tag) const;
    /// A missing array is an empty one.
    ByteView payload(std::string_view tag) const { return find(tag).value_or(ByteView{}); }
};

struct Wad {
    /// In a map, 0 is Marathon 1.
    int data_version = 1;
    /// As stored. It is the file's identity, and is not always right.
    std::uint32_t checksum = 0;
    std::vector<WadEntry> entries;
};

/// Throws FormatError.
Wad parse_wad(ByteView file);

/// A version 2 container, with its checksum worked out. The entries' summaries must be of one size.
Bytes encode_wad(std::string_view name, const std::vector<WadEntry>& entries, int data_version = 1);

/// `file` with new chunks for the entries of these indices. Its version, its other entries and the rest of its
/// directory stay as they are, and its checksum is worked out again. Throws FormatError.
Bytes replace_wad_entries(ByteView file, std::span<const WadEntry> replacements);

}  // namespace talus
