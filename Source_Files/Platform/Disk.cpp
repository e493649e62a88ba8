#include "Platform/Disk.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <set>
#include <utility>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "Platform/Encoding.h"
#include "Platform/SystemCalls.h"
#include "Platform/Zip.h"

namespace talus {
namespace {

namespace fs = boost::filesystem;
using ErrorCode = boost::system::error_code;

/// Offsets in Marathon's formats have 31 bits. The largest real files are a fifth of this limit.
constexpr std::size_t max_file_size = 1024 * mebibyte;
constexpr std::size_t max_zipped_file_size = 256 * mebibyte;
/// Without this limit, a link to a large folder could make one search walk the whole disk.
constexpr std::size_t max_entries_under_folder = 100'000;

[[noreturn]] void throw_read_error(const std::string& path, std::string_view reason) {
    throw InputError({path}, fmt::format("cannot read it: {}", reason), "Check the name, and that it may be read.");
}

std::optional<std::string> find_entry(const std::string& folder, std::string_view name, NameMatch loosest) {
    ErrorCode error;
    std::string exact = joined_path(folder, std::string(name));
    if (fs::exists(exact, error)) return exact;
    std::vector<std::string> names = entries_in(folder);
    std::ranges::transform(names, names.begin(), file_name_of);
    const std::optional<Index> found = find_name(name, names, loosest);
    return found ? std::optional(joined_path(folder, names[*found])) : std::nullopt;
}

struct FolderWalk {
    std::string top;
    std::vector<std::string> files;
    /// Canonical paths, so that links cannot loop. Entries are visited in sorted order, which Boost's recursive
    /// iterator cannot do, so that of two paths to one folder the same wins on every machine.
    std::set<fs::path> visited;
    std::size_t entries = 0;

    void enter(const std::string& folder) {
        ErrorCode error;
        if (!visited.insert(fs::canonical(folder, error)).second) return;
        for (const std::string& path : entries_in(folder)) {
            if (++entries > max_entries_under_folder) {
                throw LimitError({top},
                                 fmt::format("it holds more than {} files and folders", max_entries_under_folder),
                                 "Move away what is not needed, and any link to a large folder.");
            }
            if (is_file(path)) files.push_back(path);
            if (is_folder(path) && !file_name_of(path).starts_with('.')) enter(path);
        }
    }
};

/// Whether `path` is inside `folder` once all symbolic links are resolved.
bool is_inside(const std::string& folder, const std::string& path) {
    ErrorCode error;
    const fs::path outer = fs::canonical(folder.empty() ? "." : folder, error);
    if (error) return false;
    const fs::path inner = fs::canonical(path, error);
    return !error && std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

/// Whether this is one of the scenario folders that may be a link to somewhere else.
bool is_standard_folder(std::string_view name) {
    constexpr std::array<std::string_view, 5> names{"music", "sounds", "plugins", "scripts", "mml"};
    return std::ranges::find(names, lower_case(name)) != names.end();
}

struct PathInZip {
    std::string archive;
    /// The path within the archive; empty for the archive itself.
    std::string inside;
};

std::optional<PathInZip> split_at_zip(const std::string& path) {
    constexpr std::string_view ending = ".zip/";
    const std::string lower = lower_case(path) + '/';
    for (std::size_t at = lower.find(ending); at != std::string::npos; at = lower.find(ending, at + 1)) {
        const std::size_t next = at + ending.size();
        const std::string archive = path.substr(0, next - 1);
        if (is_file(archive)) return PathInZip{archive, path.substr(std::min(next, path.size()))};
    }
    return std::nullopt;
}

/// Splits a relative path into its names. Empty if it contains `..`.
std::optional<std::vector<std::string_view>> path_components(std::string_view relative_path) {
    std::vector<std::string_view> steps = split(relative_path, "/\\");
    std::erase(steps, ".");
    return std::ranges::count(steps, "..") == 0 ? std::optional(steps) : std::nullopt;
}

std::optional<std::string> find_in_zip(const PathInZip& folder, std::string_view relative_path, NameMatch loosest) {
    const auto inside = path_components(folder.inside);
    const auto wanted = path_components(relative_path);
    if (!inside || !wanted) return std::nullopt;
    const auto is_same_folder = [](std::string_view a, std::string_view b) {
        return case_folded(a) == case_folded(b);
    };
    std::vector<std::string> paths;
    std::vector<std::string> relative_paths;
    std::optional<std::string> exact;
    for (const std::string& name : files_in_zip(folder.archive)) {
        const auto steps = path_components(name);
        if (!steps || steps->size() != inside->size() + wanted->size() ||
            !std::equal(inside->begin(), inside->end(), steps->begin(), is_same_folder))
            continue;
        const auto rest = steps->begin() + count_of(*inside);
        paths.push_back(folder.archive + '/' + name);
        relative_paths.push_back(fmt::to_string(fmt::join(rest, steps->end(), "/")));
        if (std::equal(inside->begin(), inside->end(), steps->begin()) &&
            std::equal(rest, steps->end(), wanted->begin()))
            exact = paths.back();
    }
    if (exact) return exact;
    const std::optional<Index> found = find_name(fmt::to_string(fmt::join(*wanted, "/")), relative_paths, loosest);
    return found ? std::optional(paths[*found]) : std::nullopt;
}

}  // namespace

Bytes read_file(const std::string& path) {
    if (const auto zipped = split_at_zip(path); zipped && !zipped->inside.empty())
        return read_from_zip(zipped->archive, zipped->inside, max_zipped_file_size);
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) throw_read_error(path, std::strerror(errno));
    ErrorCode error;
    const std::uintmax_t size = fs::file_size(path, error);

    // A pipe has no size, so read until the end of the file.
    Bytes bytes;
    for (std::size_t step = error ? 1 << 16 : size + 1;; step = bytes.size()) {
        const std::size_t filled = bytes.size();
        if (filled + step > max_file_size) {
            throw LimitError({path}, "it is larger than 1 GiB",
                             "Check that it is the right file; if it is, split it.");
        }
        bytes.resize(filled + step);
        bytes.resize(filled + std::fread(bytes.data() + filled, 1, step, file.get()));
        if (std::ferror(file.get()) != 0) throw_read_error(path, std::strerror(errno));
        if (bytes.size() < filled + step) return bytes;
    }
}

std::vector<std::string> entries_in(const std::string& folder,
                                    const std::function<bool(const std::string&)>& keep) {
    std::vector<std::string> paths;
    ErrorCode error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::string path = joined_path(folder, entry->path().filename().string());
        if (!keep || keep(path)) paths.push_back(std::move(path));
    }
    std::ranges::sort(paths);
    return paths;
}

bool is_file(const std::string& path) {
    ErrorCode error;
    return fs::is_regular_file(path, error);
}

bool is_file_or_folder(const std::string& path) {
    return is_file(path) || is_folder(path);
}

bool is_folder(const std::string& path) {
    ErrorCode error;
    return fs::is_directory(path, error);
}

bool are_the_same_file(const std::string& a, const std::string& b) {
    ErrorCode error;
    return fs::equivalent(a, b, error);
}

std::string folder_of(const std::string& path) {
    return fs::path(path).parent_path().string();
}

std::string file_name_of(const std::string& path) {
    return fs::path(path).filename().string();
}

std::string name_of_folder(const std::string& path) {
    ErrorCode error;
    return fs::canonical(path, error).filename().string();
}

std::string absolute_path(const std::string& path) {
    return fs::absolute(path).string();
}

std::string joined_path(const std::string& folder, const std::string& name) {
    return (fs::path(folder) / name).string();
}

std::string without_extension(const std::string& path) {
    return fs::path(path).replace_extension().string();
}

std::vector<std::string> files_in(const std::string& folder) {
    return entries_in(folder, is_file);
}

std::vector<std::string> files_under(const std::string& folder) {
    std::vector<std::string> paths;
    if (const auto zipped = split_at_zip(folder); zipped && zipped->inside.empty()) {
        for (const std::string& name : files_in_zip(folder)) {
            const std::string folders = '/' + folder_of(name);
            if (folders.find("/.") == std::string::npos) paths.emplace_back(folder).append("/").append(name);
        }
    } else {
        FolderWalk walk{folder};
        walk.enter(folder);
        paths = std::move(walk.files);
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<std::string> find_in(const std::string& folder, std::string_view relative_path, NameMatch loosest) {
    const auto steps = path_components(relative_path);
    if (!steps) return std::nullopt;
    std::optional<std::string> path = folder;
    for (const std::string_view name : *steps) {
        path = find_entry(*path, name, loosest);
        if (!path) break;
    }
    return path;
}

std::optional<std::string> find_file_in(const std::string& folder, std::string_view relative_path,
                                        NameMatch loosest) {
    if (const auto zipped = split_at_zip(folder)) return find_in_zip(*zipped, relative_path, loosest);
    std::optional<std::string> path = find_in(folder, relative_path, loosest);
    if (!path || !is_file(*path)) return std::nullopt;
    if (is_inside(folder, *path)) return path;
    const std::vector<std::string_view> steps = *path_components(relative_path);
    const auto linked = steps.size() > 1 && is_standard_folder(steps.front())
                            ? find_entry(folder, steps.front(), loosest)
                            : std::nullopt;
    return linked && is_inside(*linked, *path) ? path : std::nullopt;
}

std::vector<std::string> folders_in(const std::string& folder) {
    return entries_in(folder, is_folder);
}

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

std::string canonical_path(const std::string& path) {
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
