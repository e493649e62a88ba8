// Replacing files without losing them.
#pragma once

#include <string>
#include <vector>

#include "Files/Bytes.h"

namespace talus {

struct FileToWrite {
    std::string path;
    ByteView contents;
};

/// Writes every file beside its destination first, and only then moves them into place. So a full disk or a kill
/// leaves no half-written file, and costs no old one. Throws InputError.
void write_files(const std::vector<FileToWrite>& files);

}  // namespace talus
