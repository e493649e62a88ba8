// Finds the tags in XML text. pugixml does the parsing; this serves the two jobs that it cannot do: repairing the
// malformed XML that Aleph One accepts, and giving the byte ranges that an in-place edit needs.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace talus {

/// Offsets are in bytes from the start of the text, and ends are exclusive.
struct XmlTag {
    /// `empty` is `<a/>`. `other` is a declaration, a DOCTYPE or CDATA.
    enum class Kind : std::uint8_t { start, empty, end, comment, other };
    struct Attribute {
        /// Includes the white space before the name.
        std::size_t start = 0;
        // The value, without its quotes.
        std::size_t value_start = 0;
        std::size_t value_end = 0;
    };

    Kind kind = Kind::other;
    std::size_t start = 0;
    std::size_t end = 0;
    /// A view into the text. Empty for `comment` and `other`.
    std::string_view name;
    std::vector<Attribute> attributes;
    /// Where a new attribute would go.
    std::size_t attributes_end = 0;
};

/// Visits the tags in order. Accepts any text: an unterminated tag runs to the end.
void for_each_tag(std::string_view text, const std::function<void(const XmlTag&)>& visit);

}  // namespace talus
