#include "Scenario/Plugins.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>

#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Xml/MmlValues.h"
#include "Platform/Disk.h"
#include "Scenario/MmlFile.h"

namespace talus {
namespace {

using namespace mml;

/// The release date of Aleph One 1.11, the version whose plugins Talus reads.
constexpr std::string_view aleph_one_date = "20250829";
constexpr int max_plugins = 1000;
constexpr std::size_t max_elements_in_plugin = 1000;
/// Limit for one plugin, since each resource keeps its own copy of its patch's checksums.
constexpr std::size_t max_elements_in_map_patches = 10'000;

/// A plugin that has been read, but that a later one may still exclude.
struct Candidate {
    Plugin plugin;
    std::string file;
    /// The exclusive features that it uses, such as a theme or a HUD script.
    std::set<std::string> claims;
    std::vector<std::string> unsupported;
    /// The audit of its Plugin.xml.
    std::unique_ptr<MmlAudit> audit;
};

bool matches_scenario(const XmlElement& root, const ScenarioIdentity& scenario, const Rules& rules) {
    bool asks = false;
    for (const XmlElement* element : root.children_named("scenario")) {
        ScenarioIdentity wanted;
        wanted.read(*element);
        if (wanted.name.empty() && wanted.id.empty()) continue;
        asks = true;
        const auto matches = [&](std::string ScenarioIdentity::*field, std::size_t length) {
            return (wanted.*field).empty() ||
                   (wanted.*field).substr(0, length) == (scenario.*field).substr(0, length) ||
                   (rules.matches_names_loosely && find_name(wanted.*field, {&(scenario.*field), 1}));
        };
        if (matches(&ScenarioIdentity::name, 31) && matches(&ScenarioIdentity::id, 23) &&
            matches(&ScenarioIdentity::version, 7))
            return true;
    }
    return !asks;
}

/// Empty if the plugin can be used.
std::string_view reason_to_leave_out(const XmlElement& root, const ScenarioIdentity& scenario, const Rules& rules) {
    bool is_enabled = true;
    read_boolean(root, "auto_enable", is_enabled);
    if (text_attribute(root, "name").empty()) return "it has no name";
    if (!is_enabled) return "it says auto_enable=\"false\"; remove that to use it";
    if (text_attribute(root, "minimum_version") > aleph_one_date) return "it is for a later Aleph One than 1.11";
    return matches_scenario(root, scenario, rules) ? "" : "it is for another scenario";
}

std::set<std::string> claims_of_solo_script(const XmlElement& root) {
    const std::set<std::string> everything{"fog", "music", "overlays"};
    std::set<std::string> claims;
    const std::vector<const XmlElement*> scripts = root.children_named("solo_lua");
    const auto accesses = scripts.empty() ? scripts : scripts.front()->children_named("write_access");
    for (const XmlElement* access : accesses) {
        const std::string written(trimmed(access->text));
        const std::string what = access->has_case_sensitive_words ? written : lower_case(written);
        if (what == "world") claims.insert(everything.begin(), everything.end());
        if (everything.contains(what)) claims.insert(what);
    }
    return accesses.empty() ? everything : claims;
}

class PluginReader {
public:
    PluginReader(const std::string& file, const Rules& rules, Warnings& warnings)
        : file_(file), rules_(rules), warnings_(warnings) {}

    Candidate read(const XmlElement& root) const {
        check_limits(root);
        // Mark as used what only describes the plugin, and `<solo_lua>`, which is reported as Lua.
        for (const char* name : {"description", "version"}) text_attribute(root, name);
        for (const XmlElement* script : root.children_named("solo_lua")) mark_used(*script);
        for (const XmlElement* element : root.children_named("scenario")) {
            ScenarioIdentity wanted;
            wanted.read(*element);
            if (wanted.name.empty() && wanted.id.empty())
                warnings_.add({file_, element->line}, "<scenario> has no name or id, so it is skipped");
        }
        Candidate found{{.name = std::string(text_attribute(root, "name")),
                         .folder = folder_of(file_),
                         .mml = files(root, "mml")},
                        file_};
        std::ranges::sort(found.plugin.mml);
        const auto claim = [&](const std::string& attribute, const std::set<std::string>& claims,
                               const char* feature) {
            if (text_attribute(root, attribute).empty() && root.children_named(attribute).empty()) return;
            found.claims.insert(claims.begin(), claims.end());
            found.unsupported.emplace_back(feature);
        };
        claim("stats_lua", {"statistics"}, "Lua");
        claim("theme_dir", {"theme"}, "themes");
        for (const XmlElement* patch : root.children_named("map_patch")) read_map_patch(*patch, found.plugin);
        if (found.claims.contains("theme")) return found;  // Aleph One takes nothing else from a theme.

        claim("hud_lua", {"display"}, "Lua");
        claim("solo_lua", claims_of_solo_script(root), "Lua");
        found.plugin.shapes_patches = files(root, "shapes_patch");
        // Talus always draws with OpenGL.
        for (const XmlElement* patch : root.children_named("shapes_patch"))
            text_attribute(*patch, "requires_opengl");
        found.plugin.sounds_patches = files(root, "sounds_patch");
        return found;
    }

private:
    void check_limits(const XmlElement& root) const {
        if (root.children.size() > max_elements_in_plugin) {
            throw LimitError({file_, root.line},
                             fmt::format("the plugin lists more than {} things", max_elements_in_plugin),
                             "Join its files into fewer, or move it out of the Plugins folder.");
        }
        std::size_t elements = 0;
        for (const XmlElement* patch : root.children_named("map_patch")) {
            elements += patch->children.size();
            if (elements <= max_elements_in_map_patches) continue;
            throw LimitError({file_, patch->line},
                             fmt::format("the plugin's map patches list more than {} checksums and resources",
                                         max_elements_in_map_patches),
                             "Split it into several, or move it out of the Plugins folder.");
        }
    }

    std::optional<std::string> file(const XmlElement& element, std::string_view attribute) const {
        const std::string_view name = text_attribute(element, attribute);
        std::optional<std::string> path = find_file_in(folder_of(file_), name, file_name_match(rules_));
        if (!path) {
            const std::optional<std::string> linked = find_in(folder_of(file_), name);
            warnings_.add(
                {file_, element.line},
                fmt::format("the plugin's folder has no \"{}\", so that is skipped{}", excerpt(name),
                            linked && is_file(*linked) ? "; a link that leaves its folder is not followed" : ""));
        }
        return path;
    }

    std::vector<std::string> files(const XmlElement& root, std::string_view kind) const {
        std::vector<std::string> paths;
        for (const XmlElement* element : root.children_named(kind)) {
            if (const auto path = file(*element, "file")) paths.push_back(*path);
        }
        return paths;
    }

    void read_map_patch(const XmlElement& patch, Plugin& plugin) const {
        std::vector<std::uint32_t> checksums;
        for (const XmlElement* element : patch.children_named("checksum")) {
            const std::optional<std::int64_t> number = parse_integer(element->text);
            if (!number) continue;
            checksums.push_back(static_cast<std::uint32_t>(*number));
            mark_used(*element);
        }
        for (const XmlElement* element : patch.children_named("resource")) {
            const std::optional<int> id = required_integer(*element, "id", -max_int16, max_int16);
            const std::optional<std::string> path = file(*element, "data");
            if (id && path)
                plugin.resources.push_back({checksums, std::string(text_attribute(*element, "type")), *id, *path});
        }
    }

    const std::string& file_;
    const Rules& rules_;
    Warnings& warnings_;
};

void add_candidates(const std::string& file, const ScenarioIdentity& scenario, const Rules& rules,
                    std::vector<Candidate>& candidates, Warnings& warnings) {
    auto audit = std::make_unique<MmlAudit>(parse_mml(file, read_file(file), rules));
    const std::vector<const XmlElement*> roots = audit->document().top.children_named("plugin");
    const std::string_view reason =
        roots.empty() ? "it has no <plugin> element" : reason_to_leave_out(*roots.front(), scenario, rules);
    if (reason.empty()) {
        candidates.push_back(PluginReader(file, rules, warnings).read(*roots.front()));
        candidates.back().audit = std::move(audit);
    } else {
        warnings.add({file}, fmt::format("this plugin is left out: {}", reason));
    }
}

bool is_plugin_file(const std::string& path) {
    const std::string name = lower_case(file_name_of(path));
    // macOS stores the metadata of `a.zip` in `._a.zip`.
    return name == "plugin.xml" || (name.ends_with(".zip") && !name.starts_with("._"));
}

std::vector<Candidate> candidates_under(const std::string& folder, const ScenarioIdentity& scenario,
                                        const Rules& rules, Warnings& warnings) {
    std::vector<Candidate> candidates;
    std::vector<std::string> paths = files_under(folder);
    int plugins = 0;
    for (std::size_t i = 0, on_disk = paths.size(); i < paths.size(); ++i) {
        const std::string path = paths[i];
        if (!is_plugin_file(path)) continue;
        const std::string name = lower_case(file_name_of(path));
        if (name == "plugin.xml" && ++plugins > max_plugins) {
            throw LimitError({folder}, fmt::format("it holds more than {} plugins", max_plugins),
                             "Move away those that are not needed.");
        }
        try {
            if (name == "plugin.xml") add_candidates(path, scenario, rules, candidates, warnings);
            if (!name.ends_with(".zip") || i >= on_disk) continue;
            for (std::string& inside : files_under(path)) paths.push_back(std::move(inside));
        } catch (const LimitError&) {
            throw;
        } catch (const InputError&) {
            warnings.add({path}, "this plugin is left out: it is damaged or cannot be read");
        }
    }
    return candidates;
}

}  // namespace

void ScenarioIdentity::read(const XmlElement& element) {
    for (const auto& [attribute, field] : {std::pair("name", &name), {"id", &id}, {"version", &version}}) {
        const std::string_view text = text_attribute(element, attribute);
        if (element.attribute(attribute) != nullptr) *field = text;
    }
}

std::vector<Plugin> find_plugins(const std::string& scenario_folder, const ScenarioIdentity& scenario,
                                 UnsupportedFeatures& unsupported, Warnings& warnings, const Rules& rules) {
    const std::optional<std::string> folder = find_in(scenario_folder, "Plugins", file_name_match(rules));
    if (!folder) return {};
    std::vector<Candidate> candidates = candidates_under(*folder, scenario, rules, warnings);
    std::ranges::stable_sort(candidates,
                             [](const Candidate& a, const Candidate& b) { return a.plugin.name < b.plugin.name; });

    std::vector<Plugin> active;
    std::set<std::string> taken;
    std::ranges::reverse(candidates);  // The last plugin by name wins a conflict.
    for (Candidate& candidate : candidates) {
        const std::set<std::string>& claims = candidate.claims;
        if (std::ranges::any_of(claims, [&](const std::string& claim) { return taken.contains(claim); })) {
            warnings.add({candidate.file},
                         "this plugin is left out: a later one has the same kind of script or theme");
            continue;
        }
        taken.insert(claims.begin(), claims.end());
        unsupported.report(candidate.file, candidate.unsupported, warnings);
        unsupported.report(*candidate.audit, warnings);
        active.insert(active.begin(), std::move(candidate.plugin));
    }
    return active;
}

std::vector<std::string> plugin_files(const std::string& scenario_folder) {
    const std::optional<std::string> folder = find_in(scenario_folder, "Plugins");
    std::vector<std::string> paths = folder ? files_under(*folder) : std::vector<std::string>{};
    std::erase_if(paths, [](const std::string& path) { return !is_plugin_file(path); });
    return paths;
}

}  // namespace talus
