#include "Game/Saves/Archive.h"

#include <fstream>

#include "Core/Limits.h"
#include "Game/Saves/Json.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

constexpr std::string_view zip_signature = "PK\3\4";
/// The offset of the first member's name in a zip archive.
constexpr std::size_t first_name_offset = 30;

/// Returns 64 bytes, padded with zeros. A pipe is not read, since that would consume it.
std::string first_bytes_of(const std::string& path) {
    std::string start(64, '\0');
    if (is_file(path)) std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start;
}

/// Replaces the zip reader's remedy, which is meant for plugins, with one for saved games.
template <typename Unpack>
auto with_zip_errors(const std::string& path, const Unpack& unpack) {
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

bool is_archive(const std::string& path) {
    return first_bytes_of(path).starts_with(zip_signature);
}

bool is_file_of(const StoredFileType& type, const std::string& path) {
    const std::string start = first_bytes_of(path);
    if (!start.starts_with(zip_signature)) return start.starts_with(fmt::format("Talus {} ", type.word));
    if (start.substr(first_name_offset).starts_with(type.manifest())) return true;
    try {
        return ZipArchive(path).has(type.manifest());  // Another program may have repacked it in another order.
    } catch (const InputError&) {
        return false;
    }
}

Archive::Archive(const std::string& path) : zip_(with_zip_errors(path, [&] { return ZipArchive(path); })) {}

Bytes Archive::read(const std::string& name) const {
    /// Enough for two days of film with constant mouse movement.
    constexpr std::size_t max_member_size = 128 * mebibyte;
    if (!has(name)) throw FormatError(fmt::format("it lacks {}", name));
    return with_zip_errors(path(), [&] { return zip_.read(name, max_member_size); });
}

Json Archive::read_json(const std::string& name) const {
    return parse_json(path(), ByteView(read(name)).chars());
}

Json Archive::read_manifest(const StoredFileType& type) const {
    if (!has(type.manifest())) throw_wrong_type(path(), type);
    Json manifest = read_json(type.manifest());
    if (const std::int64_t version = integer_in(manifest.at("version")); version > archive_version)
        throw_newer_version(path(), type, version);
    return manifest;
}

void throw_wrong_type(const std::string& file, const StoredFileType& type) {
    throw InputError({file}, fmt::format("this is not a {} of Talus", type.name), damage_remedy);
}

void throw_newer_version(const std::string& file, const StoredFileType& type, std::int64_t version) {
    throw InputError(
        {file},
        fmt::format("this {} is of version {}, and this Talus reads up to {}", type.name, version, archive_version),
        "Get a newer Talus.");
}

}  // namespace talus
