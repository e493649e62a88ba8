// Lists every file that a scenario reads, so that no output can overwrite one.
#include <algorithm>
#include <set>

#include "MML/Settings/SoundSettings.h"
#include "Platform/Disk.h"
#include "Scenario/ScenarioSources.h"

namespace talus {

std::vector<std::string> Scenario::input_paths() const {
    const ScenarioSources& sources = *sources_;
    std::vector<std::string> paths;
    std::set<std::string> seen;
    const auto add = [&](std::optional<std::string> path) {
        if (path && sources.options.stored_files.contains(*path)) return;
        // A path into a zip archive counts as the archive.
        while (path && !path->empty() && !is_file_or_folder(*path)) path = folder_of(*path);
        if (path && is_file(*path) && seen.insert(*path).second) paths.push_back(*path);
    };
    const auto add_all = [&](const std::vector<std::string>& some) { std::ranges::for_each(some, add); };
    const auto add_with_forks = [&](const std::optional<std::string>& path) {
        add(path);
        if (path) add_all(resource_fork_paths(*path));
    };
    const auto add_sounds_of = [&](const MmlFiles& files) {
        for (const auto& file : files) {
            for (const SoundReplacement& replacement : sound_settings(false, {&file->document(), 1}).replacements)
                add(sources.find(replacement.file, &file->document()));
        }
    };

    add_with_forks(map().path());
    for (const auto& some : {slopes_paths(), sources.files.mml(), sources.options.mml_files}) add_all(some);
    add(sources.map_mml_path);
    add_all(plugin_files(sources.folder));
    for (const Plugin& plugin : sources.plugins) {
        for (const auto* some : {&plugin.mml, &plugin.shapes_patches, &plugin.sounds_patches}) add_all(*some);
        for (const ResourcePatch& resource : plugin.resources) add(resource.path);
    }
    for (const auto& path :
         {shapes_path(), sounds_path(), images_path(), marathon_1_resources_path(), physics_path()})
        add_with_forks(path);
    add(sources.files.shapes_patch_of(map().path()));
    add(sources.files.sounds_patch_of(map().path()));
    add(title_music());
    add_sounds_of(sources.documents);
    for (const int level : map().level_numbers()) {
        try {
            add_all(music_for(level).paths);
            add_sounds_of(sources.documents_of(level));
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a level that does not load reads no files.
        }
    }
    return paths;
}

}  // namespace talus
