#pragma once

#include <vector>

#include "Core/Error.h"
#include "MML/Slopes.h"
#include "MML/Xml.h"

namespace talus {

/// Every `<slopes>` element of a document. Throws InputError with the file, line and attribute.
std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings);

}  // namespace talus
