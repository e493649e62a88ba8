// Changing several files as one, though a rename changes only one.
//
// Each file but the last gets an undo record beside it, which holds its old contents and names the part file of the
// last. Renaming that part file commits the whole change. So whoever finds an abandoned record whose part file
// still exists knows that the change was cut short, and puts the old contents back.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "Core/Error.h"
#include "Platform/TempFile.h"

namespace talus {

/// Writes the record for the file `path`, which is about to get `new_contents`, or with none to be deleted. Throws
/// InputError.
std::unique_ptr<TempFile> write_undo_record(const std::string& path, std::optional<ByteView> new_contents,
                                            const TempFile& last);
/// Gives the record's file its old contents, if it has the new ones. Throws InputError.
void roll_back(const TempFile& record);

/// Rolls back what killed processes left half changed in a folder, and deletes their part files. Throws InputError.
void clean_up_folder(const std::string& folder, Warnings& warnings);
/// For readers: call it with a map's side file, or with its folder, before reading either. It changes nothing
/// unless a write there was cut short. Throws InputError if that cannot be rolled back.
void roll_back_interrupted_write(const std::string& path, Warnings& warnings);

}  // namespace talus
