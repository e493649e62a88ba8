#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

/// Polls files to detect when they are written, replaced, created or removed.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::string> paths);

    const std::vector<std::string>& paths() const { return paths_; }

    /// Call every frame with the elapsed time. Returns true once per change, after the files have stayed the same
    /// for two polls, since a program may save in several steps.
    bool has_changed(double seconds);

private:
    struct Stamp {
        std::uintmax_t size = 0;
        std::int64_t time = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::vector<Stamp> poll() const;

    std::vector<std::string> paths_;
    std::vector<Stamp> reported_ = poll();
    std::vector<Stamp> seen_ = reported_;
    double seconds_since_poll_ = 0;
};

}  // namespace talus
