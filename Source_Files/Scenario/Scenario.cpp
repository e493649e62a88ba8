#include "Scenario/Scenario.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Files/PhysicsReader.h"
#include "Files/StandardPhysics.h"
#include "MML/SettingsReader.h"
#include "MML/SlopesApplier.h"
#include "MML/SlopesReader.h"

namespace talus {
namespace {

constexpr std::string_view slopes_extension = ".slopes.mml";

/// Aleph One skips MML that it cannot parse, and real scenarios rely on that. Lost slopes, though, change the
/// level.
void parse_or_skip(const std::string& name, ByteView bytes, bool needs_slopes, std::vector<XmlDocument>& documents,
                   Warnings& warnings) {
    try {
        documents.push_back(parse_xml(name, bytes));
    } catch (const InputError&) {
        if (needs_slopes && lower_case(decode_text(bytes)).find("<slopes") != std::string::npos) throw;
        warnings.add({name}, "this is not well-formed XML, so it is skipped");
    }
}

std::vector<std::string> mml_files_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const std::string_view subfolder : {"MML", "Scripts"}) {
        const std::optional<std::string> found = find_in(folder, subfolder);
        for (const std::string& path : found ? files_in(*found) : std::vector<std::string>{}) {
            const std::string name = lower_case(file_name_of(path));
            if (!name.starts_with('.') && !name.ends_with('~') && !name.ends_with(".lua")) paths.push_back(path);
        }
    }
    return paths;
}

/// Looks for the name as it is, then with each extension, then for the folder's only file with one of them.
std::optional<std::string> find_data_file(const std::string& folder, const std::string& name,
                                          std::initializer_list<std::string_view> extensions,
                                          bool or_the_only_one) {
    std::vector<std::string> candidates{name};
    for (const std::string_view extension : extensions) candidates.push_back(name + std::string(extension));
    for (const std::string& candidate : candidates) {
        std::optional<std::string> path = find_in(folder, candidate);
        if (path && is_file(*path)) return path;
    }
    if (!or_the_only_one) return std::nullopt;
    std::vector<std::string> others = files_in(folder);
    std::erase_if(others, [&](const std::string& path) {
        const auto has = [&](std::string_view extension) {
            return lower_case(path).ends_with(lower_case(extension));
        };
        return file_name_of(path).starts_with('.') || std::none_of(extensions.begin(), extensions.end(), has);
    });
    return others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

}  // namespace

std::string slopes_path_for(const std::string& map_path) {
    return without_extension(map_path).append(slopes_extension);
}

Scenario::Scenario(ScenarioChoice choice, Warnings& warnings)
    : choice_(std::move(choice)), folder_(is_folder(choice_.path) ? choice_.path : folder_of(choice_.path)) {
    for (const std::string& path : mml_files_in(folder_)) {
        parse_or_skip(path, read_file(path), !choice_.without_slopes, documents_, warnings);
    }
    for (const std::string& path : choice_.mml_files) documents_.push_back(parse_xml(path, read_file(path)));

    Settings settings = standard_settings(false);
    for (const XmlDocument& document : documents_) apply_mml(document, settings);
    file_names_ = settings.files;

    const std::optional<std::string> map_path =
        is_folder(choice_.path) ? find_data_file(folder_, file_names_.map, {".sceA", ".scen"}, true) : choice_.path;
    if (!map_path) {
        throw InputError({choice_.path},
                         fmt::format("this folder has no map called \"{}\"", excerpt(file_names_.map)),
                         "Name the map file itself, or the folder of a scenario.");
    }
    map_ = std::make_unique<MapFile>(*map_path);
}

Level Scenario::level(int number, Warnings& warnings) const {
    Level level = map_->level(number);
    if (choice_.without_slopes) return level;

    const auto apply = [&](const XmlDocument& document, SlopesSource source) {
        const std::vector<Slopes> found = read_slopes(document, warnings);
        if (found.empty() && source == SlopesSource::side_file) {
            warnings.add({document.file}, "it has no <slopes> element inside <marathon>, so it changes nothing");
        }
        for (const Slopes& slopes : found) apply_slopes(slopes, source, *map_, number, level, warnings);
    };
    for (const XmlDocument& document : embedded_documents(number, warnings))
        apply(document, SlopesSource::embedded);
    for (const XmlDocument& document : documents_) apply(document, SlopesSource::scenario);
    for (const std::string& path : side_files()) apply(parse_xml(path, read_file(path)), SlopesSource::side_file);
    return level;
}

Settings Scenario::settings(int number, Warnings& warnings) const {
    Settings settings = standard_settings(map_->is_marathon_1());
    for (const XmlDocument& document : documents_) apply_mml(document, settings);
    for (const XmlDocument& document : embedded_documents(number, warnings)) apply_mml(document, settings);
    return settings;
}

Physics Scenario::physics(int number) const {
    if (!choice_.physics_file.empty()) return over_standard_physics(read_physics_file(choice_.physics_file));
    std::optional<Physics> embedded = naming_file(
        map_->path(), "The level's embedded physics is damaged. Merge it again, or name a file with --physics.",
        [&] { return physics_in(map_->entry(number)); });
    if (embedded) return over_standard_physics(std::move(*embedded));
    for (const std::string& name : {file_names_.physics, std::string("Physics")}) {
        if (const auto path = find_data_file(folder_, name, {".phyA", ".phys"}, false))
            return over_standard_physics(read_physics_file(*path));
    }
    return over_standard_physics({.is_marathon_1 = map_->is_marathon_1()});
}

std::vector<XmlDocument> Scenario::mml(int number, Warnings& warnings) const {
    std::vector<XmlDocument> documents = documents_;
    for (XmlDocument& document : embedded_documents(number, warnings)) documents.push_back(std::move(document));
    return documents;
}

std::optional<std::string> Scenario::shapes_path() const {
    if (!choice_.shapes_file.empty()) return choice_.shapes_file;
    return find_data_file(folder_, file_names_.shapes, {".shpA", ".shps"}, true);
}

std::vector<XmlDocument> Scenario::embedded_documents(int number, Warnings& warnings) const {
    std::vector<XmlDocument> documents;
    for (const EmbeddedScript& script : map_->embedded_mml(number)) {
        const std::string name =
            fmt::format("{} (level {}, embedded \"{}\")", map_->path(), number, excerpt(script.name));
        parse_or_skip(name, script.source, !choice_.without_slopes, documents, warnings);
    }
    return documents;
}

std::vector<std::string> Scenario::side_files() const {
    std::vector<std::string> paths;
    if (const auto beside = find_in(folder_of(map_->path()), file_name_of(slopes_path_for(map_->path())))) {
        paths.push_back(*beside);
    }
    paths.insert(paths.end(), choice_.slopes_files.begin(), choice_.slopes_files.end());
    return paths;
}

}  // namespace talus
