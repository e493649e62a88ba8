// Zip archives: plugins, saved games and films.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "Platform/Bytes.h"

struct zip;

namespace talus {

/// An open zip archive, shared between copies. The constructor and `read` throw InputError.
class ZipArchive {
public:
    explicit ZipArchive(std::string path);

    const std::string& path() const { return path_; }
    /// The paths of the files in the archive, with `/` between folders.
    std::vector<std::string> names() const;
    bool has(const std::string& name) const;
    /// Refuses a file that unpacks to more than `largest` bytes.
    Bytes read(const std::string& name, std::size_t largest) const;

private:
    std::string path_;
    std::shared_ptr<zip> archive_;
};

std::vector<std::string> files_in_zip(const std::string& archive);
Bytes read_from_zip(const std::string& archive, const std::string& name, std::size_t largest);

/// File names and contents, in the order in which they are stored.
using ZipMembers = std::vector<std::pair<std::string, Bytes>>;

Bytes encode_zip(const ZipMembers& members);

}  // namespace talus
