#include "Platform/SafeWrite.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cassert>
#include <cerrno>
#include <cstring>
#include <memory>
#include <set>

#include "Core/Error.h"
#include "Platform/Disk.h"
#include "Platform/Rollback.h"
#include "Platform/TempFile.h"

namespace talus {
namespace {

namespace fs = boost::filesystem;
using ErrorCode = boost::system::error_code;

/// Canonicalises the folder part of a path. The file itself need not exist.
std::string with_canonical_folder(const fs::path& path) {
    return joined_path(canonical_path(fs::absolute(path).parent_path().string()), path.filename().string());
}

/// The file that writing to `path` would change: the end of its chain of links, even if that does not exist yet.
std::string destination_of(const std::string& path) {
    constexpr int max_links = 40;
    fs::path end = path;
    ErrorCode error;
    for (int links = 0; fs::is_symlink(end, error); ++links) {
        if (links == max_links) throw_write_error(path, std::strerror(ELOOP));
        end = fs::absolute(fs::read_symlink(end, error), fs::absolute(end).parent_path());
    }
    return with_canonical_folder(end);
}

/// The file itself, or the zip archive that its path leads through.
std::string file_that_holds(const std::string& path) {
    fs::path holder = path;
    ErrorCode error;
    while (holder.has_parent_path() && !fs::exists(holder, error)) holder = holder.parent_path();
    return holder.string();
}

void require_writable(const std::string& path) {
    if (path.empty()) throw InputError({"the output"}, "its name is empty", "Give it a name.");
    if (is_folder(path)) throw_write_error(path, "it is a folder");
    const std::string folder = folder_of(destination_of(path));
    if (!is_folder(folder)) throw_write_error(path, "its folder does not exist");
    if (!is_file(path)) return;
    // Root may write to anything, so check the mode bits as well.
    ErrorCode error;
    if ((fs::status(path, error).permissions() & (fs::owner_write | fs::group_write | fs::others_write)) == 0 ||
        !may_write(path)) {
        throw InputError({path}, "cannot write it: it is write-protected",
                         "Allow writing to it, as with `chmod u+w`, or use another name.");
    }
}

void require_writable_and_distinct(const std::vector<std::string>& paths) {
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        require_writable(*path);
        const auto same = std::find_if(paths.begin(), path, [&](const std::string& other) {
            return destination_of(other) == destination_of(*path) || are_the_same_file(other, *path);
        });
        if (same == path) continue;
        throw InputError({*path},
                         *same == *path ? "two outputs would both be written to this file"
                                        : fmt::format("this and {} are one file, and both are outputs", *same),
                         "Give each output a file of its own.");
    }
}

/// A prepared change to one file. Everything that could fail for lack of space has already been written.
struct Change {
    explicit Change(const FileToWrite& file)
        : path(file.is_deleted ? with_canonical_folder(file.path) : destination_of(file.path)),
          contents(file.is_deleted ? std::nullopt : std::optional(file.contents)),
          backup_path(file.backup) {
        if (contents) part = std::make_unique<TempFile>(path, *contents, path);
        if (!backup_path.empty()) backup = std::make_unique<TempFile>(backup_path, read_file(path), path);
    }

    std::string path;
    std::optional<ByteView> contents;
    std::string backup_path;
    std::unique_ptr<TempFile> part;
    std::unique_ptr<TempFile> backup;
    std::unique_ptr<TempFile> undo_record;
    bool has_made_backup = false;
};

bool is_taken(const std::string& path) {
    ErrorCode error;
    return fs::exists(fs::symlink_status(path, error));
}

void apply(Change& change) {
    if (change.backup) {
        if (is_taken(change.backup_path)) throw_write_error(change.backup_path, "another program has just made it");
        change.backup->move_into_place();
        change.has_made_backup = true;
    }
    if (change.part) return change.part->move_into_place();
    remove_file(change.path);
    sync_folder(folder_of(change.path));
}

void undo(std::vector<Change>& changes) {
    try {
        for (const Change& change : changes) {
            if (change.undo_record) roll_back(*change.undo_record);
            if (change.has_made_backup) remove_file(change.backup_path);
        }
    } catch (const InputError&) {
        // Leave the undo records for the next reader or writer, as after a kill.
        for (const Change& change : changes) {
            if (change.undo_record) change.undo_record->abandon();
        }
        changes.back().part->abandon();
    }
}

void commit(std::vector<Change> changes) {
    Change& last = changes.back();
    assert(last.part);
    // A single rename needs no lock, and the caller may already hold it.
    std::optional<FolderLock> lock;
    if (changes.size() > 1 || last.backup) lock.emplace(folder_of(last.path));
    for (Change& change : changes) {
        if (&change != &last) change.undo_record = write_undo_record(change.path, change.contents, *last.part);
    }
    try {
        for (Change& change : changes) apply(change);
    } catch (const InputError&) {
        undo(changes);
        throw;
    }
    changes.clear();  // Deletes the undo records while the lock is still held.
}

}  // namespace

bool is_stream(const std::string& path) {
    ErrorCode error;
    return fs::is_other(path, error) || path == "/dev/stdout" || path == "/dev/stderr" ||
           path.starts_with("/dev/fd/");
}

void write_files(const std::vector<FileToWrite>& files) {
    std::vector<std::string> paths;
    std::set<std::string> folders;
    for (const FileToWrite& file : files) {
        if (is_stream(file.path)) continue;
        paths.push_back(file.path);
        folders.insert(folder_of(destination_of(file.path)));
    }
    require_writable_and_distinct(paths);
    Warnings of_other_files;
    for (const std::string& folder : folders) clean_up_folder(folder, of_other_files);
    // Writing to a pipe can block for ever, so do it before Ctrl+C is deferred.
    for (const FileToWrite& file : files) {
        if (!is_stream(file.path)) continue;
        const OpenFile out(std::fopen(file.path.c_str(), "ab"));
        if (!out || !write_all(out.get(), file.contents)) throw_write_error(file.path, std::strerror(errno));
    }

    const DeferredSignals deferred;
    std::vector<Change> changes;
    for (const FileToWrite& file : files) {
        if (!is_stream(file.path)) changes.emplace_back(file);
    }
    if (!changes.empty()) commit(std::move(changes));
}

void check_output_paths(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs,
                        std::string_view remedy_for_input) {
    std::vector<std::string> files = outputs;
    std::erase_if(files, [](const std::string& path) { return path.empty() || path == "-" || is_stream(path); });
    for (const std::string& output : files) {
        if (!is_file(output)) continue;
        for (const std::string& input : inputs) {
            if (!are_the_same_file(output, file_that_holds(input))) continue;
            throw InputError({input},
                             fmt::format("this is an input, and the output{} would overwrite it",
                                         output == input ? "" : ' ' + output),
                             remedy_for_input);
        }
    }
    require_writable_and_distinct(files);
}

std::string unused_backup_path(const std::string& path) {
    std::string backup = path + ".bak";
    for (int number = 2; is_taken(backup); ++number) backup = fmt::format("{}.bak{}", path, number);
    return backup;
}

}  // namespace talus
