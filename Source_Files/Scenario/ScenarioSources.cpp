#include "Scenario/ScenarioSources.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Settings/SettingsReader.h"
#include "MML/Slopes/SlopesReader.h"
#include "Platform/Disk.h"
#include "Platform/Rollback.h"

namespace talus {
namespace {

/// Limits the total MML, since plugins and level scripts may name one document any number of times.
struct MmlBudget {
    int documents = 0;
    std::size_t total_bytes = 0;

    void spend(const std::string& name, std::size_t bytes) {
        constexpr int max_documents = 2000;
        total_bytes += bytes;
        if (++documents <= max_documents && total_bytes <= max_text_size) return;
        throw LimitError({name},
                         fmt::format("with this, the MML comes to more than {} files or {} MiB", max_documents,
                                     max_text_size / mebibyte),
                         "Remove the scripts or the plugins that are not needed.");
    }
};

}  // namespace

ScenarioSources::ScenarioSources(ScenarioOptions chosen, Warnings& warnings)
    : options(std::move(chosen)),
      folder(is_folder(options.path) ? options.path : folder_of(options.path)),
      files(folder, options.rules) {
    read_documents(warnings);
    apply_documents(false);  // The MML names the map, whose version then decides the defaults.
    open_map(warnings);
    if (map->is_marathon_1()) apply_documents(true);

    for (const auto& file : documents) {
        const bool is_plugins = plugin_of(file->document()) != nullptr &&
                                std::ranges::count(options.mml_files, file->document().file) == 0;
        unsupported_.check_mml(file->document(), settings, warnings,
                               is_plugins ? MmlOrigin::plugin : MmlOrigin::scenario);
    }
    unsupported_.check_level_script(level_script, warnings);
    for (const std::string& path : files.stray_shapes_patches()) {
        if (path != files.shapes_patch_of(map->path()))
            warnings.add({path}, "this shapes patch is skipped; to apply it, give it the map's name, as NAME.ShPa");
    }
}

void ScenarioSources::apply_documents(bool marathon_1) {
    settings = standard_settings(marathon_1);
    for (const auto& file : documents) apply_mml(file->document(), settings);
}

void ScenarioSources::read_documents(Warnings& warnings) {
    MmlBudget budget;
    const auto add_all = [&](const std::vector<std::string>& paths) {
        for (const std::string& path : paths) {
            const Bytes text = read_file(path);
            budget.spend(path, text.size());
            if (auto document = parse(path, text, LegacyEncoding::windows_1252, warnings))
                documents.push_back(std::make_shared<MmlFile>(std::move(*document), SlopesSource::scenario));
        }
    };
    const auto identify = [&](const MmlFiles& some) {
        for (const auto& file : some) {
            for (const XmlElement* section : file->document().sections("scenario")) identity.read(*section);
        }
    };
    add_all(files.mml());
    MmlFiles users;
    for (const std::string& path : options.mml_files) {
        XmlDocument document = parse_mml(path, contents_of(path), options.rules);
        if (document.top.children.empty())
            warnings.add({path}, "it has no <marathon> element, so it changes nothing");
        users.push_back(std::make_shared<MmlFile>(std::move(document), SlopesSource::scenario));
    }
    identify(documents);
    identify(users);
    plugins = find_plugins(folder, identity, unsupported_, warnings, options.rules);
    for (const Plugin& plugin : plugins) add_all(plugin.mml);
    documents.insert(documents.end(), users.begin(), users.end());
}

void ScenarioSources::open_map(Warnings& warnings) {
    const std::optional<std::string> path =
        is_folder(options.path) ? files.find(settings.files.map, {".sceA", ".scen"}, true) : options.path;
    if (!path) {
        throw InputError({options.path},
                         fmt::format("this folder has no map called \"{}\"", excerpt(settings.files.map)),
                         "Name the map file itself, or the folder of a scenario.");
    }
    roll_back_interrupted_write(slopes_path_for(*path), warnings);
    MacForks forks = read_forks(*path, fork_search());
    map = std::make_unique<MapFile>(*path, std::move(forks.data));
    for (const WadEntry& entry : map->wad().entries) entries_.emplace(entry.index, &entry);
    resource_fork_ = std::move(forks.resources);
    try {
        find_resource(resource_fork_, "TEXT", level_script_resource);
    } catch (const FormatError&) {
        warnings.add({*path}, "its resource fork is damaged, so the scripts and pictures there are skipped");
        resource_fork_.clear();
    }
    if (const std::optional<Bytes> text = map_resource("TEXT", level_script_resource)) {
        level_script =
            parse(name_of_text_resource(level_script_resource), *text, LegacyEncoding::mac_roman, warnings)
                .value_or(XmlDocument{});
    }
    default_commands_ = default_commands(level_script);
    level_commands_ = commands_by_level(level_script);

    map_mml_path = files.named_after(*path, {".mml"});
    for (const auto* given : {&options.mml_files, &options.slopes_files}) {
        for (const std::string& other : *given) {
            if (map_mml_path && are_the_same_file(other, *map_mml_path)) map_mml_path.reset();
        }
    }
}

Bytes ScenarioSources::contents_of(const std::string& path) const {
    if (const auto kept = given_files_.find(path); kept != given_files_.end()) return kept->second;
    const auto lists_it = [&](const auto& paths) { return std::ranges::count(paths, path) > 0; };
    Bytes bytes = read_file(path);
    if (path == options.physics_file || lists_it(options.slopes_files) || lists_it(options.mml_files))
        given_files_[path] = bytes;
    return bytes;
}

ForkSearch ScenarioSources::fork_search() const {
    return options.rules.reads_macosx_folder ? ForkSearch::everywhere : ForkSearch::beside_file;
}

std::optional<XmlDocument> ScenarioSources::parse(const std::string& name, ByteView bytes, LegacyEncoding legacy,
                                                  Warnings& warnings) const {
    try {
        return parse_mml(name, bytes, options.rules, legacy);
    } catch (const LimitError&) {
        throw;
    } catch (const InputError& error) {
        // Aleph One skips MML that it cannot parse, and real scenarios rely on that. Skipping slopes would change
        // the level, so that is an error.
        if (!options.without_slopes && mentions_slopes(bytes)) throw;
        warnings.add(error.problem().place, "this is not well-formed XML, so it is skipped");
        return std::nullopt;
    }
}

const MmlFile& ScenarioSources::side_file(const std::string& path) const {
    const auto [known, is_new] = side_files_.try_emplace(path);
    auto& [file, error] = known->second;
    try {
        if (is_new) file.emplace(parse_mml(path, contents_of(path), options.rules), SlopesSource::side_file);
    } catch (...) {
        error = std::current_exception();
    }
    if (error) std::rethrow_exception(error);
    return *file;
}

const MmlFiles& ScenarioSources::documents_of(int level) const {
    return parsed_documents_of(level).files;
}

const MmlFiles& ScenarioSources::documents_of(int level, Warnings& warnings) const {
    LevelDocuments& own = parsed_documents_of(level);
    if (std::exchange(own.is_reported, true)) return own.files;
    warnings.add_all(own.problems);
    const ScenarioSettings in_force = settings_of(level);
    for (const auto& file : own.files) unsupported_.check_mml(file->document(), in_force, warnings);
    constexpr int size_of_count = 2;
    if (map->entry(level).payload("LUAS").size() > size_of_count)
        unsupported_.report(map->path(), {"Lua"}, warnings);
    playlist(level, warnings);  // Warns of missing music now, with the other loading warnings.
    return own.files;
}

ScenarioSettings ScenarioSources::settings_of(int level) const {
    ScenarioSettings changed = settings;
    for (const auto& file : documents_of(level)) apply_mml(file->document(), changed);
    return changed;
}

ScenarioSources::LevelDocuments& ScenarioSources::parsed_documents_of(int level) const {
    if (const auto known = level_documents_.find(level); known != level_documents_.end()) return known->second;
    LevelDocuments own;
    MmlBudget budget;
    const auto parsed = [&](const std::string& name, ByteView text, SlopesSource source, LegacyEncoding legacy) {
        Warnings warnings;
        std::optional<XmlDocument> document = parse(name, text, legacy, warnings);
        return Parsed{document ? std::make_shared<MmlFile>(std::move(*document), source) : nullptr,
                      text.chars().size(), warnings.problems()};
    };
    const auto add = [&](const std::string& name, const Parsed& document) {
        budget.spend(name, document.bytes);
        if (document.file) own.files.push_back(document.file);
        own.problems.insert(own.problems.end(), document.problems.begin(), document.problems.end());
    };
    const auto add_shared = [&](const std::string& name, SlopesSource source, LegacyEncoding legacy,
                                const auto& read) {
        if (!shared_documents_.contains({name, source})) {
            const std::optional<Bytes> text = read();
            if (!text) return false;
            shared_documents_[{name, source}] = parsed(name, *text, source, legacy);
        }
        add(name, shared_documents_[{name, source}]);
        return true;
    };
    const auto add_resources = [&](const LevelCommands& commands, SlopesSource source) {
        for (const int id : commands.mml) {
            if (!add_shared(name_of_text_resource(id), source, LegacyEncoding::mac_roman,
                            [&] { return map_resource("TEXT", id); })) {
                own.problems.push_back(
                    {{level_script.file},
                     fmt::format("the map has no TEXT resource {}, so that MML is skipped", id)});
            }
        }
    };
    // A script that runs for every level must label its slopes with the level that they are for.
    add_resources(default_commands_, SlopesSource::scenario);
    add_resources(commands_for(level), SlopesSource::embedded);
    for (const EmbeddedScript& script : map->embedded_mml(level)) {
        const std::string name =
            fmt::format("{} (level {}, embedded \"{}\")", map->path(), level, excerpt(script.name));
        add(name, parsed(name, script.source, SlopesSource::embedded, LegacyEncoding::mac_roman));
    }
    if (map_mml_path) {
        // Beside a single-level map, the file counts as embedded, since merging would embed it.
        add_shared(*map_mml_path,
                   map->level_numbers().size() == 1 ? SlopesSource::embedded : SlopesSource::scenario,
                   LegacyEncoding::windows_1252, [&] { return read_file(*map_mml_path); });
    }
    return level_documents_[level] = std::move(own);
}

LevelCommands ScenarioSources::commands_for(int level) const {
    const auto found = level_commands_.find(level);
    return found != level_commands_.end() ? found->second : LevelCommands{};
}

std::optional<Bytes> ScenarioSources::map_resource(std::string_view type, int id) const {
    std::optional<std::string> replacement;
    for (const Plugin& plugin : plugins) {
        for (const ResourcePatch& patch : plugin.resources) {
            const bool is_for_this_map = std::ranges::count(patch.map_checksums, map->checksum()) > 0;
            if (is_for_this_map && patch.type == type && patch.id == id) replacement = patch.path;
        }
    }
    if (replacement) return read_file(*replacement);

    std::optional<ByteView> found = with_file_name(map->path(), "Its resource fork is damaged. Get a fresh copy.",
                                                   [&] { return find_resource(resource_fork_, type, id); });
    for (auto [entry, end] = entries_.equal_range(id); !found && entry != end; ++entry)
        found = entry->second->find(type == "TEXT" ? "text" : type);
    return found ? std::optional(found->copy()) : std::nullopt;
}

const Plugin* ScenarioSources::plugin_of(const XmlDocument& document) const {
    const auto lists_it = [&](const Plugin& plugin) { return std::ranges::count(plugin.mml, document.file) > 0; };
    const auto found = std::ranges::find_if(plugins, lists_it);
    return found != plugins.end() ? &*found : nullptr;
}

std::string ScenarioSources::name_of_text_resource(int id) const {
    return fmt::format("{} (TEXT {})", map->path(), id);
}

std::optional<std::string> ScenarioSources::find(std::string_view name, const XmlDocument* named_by) const {
    if (const Plugin* const plugin = named_by != nullptr ? plugin_of(*named_by) : nullptr) {
        if (auto path = find_file_in(plugin->folder, name, file_name_match(options.rules))) return path;
    }
    return files.file_named(std::string(name));
}

Playlist ScenarioSources::playlist(int level, Warnings& warnings) const {
    Playlist list;
    const auto add = [&](const LevelCommands& commands, const XmlDocument& document) {
        list.is_shuffled = commands.shuffles.value_or(list.is_shuffled);
        for (const std::string& name : commands.music) {
            if (const auto path = find(name, &document)) {
                list.paths.push_back(*path);
            } else {
                warnings.add(
                    {document.file},
                    fmt::format("the scenario has no \"{}\", so that music is skipped{}", excerpt(name),
                                find_in(folder, name) ? "; a link that leaves its folder is not followed" : ""));
            }
        }
    };
    add(default_commands_, level_script);
    for (const MmlFiles* some : {&documents, &documents_of(level)}) {
        for (const auto& file : *some) add(default_music(file->document()), file->document());
    }
    add(commands_for(level), level_script);
    return list;
}

}  // namespace talus
