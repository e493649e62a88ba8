#include "Files/Writing.h"

#include <fmt/core.h>

#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "Core/Error.h"
#include "Files/Disk.h"

namespace talus {
namespace {

namespace fs = boost::filesystem;
using ErrorCode = boost::system::error_code;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void refuse_writing(const std::string& path, std::string_view reason) {
    throw InputError({path}, fmt::format("cannot write it: {}", reason),
                     "Check that its folder exists, may be written to and has room.");
}

void write_directly(const std::string& path, const FileToWrite& file) {
    File out(std::fopen(path.c_str(), "wb"));
    if (!out) refuse_writing(file.path, std::strerror(errno));
    const auto size = static_cast<std::size_t>(file.contents.size());
    const bool written = size == 0 || std::fwrite(file.contents.begin(), 1, size, out.get()) == size;
    if (!written || std::fclose(out.release()) != 0) refuse_writing(file.path, std::strerror(errno));
}

/// A file's next contents, kept under another name until they are whole.
class Draft {
public:
    explicit Draft(const std::string& path) {
        ErrorCode error;
        destination_ = fs::canonical(path, error);  // Write through a link, not over it.
        if (error) destination_ = path;
        draft_ = destination_.parent_path() / fs::unique_path(".talus-%%%%%%%%.part");
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        ErrorCode ignored;
        fs::remove(draft_, ignored);
    }

    std::string path() const { return draft_.string(); }

    void publish() const {
        ErrorCode error;
        fs::rename(draft_, destination_, error);
        if (error) refuse_writing(destination_.string(), error.message());
    }

private:
    fs::path destination_;
    fs::path draft_;
};

}  // namespace

void write_files(const std::vector<FileToWrite>& files) {
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const FileToWrite& file : files) {
        ErrorCode error;
        if (is_folder(file.path)) refuse_writing(file.path, "it is a folder");
        if (fs::is_other(file.path, error)) {
            write_directly(file.path, file);  // A pipe or a device must not be replaced.
        } else {
            write_directly(drafts.emplace_back(std::make_unique<Draft>(file.path))->path(), file);
        }
    }
    for (const auto& draft : drafts) draft->publish();
}

}  // namespace talus
