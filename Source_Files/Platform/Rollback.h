// Makes a change to several files atomic, although a rename changes only one.
//
// Every file but the last gets an undo record, which holds its old contents and names the last file's TempFile.
// Renaming that TempFile commits the change. So an abandoned record whose TempFile still exists marks an
// interrupted change, and whoever finds it restores the old contents.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "Core/Error.h"
#include "Platform/TempFile.h"

namespace talus {

/// Writes the undo record for `path`, which is about to get `new_contents` or be deleted. Throws InputError.
std::unique_ptr<TempFile> write_undo_record(const std::string& path, std::optional<ByteView> new_contents,
                                            const TempFile& last);
/// Restores the old contents of the record's file, if it still has the new ones. Throws InputError.
void roll_back(const TempFile& record);

/// Rolls back the interrupted changes in a folder, and deletes abandoned temporary files. Throws InputError.
void clean_up_folder(const std::string& folder, Warnings& warnings);
/// Call with a map's side file or its folder before reading the map. Does nothing unless a write there was
/// interrupted. Throws InputError if the rollback fails.
void roll_back_interrupted_write(const std::string& path, Warnings& warnings);

}  // namespace talus
