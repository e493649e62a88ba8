// The comment that ends a slopes file which talus-map wrote beside a map. It holds checksums of that map and of the
// rest of the text, so a later command can tell its own untouched output from somebody's work.
#pragma once

#include "Platform/Bytes.h"

namespace talus {

/// In place of any stamp that it has, and in its own encoding and line ends.
Bytes with_stamp(ByteView slopes, ByteView map);
/// Whether it is exactly as `with_stamp` left it, for any map.
bool matches_its_stamp(ByteView slopes);
bool differs_only_by_stamp(ByteView slopes, ByteView other);

}  // namespace talus
