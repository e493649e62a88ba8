// The zip container of version 2 saved games and films. docs/saves.md gives the format.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "Platform/Zip.h"

namespace talus {

constexpr int archive_version = 2;
/// The limit on `--slopes` and `--mml` files in a saved game or a film of either version.
constexpr std::size_t max_given_files = 1000;

struct StoredFileType {
    /// The word that identifies the type inside a file.
    std::string_view word;
    std::string_view name;

    /// The name of the archive's first member.
    std::string manifest() const { return "talus-" + std::string(word) + ".json"; }
};

constexpr StoredFileType save_file_type{"save", "saved game"};
constexpr StoredFileType film_file_type{"film", "film"};

/// Recognises any version, even if truncated. Returns false for an unreadable file.
bool is_file_of(const StoredFileType& type, const std::string& path);
/// Whether the file starts with a zip signature. Version 1 files are text.
bool is_archive(const std::string& path);

/// Every method throws InputError, or an error that `reporting_damage` converts to one.
class Archive {
public:
    explicit Archive(const std::string& path);

    const std::string& path() const { return zip_.path(); }
    bool has(const std::string& name) const { return zip_.has(name); }
    Bytes read(const std::string& name) const;
    nlohmann::json read_json(const std::string& name) const;
    /// Refuses an archive of another type, or of a newer version.
    nlohmann::json read_manifest(const StoredFileType& type) const;

private:
    ZipArchive zip_;
};

[[noreturn]] void throw_wrong_type(const std::string& file, const StoredFileType& type);
[[noreturn]] void throw_newer_version(const std::string& file, const StoredFileType& type, std::int64_t version);

}  // namespace talus
