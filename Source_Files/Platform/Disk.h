// Reading, finding and managing files. Paths are UTF-8 strings, which keeps Boost out of headers.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"
#include "Platform/NameMatching.h"

namespace talus {

/// The path may lead through a zip archive, as in `a.zip/b`. Throws InputError if the file cannot be read.
Bytes read_file(const std::string& path);

bool is_file(const std::string& path);
bool is_file_or_folder(const std::string& path);
bool is_folder(const std::string& path);
bool are_the_same_file(const std::string& a, const std::string& b);

/// Returns an empty string for a bare file name.
std::string folder_of(const std::string& path);
std::string file_name_of(const std::string& path);
/// The folder's real name, even if the path is `.` or ends in a slash.
std::string name_of_folder(const std::string& path);
std::string joined_path(const std::string& folder, const std::string& name);
std::string absolute_path(const std::string& path);
std::string without_extension(const std::string& path);

/// Lists the paths in a folder that `keep` accepts, sorted bytewise. An unreadable folder has none.
std::vector<std::string> entries_in(const std::string& folder,
                                    const std::function<bool(const std::string&)>& keep = {});
std::vector<std::string> files_in(const std::string& folder);
/// Lists files recursively in a folder or a zip archive, skipping folders whose names start with a dot. Throws
/// InputError for a damaged archive.
std::vector<std::string> files_under(const std::string& folder);
/// Finds a relative path under a folder, ignoring letter case, accents and encoding. Paths with `..` are not found.
std::optional<std::string> find_in(const std::string& folder, std::string_view relative_path,
                                   NameMatch loosest = NameMatch::accents);
/// Like `find_in`, but for regular files only, and the folder may be in a zip archive. Does not follow links out of
/// the folder. Throws InputError for a damaged archive.
std::optional<std::string> find_file_in(const std::string& folder, std::string_view relative_path,
                                        NameMatch loosest = NameMatch::accents);

std::vector<std::string> folders_in(const std::string& folder);

/// Also creates missing parent folders. Throws InputError.
void make_folder(const std::string& path);
/// Throws InputError.
void remove_file(const std::string& path);
/// Returns false on failure.
bool move_file(const std::string& from, const std::string& to);
/// Resolves links, `.` and `..`. A path that does not exist is returned unchanged.
std::string canonical_path(const std::string& path);
/// Returns `stem` + `extension`, with a number between them if that path is taken.
std::string unused_path(const std::string& stem, const std::string& extension);

}  // namespace talus
