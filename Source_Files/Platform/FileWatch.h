#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

/// Notices when files are written, replaced, made or removed.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::string> paths);

    const std::vector<std::string>& paths() const { return paths_; }

    /// Call it every frame, with the time since the last. It is true once for each change, when the files have
    /// stayed the same between two looks: a program that saves may take several steps.
    bool has_changed(double seconds);

private:
    struct Stamp {
        std::uintmax_t size = 0;
        std::int64_t time = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::vector<Stamp> look() const;

    std::vector<std::string> paths_;
    std::vector<Stamp> reported_ = look();
    std::vector<Stamp> seen_ = reported_;
    double seconds_since_look_ = 0;
};

}  // namespace talus
