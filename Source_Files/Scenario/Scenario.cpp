#include "Scenario/Scenario.h"

#include <fmt/core.h>

#include "Files/Disk.h"
#include "Files/Limits.h"
#include "Files/PhysicsReader.h"
#include "Files/StandardPhysics.h"
#include "Files/TerminalLoader.h"
#include "MML/SettingsReader.h"
#include "MML/SlopesReader.h"
#include "Scenario/Sources.h"

namespace talus {
namespace {

constexpr std::string_view slopes_extension = ".slopes.mml";
/// Of one kind, together. Plugins may name one file any number of times.
constexpr std::size_t most_patch_bytes = 256 * mebibyte;
/// After each, every platform is placed again.
constexpr std::size_t most_slopes_elements = 2000;

std::vector<Patch> patches_for(const Sources& sources, int level, std::vector<std::string> Plugin::*files,
                               std::string_view tag) {
    std::vector<Patch> patches;
    std::size_t bytes = 0;
    for (const Plugin& plugin : sources.plugins) {
        for (const std::string& path : plugin.*files) {
            patches.push_back({path, read_file(path)});
            bytes += patches.back().bytes.size();
            if (bytes <= most_patch_bytes) continue;
            throw LimitError(
                {path}, fmt::format("with this, the patches come to more than {} MiB", most_patch_bytes / mebibyte),
                "Move away the plugins that are not needed.");
        }
    }
    if (const ByteView own = sources.map->entry(level).payload(tag); !own.empty())
        patches.push_back({fmt::format("{} (level {}, {})", sources.map->path(), level, tag), own.copy()});
    return patches;
}

std::optional<std::string> music_file(const Sources& sources, const std::string& name) {
    return sources.data_file(name, {".ogg", ".mp3", ".flac", ".wav", ".aif", ".aiff"}, false);
}

/// Only the physics of the first source that has any.
Physics own_physics(const Sources& sources, int level) {
    if (!sources.choice.physics_file.empty()) return read_physics_file(sources.choice.physics_file);
    const MapFile& map = *sources.map;
    std::optional<Physics> embedded = naming_file(
        map.path(), "The level's embedded physics is damaged. Merge it again, or name a file with --physics.",
        [&] { return physics_in(map.entry(level)); });
    if (embedded) return std::move(*embedded);
    for (const std::string& name : {sources.file_names.physics, std::string("Physics")}) {
        if (const auto path = sources.data_file(name, {".phyA", ".phys", ".physics"}, false))
            return read_physics_file(*path);
    }
    return {.is_marathon_1 = map.is_marathon_1()};
}

}  // namespace

std::string slopes_path_for(const std::string& map_path) {
    return without_extension(map_path).append(slopes_extension);
}

Scenario::Scenario(ScenarioChoice choice, Warnings& warnings)
    : sources_(std::make_shared<Sources>(std::move(choice), warnings)) {}

const MapFile& Scenario::map() const {
    return *sources_->map;
}

std::string Scenario::name() const {
    if (!sources_->identity.name.empty()) return sources_->identity.name;
    const std::string& path = sources_->choice.path;
    return is_folder(path) ? name_of_folder(path) : file_name_of(without_extension(path));
}

Level Scenario::level(int number, Warnings& warnings) const {
    Level level = map().level(number);
    std::vector<std::string> resource_files;
    for (const auto& path : {marathon_1_resources_path(), shapes_path()}) {
        if (path && level.is_marathon_1) resource_files.push_back(*path);
    }
    level.terminals = load_terminals(map(), number, resource_files, warnings);
    if (sources_->choice.without_slopes) return level;
    std::int64_t surfaces = 0;
    for (const SourcedSlopes& found : slopes(number, warnings))
        surfaces = apply_slopes(found.slopes, found.source, map(), number, level, warnings, surfaces).surfaces;
    return level;
}

std::vector<SourcedSlopes> Scenario::slopes(int number, Warnings& warnings, const std::string& left_out) const {
    std::vector<SourcedSlopes> all;
    const auto add = [&](const XmlDocument& document, SlopesSource source) {
        std::vector<Slopes> found = read_slopes(document, warnings);
        if (found.empty() && source == SlopesSource::side_file) {
            warnings.add({document.file}, "it has no <slopes> element inside <marathon>, so it changes nothing");
        }
        for (Slopes& one : found) all.push_back({std::move(one), source});
        if (all.size() > most_slopes_elements) {
            throw LimitError(
                {document.file},
                fmt::format("with this, there are more than {} <slopes> elements", most_slopes_elements),
                "Put their polygons into one.");
        }
    };
    for (const MapDocument& own : sources_->documents_of(number, warnings)) add(own.document, own.source);
    for (const XmlDocument& document : sources_->documents) add(document, SlopesSource::scenario);
    std::vector<std::string> paths = slopes_paths();
    if (!find_in(folder_of(paths.front()), file_name_of(paths.front()))) paths.erase(paths.begin());
    for (const std::string& path : paths) {
        if (left_out.empty() || (path != left_out && !are_the_same_file(path, left_out)))
            add(parse_xml(path, read_file(path)), SlopesSource::side_file);
    }
    return all;
}

std::vector<std::string> Scenario::slopes_paths() const {
    const std::string usual = slopes_path_for(map().path());
    std::vector<std::string> paths = sources_->choice.slopes_files;
    paths.insert(paths.begin(), find_in(folder_of(usual), file_name_of(usual)).value_or(usual));
    return paths;
}

Settings Scenario::settings(int number, Warnings& warnings) const {
    Settings settings = standard_settings(map().is_marathon_1());
    for (const XmlDocument& document : sources_->documents) apply_mml(document, settings);
    for (const MapDocument& own : sources_->documents_of(number, warnings)) apply_mml(own.document, settings);
    return settings;
}

Physics Scenario::physics(int number) const {
    return over_standard_physics(own_physics(*sources_, number));
}

std::vector<XmlDocument> Scenario::mml(int number, Warnings& warnings) const {
    std::vector<XmlDocument> documents = sources_->documents;
    for (const MapDocument& own : sources_->documents_of(number, warnings)) documents.push_back(own.document);
    return documents;
}

std::optional<std::string> Scenario::shapes_path() const {
    if (!sources_->choice.shapes_file.empty()) return sources_->choice.shapes_file;
    return sources_->data_file(sources_->file_names.shapes, {".shpA", ".shps"}, true);
}

std::optional<std::string> Scenario::sounds_path() const {
    if (!sources_->choice.sounds_file.empty()) return sources_->choice.sounds_file;
    return sources_->data_file(sources_->file_names.sounds, {".sndA", ".sndz"}, true);
}

std::optional<std::string> Scenario::images_path() const {
    return sources_->data_file(sources_->file_names.images, {".imgA"}, true);
}

std::optional<std::string> Scenario::marathon_1_resources_path() const {
    return sources_->data_file(sources_->file_names.marathon_1_resources, {".appl"}, true);
}

std::optional<std::string> Scenario::title_music() const {
    return music_file(*sources_, sources_->file_names.title_music);
}

std::vector<Patch> Scenario::shapes_patches(int level) const {
    return patches_for(*sources_, level, &Plugin::shapes_patches, "ShPa");
}

std::vector<Patch> Scenario::sounds_patches(int level) const {
    return patches_for(*sources_, level, &Plugin::sounds_patches, "SnPa");
}

Playlist Scenario::music_for(int level) const {
    Playlist list = sources_->playlist(level);

    // Where the landscape's number is a song's, that song plays unless a script names others.
    constexpr std::uint16_t has_song = 0x80;
    const ByteView information = map().entry(level).payload("Minf");
    if (list.paths.empty() && information.holds(8, 2) &&
        (map().is_marathon_1() || (information.u16(8) & has_song) != 0)) {
        if (const auto song = music_file(*sources_, fmt::format("Music/{:02}", information.i16(4))))
            list.paths.push_back(*song);
    }
    return list;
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
