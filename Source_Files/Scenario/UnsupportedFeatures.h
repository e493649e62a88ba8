#pragma once

#include <set>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Settings/ScenarioSettings.h"
#include "MML/Xml/MmlAudit.h"

namespace talus {

/// Tells the user what a scenario asks for and Talus does not do: each thing once, with the first file to ask.
/// docs/scenarios.md has the table. Values that are dropped because they are wrong are warned of in every file.
class UnsupportedFeatures {
public:
    void say(const std::string& file, const std::vector<std::string>& names, Warnings& warnings);
    /// For a document whose readers have run.
    void say(const MmlAudit& audit, Warnings& warnings);
    /// `settings` are those in force once all the MML has been applied.
    void check_mml(const XmlDocument& document, const ScenarioSettings& settings, Warnings& warnings);
    void check_level_script(const XmlDocument& script, Warnings& warnings);

private:
    std::set<std::string> said_;
};

}  // namespace talus
