#include "Files/Encoding.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <optional>

#include "Core/Text.h"
#include "Files/WideText.h"

namespace talus {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr std::u32string_view mac_roman_upper_half =
    U"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
    U"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
    U"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
    U"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
static_assert(mac_roman_upper_half.size() == 128);

std::string to_utf8(ByteView bytes) {
    if (const TextWidth width = width_of_text(bytes); width.bytes > 1) return narrowed(bytes, width);
    const std::string_view raw = bytes.chars();
    std::string valid = utf_to_utf<char>(std::string(raw));
    if (valid.size() == raw.size() || raw.starts_with("\xEF\xBB\xBF")) return valid;
    const std::string declaration = lower_case(raw.substr(0, raw.starts_with("<?") ? raw.find('>') : 0));
    for (const std::string_view latin : {"8859-1", "latin", "1252"}) {
        if (declaration.find(latin) != std::string::npos) {
            return utf_to_utf<char>(std::u32string(bytes.begin(), bytes.end()));
        }
    }
    return from_mac_roman(raw);
}

/// Nothing if ICU lacks that form.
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

std::string from_mac_roman(std::string_view text) {
    std::u32string characters;
    for (const unsigned char byte : text) characters += byte < 128 ? byte : mac_roman_upper_half[byte - 128];
    return utf_to_utf<char>(characters);
}

std::string to_mac_roman(std::string_view utf8) {
    std::string encoded;
    for (const char32_t character : utf_to_utf<char32_t>(std::string(utf8))) {
        const std::size_t upper = mac_roman_upper_half.find(character);
        if (character < 128) {
            encoded += static_cast<char>(character);
        } else {
            encoded += upper == std::u32string_view::npos ? '?' : static_cast<char>(128 + upper);
        }
    }
    return encoded;
}

std::string composed(std::string_view utf8) {
    return normalised(utf8, icu::Normalizer2::getNFCInstance).value_or(std::string(utf8));
}

std::string folded(std::string_view utf8) {
    const bool is_ascii = std::all_of(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0x80) == 0; });
    if (is_ascii) return lower_case(utf8);
    return normalised(utf8, icu::Normalizer2::getNFKCCasefoldInstance).value_or(lower_case(utf8));
}

bool is_unicode(ByteView text) {
    return width_of_text(text).bytes > 1 ||
           utf_to_utf<char>(std::string(text.chars())).size() == text.chars().size();
}

std::string decode_text(ByteView bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view no_break_space = "\xC2\xA0";
    const std::string utf8 = to_utf8(bytes);
    std::string text;
    text.reserve(utf8.size());
    // Aleph One ends MML at a NUL, and junk may follow. Other text would lose its later lines unnoticed.
    std::optional<bool> is_xml;
    // DOS editors end a file with control-Z.
    for (std::string_view rest = utf8; !rest.empty() && rest != "\x1A";) {
        std::size_t used = 1;
        if (rest[0] == '\0') {
            if (is_xml == true) break;
        } else if (rest.starts_with(byte_order_mark)) {
            used = byte_order_mark.size();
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

}  // namespace talus
