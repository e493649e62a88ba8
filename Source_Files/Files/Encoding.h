// Text encodings. Inside the program all text is UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "Files/Bytes.h"

namespace talus {

std::string from_mac_roman(std::string_view text);
/// Characters that Mac Roman lacks become '?'.
std::string to_mac_roman(std::string_view utf8);
/// With each accent joined to its letter, as Mac Roman has them. Text pasted from a Mac may have them apart.
std::string composed(std::string_view utf8);
/// For comparing: with no letter case, and with each accent stored one way.
std::string folded(std::string_view utf8);

/// UTF-8, or wider.
bool is_unicode(ByteView text);

/// A text file as people save it, as UTF-8 with LF line ends and plain spaces. Bytes that are not Unicode are
/// taken for Mac Roman, unless an XML declaration says Latin-1.
std::string decode_text(ByteView bytes);

}  // namespace talus
