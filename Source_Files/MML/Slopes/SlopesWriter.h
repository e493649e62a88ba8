// Writes a new slopes file. SlopesEditing.h changes an existing one.
#pragma once

#include <string>

#include "MML/Slopes/Slopes.h"

namespace talus {

/// Numbers are written at full precision.
std::string write_slopes(const Slopes& slopes);

}  // namespace talus
