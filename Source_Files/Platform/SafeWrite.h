// Atomic, durable replacement of files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

struct FileToWrite {
    std::string path;
    ByteView contents;
    /// If not empty, the old contents are kept at this path. Get one from `unused_backup_path`.
    std::string backup;
    /// The file is deleted instead of written.
    bool is_deleted = false;
};

/// Changes all of the files or none, following links and keeping permissions. The data is on disk on return. The
/// last file, normally the map, commits the change and cannot be a deletion; if the process is killed before that,
/// Rollback.h restores the others. Throws InputError, also for what `check_output_paths` refuses.
void write_files(const std::vector<FileToWrite>& files);

/// Call before the work starts. Throws InputError if an output is, or is the archive holding, one of the inputs
/// under any name; if two outputs are one file; or if an output is write-protected, is a folder, or has no folder.
/// Ignores empty names, `-` and devices.
void check_output_paths(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs,
                        std::string_view remedy_for_input = "Give the output another name.");

/// Whether the path is a pipe, a device or an open descriptor. These are written to, and never replaced.
bool is_stream(const std::string& path);

/// Returns `PATH.bak`, or if that is taken `PATH.bak2` and so on.
std::string unused_backup_path(const std::string& path);

}  // namespace talus
