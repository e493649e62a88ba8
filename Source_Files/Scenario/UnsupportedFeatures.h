// Warns of the parts of a scenario's MML that have no effect.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Settings/ScenarioSettings.h"
#include "MML/Xml/MmlAudit.h"

namespace talus {

/// When a document is read. A scenario's identity chooses its plugins, and its file names choose the map, so a
/// document that is read later cannot change those.
enum class MmlOrigin : std::uint8_t { scenario, plugin, level };

/// Reports each unsupported feature once, for the first file that uses it; docs/scenarios.md lists them. Invalid
/// values are reported for every file.
class UnsupportedFeatures {
public:
    void report(const std::string& file, const std::vector<std::string>& names, Warnings& warnings);
    /// Reports a document after its readers have run.
    void report(const MmlAudit& audit, Warnings& warnings);
    /// `settings` is the result of applying all the MML.
    void check_mml(const XmlDocument& document, const ScenarioSettings& settings, Warnings& warnings,
                   MmlOrigin origin = MmlOrigin::level);
    void check_level_script(const XmlDocument& script, Warnings& warnings);

private:
    std::set<std::string> reported_;
};

}  // namespace talus
