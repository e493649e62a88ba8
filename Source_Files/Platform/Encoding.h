// Text encodings, on ICU. Inside the program all text is UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

/// The encoding of text that has no byte-order mark, declares none, and is not valid UTF-8.
enum class LegacyEncoding : std::uint8_t {
    windows_1252,
    /// For text inside Marathon's files, and for files that its own tools wrote.
    mac_roman,
    /// As version 0.1.0 read all text: Mac Roman, with no declaration but Latin-1's, and that only after UTF-8.
    first_release,
};

/// A text file as UTF-8, with LF line ends and plain spaces. Its encoding is what its byte-order mark or its XML
/// declaration says, else UTF-8, else `legacy`. A declaration that the bytes do not fit is passed over.
std::string decode_text(ByteView bytes, LegacyEncoding legacy = LegacyEncoding::windows_1252);
/// Whether `decode_text` has to use its `legacy`.
bool is_legacy_text(ByteView bytes);

/// For editing a file in place: UTF-16 and UTF-32 as UTF-8, and any other encoding byte for byte.
std::string editable_text(ByteView file);
/// The reverse: text that `editable_text` gave for `file`, in that file's encoding.
Bytes encoded_like(ByteView file, const std::string& text);

std::string from_mac_roman(std::string_view text);
/// Characters that Mac Roman lacks become '?'.
std::string to_mac_roman(std::string_view utf8);
/// What a name may have been meant as, if its bytes were never decoded, or were taken for the wrong one of UTF-8,
/// windows-1252 and Mac Roman.
std::vector<std::string> alternative_decodings(std::string_view name);

/// With each accent joined to its letter, as Mac Roman has them. Text pasted from a Mac may have them apart.
std::string to_nfc(std::string_view utf8);
/// For comparing: with no letter case, and with each accent stored one way.
std::string case_folded(std::string_view utf8);
std::string without_accents(std::string_view utf8);
bool is_ascii(std::string_view text);

}  // namespace talus
