#include "Game/Saves/Archive.h"

#include <fstream>

#include "Core/Limits.h"
#include "Game/Saves/Json.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

constexpr std::string_view zip_signature = "PK\3\4";
/// Where a zip archive has the name of its first file.
constexpr std::size_t first_name_offset = 30;

/// Padded with zeros. A pipe is left unread, since reading would use it up.
std::string first_bytes_of(const std::string& path) {
    std::string start(64, '\0');
    if (is_file(path)) std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start;
}

/// With the remedy that suits a saved game, where the zip reader gives one for a plugin.
template <typename Unpack>
auto unpacking(const std::string& path, const Unpack& unpack) {
    try {
        return unpack();
    } catch (const LimitError& error) {
        throw LimitError(error.problem().place, error.problem().text, damage_remedy);
    } catch (const InputError& error) {
        throw InputError({path}, fmt::format("this file is damaged or cut short: {}", error.problem().text),
                         damage_remedy);
    }
}

}  // namespace

std::string StoredFileType::manifest() const {
    return fmt::format("talus-{}.json", word);
}

bool is_archive(const std::string& path) {
    return first_bytes_of(path).starts_with(zip_signature);
}

bool is_file_of(const StoredFileType& kind, const std::string& path) {
    const std::string start = first_bytes_of(path);
    if (!start.starts_with(zip_signature)) return start.starts_with(fmt::format("Talus {} ", kind.word));
    if (start.substr(first_name_offset).starts_with(kind.manifest())) return true;
    try {
        return ZipArchive(path).has(kind.manifest());  // Another program has packed it again, in its own order.
    } catch (const InputError&) {
        return false;
    }
}

Archive::Archive(const std::string& path) : zip_(unpacking(path, [&] { return ZipArchive(path); })) {}

Bytes Archive::read(const std::string& name) const {
    /// Two days of a film in which the mouse never rests.
    constexpr std::size_t largest_member = 128 * mebibyte;
    if (!has(name)) throw FormatError(fmt::format("it lacks {}", name));
    return unpacking(path(), [&] { return zip_.read(name, largest_member); });
}

Json Archive::read_json(const std::string& name) const {
    return parse_json(path(), ByteView(read(name)).chars());
}

Json Archive::read_manifest(const StoredFileType& kind) const {
    if (!has(kind.manifest())) refuse_other_kind(path(), kind);
    Json manifest = read_json(kind.manifest());
    if (const std::int64_t version = integer_in(manifest.at("version")); version > archive_version)
        refuse_newer_version(path(), kind, version);
    return manifest;
}

void refuse_other_kind(const std::string& file, const StoredFileType& kind) {
    throw InputError({file}, fmt::format("this is not a {} of Talus", kind.name), damage_remedy);
}

void refuse_newer_version(const std::string& file, const StoredFileType& kind, std::int64_t version) {
    throw InputError(
        {file},
        fmt::format("this {} is of version {}, and this Talus reads up to {}", kind.name, version, archive_version),
        "Get a newer Talus.");
}

}  // namespace talus
