// Looking after a folder of the player's own files.
#pragma once

#include <string>

namespace talus {

/// With any folders above it. Throws InputError.
void make_folder(const std::string& path);
/// Throws InputError.
void remove_file(const std::string& path);
/// Returns whether it could.
bool move_file(const std::string& from, const std::string& to);
/// The same for every way of spelling the path of a file that exists.
std::string true_path(const std::string& path);
/// `stem` and `extension`, with a number between them if that name is taken.
std::string unused_path(const std::string& stem, const std::string& extension);

}  // namespace talus
