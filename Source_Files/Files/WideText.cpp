#include "Files/WideText.h"

#include <boost/locale/encoding_utf.hpp>

namespace talus {
namespace {

using boost::locale::conv::utf_to_utf;

template <typename Unit>
std::string from_units(ByteView bytes, bool big_endian) {
    constexpr int width = sizeof(Unit);
    std::basic_string<Unit> units;
    for (std::int64_t at = 0; bytes.holds(at, width); at += width) {
        std::uint32_t unit = 0;
        for (int i = 0; i < width; ++i) unit = unit << 8 | bytes.u8(at + (big_endian ? i : width - 1 - i));
        units += static_cast<Unit>(unit);
    }
    return utf_to_utf<char>(units);
}

template <typename Unit>
Bytes to_units(const std::string& utf8, bool big_endian) {
    constexpr int width = sizeof(Unit);
    ByteWriter out;
    for (const Unit unit : utf_to_utf<Unit>(utf8)) {
        for (int i = 0; i < width; ++i) out.u8(unit >> (8 * (big_endian ? width - 1 - i : i)));
    }
    return out.bytes();
}

}  // namespace

TextWidth width_of_text(ByteView text) {
    using namespace std::string_view_literals;
    const std::string_view raw = text.chars();
    if (raw.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
    if (raw.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
    // With no byte-order mark, UTF-16 shows by the zero half of its first character.
    const bool long_enough = raw.size() >= 2;
    if (raw.starts_with("\xFE\xFF") || (long_enough && raw[0] == '\0')) return {2, true};
    if (raw.starts_with("\xFF\xFE") || (long_enough && raw[1] == '\0')) return {2, false};
    return {};
}

std::string narrowed(ByteView text, TextWidth width) {
    if (width.bytes == 1) return std::string(text.chars());
    return (width.bytes == 2 ? from_units<char16_t> : from_units<char32_t>)(text, width.is_big_endian);
}

Bytes widened(const std::string& text, TextWidth width) {
    if (width.bytes == 1) return {text.begin(), text.end()};
    return (width.bytes == 2 ? to_units<char16_t> : to_units<char32_t>)(text, width.is_big_endian);
}

}  // namespace talus
