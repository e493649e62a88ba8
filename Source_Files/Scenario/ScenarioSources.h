// The files of a scenario that are found or parsed once. Scenario is the public interface to them.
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

/// Shared, because one document may serve many levels.
using MmlFiles = std::vector<std::shared_ptr<const MmlFile>>;

class ScenarioSources {
public:
    ScenarioSources(ScenarioOptions chosen, Warnings& warnings);

    /// A level's own MML: the level script's, the embedded, and `NAME.mml`. The first call reports warnings.
    const MmlFiles& documents_of(int level, Warnings& warnings) const;
    /// Leaves the warnings for the other overload to report.
    const MmlFiles& documents_of(int level) const;
    ScenarioSettings settings_of(int level) const;
    const MmlFile& side_file(const std::string& path) const;
    std::optional<Bytes> map_resource(std::string_view type, int id) const;
    /// Finds a file that MML names: in the folder of the document's plugin, and then in the scenario's.
    std::optional<std::string> find(std::string_view name, const XmlDocument* named_by) const;
    /// The music that the scripts name for a level. Missing files are left out, with a warning.
    Playlist playlist(int level, Warnings& warnings) const;
    ForkSearch fork_search() const;
    /// The plugin that lists a document, or null.
    const Plugin* plugin_of(const XmlDocument& document) const;
    /// Reads a file. One that the options name is cached, or comes from `options.stored_files`.
    Bytes contents_of(const std::string& path) const;
    const FileContents& given_files() const { return given_files_; }

    ScenarioOptions options;
    std::string folder;
    DataFiles files;
    ScenarioIdentity identity;
    std::vector<Plugin> plugins;
    /// The scenario's own MML, then its plugins', then the user's.
    MmlFiles documents;
    /// The standard settings with `documents` applied.
    ScenarioSettings settings;
    std::unique_ptr<MapFile> map;
    /// The path of `NAME.mml`, unless that file is already among `documents`.
    std::optional<std::string> map_mml_path;
    XmlDocument level_script;

private:
    struct Parsed {
        /// Null if the XML is not well-formed.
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
    /// Warns and returns no value if the XML is not well-formed.
    std::optional<XmlDocument> parse(const std::string& name, ByteView bytes, LegacyEncoding legacy,
                                     Warnings& warnings) const;
    LevelDocuments& parsed_documents_of(int level) const;
    LevelCommands commands_for(int level) const;
    std::string name_of_text_resource(int id) const;
    void apply_documents(bool marathon_1);

    mutable FileContents given_files_ = options.stored_files;
    Bytes resource_fork_;
    std::multimap<int, const WadEntry*> entries_;
    LevelCommands default_commands_;
    std::map<int, LevelCommands> level_commands_;
    mutable std::map<int, LevelDocuments> level_documents_;
    /// Documents that several levels may use, by name and source.
    mutable std::map<std::pair<std::string, SlopesSource>, Parsed> shared_documents_;
    /// Side files by path. A parse error is cached too, since `check` asks again for each level.
    mutable std::map<std::string, std::pair<std::optional<MmlFile>, std::exception_ptr>> side_files_;
    mutable UnsupportedFeatures unsupported_;
};

}  // namespace talus
