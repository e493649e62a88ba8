#include "Files/AnyCase.h"

#include <algorithm>

#include "Files/Encoding.h"

namespace talus {

Index find_in_any_case(std::string_view name, std::span<const std::string_view> names) {
    auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        const std::string wanted = folded(name);
        found = std::find_if(names.begin(), names.end(), [&](std::string_view other) {
            return (other.size() == wanted.size() || !is_ascii(other)) && folded(other) == wanted;
        });
    }
    return found == names.end() ? none : static_cast<Index>(found - names.begin());
}

}  // namespace talus
