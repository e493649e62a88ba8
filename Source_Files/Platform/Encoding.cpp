#include "Platform/Encoding.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <optional>

#include "Core/Text.h"

namespace talus {
namespace {

// Encoding names, as ICU spells them.
constexpr const char* utf_8 = "UTF-8";
constexpr const char* latin_1 = "ISO-8859-1";
constexpr const char* windows_1252 = "windows-1252";
constexpr const char* mac_roman = "macintosh";

/// U+FFFD, which ICU substitutes for bytes that are invalid in the encoding.
constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

std::string decoded(std::string_view bytes, const char* encoding) {
    std::string utf8;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding).toUTF8String(utf8);
    return utf8;
}

/// Characters that the encoding lacks become '?'.
std::string encoded(std::string_view utf8, const char* encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setSubstString(converter.getAlias(), u"?", 1, &status);
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8({utf8.data(), static_cast<int>(utf8.size())});
    constexpr std::size_t max_bytes_per_unit = 4;
    std::string bytes(max_bytes_per_unit * text.length(), '\0');
    bytes.resize(text.extract(bytes.data(), count_of(bytes), converter.getAlias(), status));
    return bytes;
}

bool is_utf_8(std::string_view bytes) {
    return decoded(bytes, utf_8) == bytes;
}

/// The encoding that a byte-order mark gives, or null. A zero byte in the first character also means UTF-16.
const char* marked_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* const marked =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
    if (marked != nullptr || bytes.size() < 2) return marked;
    return bytes[0] == '\0' ? "UTF-16BE" : bytes[1] == '\0' ? "UTF-16LE" : nullptr;
}

/// The encoding of UTF-16 or UTF-32 text; null for any other.
const char* wide_encoding(std::string_view bytes) {
    const char* const marked = marked_encoding(bytes);
    const std::string_view name = marked != nullptr ? marked : "";
    return name.starts_with("UTF-16") || name.starts_with("UTF-32") ? marked : nullptr;
}

/// The value of `encoding` in an XML declaration, as a view of `text`; empty if there is none.
std::string_view declared_name(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with("<?")) return {};
    const std::string_view declaration = text.substr(0, text.find('>'));
    const std::size_t quote = declaration.find_first_of("\"'", lower_case(declaration).find("encoding"));
    if (quote == std::string_view::npos) return {};
    const std::string_view value = declaration.substr(quote + 1);
    return value.substr(0, value.find_first_of("\"'"));
}

/// The encoding in the XML declaration; null if it is absent, unknown to ICU, or invalid for the bytes.
const char* declared_encoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const char* const encoding = ucnv_getAlias(std::string(declared_name(bytes)).c_str(), 0, &status);
    if (encoding == nullptr) return nullptr;
    // Windows programs declare Latin-1 but write windows-1252, which adds quotes and dashes to it.
    if (std::string_view(encoding) == latin_1) return windows_1252;
    const std::string text = decoded(bytes, encoding);
    return !declared_name(text).empty() && text.find(replacement_character) == std::string::npos ? encoding
                                                                                                 : nullptr;
}

/// Returns null for text in a legacy encoding.
const char* encoding_of(std::string_view bytes) {
    if (const char* const marked = marked_encoding(bytes)) return marked;
    if (const char* const declared = declared_encoding(bytes)) return declared;
    return is_utf_8(bytes) ? utf_8 : nullptr;
}

const char* first_release_encoding(std::string_view bytes) {
    if (const char* const marked = marked_encoding(bytes)) return marked;
    if (is_utf_8(bytes)) return utf_8;
    const std::string declaration = lower_case(bytes.substr(0, bytes.starts_with("<?") ? bytes.find('>') : 0));
    for (const std::string_view latin : {"8859-1", "latin", "1252"}) {
        if (declaration.find(latin) != std::string::npos) return latin_1;
    }
    return mac_roman;
}

std::string with_plain_white_space(std::string_view utf8, bool drops_invalid_bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string text;
    text.reserve(utf8.size());
    // Aleph One ends MML at a NUL, and junk may follow. Other text continues, so that no lines are lost.
    std::optional<bool> is_xml;
    // DOS editors end a file with control-Z.
    for (std::string_view rest = utf8; !rest.empty() && rest != "\x1A";) {
        std::size_t used = 1;
        if (rest[0] == '\0') {
            if (is_xml == true) break;
        } else if (rest.starts_with(byte_order_mark)) {
            used = byte_order_mark.size();
        } else if (drops_invalid_bytes && rest.starts_with(replacement_character)) {
            used = replacement_character.size();
        } else if (rest.starts_with(no_break_space)) {
            used = no_break_space.size();
            text += ' ';
        } else if (!rest.starts_with("\r\n")) {
            text += rest[0] == '\r' ? '\n' : rest[0];
            if (!is_xml && !trimmed(rest.substr(0, 1)).empty()) is_xml = rest[0] == '<';
        }
        rest.remove_prefix(used);
    }
    return text;
}

/// Empty if ICU lacks that normalisation form.
std::optional<std::string> normalised(std::string_view utf8, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const normaliser = form(status);
    if (normaliser == nullptr) return std::nullopt;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    normaliser->normalizeUTF8(0, {utf8.data(), static_cast<int>(utf8.size())}, sink, nullptr, status);
    return result;
}

}  // namespace

std::string decode_text(ByteView bytes, LegacyEncoding legacy) {
    const bool is_first_release = legacy == LegacyEncoding::first_release;
    const char* encoding = (is_first_release ? first_release_encoding : encoding_of)(bytes.chars());
    if (encoding == nullptr) encoding = legacy == LegacyEncoding::mac_roman ? mac_roman : windows_1252;
    std::string text = with_plain_white_space(decoded(bytes.chars(), encoding), is_first_release);
    // The result may be written out or decoded again, so its declaration must say UTF-8.
    if (const std::string_view declared = declared_name(text); !declared.empty())
        text.replace(declared.data() - text.data(), declared.size(), utf_8);
    return text;
}

bool is_legacy_text(ByteView bytes) {
    return encoding_of(bytes.chars()) == nullptr;
}

std::string editable_text(ByteView file) {
    const char* const wide = wide_encoding(file.chars());
    return wide != nullptr ? decoded(file.chars(), wide) : std::string(file.chars());
}

Bytes encoded_like(ByteView file, const std::string& text) {
    const char* const wide = wide_encoding(file.chars());
    return ByteView(wide != nullptr ? encoded(text, wide) : text).copy();
}

std::string from_mac_roman(std::string_view text) {
    return is_ascii(text) ? std::string(text) : decoded(text, mac_roman);
}

std::string to_mac_roman(std::string_view utf8) {
    return is_ascii(utf8) ? std::string(utf8) : encoded(utf8, mac_roman);
}

std::vector<std::string> alternative_decodings(std::string_view name) {
    if (is_ascii(name)) return {};
    if (!is_utf_8(name)) return {decoded(name, windows_1252), decoded(name, mac_roman)};
    std::vector<std::string> others;
    for (const auto& [used, meant] : {std::pair(windows_1252, mac_roman), std::pair(mac_roman, windows_1252)}) {
        const std::string bytes = encoded(name, used);
        if (decoded(bytes, used) != name) continue;
        others.push_back(decoded(bytes, meant));
        if (is_utf_8(bytes)) others.push_back(bytes);
    }
    return others;
}

std::string to_nfc(std::string_view utf8) {
    return normalised(utf8, icu::Normalizer2::getNFCInstance).value_or(std::string(utf8));
}

std::string case_folded(std::string_view utf8) {
    if (is_ascii(utf8)) return lower_case(utf8);
    return normalised(utf8, icu::Normalizer2::getNFKCCasefoldInstance).value_or(lower_case(utf8));
}

std::string without_accents(std::string_view utf8) {
    const icu::UnicodeString apart = icu::UnicodeString::fromUTF8(
        normalised(utf8, icu::Normalizer2::getNFDInstance).value_or(std::string(utf8)));
    icu::UnicodeString letters;
    for (int i = 0; i < apart.length(); ++i) {
        // Strip only Combining Diacritical Marks. Other scripts' marks, such as vowel signs, are not accents.
        if (apart[i] < u'\u0300' || apart[i] > u'\u036F') letters += apart[i];
    }
    std::string result;
    letters.toUTF8String(result);
    return result;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

}  // namespace talus
