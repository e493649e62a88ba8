// What saved games and films are wrapped in: a first line with their kind, version, length and checksum.
#pragma once

#include <string>
#include <string_view>
#include "Files/Bytes.h"

namespace talus {

struct EnvelopeKind {
    /// The second word of the first line.
    std::string_view word;
    /// For messages.
    std::string_view name;
    int version = 1;
};

Bytes seal(const EnvelopeKind& kind, std::string_view contents);
/// Throws InputError, naming `file`, if the bytes are damaged, of another kind, or of a newer version.
std::string unseal(const EnvelopeKind& kind, const std::string& file, ByteView bytes);

/// By its first bytes alone. False for what cannot be read.
bool is_file_of(const EnvelopeKind& kind, const std::string& path);

std::uint32_t checksum_of(ByteView bytes, std::uint32_t before = 0);

}  // namespace talus
