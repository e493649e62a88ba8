#include "Scenario/Scenario.h"

#include <fmt/core.h>

#include "Core/Limits.h"
#include "Files/Map/MapFormat.h"
#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/StandardPhysics.h"
#include "MML/Slopes/SlopesReader.h"
#include "Platform/Disk.h"
#include "Scenario/ScenarioSources.h"
#include "Scenario/TerminalLoader.h"

namespace talus {
namespace {

/// Limit on all shapes patches, or all sounds patches, together. Plugins may name one file any number of times.
constexpr std::size_t max_patch_bytes = 256 * mebibyte;

std::vector<PatchFile> patches_for(const ScenarioSources& sources, int level,
                                   std::vector<std::string> Plugin::*files, std::string_view tag,
                                   const std::optional<std::string>& beside_map) {
    std::vector<PatchFile> patches;
    std::size_t bytes = 0;
    for (const Plugin& plugin : sources.plugins) {
        for (const std::string& path : plugin.*files) {
            patches.push_back({path, read_file(path)});
            bytes += patches.back().bytes.size();
            if (bytes <= max_patch_bytes) continue;
            throw LimitError(
                {path}, fmt::format("with this, the patches come to more than {} MiB", max_patch_bytes / mebibyte),
                "Move away the plugins that are not needed.");
        }
    }
    if (const ByteView own = sources.map->entry(level).payload(tag); !own.empty())
        patches.push_back({fmt::format("{} (level {}, {})", sources.map->path(), level, tag), own.copy()});
    if (beside_map) patches.push_back({*beside_map, read_forks(*beside_map, ForkSearch::beside_file).data});
    return patches;
}

std::optional<std::string> music_file(const ScenarioSources& sources, const std::string& name) {
    return sources.files.find(name, {".ogg", ".mp3", ".flac", ".wav", ".aif", ".aiff"}, false);
}

}  // namespace

std::string slopes_path_for(const std::string& map_path) {
    return without_extension(map_path).append(".slopes.mml");
}

Scenario::Scenario(ScenarioOptions options, Warnings& warnings)
    : sources_(std::make_shared<ScenarioSources>(std::move(options), warnings)) {}

const MapFile& Scenario::map() const {
    return *sources_->map;
}

std::string Scenario::name() const {
    if (!sources_->identity.name.empty()) return sources_->identity.name;
    const std::string& path = sources_->options.path;
    return is_folder(path) ? name_of_folder(path) : file_name_of(without_extension(path));
}

Level Scenario::flat_level(int number, Warnings& warnings) const {
    Level level = map().level(number);
    std::vector<std::string> resource_files;
    if (level.is_marathon_1) {
        for (const auto& path : {marathon_1_resources_path(), shapes_path()}) {
            if (path) resource_files.push_back(*path);
        }
    }
    level.terminals = load_terminals(map(), number, resource_files, warnings, sources_->fork_search());
    return level;
}

Level Scenario::level(int number, Warnings& warnings) const {
    Level level = flat_level(number, warnings);
    if (sources_->options.without_slopes) return level;
    std::int64_t surfaces = 0;
    for (const SourcedSlopes& found : slopes(number, warnings))
        surfaces = apply_slopes(found.slopes, found.source, map(), number, level, warnings, surfaces).surfaces;
    return level;
}

std::vector<SourcedSlopes> Scenario::slopes(int number, Warnings& warnings, const std::string& left_out) const {
    std::vector<SourcedSlopes> all;
    std::size_t elements = 0;
    const auto add = [&](const MmlFile& file) {
        for (SourcedSlopes& one : file.slopes_for(map(), number, sources_->options.rules, warnings))
            all.push_back(std::move(one));
        elements += slopes_elements(file.document()).size();
        if (elements > max_slopes_elements) {
            throw LimitError(
                {file.document().file},
                fmt::format("with this, there are more than {} <slopes> elements", max_slopes_elements),
                "Put their polygons into one.");
        }
    };
    for (const auto& file : sources_->documents_of(number, warnings)) add(*file);
    for (const auto& file : sources_->documents) add(*file);
    std::vector<std::string> paths = slopes_paths();
    if (!sources_->files.slopes_of(map().path())) paths.erase(paths.begin());
    for (const std::string& path : paths) {
        if (left_out.empty() || (path != left_out && !are_the_same_file(path, left_out)))
            add(sources_->side_file(path));
    }
    return all;
}

std::vector<std::string> Scenario::slopes_paths() const {
    std::vector<std::string> paths = sources_->options.slopes_files;
    paths.insert(paths.begin(), sources_->files.slopes_of(map().path()).value_or(slopes_path_for(map().path())));
    return paths;
}

ScenarioSettings Scenario::settings(int number, Warnings& warnings) const {
    sources_->documents_of(number, warnings);  // Reports the warnings of the level's MML.
    return sources_->settings_of(number);
}

Physics Scenario::physics(int number) const {
    return fill_from_standard_physics(scenario_physics(number, standard_physics()));
}

Physics Scenario::scenario_physics(int number, const Physics& standard) const {
    // Merging would replace a single level's embedded physics with the file named after its map, so do the same.
    const bool is_replaced = !sources_->options.physics_file.empty() ||
                             (map().level_numbers().size() == 1 && sources_->files.physics_of(map().path()));
    if (!is_replaced) {
        std::optional<Physics> embedded = with_file_name(
            map().path(), "The level's embedded physics is damaged. Merge it again, or name a file with --physics.",
            [&] { return embedded_physics(map().entry(number)); });
        if (embedded) return std::move(*embedded);
    }
    const std::optional<std::string> path = physics_path();
    return path ? read_physics_file(*path, sources_->contents_of(*path), legacy_encoding(sources_->options.rules),
                                    standard)
                : Physics{.is_marathon_1 = map().is_marathon_1()};
}

std::optional<std::string> Scenario::physics_path() const {
    if (!sources_->options.physics_file.empty()) return sources_->options.physics_file;
    std::optional<std::string> path = sources_->files.physics_of(map().path());
    for (const std::string& name : {sources_->settings.files.physics, std::string("Physics")}) {
        if (!path) path = sources_->files.find(name, physics_file_extensions, false);
    }
    return path;
}

std::vector<XmlDocument> Scenario::mml(int number, Warnings& warnings) const {
    std::vector<XmlDocument> documents;
    for (const MmlFiles* files : {&sources_->documents, &sources_->documents_of(number, warnings)}) {
        for (const auto& file : *files) documents.push_back(file->document());
    }
    return documents;
}

std::optional<std::string> Scenario::shapes_path() const {
    if (!sources_->options.shapes_file.empty()) return sources_->options.shapes_file;
    return sources_->files.shapes(sources_->settings.files.shapes);
}

std::optional<std::string> Scenario::sounds_path() const {
    if (!sources_->options.sounds_file.empty()) return sources_->options.sounds_file;
    return sources_->files.find(sources_->settings.files.sounds, {".sndA", ".sndz"}, true);
}

std::optional<std::string> Scenario::images_path() const {
    return sources_->files.find(sources_->settings.files.images, {".imgA"}, true);
}

std::optional<std::string> Scenario::marathon_1_resources_path() const {
    return sources_->files.find(sources_->settings.files.marathon_1_resources, {".appl"}, true);
}

std::optional<std::string> Scenario::title_music() const {
    return music_file(*sources_, sources_->settings.files.title_music);
}

std::vector<PatchFile> Scenario::shapes_patches(int level) const {
    return patches_for(*sources_, level, &Plugin::shapes_patches, "ShPa",
                       sources_->files.shapes_patch_of(map().path()));
}

std::vector<PatchFile> Scenario::sounds_patches(int level) const {
    return patches_for(*sources_, level, &Plugin::sounds_patches, "SnPa",
                       sources_->files.sounds_patch_of(map().path()));
}

Playlist Scenario::music_for(int level) const {
    Warnings given_on_loading;
    Playlist list = sources_->playlist(level, given_on_loading);

    // With this flag, and in Marathon 1, the landscape number selects the music unless a script names some.
    constexpr std::uint16_t has_song = 0x80;
    namespace field = map_format::map_info_field;
    const ByteView info = map().entry(level).payload(map_format::map_info.tag);
    if (list.paths.empty() && info.holds(field::environment, 2) &&
        (map().is_marathon_1() || (info.u16(field::environment) & has_song) != 0)) {
        if (const auto song = music_file(*sources_, fmt::format("Music/{:02}", info.i16(field::landscape))))
            list.paths.push_back(*song);
    }
    return list;
}

const FileContents& Scenario::given_files() const {
    return sources_->given_files();
}

EndScreens Scenario::end_screens() const {
    return map().is_marathon_1() ? EndScreens{100, 2} : end_screens_of(sources_->level_script);
}

std::optional<Bytes> Scenario::map_resource(std::string_view type, int id) const {
    return sources_->map_resource(type, id);
}

std::optional<Bytes> Scenario::read(std::string_view name, const XmlDocument* named_by) const {
    const std::optional<std::string> path = sources_->find(name, named_by);
    return path ? std::optional(read_file(*path)) : std::nullopt;
}

}  // namespace talus
