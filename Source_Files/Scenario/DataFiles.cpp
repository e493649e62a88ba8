#include "Scenario/DataFiles.h"

#include <algorithm>
#include <array>

#include "Core/Text.h"
#include "Files/FileType.h"
#include "Platform/Disk.h"
#include "Scenario/MmlFile.h"
#include "Scenario/Scenario.h"

namespace talus {
namespace {

/// Two maps of one folder may differ only in an accent, and must not take each other's files.
constexpr NameMatch loosest_for_map_name = NameMatch::encoding_and_case;

/// Whether this is a default file name, as opposed to one that MML gives.
bool is_standard_name(const std::string& name) {
    constexpr std::string_view songs = "Music/";
    const FileNames usual;
    const std::array standard{usual.shapes,           usual.sounds,      usual.map,    usual.physics,
                              std::string("Physics"), usual.title_music, usual.images, usual.marathon_1_resources};
    if (std::ranges::count(standard, lower_case(name), lower_case) > 0) return true;
    return name.starts_with(songs) && parse_integer(std::string_view(name).substr(songs.size()));
}

bool has_one_of(Extensions extensions, const std::string& name) {
    return std::ranges::any_of(
        extensions, [&](std::string_view extension) { return lower_case(name).ends_with(lower_case(extension)); });
}

std::vector<std::string> files_with(Extensions extensions, const std::string& folder) {
    return entries_in(folder, [&](const std::string& path) {
        return !file_name_of(path).starts_with('.') && has_one_of(extensions, path) && is_file(path);
    });
}

bool is_no_patch(const std::string& path) {
    return !is_shapes_patch_file(path);
}

}  // namespace

std::vector<std::string> DataFiles::mml() const {
    std::vector<std::string> paths;
    for (const std::string_view subfolder : {"MML", "Scripts"}) {
        const std::optional<std::string> found = find_in(folder_, subfolder, file_name_match(rules_));
        for (const std::string& path : found ? files_in(*found) : std::vector<std::string>{}) {
            const std::string name = lower_case(file_name_of(path));
            if (!name.starts_with('.') && !name.ends_with('~') && !name.ends_with(".lua")) paths.push_back(path);
        }
    }
    return paths;
}

std::optional<std::string> DataFiles::shapes(const std::string& name) const {
    return find(name, {".shpA", ".shps"}, true, rules_.uses_files_named_after_map ? is_no_patch : nullptr);
}

std::optional<std::string> DataFiles::find(const std::string& name, Extensions extensions, bool or_the_only_one,
                                           bool (*is_wanted)(const std::string& path)) const {
    const auto accepts = [&](const std::string& path) { return is_wanted == nullptr || is_wanted(path); };
    const auto look_for = [&](const std::string& whole) {
        if (auto path = file_named(whole)) return path;
        // A player may link one Shapes file into many scenarios, so such a link is followed even out of the folder.
        const bool is_beside_map = whole.find_first_of("/\\") == std::string::npos;
        const bool may_be_link = is_standard_name(name) || (is_beside_map && has_one_of(extensions, whole));
        const std::optional<std::string> linked =
            may_be_link ? entry_named(folder_, whole, file_name_match(rules_)) : std::nullopt;
        return linked && is_file(*linked) ? linked : std::nullopt;
    };
    if (auto path = look_for(name); path && accepts(*path)) return path;
    for (const std::string_view extension : extensions) {
        if (auto path = look_for(name + std::string(extension)); path && accepts(*path)) return path;
    }
    if (!or_the_only_one) return std::nullopt;
    std::vector<std::string> others = files_with(extensions, folder_);
    std::erase_if(others, [&](const std::string& path) { return !accepts(path); });
    return others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

std::optional<std::string> DataFiles::named_after(const std::string& map_path, Extensions extensions) const {
    if (!rules_.uses_files_named_after_map) return std::nullopt;
    const std::string name = file_name_of(without_extension(map_path));
    for (const std::string_view extension : extensions) {
        auto path = entry_named(folder_of(map_path), name + std::string(extension), loosest_for_map_name);
        if (path && is_file(*path) && !are_the_same_file(*path, map_path)) return path;
    }
    return std::nullopt;
}

std::optional<std::string> DataFiles::slopes_of(const std::string& map_path) const {
    return entry_named(folder_of(map_path), file_name_of(slopes_path_for(map_path)),
                       std::min(file_name_match(rules_), loosest_for_map_name));
}

std::optional<std::string> DataFiles::shapes_patch_of(const std::string& map_path) const {
    const std::optional<std::string> path = named_after(map_path, {".ShPa"});
    return path && is_shapes_patch_file(*path) ? path : std::nullopt;
}

std::vector<std::string> DataFiles::stray_shapes_patches() const {
    std::vector<std::string> patches = files_with({".ShPa"}, folder_);
    std::erase_if(patches, [](const std::string& path) { return !path.ends_with(".ShPa"); });
    if (patches.empty()) return patches;
    NameIndex maps;
    for (const std::string& path : files_in(folder_)) {
        if (has_one_of({".sceA", ".scen"}, path) || without_extension(path) == path)
            maps.add(file_name_of(without_extension(path)), 0);
    }
    std::erase_if(patches, [&](const std::string& path) {
        return !maps.find(file_name_of(without_extension(path)), loosest_for_map_name).empty() || is_no_patch(path);
    });
    return patches;
}

std::optional<std::string> DataFiles::entry_named(const std::string& folder, const std::string& name,
                                                  NameMatch loosest) const {
    const auto [known, is_new] = entries_.try_emplace({folder, name, loosest});
    if (is_new) known->second = find_in(folder, name, loosest);
    return known->second;
}

std::optional<std::string> DataFiles::file_named(const std::string& name) const {
    const auto [known, is_new] = files_.try_emplace(name);
    if (is_new) known->second = find_file_in(folder_, name, file_name_match(rules_));
    return known->second;
}

}  // namespace talus
