#include "Rules/Demonstration.h"

namespace talus {

std::vector<Demonstration> simulation_demonstrations() {
    return {};
}

}  // namespace talus
