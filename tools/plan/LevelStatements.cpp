#include "plan/LevelStatements.h"

#include <fmt/core.h>

#include <array>
#include <cstdint>

#include "Core/Text.h"
#include "Files/Map/MapFormat.h"
#include "Platform/Encoding.h"
#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

/// Reads a comma-separated setting as a bit mask, in which bit n stands for `names[n]`.
std::optional<unsigned> take_bits(Statement& line, std::string_view name, Statement::Choices names) {
    const auto text = line.take_setting(name);
    if (!text) return std::nullopt;
    const std::vector<std::string_view> words = split(*text, ",");
    if (words.empty()) line.to_choice(*text, names);
    unsigned bits = 0;
    for (const std::string_view word : words) bits |= 1U << line.to_choice(word, names);
    return bits;
}

/// Reads yes-or-no settings as a bit mask, in which bit n stands for `names[n]`.
unsigned take_switches(Statement& line, Statement::Choices names) {
    unsigned bits = 0;
    for (Index i = 0; i < count_of(names); ++i) bits |= line.take_boolean(names[i]) ? 1U << i : 0;
    return bits;
}

void read_flags(Statement& line, Level& level) {
    // Each list is in the order of its bits in the map file, where Marathon 1's bits follow the others.
    constexpr std::string_view missions[] = {"extermination", "exploration", "retrieval", "repair", "rescue"};
    constexpr std::string_view old_missions[] = {"exploration", "rescue", "repair"};
    constexpr std::string_view conditions[] = {"vacuum", "magnetic", "rebellion", "low-gravity"};
    constexpr std::string_view old_rules[] = {"glue",      "harm",   "rebellion", "music",
                                              "terminals", "waking", "weapons"};
    constexpr std::string_view games[] = {"solo", "cooperative", "deathmatch", "ball",
                                          "hill", "defence",     "rugby",      "flag"};

    const auto take = [&](Statement::Choices names, std::string_view old_name, Statement::Choices old_names) {
        const unsigned bits = take_switches(line, names);
        return static_cast<std::uint16_t>(bits | take_bits(line, old_name, old_names).value_or(0) << names.size());
    };
    level.mission = take(missions, "marathon-1-missions", old_missions);
    level.environment = take(conditions, "marathon-1-rules", old_rules);
    level.game_types = take_bits(line, "games", games).value_or(level.game_types);
}

/// Reads a two-way setting into `value`, which is true for `yes_word`.
void read_either(Statement& line, std::string_view name, std::string_view no_word, std::string_view yes_word,
                 std::optional<bool>& value) {
    if (const auto text = line.take_setting(name))
        value = line.to_choice(*text, std::array{no_word, yes_word}) == 1;
}

}  // namespace

void read_version(Statement& line) {
    const std::optional<std::int64_t> version = parse_integer(line.next_value("the version, 1"));
    if (version > plan_version)
        line.fail("the plan is of a newer version than this Talus reads", "Get a newer Talus.");
    if (version != plan_version) line.fail("that is not a version of the plan language", "Write `plan 1`.");
}

ShapeId read_level(Statement& line, Level& level) {
    constexpr std::string_view skies[] = {"day", "dusk", "moon", "space", "sea", "dawn"};
    // `sea` and `dawn` are second frames in the collections of `moon` and `dusk`.
    constexpr std::array landscapes{0, 1, 2, 3, 2, 1};
    constexpr std::array<std::string_view, texture_set_count> sets{"0", "1", "2", "3", "4"};
    level.name = trimmed(line.next_value("its name, in quotes"));
    const std::string stored = to_mac_roman(level.name);
    if (count_of(stored) >= map_format::level_name_size || from_mac_roman(stored) != level.name) {
        line.fail("a map cannot hold this name",
                  "Use up to 65 characters of Mac Roman, which covers western European languages.");
    }
    const int sky = line.take_choice("sky", skies, "day");
    level.landscape = landscapes[sky];
    level.texture_set = line.take_choice("texture-set", sets, "0");
    read_flags(line, level);
    return ShapeId::of(first_landscape_collection + level.landscape, sky / landscape_count);
}

void read_physics(Statement& line, SlopeSettingChanges& rules) {
    if (const auto friction = line.take_number("friction", 0, 1000)) rules.friction = friction;
    if (const auto text = line.take_setting("gravity")) rules.gravity = line.to_boolean(*text);
    read_either(line, "run-distance", "map", "surface", rules.runs_along_surface);
    read_either(line, "projectiles", "fast", "exact", rules.exact_projectiles);
    read_either(line, "pathing", "worst-case", "exact", rules.exact_pathing);
}

FogPlan read_fog(Statement& line) {
    const std::string colour = lower_case(line.next_value("a colour, such as b8cce4"));
    const std::optional<int> packed = parse_hex_colour(colour);
    if (!packed) {
        line.fail(fmt::format("\"{}\" is not a colour", excerpt(colour)),
                  "Write red, green and blue in hexadecimal with no #, such as b8cce4.");
    }
    return {static_cast<unsigned>(*packed), line.next_number("its depth in WU, such as 40", 0.125, 1000),
            line.take_number("sky", 0, 1, 0), line.take_boolean("under-liquid")};
}

std::string fog_to_mml(const FogPlan& fog) {
    const auto channel = [&](int shift) { return (fog.colour >> shift & 255) / 255.0; };
    return fmt::format(
        "<marathon><opengl>\n"
        "  <fog type=\"{}\" on=\"true\" depth=\"{}\" mode=\"1\" landscapes=\"{}\" landscape_mix=\"{}\">\n"
        "    <color red=\"{:.4f}\" green=\"{:.4f}\" blue=\"{:.4f}\"/>\n"
        "  </fog>\n"
        "</opengl></marathon>\n",
        fog.is_under_media ? 1 : 0, fog.depth, fog.over_sky > 0, fog.over_sky, channel(16), channel(8), channel(0));
}

void read_acceptance(Statement& line, Plan& plan) {
    const std::string kind = lower_case(line.next_value("a kind of finding, such as pinch"));
    // The kind is written into an XML comment, which cannot hold "--".
    if (kind.empty() || kind.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos ||
        kind.find("--") != std::string::npos) {
        line.fail(fmt::format("\"{}\" is not a kind of finding", excerpt(kind)),
                  "Write it as `talus-map check` does, such as closed-route.");
    }
    if (!line.has_values()) plan.acceptances.push_back({kind});
    while (line.has_values()) plan.acceptances.push_back({kind, take_point(line)});
}

}  // namespace talus::plan
