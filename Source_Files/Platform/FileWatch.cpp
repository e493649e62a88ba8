#include "Platform/FileWatch.h"

#include <filesystem>
#include <system_error>
#include <utility>

namespace talus {

FileWatch::FileWatch(std::vector<std::string> paths) : paths_(std::move(paths)) {}

bool FileWatch::has_changed(double seconds) {
    constexpr double poll_seconds = 0.15;
    seconds_since_poll_ += seconds;
    if (seconds_since_poll_ < poll_seconds) return false;
    seconds_since_poll_ = 0;
    const std::vector<Stamp> before = std::exchange(seen_, poll());
    return seen_ == before && std::exchange(reported_, seen_) != seen_;
}

std::vector<FileWatch::Stamp> FileWatch::poll() const {
    std::vector<Stamp> stamps;
    stamps.reserve(paths_.size());
    for (const std::string& name : paths_) {
        // Uses std::filesystem because Boost's times are whole seconds, which would miss a quick second save. A
        // missing file gets a size and a time that no real file has.
        const std::filesystem::path path(std::u8string(name.begin(), name.end()));
        std::error_code missing;
        stamps.push_back({std::filesystem::file_size(path, missing),
                          static_cast<std::int64_t>(
                              std::filesystem::last_write_time(path, missing).time_since_epoch().count())});
    }
    return stamps;
}

}  // namespace talus
