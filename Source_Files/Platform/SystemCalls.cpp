#include "Platform/SystemCalls.h"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <chrono>
#include <csignal>
#include <thread>

#include "Platform/Disk.h"

namespace talus {

#ifdef _WIN32

// Windows cannot delete or rename an open file, so being open serves as the lock. Permissions come from the folder.

OpenFile create_locked_file(const std::string& path, const std::string&) {
    return OpenFile(std::fopen(path.c_str(), "wbx"));
}

void remove_if_abandoned(const std::string& path) {
    std::remove(path.c_str());
}

bool is_abandoned(const std::string& path) {
    return is_file(path) && std::rename(path.c_str(), path.c_str()) == 0;
}

bool sync_file(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void sync_folder(const std::string&) {}

bool may_write(const std::string& path) {
    constexpr int write_access = 2;
    return _access(path.c_str(), write_access) == 0;
}

FolderLock::FolderLock(const std::string&) {}
FolderLock::~FolderLock() = default;

struct DeferredSignals::Mask {};
DeferredSignals::DeferredSignals() = default;
DeferredSignals::~DeferredSignals() = default;

#else

namespace {

/// Tries to take the lock. On a file system without locks, the answer is always false.
bool is_locked_by_another(int descriptor, int kind) {
    return flock(descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

int open_folder(const std::string& folder) {
    return open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// With an ACL, the mode's group bits are only its mask, so copying the mode alone would grant too much.
void copy_access_list([[maybe_unused]] const std::string& model, [[maybe_unused]] int descriptor) {
#ifdef __linux__
    constexpr const char* name = "system.posix_acl_access";
    std::string list(XATTR_SIZE_MAX, '\0');
    const ssize_t size = getxattr(model.c_str(), name, list.data(), list.size());
    size > 0 ? fsetxattr(descriptor, name, list.data(), size, 0) : fremovexattr(descriptor, name);
#endif
}

/// Failures are ignored, since FAT and some network drives have no owners or modes.
void copy_permissions(const std::string& model, const struct stat& status, int descriptor) {
    const bool has_same_group = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                                fchown(descriptor, static_cast<uid_t>(-1), status.st_gid) == 0;
    copy_access_list(model, descriptor);
    // If the group could not be kept, the new group gets only the permissions that everyone had.
    const mode_t group_bits = has_same_group ? S_IRWXG : (status.st_mode & S_IRWXO) << 3;
    fchmod(descriptor, status.st_mode & (S_IRWXU | group_bits | S_IRWXO));
}

/// Opens the file if it is abandoned, else returns null. While it is open, `create_locked_file` cannot claim it.
OpenFile open_abandoned(const std::string& path) {
    struct stat file {};
    struct stat folder {};
    if (lstat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode) ||
        stat(joined_path(folder_of(path), ".").c_str(), &folder) != 0)
        return nullptr;
    const bool is_shared = (folder.st_mode & S_ISVTX) != 0;
    if (is_shared && file.st_uid != geteuid()) return nullptr;
    OpenFile opened(std::fopen(path.c_str(), "rb"));
    if (opened && is_locked_by_another(fileno(opened.get()), LOCK_SH)) opened.reset();
    return opened;
}

}  // namespace

OpenFile create_locked_file(const std::string& path, const std::string& model) {
    struct stat status {};
    const bool has_model = stat(model.c_str(), &status) == 0;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (descriptor < 0) return nullptr;
    OpenFile file(fdopen(descriptor, "wb"));
    // Before the lock was taken, another process may have deleted the file as abandoned.
    if (is_locked_by_another(descriptor, LOCK_EX) || !is_file(path)) {
        file.reset();
        errno = EEXIST;
    } else if (has_model) {
        copy_permissions(model, status, descriptor);
    }
    return file;
}

void remove_if_abandoned(const std::string& path) {
    if (const OpenFile file = open_abandoned(path)) unlink(path.c_str());
}

bool is_abandoned(const std::string& path) {
    return open_abandoned(path) != nullptr;
}

bool sync_file(std::FILE* file) {
    return std::fflush(file) == 0 &&
           (fsync(fileno(file)) == 0 || errno == EINVAL);  // EINVAL: the file cannot be synced.
}

void sync_folder(const std::string& folder) {
    const int descriptor = open_folder(folder);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool may_write(const std::string& path) {
    return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

FolderLock::FolderLock(const std::string& folder) : descriptor_(open_folder(folder)) {
    constexpr std::chrono::milliseconds pause{5};
    constexpr auto max_pauses = std::chrono::seconds(2) / pause;
    for (int i = 0; i < max_pauses && is_locked_by_another(descriptor_, LOCK_EX); ++i)
        std::this_thread::sleep_for(pause);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

struct DeferredSignals::Mask {
    sigset_t signals;
};

DeferredSignals::DeferredSignals() : before_(std::make_unique<Mask>()) {
    sigset_t requests;
    sigemptyset(&requests);
    for (const int request : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP}) sigaddset(&requests, request);
    pthread_sigmask(SIG_BLOCK, &requests, &before_->signals);
}

DeferredSignals::~DeferredSignals() {
    pthread_sigmask(SIG_SETMASK, &before_->signals, nullptr);
}

#endif

}  // namespace talus
