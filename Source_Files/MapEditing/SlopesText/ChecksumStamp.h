// The stamp: a comment that ends each slopes file which talus-map writes beside a map. It holds checksums of that
// map and of the rest of the text, so that a later command can tell its own unedited output from a map maker's
// work.
#pragma once

#include "Platform/Bytes.h"

namespace talus {

/// `slopes` with a stamp for `map` in place of any old one. The encoding and line ends are kept.
Bytes with_stamp(ByteView slopes, ByteView map);
/// Whether the text is unchanged since `with_stamp` stamped it, for whichever map.
bool matches_its_stamp(ByteView slopes);
bool differs_only_by_stamp(ByteView slopes, ByteView other);

}  // namespace talus
