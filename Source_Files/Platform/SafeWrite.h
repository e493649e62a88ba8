// Replacing files without losing them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

struct FileToWrite {
    std::string path;
    ByteView contents;
    /// If not empty, what the file holds now is kept under this path, which `unused_backup_path` gives.
    std::string backup;
    /// The file is deleted instead of written.
    bool is_deleted = false;
};

/// Changes all of the files or none, through any links, and keeps their permissions. The data is on the disk when
/// it returns. The last file changes last, and cannot be one to delete: make it the map. If a kill comes before
/// that, Files/Rollback.h restores the others. Throws InputError, also for what `check_output_paths` refuses.
void write_files(const std::vector<FileToWrite>& files);

/// Call it before the work starts. Throws InputError if an output is one of the inputs or holds one, by any name or
/// link; if two outputs are one file; or if one is write-protected, a folder, or in no folder. Empty names, `-` and
/// devices are passed over.
void check_output_paths(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs,
                        std::string_view remedy_for_input = "Give the output another name.");

/// A pipe, a device or an open descriptor, which is written to and never replaced.
bool is_stream(const std::string& path);

/// `PATH.bak`, or if that is taken `PATH.bak2` and so on.
std::string unused_backup_path(const std::string& path);

}  // namespace talus
