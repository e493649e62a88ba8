#include "Game/Saves/ScenarioSearch.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"

namespace talus {
namespace {

/// Each candidate must be opened, and a downloads folder may hold any number of them.
constexpr std::size_t max_candidates_per_source = 100;

FoundScenario open_at(const std::string& path, ScenarioOptions options) {
    options.path = path;
    FoundScenario opened{path};
    opened.scenario = std::make_shared<const Scenario>(std::move(options), opened.warnings);
    return opened;
}

/// Finds nothing unless `path` is a scenario that has the level.
FoundScenario try_at(const std::string& path, const ScenarioOptions& options, int level) {
    try {
        if (!is_file_or_folder(path)) return {};
        FoundScenario opened = open_at(path, options);
        opened.scenario->mml(level, opened.warnings);  // Throws if the level is missing or its MML is broken.
        return opened;
    } catch (const InputError&) {
        return {};
    }
}

/// Lists the folder's maps, then the folder and its subfolders if they hold a map. Those called `name` come first.
std::vector<std::string> scenarios_in(const std::string& folder, const std::string& name) {
    const auto has_name = [&](const std::string& path) {
        return utf8_file_name(is_folder(path) ? canonical_path(path) : without_extension(path)) == name;
    };
    std::vector<std::string> paths = files_in(folder);
    std::erase_if(paths, [&](const std::string& path) { return !has_map_file_name(path) && !has_name(path); });
    std::vector<std::string> folders = folders_in(folder);
    folders.insert(folders.begin(), folder);
    std::ranges::copy_if(folders, std::back_inserter(paths), [](const std::string& inner) {
        const std::vector<std::string> files = files_in(inner);
        return std::ranges::any_of(files, has_map_file_name);
    });
    std::stable_partition(paths.begin(), paths.end(), has_name);
    paths.resize(std::min(paths.size(), max_candidates_per_source));
    return paths;
}

std::string folder_holding(const std::string& file) {
    return folder_of(absolute_path(file));
}

std::vector<std::string> candidate_scenarios(const ScenarioQuery& query, const ScenarioSearch& search) {
    const ScenarioReference& wanted = query.origin.scenario;
    std::vector<std::string> paths = scenarios_in(folder_holding(query.file), wanted.name);
    std::size_t room = max_candidates_per_source;
    for (const RecentFile& known : search.recent) {
        // A version 1 file does not store the map's checksum.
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

FoundScenario best_match(const ScenarioQuery& query, const ScenarioSearch& search, const ScenarioOptions& options) {
    const int level = query.origin.level;
    if (!search.scenario.empty()) {
        FoundScenario named = open_at(search.scenario, options);
        if (named.scenario->map().has_level(level)) return named;
        throw InputError({search.scenario},
                         fmt::format("this has no level {}, \"{}\"", level, excerpt(query.origin.level_name)),
                         fmt::format("Name the scenario \"{}\".", excerpt(query.origin.scenario.name)));
    }
    for (const std::string& place : query.places) {
        if (FoundScenario opened = try_at(place, options, level); opened.scenario) return opened;
    }
    FoundScenario edited;
    for (const std::string& path : candidate_scenarios(query, search)) {
        FoundScenario opened = try_at(path, options, level);
        if (!opened.scenario) continue;
        if (query.is_unchanged(opened)) return opened;
        if (!edited.scenario && matches_origin(query.origin, *opened.scenario)) edited = std::move(opened);
    }
    return edited;
}

}  // namespace

bool has_map_file_name(const std::string& path) {
    const std::string name = lower_case(file_name_of(path));
    return name == "map" || name.ends_with(".scea") || name.ends_with(".scen");
}

bool matches_origin(const GameOrigin& origin, const Scenario& scenario) {
    const ScenarioReference own = reference_to(scenario);
    const bool has_name = own.name == origin.scenario.name;
    // A matching name is enough, unless it is only the map's file name, such as "Map".
    if (has_name && own.name != utf8_file_name(without_extension(scenario.map().path()))) return true;
    return (has_name || own.checksum == origin.scenario.checksum) && scenario.map().has_level(origin.level) &&
           scenario.map().level_name(origin.level) == origin.level_name;
}

FoundScenario find_scenario(const ScenarioQuery& query, const ScenarioSearch& search, ScenarioOptions& options,
                            Warnings& warnings) {
    FoundScenario found = best_match(query, search, options);
    for (const Diagnostic& problem : found.warnings.problems()) warnings.add(problem.place, problem.text);
    options.path = found.path;
    return found;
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

std::string utf8_file_name(const std::string& path) {
    return decode_text(ByteView(file_name_of(path)));
}

std::string find_asset_file(const std::string& name, const std::string& file, const ScenarioSearch& search) {
    std::vector<std::string> paths = files_in(folder_holding(file));
    for (const RecentFile& known : search.recent) paths.push_back(known.path);
    const auto found = std::ranges::find_if(
        paths, [&](const std::string& path) { return utf8_file_name(path) == name && is_file(path); });
    return found == paths.end() ? "" : *found;
}

}  // namespace talus
