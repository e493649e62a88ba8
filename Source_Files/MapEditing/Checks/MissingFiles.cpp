#include "MapEditing/Checks/MissingFiles.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "Core/Text.h"
#include "MML/Xml/MmlValues.h"
#include "Platform/Disk.h"
#include "Scenario/Plugins.h"

namespace talus::check {
namespace {

using namespace mml;

struct FileAttributes {
    std::string_view element;
    /// The attributes that name files, separated by spaces.
    std::string_view attributes;
};

constexpr std::string_view images = "normal_image normal_mask glow_image glow_mask offset_image";
constexpr std::array<FileAttributes, 9> mml_file_attributes{{{"texture", images},
                                                             {"skin", images},
                                                             {"model", "file file1 file2"},
                                                             {"shader", "vert frag"},
                                                             {"sound", "file"},
                                                             {"font", "file"},
                                                             {"music", "file"},
                                                             {"movie", "file"},
                                                             {"load_screen", "file"}}};
constexpr std::array<FileAttributes, 6> plugin_file_attributes{{{"plugin", "hud_lua solo_lua stats_lua theme_dir"},
                                                                {"solo_lua", "file"},
                                                                {"mml", "file"},
                                                                {"shapes_patch", "file"},
                                                                {"sounds_patch", "file"},
                                                                {"resource", "data"}}};

struct DataFile {
    int string = 0;
    std::string_view what;
    /// Extensions to try, separated by spaces.
    std::string_view extensions;
};

constexpr int file_names_set = 129;
constexpr int map_string = 5;
constexpr std::array<DataFile, 7> data_files{{{0, "Shapes file", ".shpA .shps"},
                                              {2, "Sounds file", ".sndA .sndz"},
                                              {map_string, "map", ".sceA .scen"},
                                              {9, "physics model", ".phyA .phys .physics"},
                                              {10, "title music", ".ogg .mp3 .flac .wav .aif .aiff"},
                                              {11, "Images file", ".imgA"},
                                              {14, "resource file", ".appl"}}};

void visit(const XmlElement& element, const auto& action) {
    action(element);
    for (const XmlElement& child : element.children) visit(child, action);
}

/// Aleph One has these built in, and takes `#N` for a font of the Macintosh.
bool is_built_in_font(std::string_view name) {
    return name.starts_with('#') || name == "mono" || name == "Monaco" || name.starts_with("Courier Prime");
}

void report_missing(const SourceLocation& place, std::string_view named_by, std::string_view name,
                    const SearchPath& search, Report& report) {
    report.add({.kind = FindingKind::missing_file,
                .severity = search.severity,
                .place = place,
                .level = search.level,
                .problem = fmt::format("{} names \"{}\", which is not in {}", named_by, name, search.owner),
                .remedy = "Put the file there, correct the name, or take out what names it."});
}

void check_names(const XmlDocument& document, std::span<const FileAttributes> table, const SearchPath& search,
                 Report& report) {
    std::set<std::string> seen;
    const auto check = [&](const XmlElement& element, const XmlAttribute& attribute) {
        const std::string name = attribute.value + (attribute.name == "theme_dir" ? "/theme2.mml" : "");
        if (attribute.value.empty() || (element.name == "font" && is_built_in_font(name)) ||
            !seen.insert(name).second)
            return;
        if (std::ranges::none_of(search.folders,
                                 [&](const std::string& folder) { return find_file_in(folder, name).has_value(); }))
            report_missing({document.file, attribute.line}, fmt::format("<{} {}>", element.name, attribute.name),
                           name, search, report);
    };
    visit(document.top, [&](const XmlElement& element) {
        for (const FileAttributes& entry : table) {
            if (entry.element != element.name) continue;
            for (const std::string_view name : split(entry.attributes)) {
                if (const XmlAttribute* attribute = element.attribute(name)) check(element, *attribute);
            }
        }
    });
}

void check_plugin(const std::string& path, const std::string& scenario_folder, Report& report) {
    const XmlDocument document = parse_xml(path, read_file(path));
    const std::string folder = folder_of(path);
    check_names(document, plugin_file_attributes, {{folder}, "the plugin's folder"}, report);
    for (const XmlElement* root : document.top.children_named("plugin")) {
        for (const XmlElement* element : root->children_named("mml")) {
            const std::optional<std::string> file = find_file_in(folder, text_attribute(*element, "file"));
            try {
                if (file)
                    check_named_files(parse_xml(*file, read_file(*file)),
                                      {{folder, scenario_folder}, "the plugin's folder or the scenario's"}, report);
            } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): loading has warned of it.
            }
        }
    }
}

}  // namespace

void check_named_files(const XmlDocument& document, const SearchPath& search, Report& report) {
    check_names(document, mml_file_attributes, search, report);
}

void check_data_files(std::span<const XmlDocument> documents, const std::string& folder, bool with_map,
                      Report& report) {
    std::map<int, std::pair<SourceLocation, std::string>> names;
    for (const XmlDocument& document : documents) {
        for (const XmlElement* set : document.sections("stringset")) {
            if (!integer_attribute(*set, "index", file_names_set, file_names_set)) continue;
            for (const XmlElement* string : set->children_named("string")) {
                if (const auto index = integer_attribute(*string, "index", 0, max_int16))
                    names[*index] = {{document.file, string->line}, std::string(trimmed(string->text))};
            }
        }
    }
    for (const DataFile& file : data_files) {
        const auto named = names.find(file.string);
        if (named == names.end() || named->second.second.empty() || (file.string == map_string && !with_map))
            continue;
        const std::string& name = named->second.second;
        std::vector<std::string_view> endings = split(file.extensions);
        endings.emplace_back();
        if (std::ranges::none_of(endings, [&](std::string_view ending) {
                return find_file_in(folder, name + std::string(ending)).has_value();
            }))
            report_missing(named->second.first, fmt::format("the string for the {}", file.what), name,
                           {.owner = "the scenario's folder"}, report);
    }
}

void check_text_resources(const XmlDocument& script, const std::function<bool(int)>& exists, Report& report) {
    visit(script.top, [&](const XmlElement& element) {
        const std::optional<int> id = integer_attribute(element, "resource", 0, max_int16);
        if ((element.name == "mml" || element.name == "lua") && id && !exists(*id))
            report_missing({script.file, element.line}, fmt::format("<{} resource>", element.name),
                           fmt::format("TEXT {}", *id), {.owner = "the map's resources"}, report);
    });
}

void check_plugins(const std::string& scenario_folder, Report& report) {
    std::vector<std::string> paths = plugin_files(scenario_folder);
    for (std::size_t i = 0, loose = paths.size(); i < paths.size(); ++i) {
        const std::string path = paths[i];
        try {
            if (lower_case(file_name_of(path)) == "plugin.xml") check_plugin(path, scenario_folder, report);
            const bool is_archive = i < loose && lower_case(path).ends_with(".zip");
            for (const std::string& inside : is_archive ? files_under(path) : std::vector<std::string>{})
                paths.push_back(inside);
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): loading has warned of it.
        }
    }
}

}  // namespace talus::check
