#pragma once

#include <string>
#include <string_view>

#include "Platform/Bytes.h"
#include "Platform/SystemCalls.h"

namespace talus {

constexpr std::string_view part_extension = ".part";

/// A file's new contents, flushed to disk under a hidden name in the same folder. The destructor deletes it unless
/// it was moved into place or abandoned. Every method throws InputError, naming the destination.
class TempFile {
public:
    /// Copies the permissions of the file `model`, if that exists.
    TempFile(std::string destination, ByteView contents, const std::string& model,
             std::string_view extension = part_extension);
    TempFile(const TempFile&) = delete;
    TempFile& operator=(const TempFile&) = delete;
    ~TempFile() { discard(); }

    const std::string& path() const { return path_; }
    void move_into_place();
    /// Leaves the file on disk, as a kill would.
    void abandon();

private:
    void discard();

    std::string destination_;
    std::string path_;
    OpenFile file_;
};

/// Whether the path has the name of a TempFile with that extension.
bool is_temp_file(const std::string& path, std::string_view extension);

/// Throws InputError.
[[noreturn]] void throw_write_error(const std::string& path, std::string_view reason);
/// Returns false and sets `errno` on failure.
bool write_all(std::FILE* file, ByteView contents);

}  // namespace talus
