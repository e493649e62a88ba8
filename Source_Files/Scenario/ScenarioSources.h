// Everything of a scenario that is found or parsed once, behind Scenario's interface.
#pragma once

#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "Platform/MacForks.h"
#include "Scenario/DataFiles.h"
#include "Scenario/LevelScript.h"
#include "Scenario/MmlFile.h"
#include "Scenario/Plugins.h"
#include "Scenario/Scenario.h"
#include "Scenario/UnsupportedFeatures.h"

namespace talus {

/// One document may serve many levels.
using MmlFiles = std::vector<std::shared_ptr<const MmlFile>>;

class ScenarioSources {
public:
    ScenarioSources(ScenarioOptions chosen, Warnings& warnings);

    /// The level script's, those embedded in the level, and the map's `NAME.mml`. The first call warns of them.
    const MmlFiles& documents_of(int level, Warnings& warnings) const;
    /// The same, but the warnings are left for that call.
    const MmlFiles& documents_of(int level) const;
    ScenarioSettings settings_of(int level) const;
    const MmlFile& side_file(const std::string& path) const;
    std::optional<Bytes> map_resource(std::string_view type, int id) const;
    /// Looks in the folder of the plugin that a document belongs to, and then in the scenario's.
    std::optional<std::string> find(std::string_view name, const XmlDocument* named_by) const;
    /// The music that the scripts name. Files that are missing are left out, with a warning.
    Playlist playlist(int level, Warnings& warnings) const;
    ForkSearch fork_search() const;
    /// A file that the choice names is read once and kept, or comes from `choice.stored_files`.
    Bytes contents_of(const std::string& path) const;
    const FileContents& given_files() const { return given_files_; }

    ScenarioOptions choice;
    std::string folder;
    DataFiles files;
    ScenarioIdentity identity;
    std::vector<Plugin> plugins;
    /// The scenario's own MML, then its plugins', then the user's.
    MmlFiles documents;
    /// What those make of the standard settings.
    ScenarioSettings settings;
    std::unique_ptr<MapFile> map;
    /// The MML that bears the map's name, unless the user gave that file in another way.
    std::optional<std::string> map_mml_path;
    XmlDocument level_script;

private:
    struct Parsed {
        /// Null if it is not well-formed.
        std::shared_ptr<const MmlFile> file;
        std::size_t bytes = 0;
        std::vector<Diagnostic> problems;
    };
    struct LevelDocuments {
        MmlFiles files;
        std::vector<Diagnostic> problems;
        bool is_reported = false;
    };

    void read_documents(Warnings& warnings);
    void open_map(Warnings& warnings);
    /// Nothing, and a warning, if it is not well-formed.
    std::optional<XmlDocument> parse(const std::string& name, ByteView bytes, LegacyEncoding legacy,
                                     Warnings& warnings) const;
    LevelDocuments& parsed_documents_of(int level) const;
    LevelCommands commands_for(int level) const;
    std::string name_of_text_resource(int id) const;
    void apply_documents(bool marathon_1);

    mutable FileContents given_files_ = choice.stored_files;
    Bytes resource_fork_;
    std::multimap<int, const WadEntry*> entries_;
    LevelCommands default_commands_;
    std::map<int, LevelCommands> level_commands_;
    mutable std::map<int, LevelDocuments> level_documents_;
    /// Those that several levels may use, by name.
    mutable std::map<std::pair<std::string, SlopesSource>, Parsed> shared_documents_;
    /// By path. Why one does not parse is kept too, since `check` asks again for each level.
    mutable std::map<std::string, std::pair<std::optional<MmlFile>, std::exception_ptr>> side_files_;
    mutable UnsupportedFeatures unsupported_;
};

}  // namespace talus
