// Reads the <slopes> elements of an XML document into plain values.
#pragma once

#include <vector>

#include "Core/Error.h"
#include "MML/Slopes/Slopes.h"
#include "MML/Xml/Xml.h"

namespace talus {

std::vector<const XmlElement*> slopes_elements(const XmlDocument& document);

/// Returns one value for each of `slopes_elements`. Throws InputError with the file, line and attribute.
std::vector<Slopes> read_slopes(const XmlDocument& document, Warnings& warnings);

/// Whether a text contains a `<slopes` tag. It need not be well-formed XML.
bool mentions_slopes(ByteView text);

/// Checks a `<slopes>` element and its descendants. A bad value throws InputError; an unknown name is a warning.
void check_against_schema(const XmlElement& slopes, const std::string& file, Warnings& warnings);

}  // namespace talus
