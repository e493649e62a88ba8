#include "Platform/Zip.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <new>
#include <string_view>

#include "Core/Error.h"
#include "Core/Limits.h"

namespace talus {
namespace {

constexpr zip_int64_t max_entries = 30'000;
/// Limit on the compression ratio. Real archives reach about 10, but a small, mostly blank one may reach far more.
constexpr std::uint64_t max_expansion = 100;
constexpr std::uint64_t expansion_always_allowed = 64 * mebibyte;
constexpr std::string_view limit_remedy =
    "If you trust the archive, unpack it with another program, and use the folder.";

[[noreturn]] void refuse(const std::string& path, std::string_view reason) {
    throw InputError({path}, fmt::format("cannot unpack it: {}", reason),
                     "Get a fresh copy of the archive, or unpack it with another program.");
}

/// Checks the sizes that the archive declares. `read` then enforces them.
void check_limits(const std::string& path, zip_t* archive) {
    const zip_int64_t entries = zip_get_num_entries(archive, 0);
    if (entries > max_entries)
        throw LimitError({path}, fmt::format("it holds more than {} files and folders", max_entries), limit_remedy);
    boost::system::error_code error;
    const std::uint64_t packed = boost::filesystem::file_size(path, error);
    std::uint64_t room = std::max(expansion_always_allowed, error ? 0 : max_expansion * packed);
    for (zip_int64_t i = 0; i < entries; ++i) {
        zip_stat_t entry;
        if (zip_stat_index(archive, i, 0, &entry) != 0) continue;
        if (entry.size > room)
            throw LimitError({path}, fmt::format("it unpacks to more than {} times its size", max_expansion),
                             limit_remedy);
        room -= entry.size;
    }
}

zip_t* open_archive(const std::string& path) {
    int code = 0;
    if (zip_t* const archive = zip_open(path.c_str(), ZIP_RDONLY, &code)) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    refuse(path, reason);
}

/// Packing into memory can fail only by running out of it.
void require_packed(bool has_succeeded) {
    if (!has_succeeded) throw std::bad_alloc();
}

}  // namespace

ZipArchive::ZipArchive(std::string path) : path_(std::move(path)), archive_(open_archive(path_), zip_discard) {
    check_limits(path_, archive_.get());
}

std::vector<std::string> ZipArchive::names() const {
    std::vector<std::string> names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
        const char* const name = zip_get_name(archive_.get(), i, 0);
        if (name != nullptr && !std::string_view(name).ends_with('/')) names.emplace_back(name);
    }
    return names;
}

bool ZipArchive::has(const std::string& name) const {
    return zip_name_locate(archive_.get(), name.c_str(), 0) >= 0;
}

Bytes ZipArchive::read(const std::string& name, std::size_t largest) const {
    const std::string path = path_ + '/' + name;
    zip_t* const archive = archive_.get();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive, name.c_str(), 0), zip_fclose);
    if (!file) refuse(path, zip_strerror(archive));

    zip_stat_t stated;
    if (zip_stat(archive, name.c_str(), 0, &stated) != 0) refuse(path, zip_strerror(archive));
    if (stated.size > largest)
        throw LimitError({path}, fmt::format("it unpacks to more than {} MiB", largest / mebibyte), limit_remedy);

    // The declared size may be false, so read until the end of the data.
    constexpr std::size_t step = 1 << 16;
    Bytes bytes;
    for (zip_int64_t got = 1; got > 0;) {
        const std::size_t filled = bytes.size();
        if (filled > stated.size) refuse(path, "it is larger than the archive says");
        bytes.resize(filled + step);
        got = zip_fread(file.get(), bytes.data() + filled, step);
        if (got < 0) refuse(path, zip_file_strerror(file.get()));
        bytes.resize(filled + got);
    }
    return bytes;
}

std::vector<std::string> files_in_zip(const std::string& archive) {
    return ZipArchive(archive).names();
}

Bytes read_from_zip(const std::string& archive, const std::string& name, std::size_t largest) {
    return ZipArchive(archive).read(name, largest);
}

Bytes encode_zip(const ZipMembers& members) {
    // Higher levels save a few percent but take several times as long, which would stall a quick save.
    constexpr int deflate_level = 4;
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> packed(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(packed.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    require_packed(archive != nullptr);
    zip_source_keep(packed.get());  // Otherwise closing the archive would free the buffer.
    for (const auto& [name, bytes] : members) {
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(),
                                               zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), 0);
        require_packed(index >= 0 &&
                       zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, deflate_level) == 0);
    }
    require_packed(zip_close(archive.release()) == 0);

    zip_stat_t stated;
    require_packed(zip_source_stat(packed.get(), &stated) == 0 && zip_source_open(packed.get()) == 0);
    Bytes bytes(stated.size);
    require_packed(std::cmp_equal(zip_source_read(packed.get(), bytes.data(), bytes.size()), bytes.size()));
    return bytes;
}

}  // namespace talus
