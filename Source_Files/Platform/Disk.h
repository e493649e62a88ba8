// Reading and finding files. Paths are UTF-8 strings, which keeps Boost out of other headers.
#pragma once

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

/// Empty for a path with no folder in it.
std::string folder_of(const std::string& path);
std::string file_name_of(const std::string& path);
/// Its own name, even if the path is `.` or ends in a slash.
std::string name_of_folder(const std::string& path);
std::string joined_path(const std::string& folder, const std::string& name);
/// From the root, so that it holds in any working folder.
std::string absolute_path(const std::string& path);
std::string without_extension(const std::string& path);

/// The paths of the regular files in a folder, sorted byte by byte.
std::vector<std::string> files_in(const std::string& folder);
/// The same at any depth, for a folder or a zip archive. Folders whose names start with a dot are not entered.
/// Throws InputError for a damaged archive.
std::vector<std::string> files_under(const std::string& folder);
/// Finds a relative path under a folder, whatever the letter case, accents or encoding of its names. A path that
/// leads out of the folder is not found.
std::optional<std::string> find_in(const std::string& folder, std::string_view relative_path,
                                   NameMatch loosest = NameMatch::accents);
/// The same for regular files only, and the folder may be in a zip archive. Throws InputError if that is damaged.
std::optional<std::string> find_file_in(const std::string& folder, std::string_view relative_path,
                                        NameMatch loosest = NameMatch::accents);

/// The paths of the folders in a folder, sorted byte by byte; none if it cannot be read.
std::vector<std::string> folders_in(const std::string& folder);

/// With any folders above it. Throws InputError.
void make_folder(const std::string& path);
/// Throws InputError.
void remove_file(const std::string& path);
/// Returns whether it could.
bool move_file(const std::string& from, const std::string& to);
/// The same for every way of spelling the path of a file that exists.
std::string canonical_path(const std::string& path);
/// `stem` and `extension`, with a number between them if that name is taken.
std::string unused_path(const std::string& stem, const std::string& extension);

}  // namespace talus
