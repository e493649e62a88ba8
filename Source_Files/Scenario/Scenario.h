// Finds the files that belong with a map, and puts a level together from them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "Files/MapFile.h"
#include "Files/Physics.h"
#include "MML/Settings.h"
#include "MML/Xml.h"

namespace talus {

/// What the user asked for. An empty name means "whatever the scenario has".
struct ScenarioChoice {
    /// A map file, or a scenario folder.
    std::string path;
    std::vector<std::string> slopes_files;
    bool without_slopes = false;
    std::vector<std::string> mml_files;
    std::string shapes_file;
    std::string physics_file;
};

/// `NAME.slopes.mml`, for the map `NAME.ext`.
std::string slopes_path_for(const std::string& map_path);

/// Every method throws InputError.
class Scenario {
public:
    Scenario(ScenarioChoice choice, Warnings& warnings);

    const MapFile& map() const { return *map_; }

    /// With its slopes from every source, unless the choice was to go without.
    Level level(int number, Warnings& warnings) const;
    Settings settings(int number, Warnings& warnings) const;
    Physics physics(int number) const;
    /// Nothing if the scenario has none.
    std::optional<std::string> shapes_path() const;
    /// All the MML that applies to a level, in order, for the settings that only the screen and the sound need.
    std::vector<XmlDocument> mml(int number, Warnings& warnings) const;

private:
    std::vector<XmlDocument> embedded_documents(int number, Warnings& warnings) const;
    std::vector<std::string> side_files() const;

    ScenarioChoice choice_;
    std::string folder_;
    /// The scenario's own MML, and then the user's.
    std::vector<XmlDocument> documents_;
    FileNames file_names_;
    std::unique_ptr<MapFile> map_;
};

}  // namespace talus
