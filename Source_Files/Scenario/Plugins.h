// Aleph One's plugins: folders, loose or zipped, that hold a Plugin.xml.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "Core/Rules.h"
#include "MML/Xml/Xml.h"
#include "Scenario/UnsupportedFeatures.h"

namespace talus {

/// What MML's `<scenario>` says, or what a plugin asks of it; in the second case, an empty field matches anything.
struct ScenarioIdentity {
    std::string name;
    std::string id;
    std::string version;

    /// Takes the fields that the element has.
    void read(const XmlElement& element);
};

/// A file that takes the place of one resource of some maps.
struct ResourcePatch {
    std::vector<std::uint32_t> map_checksums;
    std::string type;
    int id = 0;
    std::string path;
};

/// Its paths are whole, and in the order in which they apply.
struct Plugin {
    std::string name;
    std::string folder;
    std::vector<std::string> mml;
    std::vector<std::string> shapes_patches;
    std::vector<std::string> sounds_patches;
    std::vector<ResourcePatch> resources;
};

/// The active plugins under a scenario's Plugins folder, in order. A warning says why any other is left out.
std::vector<Plugin> find_plugins(const std::string& scenario_folder, const ScenarioIdentity& scenario,
                                 UnsupportedFeatures& unsupported, Warnings& warnings,
                                 const Rules& rules = marathon_rules);
/// Each loose Plugin.xml and each zip archive under a scenario's Plugins folder, whether it is used or not.
std::vector<std::string> plugin_files(const std::string& scenario_folder);

}  // namespace talus
