#include "Files/FileName.h"

#include "Files/Encoding.h"

namespace talus {

bool are_the_same_name(std::string_view a, std::string_view b) {
    return folded(a) == folded(b);
}

}  // namespace talus
