// Finds the files that belong with a map, and puts a level together from them.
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

/// Of `<slopes>` elements for one level. After each, every platform is placed again.
constexpr std::size_t max_slopes_elements = 2000;

/// By path.
using FileContents = std::map<std::string, Bytes>;

/// What the user asked for. An empty name means "whatever the scenario has".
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
    /// Those of the slopes, MML and physics files above that are in a saved game or a film, and not on disk.
    FileContents stored_files;
};

/// Changes to Shapes or to Sounds.
struct PatchFile {
    /// For messages.
    std::string name;
    Bytes bytes;
};

struct Playlist {
    /// One may lead through a zip archive, which only `read_file` can follow.
    std::vector<std::string> paths;
    bool is_shuffled = false;
};

/// The level numbers whose chapter screens close the game.
struct EndScreens {
    int first = 99;
    int count = 1;
};

/// `NAME.slopes.mml`, for the map `NAME.ext`.
std::string slopes_path_for(const std::string& map_path);

class ScenarioSources;
struct SourcedSlopes;

/// Every method throws InputError. Each file of MML or slopes is parsed once and kept, so use it from one thread,
/// and make a new one to see a change on disk.
class Scenario {
public:
    Scenario(ScenarioOptions choice, Warnings& warnings);

    const MapFile& map() const;
    /// What its MML calls it, or else the name of its folder or its map.
    std::string name() const;

    /// With its terminals, and its slopes from every source unless the choice was to go without.
    Level level(int number, Warnings& warnings) const;
    /// With its terminals and no slopes.
    Level flat_level(int number, Warnings& warnings) const;
    /// The slopes of every source, in order and whatever the choice, but for those of the side file `left_out`.
    /// The `<level>` elements of other levels are left out. Each file that has slopes gives at least one entry.
    std::vector<SourcedSlopes> slopes(int number, Warnings& warnings, const std::string& left_out = {}) const;
    /// The side files, in order. The first is the one beside the map, which need not exist.
    std::vector<std::string> slopes_paths() const;
    ScenarioSettings settings(int number, Warnings& warnings) const;
    /// Whole: the standard records fill in for those that the scenario lacks.
    Physics physics(int number) const;
    /// Only the records that the scenario supplies, from the first source that has any. A table of changes starts
    /// from `standard`.
    Physics scenario_physics(int number, const Physics& standard) const;
    /// All the MML that applies to a level, in order, for the settings that only the screen and the sound need.
    /// Its `<slopes>` elements are empty.
    std::vector<XmlDocument> mml(int number, Warnings& warnings) const;

    // Each of these is nothing if the scenario has none.
    std::optional<std::string> shapes_path() const;
    std::optional<std::string> sounds_path() const;
    std::optional<std::string> images_path() const;
    std::optional<std::string> marathon_1_resources_path() const;
    std::optional<std::string> title_music() const;

    // The plugins', then the level's own, then the one that bears the map's name.
    std::vector<PatchFile> shapes_patches(int level) const;
    std::vector<PatchFile> sounds_patches(int level) const;

    Playlist music_for(int level) const;
    EndScreens end_screens() const;
    /// From a plugin's map patch, else the map's resource fork, else the chunk of that tag in the map's entry `id`.
    std::optional<Bytes> map_resource(std::string_view type, int id) const;
    /// A file that MML names. If the document is a plugin's, that plugin's folder is tried first.
    std::optional<Bytes> read(std::string_view name, const XmlDocument* named_by = nullptr) const;

    /// Every file on disk that loading, drawing or sounding any level reads. No output may replace one.
    std::vector<std::string> input_paths() const;
    /// The choice's slopes, MML and physics files, as they were when they were read. Those not yet read are left
    /// out.
    const FileContents& given_files() const;
    /// For `talus-map check`, which reports on each document.
    const ScenarioSources& sources() const { return *sources_; }

private:
    /// The file that serves a level with no physics of its own.
    std::optional<std::string> physics_path() const;

    std::shared_ptr<const ScenarioSources> sources_;
};

}  // namespace talus
