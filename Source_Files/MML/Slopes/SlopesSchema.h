// Validates the names and values in a slopes file, so that reading it afterwards cannot fail on them.
#pragma once

#include <string>

#include "Core/Error.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// Checks a `<slopes>` element and its descendants. A bad value throws InputError; an unknown name is a warning.
void check_against_schema(const XmlElement& slopes, const std::string& file, Warnings& warnings);

}  // namespace talus
