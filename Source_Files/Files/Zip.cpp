#include "Files/Zip.h"

#include <fmt/core.h>
#include <zip.h>

#include <memory>
#include <string_view>

#include "Core/Error.h"

namespace talus {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

[[noreturn]] void refuse(const std::string& path, std::string_view reason) {
    throw InputError({path}, fmt::format("cannot unpack it: {}", reason),
                     "Get a fresh copy of the archive, or unpack it with another program.");
}

Archive open_archive(const std::string& path) {
    int code = 0;
    Archive archive(zip_open(path.c_str(), ZIP_RDONLY, &code), zip_discard);
    if (archive) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    refuse(path, reason);
}

}  // namespace

std::vector<std::string> files_in_zip(const std::string& archive) {
    const Archive opened = open_archive(archive);
    std::vector<std::string> names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(opened.get(), 0); ++i) {
        const char* const name = zip_get_name(opened.get(), i, 0);
        if (name != nullptr && !std::string_view(name).ends_with('/')) names.emplace_back(name);
    }
    return names;
}

Bytes read_from_zip(const std::string& archive, const std::string& name, std::size_t largest) {
    const std::string path = archive + '/' + name;
    const Archive opened = open_archive(archive);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(opened.get(), name.c_str(), 0),
                                                                  zip_fclose);
    if (!file) refuse(path, zip_strerror(opened.get()));

    // The size that the archive states may be false, so read until the end shows.
    constexpr std::size_t step = 1 << 16;
    Bytes bytes;
    for (zip_int64_t got = 1; got > 0;) {
        const std::size_t filled = bytes.size();
        if (filled + step > largest) refuse(path, "it is too large");
        bytes.resize(filled + step);
        got = zip_fread(file.get(), bytes.data() + filled, step);
        if (got < 0) refuse(path, zip_file_strerror(file.get()));
        bytes.resize(filled + got);
    }
    return bytes;
}

}  // namespace talus
