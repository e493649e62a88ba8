#pragma once

#include <string>
#include <string_view>

#include "Platform/Bytes.h"
#include "Platform/SystemCalls.h"

namespace talus {

constexpr std::string_view part_extension = ".part";

/// A file's next contents, whole and on the disk, under a hidden name in the same folder. Unless it is moved into
/// place or abandoned, it is deleted with this object. Every method throws InputError, naming the destination.
class TempFile {
public:
    /// It takes the permissions of the file `model`, if that exists.
    TempFile(std::string destination, ByteView contents, const std::string& model,
             std::string_view extension = part_extension);
    TempFile(const TempFile&) = delete;
    TempFile& operator=(const TempFile&) = delete;
    ~TempFile() { discard(); }

    const std::string& path() const { return path_; }
    void move_into_place();
    /// Leaves it on the disk, as a kill would.
    void abandon();

private:
    void discard();

    std::string destination_;
    std::string path_;
    OpenFile file_;
};

/// Whether a PartFile with that extension could have this path.
bool is_temp_file(const std::string& path, std::string_view extension);

/// Throws InputError.
[[noreturn]] void throw_write_error(const std::string& path, std::string_view reason);
/// False on failure, with `errno` set.
bool write_all(std::FILE* file, ByteView contents);

}  // namespace talus
