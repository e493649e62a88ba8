#include "Scenario/Sources.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Files/Disk.h"
#include "Files/Encoding.h"
#include "Files/Forks.h"
#include "Files/Limits.h"
#include "MML/SettingsReader.h"

namespace talus {
namespace {

/// Plugins and level scripts may name one document any number of times, and each naming is parsed and kept.
class MmlBudget {
public:
    void spend(const std::string& name, ByteView text) {
        constexpr int most_documents = 2000;
        constexpr std::size_t most_bytes = largest_text;
        bytes_ += text.chars().size();
        if (++documents_ <= most_documents && bytes_ <= most_bytes) return;
        throw LimitError({name},
                         fmt::format("with this, the MML comes to more than {} files or {} MiB", most_documents,
                                     most_bytes / mebibyte),
                         "Remove the scripts or the plugins that are not needed.");
    }

private:
    int documents_ = 0;
    std::size_t bytes_ = 0;
};

/// Whether Talus looks for this name of its own accord, rather than because MML gives it.
bool is_standard_name(const std::string& name) {
    constexpr std::string_view songs = "Music/";
    const FileNames usual;
    for (const std::string& standard :
         {usual.shapes, usual.sounds, usual.map, usual.physics, std::string("Physics"), usual.title_music,
          usual.images, usual.marathon_1_resources}) {
        if (lower_case(name) == lower_case(standard)) return true;
    }
    return name.starts_with(songs) && parse_integer(std::string_view(name).substr(songs.size()));
}

bool has_one_of(std::initializer_list<std::string_view> extensions, const std::string& name) {
    return std::any_of(extensions.begin(), extensions.end(), [&](std::string_view extension) {
        return lower_case(name).ends_with(lower_case(extension));
    });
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

}  // namespace

Sources::Sources(ScenarioChoice chosen, Warnings& warnings)
    : choice(std::move(chosen)), folder(is_folder(choice.path) ? choice.path : folder_of(choice.path)) {
    read_documents(warnings);
    Settings settings = standard_settings(false);
    for (const XmlDocument& document : documents) apply_mml(document, settings);
    file_names = settings.files;
    open_map(warnings);
}

void Sources::read_documents(Warnings& warnings) {
    MmlBudget budget;
    const auto add_all = [&](const std::vector<std::string>& paths) {
        for (const std::string& path : paths) {
            const Bytes text = read_file(path);
            budget.spend(path, text);
            if (auto document = parse(path, text, warnings)) documents.push_back(std::move(*document));
        }
    };
    const auto identify = [&](const std::vector<XmlDocument>& some) {
        for (const XmlDocument& document : some) {
            for (const XmlElement* section : document.sections("scenario")) identity.read(*section);
        }
    };
    add_all(mml_files_in(folder));
    std::vector<XmlDocument> users;
    for (const std::string& path : choice.mml_files)
        unsupported_.check(users.emplace_back(parse_xml(path, read_file(path))), warnings);
    identify(documents);
    identify(users);
    plugins = find_plugins(folder, identity, unsupported_, warnings);
    for (const Plugin& plugin : plugins) add_all(plugin.mml);
    for (XmlDocument& document : users) documents.push_back(std::move(document));
}

void Sources::open_map(Warnings& warnings) {
    const std::optional<std::string> path =
        is_folder(choice.path) ? data_file(file_names.map, {".sceA", ".scen"}, true) : choice.path;
    if (!path) {
        throw InputError({choice.path},
                         fmt::format("this folder has no map called \"{}\"", excerpt(file_names.map)),
                         "Name the map file itself, or the folder of a scenario.");
    }
    Forks forks = read_forks(*path);
    map = std::make_unique<MapFile>(*path, std::move(forks.data));
    resource_fork_ = std::move(forks.resources);
    try {
        find_resource(resource_fork_, "TEXT", level_script_resource);
    } catch (const FormatError&) {
        warnings.add({*path}, "its resource fork is damaged, so the scripts and pictures there are skipped");
        resource_fork_.clear();
    }
    if (const std::optional<Bytes> text = map_resource("TEXT", level_script_resource))
        level_script = parse(name_of_text_resource(level_script_resource), *text, warnings).value_or(XmlDocument{});
}

std::optional<XmlDocument> Sources::parse(const std::string& name, ByteView bytes, Warnings& warnings) const {
    try {
        XmlDocument document = parse_xml(name, bytes);
        unsupported_.check(document, warnings);
        return document;
    } catch (const LimitError&) {
        throw;
    } catch (const InputError&) {
        // Aleph One skips MML that it cannot parse, and real scenarios rely on that. Lost slopes, though, change
        // the level.
        if (!choice.without_slopes && lower_case(decode_text(bytes)).find("<slopes") != std::string::npos) throw;
        warnings.add({name}, "this is not well-formed XML, so it is skipped");
        return std::nullopt;
    }
}

const std::vector<MapDocument>& Sources::documents_of(int level, Warnings& warnings) const {
    if (const auto known = level_documents_.find(level); known != level_documents_.end()) return known->second;
    const std::vector<MapDocument>& own = level_documents_[level] = parse_documents_of(level, warnings);
    find_music(level, own, warnings);  // So that what is missing is warned of with the rest, on loading.
    return own;
}

std::vector<MapDocument> Sources::parse_documents_of(int level, Warnings& warnings) const {
    const WadEntry& entry = map->entry(level);
    std::vector<MapDocument> found;
    MmlBudget budget;
    const auto add = [&](const std::string& name, ByteView text, SlopesSource source) {
        budget.spend(name, text);
        if (auto document = parse(name, text, warnings)) found.push_back({std::move(*document), source});
    };
    const auto add_resources = [&](const LevelCommands& commands, SlopesSource source) {
        for (const int id : commands.mml) {
            if (const std::optional<Bytes> text = map_resource("TEXT", id)) {
                add(name_of_text_resource(id), *text, source);
            } else {
                warnings.add({level_script.file},
                             fmt::format("the map has no TEXT resource {}, so that MML is skipped", id));
            }
        }
    };
    add_resources(default_commands(level_script), SlopesSource::scenario);
    add_resources(commands_for_level(level_script, level), SlopesSource::embedded);
    for (const EmbeddedScript& script : map->embedded_mml(level))
        add(fmt::format("{} (level {}, embedded \"{}\")", map->path(), level, excerpt(script.name)), script.source,
            SlopesSource::embedded);

    constexpr int size_of_count = 2;
    if (entry.payload("LUAS").size() > size_of_count) unsupported_.say(map->path(), {"Lua"}, warnings);
    return found;
}

std::optional<Bytes> Sources::map_resource(std::string_view type, int id) const {
    std::optional<std::string> replacement;
    for (const Plugin& plugin : plugins) {
        for (const ResourcePatch& patch : plugin.resources) {
            const bool is_for_this_map =
                std::count(patch.map_checksums.begin(), patch.map_checksums.end(), map->checksum()) > 0;
            if (is_for_this_map && patch.type == type && patch.id == id) replacement = patch.path;
        }
    }
    if (replacement) return read_file(*replacement);

    std::optional<ByteView> found = naming_file(map->path(), "Its resource fork is damaged. Get a fresh copy.",
                                                [&] { return find_resource(resource_fork_, type, id); });
    for (const WadEntry& entry : map->wad().entries) {
        if (!found && entry.index == id) found = entry.find(type == "TEXT" ? "text" : type);
    }
    return found ? std::optional(found->copy()) : std::nullopt;
}

std::string Sources::name_of_text_resource(int id) const {
    return fmt::format("{} (TEXT {})", map->path(), id);
}

std::optional<std::string> Sources::find(std::string_view name, const XmlDocument* named_by) const {
    for (const Plugin& plugin : plugins) {
        if (named_by == nullptr || std::count(plugin.mml.begin(), plugin.mml.end(), named_by->file) == 0) continue;
        if (auto path = find_file_in(plugin.folder, name)) return path;
    }
    return find_file_in(folder, name);
}

std::optional<std::string> Sources::data_file(const std::string& name,
                                              std::initializer_list<std::string_view> extensions,
                                              bool or_the_only_one) const {
    const auto look_for = [&](const std::string& whole) {
        if (auto path = find_file_in(folder, whole)) return path;
        // A player may link one Shapes file into many scenarios, so such a link is followed wherever it leads.
        const bool is_beside_map = whole.find_first_of("/\\") == std::string::npos;
        const bool may_be_link = is_standard_name(name) || (is_beside_map && has_one_of(extensions, whole));
        const std::optional<std::string> linked = may_be_link ? find_in(folder, whole) : std::nullopt;
        return linked && is_file(*linked) ? linked : std::nullopt;
    };
    if (auto path = look_for(name)) return path;
    for (const std::string_view extension : extensions) {
        if (auto path = look_for(name + std::string(extension))) return path;
    }
    if (!or_the_only_one) return std::nullopt;
    std::vector<std::string> others = files_in(folder);
    std::erase_if(others, [&](const std::string& path) {
        return file_name_of(path).starts_with('.') || !has_one_of(extensions, path);
    });
    return others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

Playlist Sources::playlist(int level) const {
    Warnings given_on_loading;
    return find_music(level, documents_of(level, given_on_loading), given_on_loading);
}

Playlist Sources::find_music(int level, const std::vector<MapDocument>& level_documents, Warnings& warnings) const {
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
    add(default_commands(level_script), level_script);
    const auto add_defaults = [&](const XmlDocument& document) {
        LevelCommands commands;
        for (const XmlElement* section : document.sections("default_levels")) commands.add(*section);
        add(commands, document);
    };
    for (const XmlDocument& document : documents) add_defaults(document);
    for (const MapDocument& own : level_documents) add_defaults(own.document);
    add(commands_for_level(level_script, level), level_script);
    return list;
}

}  // namespace talus
