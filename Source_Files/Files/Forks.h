// Classic Mac files: a data fork and a resource fork, bare or inside a wrapper.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "Files/Bytes.h"

namespace talus {

struct Forks {
    Bytes data;
    Bytes resources;
};

/// Opens AppleSingle, AppleDouble or MacBinary I to III. Anything else is a bare data fork.
Forks unwrap(Bytes file);

/// Reads and unwraps a file. If it holds no resource fork, one is looked for beside it. Throws InputError.
Forks read_forks(const std::string& path);

/// The same, but a file that is a bare resource fork is taken for one.
Forks read_forks_or_resources(const std::string& path);

/// Nothing if the fork is empty or lacks the resource. Throws FormatError if the fork is damaged.
std::optional<ByteView> find_resource(ByteView fork, std::string_view type, int id);

}  // namespace talus
