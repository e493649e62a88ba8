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

/// Opens AppleSingle, AppleDouble or MacBinary I to III. Anything else is a bare data fork.
MacForks unwrap_mac_file(Bytes file);

/// How far a resource fork is looked for.
enum class ForkSearch : std::uint8_t {
    beside_file,
    /// Also in the `__MACOSX` folder of an unpacked zip archive, and under a name that is spelt another way.
    everywhere,
};

/// The files that may hold the resource fork of `path`, in the order in which they are tried.
std::vector<std::string> resource_fork_paths(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// Reads and unwraps a file. If it holds no resource fork, those files are tried. Throws InputError.
MacForks read_forks(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// The same, but a file that is a bare resource fork is taken for one.
MacForks read_forks_or_resources(const std::string& path, ForkSearch search = ForkSearch::everywhere);

/// Nothing if the fork is empty or lacks the resource. Throws FormatError if the fork is damaged.
std::optional<ByteView> find_resource(ByteView fork, std::string_view type, int id);

/// `file` with another data fork, in the wrapper that it has, if any. Its resources and its Finder information
/// stay as they are. Throws FormatError.
Bytes replace_data_fork(ByteView file, ByteView data);

}  // namespace talus
