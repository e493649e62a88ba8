// Options that `talus` and `talus-map` share. CLI11 is slow to compile: include this in one file of a program.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "Core/Program.h"
#include "Core/Text.h"
#include "Scenario/Scenario.h"

namespace talus {

/// Adds an option whose text `parse` converts into `value`. An empty result is a usage error.
template <typename Value, typename Parse>
CLI::Option* add_parsed_option(CLI::App& app, const std::string& name, const std::string& form, Value& value,
                               Parse parse, const std::string& help) {
    const auto store = [&value, parse, name, form](const std::string& text) {
        const auto parsed = parse(text);
        if (!parsed) throw CLI::ValidationError(name, "expected " + form + ", not \"" + excerpt(text) + '"');
        const auto& result = *parsed;  // `value` may or may not be optional.
        value = result;
    };
    return app.add_option_function<std::string>(name, store, help)->type_name(form);
}

/// Returns a parser for decimal integers from `least` to `most`.
inline auto whole_number(int least, int most) {
    return [least, most](std::string_view text) {
        const std::optional<std::int64_t> number = parse_integer(text);
        return number && *number >= least && *number <= most ? std::optional(static_cast<int>(*number))
                                                             : std::nullopt;
    };
}

inline void add_level_options(CLI::App& app, ScenarioOptions& options, std::optional<int>& level) {
    add_parsed_option(app, "--level", "N", level, whole_number(0, max_records), "The level, counted from 0");
    app.add_option("--slopes", options.slopes_files, "Add a slopes file")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_flag("--no-slopes", options.without_slopes, "Take the map as an older engine would");
}

inline void add_polygon_option(CLI::App& app, std::optional<Index>& polygon) {
    add_parsed_option(app, "--polygon", "P", polygon, whole_number(0, max_records),
                      "The polygon, where several overlap");
}

/// Adds `--at` and `--polygon`, and returns `--at`.
inline CLI::Option* add_place_options(CLI::App& app, std::optional<WorldPoint>& at, std::optional<Index>& polygon) {
    CLI::Option* const option = add_parsed_option(app, "--at", "X,Y", at, parse_point, "A place, in world units");
    add_polygon_option(app, polygon);
    return option;
}

/// Empty if the program should continue. Otherwise returns its exit status, after printing help or a usage error.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
    app.set_version_flag("--version", app.get_name() + " " TALUS_VERSION);
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_done : exit_bad_usage;
    }
}

}  // namespace talus
