#include "Files/FileName.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <string>

#include "Core/Text.h"

namespace talus {
namespace {

std::string folded(std::string_view name) {
    const bool is_ascii = std::all_of(name.begin(), name.end(), [](char byte) { return (byte & 0x80) == 0; });
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const folder = is_ascii ? nullptr : icu::Normalizer2::getNFKCCasefoldInstance(status);
    if (folder == nullptr) return lower_case(name);
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    folder->normalizeUTF8(0, {name.data(), static_cast<int>(name.size())}, sink, nullptr, status);
    return result;
}

}  // namespace

bool are_the_same_name(std::string_view a, std::string_view b) {
    return folded(a) == folded(b);
}

}  // namespace talus
