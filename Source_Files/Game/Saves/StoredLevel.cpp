#include "Game/Saves/StoredLevel.h"

#include <algorithm>

#include "Files/Physics/PhysicsReader.h"
#include "Files/Physics/PhysicsRecords.h"
#include "Files/Physics/StandardPhysics.h"
#include "Files/Shapes/ShapesReader.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Game/Saves/Json.h"
#include "MML/Slopes/SlopesReader.h"
#include "MML/Slopes/SlopesWriter.h"

namespace talus {
namespace {

std::string folder_for(const std::string& prefix, int number) {
    return fmt::format("{}levels/{}/", prefix, number);
}

Json names_of(const Rules& rules) {
    Json names = Json::array();
    for (const NamedRule& rule : named_rules) {
        if (rules.*rule.is_on) names.push_back(rule.name);
    }
    return names;
}

Rules rules_named(const Json& names, const std::string& file) {
    Rules rules = first_release_rules;
    for (const Json& stored : names) {
        const auto& name = stored.get_ref<const std::string&>();
        const auto* const rule = std::ranges::find(named_rules, name, &NamedRule::name);
        if (rule == named_rules.end()) {
            throw InputError(
                {file}, fmt::format("it was played with the rule \"{}\", which this Talus lacks", excerpt(name)),
                "Get a newer Talus.");
        }
        rules.*rule->is_on = true;
    }
    return rules;
}

Json json_of(const std::vector<Terminal>& terminals) {
    Json all = Json::array();
    for (const Terminal& terminal : terminals) {
        Json pages = Json::array();
        for (const TerminalPage& page : terminal.pages) {
            Json runs = Json::array();
            for (const auto& [text, style] : page.text) {
                runs.push_back({{"text", text},
                                {"bold", style.bold},
                                {"italic", style.italic},
                                {"underlined", style.underlined},
                                {"colour", style.colour}});
            }
            pages.push_back({{"kind", page.kind},
                             {"parameter", page.parameter},
                             {"picture_place", page.picture_alignment},
                             {"runs", std::move(runs)}});
        }
        all.push_back({{"is_marathon_1", terminal.is_marathon_1}, {"pages", std::move(pages)}});
    }
    return all;
}

TerminalPage page_in(const Json& stored) {
    TerminalPage page{static_cast<PageKind>(integer_in<std::int16_t>(stored.at("kind"))),
                      integer_in<int>(stored.at("parameter")),
                      static_cast<PictureAlignment>(
                          integer_in(stored.at("picture_place"), 0, static_cast<int>(PictureAlignment::centre)))};
    for (const Json& run : stored.at("runs")) {
        const auto colour = static_cast<std::uint8_t>(integer_in(run.at("colour"), 0, terminal_colour_count - 1));
        page.text.push_back({run.at("text"), {run.at("bold"), run.at("italic"), run.at("underlined"), colour}});
        if (page.text.back().text.empty()) throw FormatError("a terminal has an empty run of text");
    }
    return page;
}

std::vector<Terminal> terminals_in(const Json& stored) {
    std::vector<Terminal> terminals;
    for (const Json& one : stored) {
        Terminal& terminal = terminals.emplace_back();
        terminal.is_marathon_1 = one.at("is_marathon_1");
        for (const Json& page : one.at("pages")) terminal.pages.push_back(page_in(page));
    }
    return terminals;
}

/// The Marathon 1 values that a Marathon 2 physics file cannot hold.
Json marathon_1_fields_of(const Physics& physics) {
    Json noise_ranges = Json::array();
    for (const WeaponType& weapon : physics.weapons) {
        for (const WeaponTrigger& trigger : weapon.triggers) noise_ranges.push_back(trigger.noise_range);
    }
    return {{"is_marathon_1", physics.is_marathon_1}, {"noise_ranges", std::move(noise_ranges)}};
}

Physics embedded_physics(ByteView file, const Json& marathon_1_fields) {
    Physics physics = parse_physics(file);
    physics.is_marathon_1 = marathon_1_fields.at("is_marathon_1");
    std::size_t next = 0;
    for (WeaponType& weapon : physics.weapons) {
        for (WeaponTrigger& trigger : weapon.triggers)
            trigger.noise_range = integer_in<std::int16_t>(marathon_1_fields.at("noise_ranges").at(next++));
    }
    // Talus writes complete tables, but a foreign file may not have them, and the simulation needs them.
    return fill_from_standard_physics(std::move(physics));
}

/// Writes one `<marathon>` root per `<slopes>` element. They cannot be merged, as platforms are set up after each.
std::string slopes_text_of(const LevelData& data) {
    std::string text;
    for (const Slopes& slopes : data.slopes) text += write_slopes(slopes);
    return text;
}

Json description_of(const LevelData& data) {
    return {{"rules", names_of(data.rules)},
            {"checksum", data.checksum},
            {"physics", marathon_1_fields_of(data.physics)},
            {"settings", settings_to_json(data.settings)},
            {"terminals", json_of(data.level.terminals)}};
}

}  // namespace

Bytes encode_timing(const Sequences& sequences) {
    Collections collections;
    for (int number = 0; number < collection_count; ++number) {
        Collection& collection = collections[number].emplace();
        collection.sequences = sequences[number];
        for (Sequence& sequence : collection.sequences) sequence.name.clear();
    }
    return encode_shapes(collections);
}

void write_level(const LevelData& data, ZipMembers& members, const std::string& prefix) {
    const std::string folder = folder_for(prefix, data.number);
    members.emplace_back(folder + "level.json", encode_json(description_of(data)));
    members.emplace_back(folder + "Map.sceA", data.map);
    if (!data.slopes.empty()) members.emplace_back(folder + "Slopes.mml", ByteView(slopes_text_of(data)).copy());
    members.emplace_back(folder + "Physics.phyA", encode_physics("", data.physics));
    members.emplace_back(folder + "Timing.shpA", encode_timing(data.sequences));
}

Bytes read_level_map(const Archive& archive, int number, const std::string& prefix) {
    return archive.read(folder_for(prefix, number) + "Map.sceA");
}

LevelData read_level(const Archive& archive, int number, const std::string& prefix) {
    const std::string folder = folder_for(prefix, number);
    const auto place = [&](std::string_view name) {
        return fmt::format("{} ({}{})", archive.path(), folder, name);
    };
    const Json description = archive.read_json(folder + "level.json");
    LevelData data{.number = number,
                   .rules = rules_named(description.at("rules"), archive.path()),
                   .checksum = integer_in<std::uint32_t>(description.at("checksum")),
                   .map = read_level_map(archive, number, prefix)};
    const MapFile map(place("Map.sceA"), data.map);
    data.level = map.level(number);
    data.level.terminals = terminals_in(description.at("terminals"));
    if (archive.has(folder + "Slopes.mml")) {
        Warnings ignored_warnings;
        std::vector<SourcedSlopes> slopes;
        for (Slopes& one :
             read_slopes(parse_xml(place("Slopes.mml"), archive.read(folder + "Slopes.mml")), ignored_warnings))
            slopes.push_back({std::move(one), SlopesSource::embedded});
        if (slopes.size() > max_slopes_elements) throw FormatError("it has too many <slopes> elements");
        add_slopes(std::move(slopes), map, data, ignored_warnings);
    }
    data.physics = embedded_physics(archive.read(folder + "Physics.phyA"), description.at("physics"));

    data.settings = standard_settings(map.is_marathon_1());
    restore_settings(data.settings, description.at("settings"));

    const ShapesFile timing(place("Timing.shpA"), {archive.read(folder + "Timing.shpA")});
    for (int collection = 0; collection < collection_count; ++collection)
        data.sequences[collection] = timing.sequences(collection);
    return data;
}

LevelData with_display_settings(const Scenario* scenario, LevelData data, Warnings& warnings) {
    if (scenario == nullptr || !scenario->map().has_level(data.number)) return data;
    const Json stored = settings_to_json(data.settings);
    data.settings = scenario->settings(data.number, warnings);
    restore_settings(data.settings, stored);
    return data;
}

bool simulate_alike(const LevelData& a, const LevelData& b) {
    return a.checksum == b.checksum && checksum_of_slopes(a.level) == checksum_of_slopes(b.level) &&
           encode_physics("", a.physics) == encode_physics("", b.physics) &&
           encode_timing(a.sequences) == encode_timing(b.sequences) &&
           settings_to_json(a.settings) == settings_to_json(b.settings);
}

}  // namespace talus
