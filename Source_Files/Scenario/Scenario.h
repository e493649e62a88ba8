// Finds the files that belong with a map, and assembles a level from them.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "Core/Rules.h"
#include "Files/Map/MapFile.h"
#include "Files/Physics/Physics.h"
#include "MML/Settings/ScenarioSettings.h"
#include "MML/Xml/Xml.h"

namespace talus {

/// Limit for one level, since every platform is initialised again after each `<slopes>` element.
constexpr std::size_t max_slopes_elements = 2000;

/// File contents by path.
using FileContents = std::map<std::string, Bytes>;

/// The files that the user chose. An empty name selects the scenario's own file.
struct ScenarioOptions {
    /// A map file, or a scenario folder.
    std::string path;
    std::vector<std::string> slopes_files;
    bool without_slopes = false;
    std::vector<std::string> mml_files;
    std::string shapes_file;
    std::string physics_file;
    std::string sounds_file;
    Rules rules = marathon_rules;
    /// Contents of those slopes, MML and physics files that come from a saved game or a film, and not the disk.
    FileContents stored_files;
};

/// A shapes patch or a sounds patch.
struct PatchFile {
    /// The patch's origin, for messages.
    std::string name;
    Bytes bytes;
};

struct Playlist {
    /// A path may lead through a zip archive, which only `read_file` can follow.
    std::vector<std::string> paths;
    bool is_shuffled = false;
};

/// The range of level numbers whose chapter screens are shown at the end of the game.
struct EndScreens {
    int first = 99;
    int count = 1;
};

/// Returns `NAME.slopes.mml` for the map `NAME.ext`.
std::string slopes_path_for(const std::string& map_path);

class ScenarioSources;
struct SourcedSlopes;

/// A map with its MML, plugins and data files. Every method throws InputError. Parsed files are cached, so use it
/// from one thread, and construct a new one to see changes on disk.
class Scenario {
public:
    Scenario(ScenarioOptions options, Warnings& warnings);

    const MapFile& map() const;
    /// The name in the scenario's MML, or else that of its folder or its map.
    std::string name() const;

    /// Loads a level with its terminals and, unless `without_slopes` is set, the slopes from every source.
    Level level(int number, Warnings& warnings) const;
    /// Loads a level with its terminals and no slopes.
    Level flat_level(int number, Warnings& warnings) const;
    /// A level's slopes from every source in order, even if `without_slopes` is set, except the side file
    /// `left_out`. Other levels' blocks are omitted. Each file that has slopes gives at least one entry.
    std::vector<SourcedSlopes> slopes(int number, Warnings& warnings, const std::string& left_out = {}) const;
    /// The side files, in order. The first is the one beside the map, which need not exist.
    std::vector<std::string> slopes_paths() const;
    ScenarioSettings settings(int number, Warnings& warnings) const;
    /// A level's complete physics, with standard records for those that the scenario lacks.
    Physics physics(int number) const;
    /// Only the records that the scenario's first source supplies. A table of changes starts from `standard`.
    Physics scenario_physics(int number, const Physics& standard) const;
    /// A level's MML in order, with its `<slopes>` elements emptied, for the view and sound settings.
    std::vector<XmlDocument> mml(int number, Warnings& warnings) const;

    // Each of these paths is empty if the scenario lacks the file.
    std::optional<std::string> shapes_path() const;
    std::optional<std::string> sounds_path() const;
    std::optional<std::string> images_path() const;
    std::optional<std::string> marathon_1_resources_path() const;
    std::optional<std::string> title_music() const;

    // Patches are ordered: the plugins', then the level's embedded one, then the file named after the map.
    std::vector<PatchFile> shapes_patches(int level) const;
    std::vector<PatchFile> sounds_patches(int level) const;

    Playlist music_for(int level) const;
    EndScreens end_screens() const;
    /// Looks in plugins' map patches, then the map's resource fork, then the chunks of the map's entry `id`.
    std::optional<Bytes> map_resource(std::string_view type, int id) const;
    /// Reads a file that MML names. If the document belongs to a plugin, the plugin's folder is tried first.
    std::optional<Bytes> read(std::string_view name, const XmlDocument* named_by = nullptr) const;

    /// Every file on disk that any level reads, including art and sound. No output may replace one of them.
    std::vector<std::string> input_paths() const;
    /// The contents, as first read, of the slopes, MML and physics files in the options. Unread files are omitted.
    const FileContents& given_files() const;
    /// For `talus-map check`, which reports on each document.
    const ScenarioSources& sources() const { return *sources_; }

private:
    /// The physics file for a level that has no embedded physics.
    std::optional<std::string> physics_path() const;

    std::shared_ptr<const ScenarioSources> sources_;
};

}  // namespace talus
