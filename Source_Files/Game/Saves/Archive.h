// The zip archive that a saved game or a film of version 2 is. docs/saves.md gives the format.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "Platform/Zip.h"

namespace talus {

constexpr int archive_version = 2;
/// Of `--slopes` and `--mml`, in a file of either version.
constexpr std::size_t most_given_files = 1000;

struct StoredFileType {
    /// As the file spells it.
    std::string_view word;
    /// For messages.
    std::string_view name;

    /// The archive's first file.
    std::string manifest() const;
};

constexpr StoredFileType save_file_type{"save", "saved game"};
constexpr StoredFileType film_file_type{"film", "film"};

/// Of any version, and even if it has been cut short. False for what cannot be read.
bool is_file_of(const StoredFileType& kind, const std::string& path);
/// Whether it starts as a zip archive does. Files of version 1 are text.
bool is_archive(const std::string& path);

/// Every method throws InputError, or what `reporting_damage` turns into one.
class Archive {
public:
    explicit Archive(const std::string& path);

    const std::string& path() const { return zip_.path(); }
    bool has(const std::string& name) const { return zip_.has(name); }
    Bytes read(const std::string& name) const;
    nlohmann::json read_json(const std::string& name) const;
    /// Refuses an archive of another kind, or of a newer version.
    nlohmann::json read_manifest(const StoredFileType& kind) const;

private:
    ZipArchive zip_;
};

[[noreturn]] void refuse_other_kind(const std::string& file, const StoredFileType& kind);
[[noreturn]] void refuse_newer_version(const std::string& file, const StoredFileType& kind, std::int64_t version);

}  // namespace talus
