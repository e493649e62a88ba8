// UTF-16 and UTF-32, to and from UTF-8, with nothing else changed.
#pragma once

#include <string>
#include "Files/Bytes.h"

namespace talus {

struct TextWidth {
    /// Of a code unit: 1, 2 or 4.
    int bytes = 1;
    bool is_big_endian = false;
};

TextWidth width_of_text(ByteView text);
/// Text of width 1 is returned as it is, whatever its encoding.
std::string narrowed(ByteView text, TextWidth width);
Bytes widened(const std::string& text, TextWidth width);

}  // namespace talus
