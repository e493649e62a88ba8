// What safe writing needs of the operating system, and neither the standard library nor Boost offers.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace talus {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Creates a file for writing, which counts as in use until it is closed or its process ends. If the file `model`
/// exists, the new one has its permissions, and its owner as far as that is allowed. Null on failure, with `errno`
/// set: EEXIST means that another name will do.
OpenFile create_locked_file(const std::string& path, const std::string& model);
/// Deletes a file of `create_locked_file`, unless it is in use.
void remove_if_abandoned(const std::string& path);
/// Whether it is a regular file that is not in use. In a folder that users share, only one's own files count.
bool is_abandoned(const std::string& path);

/// Returns once the data is on the disk. False on failure, with `errno` set.
bool sync_file(std::FILE* file);
/// The same for the names in a folder, where the file system can do that.
void sync_folder(const std::string& folder);

/// Whether this user is allowed to. If not, `errno` says why.
bool may_write(const std::string& path);

/// Makes Talus's processes take turns in a folder. It waits two seconds at most and then goes on without the lock,
/// so that a suspended process cannot hang the others.
class FolderLock {
public:
    explicit FolderLock(const std::string& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

/// Holds back Ctrl+C and other requests to stop, until it is destroyed.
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
