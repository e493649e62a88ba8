#include "Game/Saves/ScenarioSearch.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// Each has to be opened, and a folder of downloads may hold any number.
constexpr std::size_t most_candidates_in_a_place = 100;

struct Opened {
    std::string path;
    std::shared_ptr<const Scenario> scenario;
    Warnings warnings;
};

Opened open_at(const std::string& path, ScenarioOptions choice) {
    Opened opened{path};
    choice.path = path;
    opened.scenario = std::make_shared<const Scenario>(std::move(choice), opened.warnings);
    return opened;
}

/// With no scenario unless there is one there that has the level.
Opened try_at(const std::string& path, const ScenarioOptions& choice, int level) {
    try {
        if (!is_file_or_folder(path)) return {};
        Opened opened = open_at(path, choice);
        opened.scenario->mml(level, opened.warnings);  // It throws if the level is missing, or its MML is broken.
        return opened;
    } catch (const InputError&) {
        return {};
    }
}

/// The maps in a folder, the folder itself, and the folders in it that hold a map. Those called `name` come first.
std::vector<std::string> scenarios_in(const std::string& folder, const std::string& name) {
    const auto bears_name = [&](const std::string& path) {
        return stored_name_of(is_folder(path) ? canonical_path(path) : without_extension(path)) == name;
    };
    std::vector<std::string> paths = files_in(folder);
    std::erase_if(paths, [&](const std::string& path) { return !is_named_as_a_map(path) && !bears_name(path); });
    std::vector<std::string> folders = folders_in(folder);
    folders.insert(folders.begin(), folder);
    std::copy_if(folders.begin(), folders.end(), std::back_inserter(paths), [](const std::string& inner) {
        const std::vector<std::string> files = files_in(inner);
        return std::any_of(files.begin(), files.end(), is_named_as_a_map);
    });
    std::stable_partition(paths.begin(), paths.end(), bears_name);
    paths.resize(std::min(paths.size(), most_candidates_in_a_place));
    return paths;
}

std::string folder_holding(const std::string& file) {
    return folder_of(absolute_path(file));
}

std::vector<std::string> candidates_for(const ScenarioQuery& query, const ScenarioSearch& search) {
    const ScenarioReference& wanted = query.origin.scenario;
    std::vector<std::string> paths = scenarios_in(folder_holding(query.file), wanted.name);
    std::size_t room = most_candidates_in_a_place;
    for (const KnownFile& known : search.known) {
        // A file of version 1 does not know the map's checksum.
        const bool may_be_it =
            wanted.checksum == 0 || known.checksum == wanted.checksum || known.name == printable(wanted.name);
        if (!may_be_it || room == 0) continue;
        paths.push_back(known.path);
        --room;
    }
    paths.push_back(bundled_folder_path());
    for (const std::string& example : folders_in(bundled_folder_path())) paths.push_back(example);
    return paths;
}

Opened best_match(const ScenarioQuery& query, const ScenarioSearch& search, const ScenarioOptions& choice) {
    const int level = query.origin.level;
    if (!search.scenario.empty()) {
        Opened named = open_at(search.scenario, choice);
        if (named.scenario->map().has_level(level)) return named;
        throw InputError({search.scenario},
                         fmt::format("this has no level {}, \"{}\"", level, excerpt(query.origin.level_name)),
                         fmt::format("Name the scenario \"{}\".", excerpt(query.origin.scenario.name)));
    }
    for (const std::string& place : query.places) {
        if (Opened opened = try_at(place, choice, level); opened.scenario) return opened;
    }
    Opened edited;
    for (const std::string& path : candidates_for(query, search)) {
        Opened opened = try_at(path, choice, level);
        if (!opened.scenario) continue;
        if (query.is_unchanged(*opened.scenario)) return opened;
        if (!edited.scenario && is_origin_of(query.origin, *opened.scenario)) edited = std::move(opened);
    }
    return edited;
}

}  // namespace

bool is_named_as_a_map(const std::string& path) {
    const std::string name = lower_case(file_name_of(path));
    return name == "map" || name.ends_with(".scea") || name.ends_with(".scen");
}

ScenarioSearch search_for(const GameOptions& options) {
    return {options.moved_scenario, options.scenario.shapes_file, options.scenario.sounds_file,
            read_known_files(known_files_path())};
}

bool is_origin_of(const GameOrigin& origin, const Scenario& scenario) {
    const ScenarioReference own = reference_to(scenario);
    const bool has_name = own.name == origin.scenario.name;
    // A map file's name, such as "Map", says too little by itself.
    if (has_name && own.name != stored_name_of(without_extension(scenario.map().path()))) return true;
    return (has_name || own.checksum == origin.scenario.checksum) && scenario.map().has_level(origin.level) &&
           scenario.map().level_name(origin.level) == origin.level_name;
}

std::shared_ptr<const Scenario> find_scenario(const ScenarioQuery& query, const ScenarioSearch& search,
                                              ScenarioOptions& choice, Warnings& warnings) {
    const Opened found = best_match(query, search, choice);
    for (const Diagnostic& problem : found.warnings.problems()) warnings.add(problem.place, problem.text);
    choice.path = found.path;
    return found.scenario;
}

std::string relative_path_to(const std::string& scenario, const std::string& file) {
    const bool is_whole_folder = is_folder(scenario);
    const std::string top = is_whole_folder ? scenario : folder_holding(scenario);
    std::string climb;
    for (std::string folder = canonical_path(folder_holding(file)); !folder.empty(); folder = folder_of(folder)) {
        if (are_the_same_file(folder, top)) return climb + (is_whole_folder ? "." : file_name_of(scenario));
        climb += "../";
    }
    return {};
}

std::string follow_relative_path(const std::string& file, const std::string& relative_path) {
    std::string_view name = relative_path;
    while (name.starts_with("../")) name.remove_prefix(3);
    if (name.empty() || name.find_first_of(std::string_view("/\\\0", 3)) != std::string_view::npos) return {};
    return joined_path(folder_of(file), relative_path);
}

std::string stored_name_of(const std::string& path) {
    return decode_text(ByteView(file_name_of(path)));
}

std::string find_art(const std::string& name, const std::string& file, const ScenarioSearch& search) {
    std::vector<std::string> paths = files_in(folder_holding(file));
    for (const KnownFile& known : search.known) paths.push_back(known.path);
    const auto found = std::find_if(paths.begin(), paths.end(), [&](const std::string& path) {
        return stored_name_of(path) == name && is_file(path);
    });
    return found == paths.end() ? "" : *found;
}

}  // namespace talus
