#include "plan/PlanFile.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Limits.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "plan/Parser.h"

namespace talus::plan {
namespace {

/// Mac Roman's dashes, closing quotes and ü are capital letters in windows-1252, and would follow a small one.
bool has_capitals_inside_words(std::string_view bytes) {
    const auto is_odd = [](char before, char byte) {
        return (before >= 'a' && before <= 'z' && byte >= '\xD0' && byte <= '\xD5') || byte == '\x9F';
    };
    return std::adjacent_find(bytes.begin(), bytes.end(), is_odd) != bytes.end();
}

}  // namespace

Plan read_plan(const std::string& path, Warnings& warnings) {
    const Bytes bytes = read_file(path);
    check_size_limit(path, bytes.size(), max_text_size);
    const auto parse_as = [&](LegacyEncoding legacy, std::string_view name) {
        Plan plan = parse_plan(path, to_nfc(decode_text(bytes, legacy)));
        if (is_legacy_text(bytes)) {
            warnings.add(
                {path},
                fmt::format("it is not UTF-8, so it is read as {}; if accents come out wrong, save it as UTF-8",
                            name));
        }
        return plan;
    };
    // Plans written for version 0.1.0 may be Mac Roman, and must still build. Most of its accented letters are
    // characters in windows-1252 that a map cannot hold, so such a plan fails as that.
    const auto parse_as_mac_roman = [&] { return parse_as(LegacyEncoding::mac_roman, "Mac Roman"); };
    if (has_capitals_inside_words(ByteView(bytes).chars())) return parse_as_mac_roman();
    try {
        return parse_as(LegacyEncoding::windows_1252, "windows-1252");
    } catch (const InputError& error) {
        if (!is_legacy_text(bytes)) throw;
        try {
            return parse_as_mac_roman();
        } catch (const InputError& other) {
            // The reading that got further has found the real mistake.
            throw InputError(other.problem().place.line > error.problem().place.line ? other : error);
        }
    }
}

}  // namespace talus::plan
