#pragma once

#include <set>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Xml.h"

namespace talus {

/// Tells the user what a scenario asks for and Talus does not do: each thing once, with the first file to ask.
/// docs/scenarios.md has the table.
class Unsupported {
public:
    void say(const std::string& file, const std::vector<std::string>& features, Warnings& warnings);
    /// For MML, and for a map's level script.
    void check(const XmlDocument& document, Warnings& warnings);

private:
    std::set<std::string> said_;
};

}  // namespace talus
