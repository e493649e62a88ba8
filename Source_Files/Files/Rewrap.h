#pragma once

#include "Files/Bytes.h"

namespace talus {

/// `file` with another data fork, in the wrapper that it has, if any. Its resources and its Finder information
/// stay as they are. Throws FormatError.
Bytes with_data_fork(ByteView file, ByteView data);

}  // namespace talus
