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
    /// Version 0.1.0's rule: UTF-8 if valid, else Latin-1 if declared, else Mac Roman.
    first_release,
};

/// Decodes a text file to UTF-8 with LF line ends and plain spaces. The encoding is that of the byte-order mark or
/// of an XML declaration that fits the bytes; else UTF-8 if valid; else `legacy`.
std::string decode_text(ByteView bytes, LegacyEncoding legacy = LegacyEncoding::windows_1252);
/// Whether `decode_text` would fall back on its legacy encoding.
bool is_legacy_text(ByteView bytes);

/// Prepares a file for in-place editing: converts UTF-16 and UTF-32 to UTF-8, and leaves other encodings unchanged.
std::string editable_text(ByteView file);
/// The inverse of `editable_text`: converts the text back to the encoding of `file`.
Bytes encoded_like(ByteView file, const std::string& text);

std::string from_mac_roman(std::string_view text);
/// Characters that Mac Roman lacks become '?'.
std::string to_mac_roman(std::string_view utf8);
/// What a name may have meant, if it was undecoded or decoded as the wrong one of UTF-8, windows-1252 and Mac
/// Roman.
std::vector<std::string> alternative_decodings(std::string_view name);

/// Joins each accent to its letter, as Mac Roman needs. Text pasted from a Mac may have them separate.
std::string to_nfc(std::string_view utf8);
/// Unicode case folding and normalisation, for comparing names.
std::string case_folded(std::string_view utf8);
std::string without_accents(std::string_view utf8);
bool is_ascii(std::string_view text);

}  // namespace talus
