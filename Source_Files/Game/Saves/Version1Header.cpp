#include "Game/Saves/Version1Header.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "Platform/Checksum.h"

namespace talus {

std::string unwrap_version_1(const StoredFileType& type, const std::string& file, ByteView bytes) {
    constexpr std::size_t max_file_size = 128 * mebibyte;
    constexpr std::size_t max_header_length = 200;
    const std::string remedy = fmt::format("Use another {}, or a copy of this one from a backup.", type.name);
    check_size_limit(file, bytes.size(), max_file_size);
    // A text-mode transfer may have changed the line ends.
    std::string text(bytes.chars());
    std::erase(text, '\r');
    if (!text.starts_with(fmt::format("Talus {} ", type.word))) throw_wrong_type(file, type);

    const std::size_t line_end = text.find('\n');
    const std::vector<std::string_view> words =
        split(std::string_view(text).substr(0, std::min(line_end, max_header_length)));
    const auto number = [&](Index word) {
        return is_index_of(word, words) ? parse_integer(words[word]).value_or(none) : none;
    };
    if (number(2) > archive_version) throw_newer_version(file, type, number(2));
    std::string contents = line_end == std::string::npos ? "" : text.substr(line_end + 1);
    if (number(2) != 1 || number(3) != static_cast<std::int64_t>(contents.size()))
        throw InputError({file}, fmt::format("this {} is not whole: it has been cut short or added to", type.name),
                         remedy);
    if (number(4) != crc32_of(ByteView(contents)))
        throw InputError({file}, fmt::format("this {} is damaged: its checksum is wrong", type.name), remedy);
    return contents;
}

}  // namespace talus
