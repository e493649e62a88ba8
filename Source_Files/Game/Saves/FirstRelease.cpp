#include "Game/Saves/FirstRelease.h"

#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/StandardPhysics.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/StoredLevel.h"
#include "MML/Settings/SettingsReader.h"
#include "Platform/Disk.h"
#include "Scenario/Marathon1FallbackSprites.h"
#include "Scenario/MmlFile.h"

namespace talus {
namespace {

constexpr StoredFileType frozen_kind{"release", "file of frozen levels"};

std::string frozen_path() {
    return joined_path(bundled_folder(), "Release1.zip");
}

bool is_bundled_file(const std::string& path, std::string_view name) {
    return path_within_bundle(path) == name;
}

class FrozenTables {
public:
    const Archive& archive() const { return archive_; }

    Physics standard_physics() const { return parse_physics(archive_.read("Standard.phyA")); }

    /// Reads a `--physics` file, substituting the frozen copy for the bundled one.
    Physics physics_from(const std::string& path) const {
        if (is_bundled_file(path, "Physics.phyA")) return parse_physics(archive_.read("Physics.phyA"));
        const Physics standard = standard_physics();
        return fill_from_standard_physics(
            read_physics_file(path, read_file(path), LegacyEncoding::first_release, standard), standard);
    }

    ScenarioSettings standard_settings(bool is_marathon_1) const {
        ScenarioSettings settings = talus::standard_settings(is_marathon_1);
        restore_settings(settings,
                         archive_.read_json(is_marathon_1 ? "settings-marathon-1.json" : "settings.json"));
        return settings;
    }

    Sequences timing(const std::optional<std::string>& shapes, std::vector<CollectionPatch> patches,
                     const LevelData& data) const {
        const auto open_bundled = [this] { return ShapesFile(archive_.path(), {archive_.read("Timing.shpA")}); };
        std::optional<ShapesFile> own;
        if (shapes) own = is_bundled_file(*shapes, "Shapes.shpA") ? open_bundled() : open_shapes(*shapes);
        ShapeLibrary library(std::move(own), open_bundled, std::move(patches));
        if (data.level.is_marathon_1) {
            add_marathon_1_fallback_sprites(data.physics, data.settings.play, library, standard_physics(),
                                            standard_settings(false).play);
        }
        return library.sequences();
    }

private:
    Archive archive_{frozen_path()};
};

/// Joins a frozen scenario's levels into one map, for matching a slopes file's level names and numbers.
MapFile whole_map(const Archive& archive, const std::string& prefix, const std::vector<int>& numbers,
                  std::uint32_t checksum) {
    std::vector<Bytes> files;
    std::vector<WadEntry> entries;
    for (const int number : numbers) {
        files.push_back(read_level_map(archive, number, prefix));
        entries.push_back(parse_wad(files.back()).entries.front());
    }
    ByteWriter file;
    file.append(encode_wad("", entries)).patch_i32(wad_checksum_offset, checksum);
    return {archive.path(), file.bytes()};
}

/// Applies `--mml`, `--slopes` and `--no-slopes` to a frozen level, in the order that a scenario does.
void add_given_mml(const ScenarioOptions& options, const MapFile& map, LevelData& data, Warnings& warnings) {
    std::vector<SourcedSlopes> slopes;
    const auto add = [&](const std::string& path, SlopesSource source) {
        const MmlFile file(parse_mml(path, read_file(path), options.rules), source);
        if (source == SlopesSource::scenario) apply_mml(file.document(), data.settings);
        if (options.without_slopes) return;
        for (SourcedSlopes& one : file.slopes_for(map, data.number, options.rules, warnings))
            slopes.push_back(std::move(one));
    };
    for (const std::string& path : options.mml_files) add(path, SlopesSource::scenario);
    // The scenario's own slopes came from its side file, so they apply next.
    for (Slopes& own : std::exchange(data.slopes, {})) {
        if (!options.without_slopes) slopes.push_back({std::move(own), SlopesSource::embedded});
    }
    if (!options.without_slopes) {
        for (const std::string& path : options.slopes_files) add(path, SlopesSource::side_file);
    }
    Level flat = map.level(data.number);
    flat.terminals = std::move(data.level.terminals);
    data.level = std::move(flat);
    add_slopes(std::move(slopes), map, data, warnings);
}

}  // namespace

std::optional<std::string> path_within_bundle(const std::string& path) {
    constexpr std::string_view bundle = "/share/talus/";
    const std::string whole = canonical_path(path) + '/';
    const std::size_t start = whole.rfind(bundle);
    if (start == std::string::npos) return std::nullopt;
    // The per-user folder is also called share/talus, and may hold a scenario. It has no Fonts.
    const std::string top = whole.substr(0, start + bundle.size());
    if (is_folder(top) && !is_folder(top + "Fonts")) return std::nullopt;
    const std::string rest = whole.substr(top.size());
    return rest.substr(0, rest.find_last_not_of('/') + 1);
}

std::optional<FrozenScenario> FrozenScenario::with_level(int number, std::uint32_t checksum) {
    return reporting_damage(frozen_path(), [&]() -> std::optional<FrozenScenario> {
        const Json manifest = Archive(frozen_path()).read_manifest(frozen_kind);
        for (const Json& stored : manifest.at("scenarios")) {
            const ScenarioReference reference{stored.at("name"), stored.at("checksum")};
            FrozenScenario scenario{reference, stored.at("folder"), stored.at("prefix")};
            bool has_it = false;
            for (const Json& level : stored.at("levels")) {
                scenario.level_numbers.push_back(level.at("number"));
                has_it = has_it || (level.at("number") == number && level.at("checksum") == checksum);
            }
            if (has_it) return scenario;
        }
        return std::nullopt;
    });
}

std::string FrozenScenario::path() const {
    return folder.empty() ? bundled_folder_path() : joined_path(bundled_folder_path(), folder);
}

LevelData FrozenScenario::level(int number, const ScenarioOptions& options, Warnings& warnings) const {
    return reporting_damage(frozen_path(), [&] {
        const FrozenTables tables;
        LevelData data = read_level(tables.archive(), number, prefix);
        if (options.without_slopes || !options.mml_files.empty() || !options.slopes_files.empty())
            add_given_mml(options, whole_map(tables.archive(), prefix, level_numbers, reference.checksum), data,
                          warnings);
        if (!options.physics_file.empty()) data.physics = tables.physics_from(options.physics_file);
        if (!options.shapes_file.empty()) data.sequences = tables.timing(options.shapes_file, {}, data);
        return data;
    });
}

LevelData read_with_first_release_tables(const Scenario& scenario, const ScenarioOptions& options, int number,
                                         Warnings& warnings) {
    LevelData data = read_level_data(scenario, options, number, warnings);
    return reporting_damage(frozen_path(), [&] {
        const FrozenTables tables;
        const Physics standard = tables.standard_physics();
        data.physics = options.physics_file.empty()
                           ? fill_from_standard_physics(scenario.scenario_physics(number, standard), standard)
                           : tables.physics_from(options.physics_file);
        data.settings = tables.standard_settings(data.level.is_marathon_1);
        for (const XmlDocument& document : scenario.mml(number, warnings)) apply_mml(document, data.settings);
        data.sequences = tables.timing(scenario.shapes_path(), read_shapes_patches(scenario, number), data);
        return std::move(data);
    });
}

}  // namespace talus
