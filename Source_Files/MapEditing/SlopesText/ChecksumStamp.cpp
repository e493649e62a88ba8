#include "MapEditing/SlopesText/ChecksumStamp.h"

#include <fmt/core.h>

#include <string>

#include "Platform/Checksum.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

constexpr std::string_view stamp_prefix = "<!-- talus-map wrote this; checksums: map ";
constexpr std::size_t checksum_digits = 8;

std::string stamp_for(std::string_view text, std::string_view map_checksum) {
    return fmt::format("{}{}, text {:08x} -->", stamp_prefix, map_checksum, crc32_of(ByteView(text)));
}

std::string_view line_end_of(std::string_view text) {
    if (text.find("\r\n") != std::string_view::npos) return "\r\n";
    return text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos ? "\r" : "\n";
}

struct StampedText {
    /// The text without the stamp's line, ending in a line end.
    std::string text;
    std::string stamp;
};

StampedText split_off_stamp(ByteView slopes) {
    std::string text = editable_text(slopes);
    const std::string_view line_end = line_end_of(text);
    const std::size_t length = stamp_for("", std::string(checksum_digits, '0')).size();
    const std::size_t start = text.rfind(stamp_prefix);
    std::string stamp = start == std::string::npos ? "" : text.substr(start, length);
    // A stamp that has been reworded counts as an ordinary comment.
    if (stamp.size() != length || stamp.find("-->") != length - 3) stamp.clear();
    if (!stamp.empty()) {
        const bool ends_its_line = std::string_view(text).substr(start + length).starts_with(line_end);
        text.erase(start, length + (ends_its_line ? line_end.size() : 0));
    }
    if (!text.ends_with(line_end)) text += line_end;
    return {std::move(text), std::move(stamp)};
}

}  // namespace

Bytes with_stamp(ByteView slopes, ByteView map) {
    const std::string text = split_off_stamp(slopes).text;
    const std::string stamp = stamp_for(text, fmt::format("{:08x}", crc32_of(map)));
    return encoded_like(slopes, fmt::format("{}{}{}", text, stamp, line_end_of(text)));
}

bool matches_its_stamp(ByteView slopes) {
    const auto [text, stamp] = split_off_stamp(slopes);
    return !stamp.empty() && stamp == stamp_for(text, stamp.substr(stamp_prefix.size(), checksum_digits));
}

bool differs_only_by_stamp(ByteView slopes, ByteView other) {
    return split_off_stamp(slopes).text == split_off_stamp(other).text;
}

}  // namespace talus
