#include "Scenario/UnsupportedFeatures.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "Core/Text.h"
#include "MML/Settings/SettingsReader.h"
#include "MML/Settings/SoundSettings.h"
#include "MML/Settings/TerminalTheme.h"
#include "MML/Settings/ViewSettings.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Xml/MmlValues.h"
#include "Scenario/LevelScript.h"
#include "Scenario/Plugins.h"

namespace talus {
namespace {

constexpr std::string_view unsupported_heading = "not supported, so skipped here and in any other file: ";
/// Limit on the items in one message, and on the attributes or values of one item.
constexpr std::size_t max_listed = 40;

/// Describes some unsupported MML in words. The readers, not this table, decide what is unsupported.
struct Feature {
    std::string_view element;
    /// A substring of the names of the feature's attributes; empty for the whole element.
    std::string_view attribute;
    std::string_view words;
};

constexpr auto features = std::to_array<Feature>({
    {"console", "", "the console"},
    {"end", "", "scripts for the end of the game"},
    {"font", "", "fonts"},
    {"fov", "tunnel", "zoom"},
    {"liquid", "submerged", "the choice of tint under a liquid"},
    {"load_screen", "", "loading screens"},
    {"logging", "", "log settings"},
    {"lua", "", "Lua"},
    {"mara_prefs", "", "Aleph One's preferences"},
    {"model", "", "3D models"},
    {"movie", "", "movies"},
    {"player", "visual_", "the reach of guided missiles"},
    {"player_name", "", "network names"},
    {"rect", "", "HUD and menu layout"},
    {"restore", "", "scripts for leaving the map"},
    {"shader", "", "shaders"},
    {"software", "", "software renderer settings"},
    {"stringset", "index", "the wording of menus and messages"},
    {"texture", "_image", "replacement textures"},
    {"texture", "opac_", "the opacity of walls and sprites"},
});

std::string_view words_for(const UnreadMml& unread) {
    const auto feature = std::ranges::find_if(features, [&](const Feature& one) {
        return one.element == unread.element && one.attribute.empty() == unread.attribute.empty() &&
               unread.attribute.find(one.attribute) != std::string::npos;
    });
    return feature != features.end() ? feature->words : "";
}

std::string listed(std::span<const std::string> items, std::string_view separator) {
    const std::span shown = items.first(std::min(items.size(), max_listed));
    return fmt::format(
        "{}{}", fmt::join(shown, separator),
        shown.size() < items.size() ? fmt::format("{}and {} more", separator, items.size() - shown.size()) : "");
}

/// Formats unread parts as `<landscape projection>`, `<stringset index="128 131">` or `<font> in <view>`.
std::string tag_for(const UnreadMml& first, const std::vector<std::string>& parts) {
    const std::string element = excerpt(first.element);
    const bool is_section = first.parent == "marathon" || first.parent == "marathon_levels";
    const std::string place = is_section             ? ""
                              : first.parent.empty() ? " as the root"
                                                     : fmt::format(" in <{}>", first.parent);
    if (!first.value.empty())
        return fmt::format("<{} {}=\"{}\">{}", element, first.attribute, listed(parts, " "), place);
    return first.attribute.empty() ? fmt::format("<{}>{}", element, place)
                                   : fmt::format("<{} {}>", element, listed(parts, " "));
}

/// Only media surfaces are drawn with the opacity that MML gives a texture.
void mark_unused_opacity(const XmlDocument& document, const ScenarioSettings& settings) {
    for (const XmlElement* section : document.sections("opengl")) {
        for (const XmlElement* texture : section->children_named("texture")) {
            const std::optional<int> collection = mml::integer_attribute(*texture, "coll", 0, collection_count - 1);
            const std::optional<int> bitmap = mml::integer_attribute(*texture, "bitmap", 0, mml::max_int16);
            const auto is_its_texture = [&](const MediaType& media) {
                return collection == media.texture.collection() && bitmap == media.texture.number();
            };
            if (std::ranges::any_of(settings.medias, is_its_texture)) continue;
            for (const char* name : {"opac_type", "opac_scale", "opac_shift"})
                mml::mark_unsupported(*texture, name);
        }
    }
}

void warn_of_late_sections(const XmlDocument& document, MmlOrigin origin, Warnings& warnings) {
    if (origin == MmlOrigin::scenario) return;
    for (const XmlElement* section : document.sections("scenario")) {
        warnings.add({document.file, section->line},
                     fmt::format("<scenario> is skipped in a {}'s MML; put it in the scenario's MML folder",
                                 origin == MmlOrigin::plugin ? "plugin" : "level"));
    }
    for (const XmlElement* section : document.sections("stringset")) {
        if (origin != MmlOrigin::level || !mml::has_index(*section, file_names_string_set)) continue;
        warnings.add({document.file, section->line},
                     R"(the file names in <stringset index="129"> are skipped in a level's MML; put them in )"
                     "the scenario's MML folder");
    }
}

/// Every MML reader must be called here, or what it reads will be reported as unsupported.
void run_readers(const XmlDocument& document) {
    ScenarioSettings settings = standard_settings(false);
    const std::span documents(&document, 1);
    apply_mml(document, settings);
    sound_settings(false, documents);
    read_view_settings(documents);
    read_terminal_theme(documents, false);  // Also reads the overhead map's style.
    default_music(document);
    ScenarioIdentity identity;
    for (const XmlElement* section : document.sections("scenario")) identity.read(*section);
    // Slopes are checked against their own schema.
    for (const XmlElement* slopes : slopes_elements(document)) mml::mark_used(*slopes);
}

}  // namespace

void UnsupportedFeatures::report(const std::string& file, const std::vector<std::string>& names,
                                 Warnings& warnings) {
    std::vector<std::string> list;
    std::ranges::copy_if(names, std::back_inserter(list),
                         [&](const std::string& name) { return reported_.insert(name).second; });
    if (!list.empty()) warnings.add({file}, std::string(unsupported_heading) + listed(list, "; "));
}

void UnsupportedFeatures::report(const MmlAudit& audit, Warnings& warnings) {
    struct Group {
        UnreadMml first;
        /// The unread attributes, or their values.
        std::vector<std::string> parts;
    };
    std::vector<Group> groups;
    std::map<std::string, std::size_t> group_numbers;
    for (const UnreadMml& unread : audit.finish(warnings)) {
        const std::string kind =
            fmt::format("{} {} {} {} {}", unread.parent, unread.element, unread.attribute.empty(),
                        unread.value.empty() ? "" : unread.attribute, words_for(unread));
        const std::string part = excerpt(unread.value.empty() ? unread.attribute : unread.value);
        if (!reported_.insert(fmt::format("{} {}", kind, part)).second) continue;
        const auto [known, is_new] = group_numbers.try_emplace(kind, groups.size());
        if (is_new) groups.push_back({unread});
        groups[known->second].parts.push_back(part);
    }
    std::vector<std::string> names;
    for (const auto& [first, parts] : groups) {
        const std::string_view words = words_for(first);
        if (words == "Lua") {
            names.emplace_back(words);  // Plugins and levels also have Lua, with no element to name.
        } else {
            names.push_back(words.empty() ? tag_for(first, parts)
                                          : fmt::format("{} ({})", words, tag_for(first, parts)));
        }
    }
    report(audit.document().file, names, warnings);
}

void UnsupportedFeatures::check_mml(const XmlDocument& document, const ScenarioSettings& settings,
                                    Warnings& warnings, MmlOrigin origin) {
    warn_of_late_sections(document, origin, warnings);
    const MmlAudit audit(document);
    run_readers(audit.document());
    mark_unused_opacity(audit.document(), settings);
    report(audit, warnings);
}

void UnsupportedFeatures::check_level_script(const XmlDocument& script, Warnings& warnings) {
    const MmlAudit audit(script);
    default_commands(audit.document());
    commands_by_level(audit.document());
    end_screens_of(audit.document());
    report(audit, warnings);
}

}  // namespace talus
