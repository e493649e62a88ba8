#include "Platform/TempFile.h"

#include <fmt/core.h>

#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstring>
#include <utility>

#include "Core/Error.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view temp_prefix = ".talus-";
constexpr std::size_t random_digits = 8;

}  // namespace

TempFile::TempFile(std::string destination, ByteView contents, const std::string& model, std::string_view extension)
    : destination_(std::move(destination)) {
    while (!file_) {
        const std::string digits = fs::unique_path(std::string(random_digits, '%')).string();
        path_ = joined_path(folder_of(destination_), fmt::format("{}{}{}", temp_prefix, digits, extension));
        file_ = create_locked_file(path_, model);
        if (!file_ && errno != EEXIST) throw_write_error(destination_, std::strerror(errno));
    }
    if (write_all(file_.get(), contents) && sync_file(file_.get())) return;
    const int reason = errno;
    discard();
    throw_write_error(destination_, std::strerror(reason));
}

void TempFile::move_into_place() {
#ifdef _WIN32
    file_.reset();  // Windows cannot rename an open file.
#endif
    boost::system::error_code error;
    fs::rename(path_, destination_, error);
    if (error) throw_write_error(destination_, error.message());
    abandon();
    sync_folder(folder_of(destination_));
}

void TempFile::abandon() {
    file_.reset();
    path_.clear();
}

void TempFile::discard() {
    file_.reset();
    if (!path_.empty()) std::remove(path_.c_str());
}

bool is_temp_file(const std::string& path, std::string_view extension) {
    const std::string name = file_name_of(path);
    return name.starts_with(temp_prefix) && name.ends_with(extension);
}

void throw_write_error(const std::string& path, std::string_view reason) {
    throw InputError({path}, fmt::format("cannot write it: {}", reason),
                     "Check that its folder exists, may be written to and has room.");
}

bool write_all(std::FILE* file, ByteView contents) {
    const std::size_t size = contents.chars().size();
    return (size == 0 || std::fwrite(contents.begin(), 1, size, file) == size) && std::fflush(file) == 0;
}

}  // namespace talus
