#include "Rules/Demonstration.h"

namespace talus {

std::vector<Demonstration> loading_demonstrations() {
    return {};
}

}  // namespace talus
