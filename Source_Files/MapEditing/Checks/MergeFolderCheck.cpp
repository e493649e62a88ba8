// Checks a folder that Atque is to merge. Each subfolder whose name starts with a number is that level. Files are
// recognised by extension, in exact letter case, and replace what the level's map holds.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "Core/Text.h"
#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/StandardPhysics.h"
#include "Files/Terminals/TerminalCompiler.h"
#include "MML/Settings/SettingsReader.h"
#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/Checks/LevelCheck.h"
#include "MapEditing/Checks/MissingFiles.h"
#include "MapEditing/Checks/ScenarioCheck.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Scenario/LevelScript.h"
#include "Scenario/TerminalLoader.h"
#include "Scenario/UnsupportedFeatures.h"

namespace talus::check {
namespace {

std::optional<int> leading_number(std::string_view name) {
    const std::optional<std::int64_t> number = parse_integer(name.substr(0, name.find_first_not_of("0123456789")));
    return number && *number <= max_records ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::multimap<int, std::string> level_folders(const std::string& root) {
    std::multimap<int, std::string> found;
    for (const std::string& path : folders_in(root)) {
        const std::string name = file_name_of(path);
        const std::optional<int> number = leading_number(name);
        if (number && name.find_first_not_of("0123456789 ") != std::string::npos) found.emplace(*number, path);
    }
    return found;
}

/// The files with an extension, in the order in which Atque embeds them.
std::vector<std::string> files_with(const std::string& folder, std::string_view extension) {
    std::vector<std::string> paths = files_in(folder);
    std::erase_if(paths, [&](const std::string& path) {
        return file_name_of(path).starts_with('.') || !path.ends_with(extension);
    });
    std::ranges::stable_sort(paths, {}, lower_case);
    return paths;
}

bool has_a_map(const std::string& folder) {
    return std::ranges::any_of(files_in(folder), [](const std::string& path) {
        const std::string name = lower_case(file_name_of(path));
        return name == "map" || name.ends_with(".scea") || name.ends_with(".scen");
    });
}

/// One piece of a level's MML, before it is parsed.
struct MmlSource {
    std::string name;
    Bytes text;
    SlopesSource source = SlopesSource::embedded;
    LegacyEncoding legacy = LegacyEncoding::windows_1252;
};

class MergeCheck {
public:
    MergeCheck(const ScenarioOptions& options, const std::string& scenario_folder, Report& report)
        : choice_(options), report_(report) {
        const std::string parent = joined_path(options.path, "..");
        if (!scenario_folder.empty()) {
            search_ = {{scenario_folder}, "the scenario's folder"};
        } else if (find_in(parent, "Plugins") || find_in(parent, "Scripts") || find_in(parent, "MML") ||
                   !files_with(parent, ".shpA").empty()) {
            search_ = {{parent}, "the scenario's folder, which is taken to be the one above"};
        } else {
            search_ = {{options.path, parent},
                       "this folder or the one above (name the scenario's with --scenario)",
                       Severity::warning};
        }
        for (const std::string& path : files_in(joined_path(joined_path(options.path, "Resources"), "TEXT"))) {
            if (const std::optional<int> id = leading_number(file_name_of(path))) texts_[*id] = path;
        }
    }

    void check_level_script(Warnings& warnings) {
        const auto found = texts_.find(level_script_resource);
        if (found == texts_.end()) return;
        level_script_ =
            parse({found->second, read_file(found->second), SlopesSource::embedded, LegacyEncoding::mac_roman},
                  std::nullopt)
                .value_or(XmlDocument{});
        unsupported_.check_level_script(level_script_, warnings);
        level_commands_ = commands_by_level(level_script_);
        check_named_files(level_script_, search_, report_);
        check_text_resources(
            level_script_, [&](int id) { return texts_.contains(id); }, report_);
    }

    void check(int number, const std::string& folder, Warnings& warnings) {
        const std::optional<std::string> map_path = only_file(number, folder, ".sceA");
        if (!map_path) {
            throw InputError({folder}, "this level's folder has no map, so Atque will not merge",
                             "Put the map there, with a name that ends in .sceA, in that letter case.");
        }
        const MapFile map(*map_path);
        if (map.is_marathon_1())
            throw InputError({*map_path}, "Atque cannot merge a map of Marathon 1",
                             "Open it in Weland and save it again.");
        const int first = map.level_numbers().front();

        ScenarioSettings settings = standard_settings(false);
        std::vector<SourcedSlopes> slopes;
        std::vector<AcceptRule> rules;
        std::vector<XmlDocument> documents;
        for (const MmlSource& script : scripts_of(number, folder, map)) {
            const std::optional<XmlDocument> document = parse(script, number);
            if (!document) continue;
            check_named_files(*document, {search_.folders, search_.owner, search_.severity, number}, report_);
            apply_mml(*document, settings);
            documents.push_back(*document);
            if (choice_.without_slopes) continue;
            const AcceptComments comments(script.text, false);
            comments.report_malformed(script.name, report_);
            for (const AcceptRule& rule : comments.for_level(number)) rules.push_back(rule);
            for (Slopes& found : read_slopes(*document, warnings))
                slopes.push_back({std::move(found), script.source});
        }
        for (const XmlDocument& document : documents) unsupported_.check_mml(document, settings, warnings);
        Level flat = map.level(first);
        flat.terminals = load_terminals(map, first, {}, warnings);
        // Atque merges a level without the terminals or the physics that it cannot read.
        const auto read_terminals = [&] {
            if (const auto path = only_file(number, folder, ".txt"))
                flat.terminals =
                    compile_terminals(*path, to_nfc(decode_text(read_file(*path), LegacyEncoding::mac_roman)));
        };
        report_.attempt(number, read_terminals, Severity::warning);
        CheckedLevel checked(map, first, flat, slopes, warnings);
        checked.number = number;
        checked.physics = fill_from_standard_physics(physics_of(number, folder, map));
        checked.settings = std::move(settings);
        checked.accept_rules = std::move(rules);
        check_level(checked, report_);
    }

private:
    std::optional<std::string> only_file(int number, const std::string& folder, std::string_view extension) {
        const std::vector<std::string> paths = files_with(folder, extension);
        if (paths.size() > 1) {
            report_.add({.place = SourceLocation{folder},
                         .level = number,
                         .problem = fmt::format(
                             "it has {} files that end in {}, and Atque takes any one of them; {} is checked",
                             paths.size(), extension, file_name_of(paths.front())),
                         .remedy = "Move the others away."});
        }
        return paths.empty() ? std::nullopt : std::optional(paths.front());
    }

    /// Engines skip MML that they cannot parse; but Talus does not play a level whose slopes are lost.
    std::optional<XmlDocument> parse(const MmlSource& script, std::optional<int> number) {
        try {
            return parse_xml(script.name, script.text, script.legacy);
        } catch (const InputError& error) {
            if (number && !choice_.without_slopes && mentions_slopes(script.text)) throw;
            report_.add(error, number, Severity::warning);
            return std::nullopt;
        }
    }

    std::vector<MmlSource> scripts_of(int number, const std::string& folder, const MapFile& map) const {
        std::vector<MmlSource> scripts;
        const auto add_texts = [&](const LevelCommands& commands, SlopesSource source) {
            for (const int id : commands.mml) {
                if (const auto text = texts_.find(id); text != texts_.end())
                    scripts.push_back({text->second, read_file(text->second), source, LegacyEncoding::mac_roman});
            }
        };
        add_texts(default_commands(level_script_), SlopesSource::scenario);
        if (level_commands_.contains(number)) add_texts(level_commands_.at(number), SlopesSource::embedded);
        const std::vector<std::string> own = files_with(folder, ".mml");
        for (const std::string& path : own) scripts.push_back({path, read_file(path)});
        if (!own.empty()) return scripts;
        for (const EmbeddedScript& script : map.embedded_mml(map.level_numbers().front()))
            scripts.push_back({fmt::format("{} (embedded \"{}\")", map.path(), excerpt(script.name)),
                               script.source.copy(), SlopesSource::embedded, LegacyEncoding::mac_roman});
        return scripts;
    }

    Physics physics_of(int number, const std::string& folder, const MapFile& map) {
        try {
            if (const auto path = only_file(number, folder, ".phyA")) return read_physics_file(*path);
        } catch (const InputError& error) {
            report_.add(error, number, Severity::warning);
        }
        return with_file_name(
            map.path(), "The physics in this map is damaged. Put a sound .phyA file beside it.",
            [&] { return embedded_physics(map.entry(map.level_numbers().front())).value_or(Physics{}); });
    }

    const ScenarioOptions& choice_;
    Report& report_;
    SearchPath search_;
    std::map<int, std::string> texts_;
    UnsupportedFeatures unsupported_;
    XmlDocument level_script_;
    std::map<int, LevelCommands> level_commands_;
};

}  // namespace

bool is_merge_folder(const std::string& path) {
    return is_folder(path) && !has_a_map(path) && !find_in(path, "Scripts") && !level_folders(path).empty();
}

void check_merge_folder(const ScenarioOptions& options, const std::string& scenario_folder,
                        std::optional<int> only_level, Report& report) {
    const std::multimap<int, std::string> folders = level_folders(options.path);
    if (only_level && !folders.contains(*only_level)) {
        report.add(InputError({options.path}, fmt::format("it has no folder for level {}", *only_level),
                              "A level's number is the one that its folder's name starts with."),
                   std::nullopt);
    }
    MergeCheck merge(options, scenario_folder, report);
    report.attempt(std::nullopt, [&] {
        Warnings warnings;
        merge.check_level_script(warnings);
        report.add(warnings, std::nullopt);
    });
    for (const auto& [number, folder] : folders) {
        if (only_level && number != *only_level) continue;
        if (const std::string& first = folders.lower_bound(number)->second; first != folder) {
            report.add(InputError({folder},
                                  fmt::format("\"{}\" has the same number, and only one of them will be merged",
                                              file_name_of(first)),
                                  "Give each level's folder a number of its own."),
                       number);
        }
        report.run_level(number, std::bind_front(&MergeCheck::check, &merge, number, folder));
    }
}

}  // namespace talus::check
