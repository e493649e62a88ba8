#pragma once

#include <vector>

#include "Core/Error.h"
#include "MML/Slopes/Slopes.h"
#include "MML/Xml/Xml.h"

namespace talus {

std::vector<const XmlElement*> slopes_elements(const XmlDocument& document);

/// One for each of those elements. Throws InputError with the file, line and attribute.
std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings);

}  // namespace talus
