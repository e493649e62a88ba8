#include "Shell/Saves/Envelope.h"

#include <fmt/core.h>
#include <zlib.h>
#include <algorithm>
#include <cstdio>
#include <memory>
#include "Core/Error.h"
#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Limits.h"

namespace talus {
namespace {

/// Two days of a film in which the mouse never rests.
constexpr std::size_t largest_envelope = 128 * mebibyte;
constexpr std::size_t longest_first_line = 200;

std::string signature_of(const EnvelopeKind& kind) {
    return fmt::format("Talus {} ", kind.word);
}

}  // namespace

std::uint32_t checksum_of(ByteView bytes, std::uint32_t before) {
    return bytes.empty() ? before : static_cast<std::uint32_t>(crc32_z(before, bytes.begin(), bytes.size()));
}

Bytes seal(const EnvelopeKind& kind, std::string_view contents) {
    return ByteView(fmt::format("{}{} {} {}\n{}", signature_of(kind), kind.version, contents.size(),
                                checksum_of(ByteView(contents)), contents))
        .copy();
}

std::string unseal(const EnvelopeKind& kind, const std::string& file, ByteView bytes) {
    const std::string remedy = fmt::format("Use another {}, or a copy of this one from a backup.", kind.name);
    limit_size(file, bytes.size(), largest_envelope);
    // It is text, so a transfer may have changed its line ends.
    std::string text(bytes.chars());
    std::erase(text, '\r');
    if (!text.starts_with(signature_of(kind)))
        throw InputError({file}, fmt::format("this is not a {} of Talus", kind.name), remedy);

    const std::size_t line_end = text.find('\n');
    const std::vector<std::string_view> words =
        split(std::string_view(text).substr(0, std::min(line_end, longest_first_line)));
    const auto number = [&](Index word) {
        return is_index_of(word, words) ? parse_integer(words[word]).value_or(none) : none;
    };
    if (number(2) > kind.version)
        throw InputError({file},
                         fmt::format("this {} is of version {}, and this Talus reads up to {}", kind.name,
                                     number(2), kind.version),
                         "Get a newer Talus.");
    std::string contents = line_end == std::string::npos ? "" : text.substr(line_end + 1);
    if (number(2) < 1 || number(3) != static_cast<std::int64_t>(contents.size()))
        throw InputError({file}, fmt::format("this {} is not whole: it has been cut short or added to", kind.name),
                         remedy);
    if (number(4) != checksum_of(ByteView(contents)))
        throw InputError({file}, fmt::format("this {} is damaged: its checksum is wrong", kind.name), remedy);
    return contents;
}

bool is_file_of(const EnvelopeKind& kind, const std::string& path) {
    const std::string signature = signature_of(kind);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        is_file(path) ? std::fopen(path.c_str(), "rb") : nullptr,
        [](std::FILE* open) { return std::fclose(open); });
    std::string start(signature.size(), '\0');
    return file && std::fread(start.data(), 1, start.size(), file.get()) == start.size() && start == signature;
}

}  // namespace talus
