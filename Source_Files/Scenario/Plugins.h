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

/// The `<scenario>` of MML or of a plugin's requirements. In a plugin, an empty field matches anything.
struct ScenarioIdentity {
    std::string name;
    std::string id;
    std::string version;

    /// Overwrites the fields that the element gives.
    void read(const XmlElement& element);
};

/// A file that replaces one resource in the maps that have these checksums.
struct ResourcePatch {
    std::vector<std::uint32_t> map_checksums;
    std::string type;
    int id = 0;
    std::string path;
};

/// An active plugin. Its paths include its folder, and are in the order in which they apply.
struct Plugin {
    std::string name;
    std::string folder;
    std::vector<std::string> mml;
    std::vector<std::string> shapes_patches;
    std::vector<std::string> sounds_patches;
    std::vector<ResourcePatch> resources;
};

/// Returns the active plugins under a scenario's Plugins folder, in order. Warns of each one that is left out.
std::vector<Plugin> find_plugins(const std::string& scenario_folder, const ScenarioIdentity& scenario,
                                 UnsupportedFeatures& unsupported, Warnings& warnings,
                                 const Rules& rules = marathon_rules);
/// Every loose Plugin.xml and zip archive under a scenario's Plugins folder, active or not.
std::vector<std::string> plugin_files(const std::string& scenario_folder);

}  // namespace talus
