// The system calls that safe writing needs and that neither the standard library nor Boost offers.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace talus {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Creates a file for writing, locked until it is closed or its process ends. If the file `model` exists, its
/// permissions are copied, and its owner where allowed. Returns null and sets `errno` on failure; EEXIST means that
/// the caller should try another name.
OpenFile create_locked_file(const std::string& path, const std::string& model);
/// Deletes a file made by `create_locked_file`, unless it is still locked.
void remove_if_abandoned(const std::string& path);
/// Whether the path is an unlocked regular file. In a folder that users share, only the user's own files count.
bool is_abandoned(const std::string& path);

/// Flushes a file to the disk. Returns false and sets `errno` on failure.
bool sync_file(std::FILE* file);
/// Flushes a folder's entries to the disk, where the file system supports that.
void sync_folder(const std::string& folder);

/// Whether this user may write to the file. Sets `errno` if not.
bool may_write(const std::string& path);

/// An advisory lock on a folder, between Talus processes. After two seconds it continues without the lock, so that
/// a suspended process cannot hang the others.
class FolderLock {
public:
    explicit FolderLock(const std::string& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

/// Blocks Ctrl+C and other termination signals for its lifetime.
class DeferredSignals {
public:
    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals();

private:
    struct Mask;
    std::unique_ptr<Mask> before_;
};

}  // namespace talus
