// Classic Mac files: a data fork and a resource fork, bare or inside a wrapper.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus {

struct MacForks {
    Bytes data;
    Bytes resources;
};

/// Unpacks AppleSingle, AppleDouble or MacBinary I to III. Any other file is taken as a bare data fork.
MacForks unwrap_mac_file(Bytes file);

/// Where to look for a separate resource fork.
enum class ForkSearch : std::uint8_t {
    beside_file,
    /// Also in the `__MACOSX` folder of an unpacked zip archive, and under other spellings of the name.
    everywhere,
};

/// The files that may hold the resource fork of `path`, in the order in which they are tried.
std::vector<std::string> resource_fork_paths(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// Reads and unwraps a file. If it has no resource fork, tries `resource_fork_paths`. Throws InputError.
MacForks read_forks(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// Like `read_forks`, but also recognises a file that is a bare resource fork.
MacForks read_forks_or_resources(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// Empty if the fork lacks the resource. Throws FormatError if the fork is damaged.
std::optional<ByteView> find_resource(ByteView fork, std::string_view type, int id);

/// Replaces a file's data fork, keeping its wrapper, resources and Finder information. Throws FormatError.
Bytes replace_data_fork(ByteView file, ByteView data);

}  // namespace talus
