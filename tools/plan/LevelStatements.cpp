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

/// Bit n stands for `names[n]`. They are written with commas between them.
std::optional<unsigned> take_bits(Statement& statement, std::string_view name,
                                  std::span<const std::string_view> names) {
    const std::optional<std::string> text = statement.take_setting(name);
    if (!text) return std::nullopt;
    const std::vector<std::string_view> words = split(*text, ",");
    if (words.empty()) statement.to_choice(*text, names);
    unsigned bits = 0;
    for (const std::string_view word : words) bits |= 1U << statement.to_choice(word, names);
    return bits;
}

/// Bit n is set if `names[n]` is yes.
unsigned take_switches(Statement& statement, std::span<const std::string_view> names) {
    unsigned bits = 0;
    for (Index i = 0; i < count_of(names); ++i) bits |= statement.take_boolean(names[i]) ? 1U << i : 0;
    return bits;
}

void read_flags(Statement& statement, Level& level) {
    // All are in the order of their bits in the file, where Marathon 1's follow the others.
    constexpr auto missions =
        std::to_array<std::string_view>({"extermination", "exploration", "retrieval", "repair", "rescue"});
    constexpr auto old_missions = std::to_array<std::string_view>({"exploration", "rescue", "repair"});
    constexpr auto conditions = std::to_array<std::string_view>({"vacuum", "magnetic", "rebellion", "low-gravity"});
    constexpr auto old_rules =
        std::to_array<std::string_view>({"glue", "harm", "rebellion", "music", "terminals", "waking", "weapons"});
    constexpr auto games = std::to_array<std::string_view>(
        {"solo", "cooperative", "deathmatch", "ball", "hill", "defence", "rugby", "flag"});

    const auto take = [&](std::span<const std::string_view> names, std::string_view old_name,
                          std::span<const std::string_view> old_names) {
        const unsigned bits = take_switches(statement, names);
        return static_cast<std::uint16_t>(bits | take_bits(statement, old_name, old_names).value_or(0)
                                                     << names.size());
    };
    level.mission = take(missions, "marathon-1-missions", old_missions);
    level.environment = take(conditions, "marathon-1-rules", old_rules);
    level.game_types = take_bits(statement, "games", games).value_or(level.game_types);
}

/// Whether the setting is `yes_word` rather than `no_word`.
void read_either(Statement& statement, std::string_view name, std::string_view no_word, std::string_view yes_word,
                 std::optional<bool>& value) {
    if (const auto text = statement.take_setting(name))
        value = statement.to_choice(*text, std::array{no_word, yes_word}) == 1;
}

}  // namespace

void read_version(Statement& statement) {
    const std::optional<std::int64_t> version = parse_integer(statement.take_value("the version, 1"));
    if (version > plan_version)
        statement.refuse("the plan is of a newer version than this Talus reads", "Get a newer Talus.");
    if (version != plan_version) statement.refuse("that is not a version of the plan language", "Write `plan 1`.");
}

ShapeId read_level(Statement& statement, Level& level) {
    constexpr auto skies = std::to_array<std::string_view>({"day", "dusk", "moon", "space", "sea", "dawn"});
    // The last two are second frames, in the collections of the moon and of dusk.
    constexpr std::array landscapes{0, 1, 2, 3, 2, 1};
    constexpr std::array<std::string_view, texture_set_count> sets{"0", "1", "2", "3", "4"};
    level.name = trimmed(statement.take_value("its name, in quotes"));
    const std::string stored = to_mac_roman(level.name);
    if (count_of(stored) >= map_format::level_name_size || from_mac_roman(stored) != level.name) {
        statement.refuse("a map cannot hold this name",
                         "Use up to 65 characters of Mac Roman, which covers western European languages.");
    }
    const int sky = statement.to_choice(statement.take_setting("sky").value_or("day"), skies);
    level.landscape = landscapes[sky];
    level.texture_set = statement.to_choice(statement.take_setting("texture-set").value_or("0"), sets);
    read_flags(statement, level);
    return ShapeId::of(first_landscape_collection + level.landscape, sky / landscape_count);
}

void read_physics(Statement& statement, SlopeSettingChanges& rules) {
    if (const auto friction = statement.take_number("friction", 0, 1000)) rules.friction = friction;
    if (const auto text = statement.take_setting("gravity")) rules.gravity = statement.to_boolean(*text);
    read_either(statement, "run-distance", "map", "surface", rules.runs_along_surface);
    read_either(statement, "projectiles", "fast", "exact", rules.exact_projectiles);
    read_either(statement, "pathing", "worst-case", "exact", rules.exact_pathing);
}

FogPlan read_fog(Statement& statement) {
    const std::string colour = lower_case(statement.take_value("a colour, such as b8cce4"));
    if (colour.size() != 6 || colour.find_first_not_of("0123456789abcdef") != std::string::npos) {
        statement.refuse(fmt::format("\"{}\" is not a colour", excerpt(colour)),
                         "Write red, green and blue in hexadecimal with no #, such as b8cce4.");
    }
    return {static_cast<unsigned>(std::stoul(colour, nullptr, 16)),
            statement.to_number(statement.take_value("its depth in WU, such as 40"), 0.125, 1000),
            statement.take_number("sky", 0, 1).value_or(0), statement.take_boolean("under-liquid")};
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

void read_acceptance(Statement& statement, Plan& plan) {
    const std::string kind = lower_case(statement.take_value("a kind of finding, such as pinch"));
    // It goes into a comment, which cannot hold two hyphens together.
    if (kind.empty() || kind.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos ||
        kind.find("--") != std::string::npos) {
        statement.refuse(fmt::format("\"{}\" is not a kind of finding", excerpt(kind)),
                         "Write it as `talus-map check` does, such as closed-route.");
    }
    if (!statement.has_values()) plan.acceptances.push_back({kind});
    while (statement.has_values()) plan.acceptances.push_back({kind, take_point(statement)});
}

}  // namespace talus::plan
