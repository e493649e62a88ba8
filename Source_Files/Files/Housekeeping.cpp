#include "Files/Housekeeping.h"

#include <fmt/core.h>

#include <boost/filesystem/operations.hpp>

#include "Core/Error.h"

namespace talus {

namespace fs = boost::filesystem;
using ErrorCode = boost::system::error_code;

void make_folder(const std::string& path) {
    ErrorCode error;
    fs::create_directories(path, error);
    if (error) {
        throw InputError({path}, "cannot make this folder: " + error.message(),
                         "Check that the folder above it may be written to and has room.");
    }
}

void remove_file(const std::string& path) {
    ErrorCode error;
    fs::remove(path, error);
    if (error)
        throw InputError({path}, "cannot delete it: " + error.message(),
                         "Check that its folder may be written to.");
}

bool move_file(const std::string& from, const std::string& to) {
    ErrorCode error;
    fs::rename(from, to, error);
    return !error;
}

std::string true_path(const std::string& path) {
    ErrorCode error;
    const fs::path found = fs::canonical(path, error);
    return error ? path : found.string();
}

std::string unused_path(const std::string& stem, const std::string& extension) {
    std::string path = stem + extension;
    ErrorCode error;
    for (int number = 2; fs::exists(path, error); ++number) path = fmt::format("{} {}{}", stem, number, extension);
    return path;
}

}  // namespace talus
