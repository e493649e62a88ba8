#pragma once

#include <string>

#include "MML/Slopes/Slopes.h"

namespace talus {

/// The text of a new slopes file, with numbers at full precision.
std::string write_slopes(const Slopes& slopes);

}  // namespace talus
