// For each switch in Core/Rules.h, a case in which it changes the result.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "Core/Rules.h"

namespace talus {

struct Demonstration {
    bool Rules::*rule;
    /// Loads or plays something under the given rules, and describes the result.
    std::function<std::string(const Rules&)> observe;
};

std::vector<Demonstration> loading_demonstrations();
std::vector<Demonstration> simulation_demonstrations();

}  // namespace talus
