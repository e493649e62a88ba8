#include <set>

#include "MML/Settings/SoundSettings.h"
#include "Platform/Disk.h"
#include "Scenario/ScenarioSources.h"

namespace talus {
namespace {

class PathList {
public:
    /// The files in `held` are not on disk, so they are left out.
    explicit PathList(const FileContents& held) : held_(held) {}

    /// A path into a zip archive counts as the archive. A path that leads to no file is left out.
    void add(std::optional<std::string> path) {
        if (path && held_.contains(*path)) return;
        while (path && !path->empty() && !is_file_or_folder(*path)) path = folder_of(*path);
        if (path && is_file(*path) && seen_.insert(*path).second) paths_.push_back(*path);
    }

    void add_all(const std::vector<std::string>& paths) {
        for (const std::string& path : paths) add(path);
    }

    void add_with_forks(const std::optional<std::string>& path) {
        add(path);
        if (path) add_all(resource_fork_paths(*path));
    }

    void add_sounds_of(const MmlFiles& files, const ScenarioSources& sources) {
        for (const auto& file : files) {
            const XmlDocument& document = file->document();
            for (const SoundReplacement& replacement : sound_settings(false, {&document, 1}).replacements)
                add(sources.find(replacement.file, &document));
        }
    }

    const std::vector<std::string>& paths() const { return paths_; }

private:
    const FileContents& held_;
    std::vector<std::string> paths_;
    std::set<std::string> seen_;
};

}  // namespace

std::vector<std::string> Scenario::input_paths() const {
    const ScenarioSources& sources = *sources_;
    PathList list(sources.choice.stored_files);
    list.add_with_forks(map().path());
    list.add_all(slopes_paths());
    list.add_all(sources.files.mml());
    list.add_all(sources.choice.mml_files);
    list.add(sources.map_mml_path);
    list.add_all(plugin_files(sources.folder));
    for (const Plugin& plugin : sources.plugins) {
        for (const auto* paths : {&plugin.mml, &plugin.shapes_patches, &plugin.sounds_patches})
            list.add_all(*paths);
        for (const ResourcePatch& resource : plugin.resources) list.add(resource.path);
    }
    for (const auto& path :
         {shapes_path(), sounds_path(), images_path(), marathon_1_resources_path(), physics_path()})
        list.add_with_forks(path);
    list.add(sources.files.shapes_patch_of(map().path()));
    list.add(sources.files.sounds_patch_of(map().path()));
    list.add(title_music());
    list.add_sounds_of(sources.documents, sources);
    for (const int level : map().level_numbers()) {
        try {
            list.add_all(music_for(level).paths);
            list.add_sounds_of(sources.documents_of(level), sources);
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a level that does not load reads no files.
        }
    }
    return list.paths();
}

}  // namespace talus
