// Everything of a scenario that is found or parsed once, behind Scenario's interface.
#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "MML/SlopesApplier.h"
#include "Scenario/LevelScript.h"
#include "Scenario/Plugins.h"
#include "Scenario/Scenario.h"
#include "Scenario/Unsupported.h"

namespace talus {

/// MML that the map file holds.
struct MapDocument {
    XmlDocument document;
    /// A script that runs for every level has to say which its slopes are for.
    SlopesSource source = SlopesSource::embedded;
};

class Sources {
public:
    Sources(ScenarioChoice chosen, Warnings& warnings);

    /// The level script's, and then those embedded in the level. They are parsed, and warned of, the first time.
    const std::vector<MapDocument>& documents_of(int level, Warnings& warnings) const;
    std::optional<Bytes> map_resource(std::string_view type, int id) const;
    /// Looks in the folder of the plugin that a document belongs to, and then in the scenario's.
    std::optional<std::string> find(std::string_view name, const XmlDocument* named_by) const;
    /// Looks for the name as it is, then with each extension, then for the folder's only file with one of them.
    std::optional<std::string> data_file(const std::string& name,
                                         std::initializer_list<std::string_view> extensions,
                                         bool or_the_only_one) const;
    /// The music that the scripts name. Files that are missing are left out; `documents_of` warns of them.
    Playlist playlist(int level) const;

    ScenarioChoice choice;
    std::string folder;
    ScenarioIdentity identity;
    std::vector<Plugin> plugins;
    /// The scenario's own MML, then its plugins', then the user's.
    std::vector<XmlDocument> documents;
    FileNames file_names;
    std::unique_ptr<MapFile> map;
    XmlDocument level_script;

private:
    void read_documents(Warnings& warnings);
    void open_map(Warnings& warnings);
    /// Nothing, and a warning, if it is not well-formed.
    std::optional<XmlDocument> parse(const std::string& name, ByteView bytes, Warnings& warnings) const;
    std::vector<MapDocument> parse_documents_of(int level, Warnings& warnings) const;
    Playlist find_music(int level, const std::vector<MapDocument>& level_documents, Warnings& warnings) const;
    std::string name_of_text_resource(int id) const;

    Bytes resource_fork_;
    mutable std::map<int, std::vector<MapDocument>> level_documents_;
    mutable Unsupported unsupported_;
};

}  // namespace talus
