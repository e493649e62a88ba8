#include "map/Subcommand.h"

#include <fmt/format.h>
#include <algorithm>
#include <cassert>
#include "Platform/Disk.h"
#include "Platform/Rollback.h"
#include "Scenario/CommandLine.h"

namespace talus {

Subcommand& Subcommand::text(const std::string& name, const std::string& form, std::string& value,
                             const std::string& help) {
    app_->add_option(name, value, help)->type_name(form);
    if (!name.starts_with('-')) positional_paths_.push_back(&value);
    return *this;
}

Subcommand& Subcommand::texts(const std::string& name, const std::string& form, std::vector<std::string>& values,
                              const std::string& help) {
    app_->add_option(name, values, help)->type_name(form)->allow_extra_args(!name.starts_with('-'));
    return *this;
}

Subcommand& Subcommand::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
    return *this;
}

Subcommand& Subcommand::integer(const std::string& name, int least, int most, int& value, const std::string& help) {
    return parsed(name, fmt::format("{}..{}", least, most), value, whole_number(least, most), help);
}

Subcommand& Subcommand::number(const std::string& name, double least, double most, double& value,
                               const std::string& help) {
    const auto parse = [least, most](std::string_view written) {
        const std::optional<double> found = parse_number(written);
        return found && *found >= least && *found <= most ? found : std::nullopt;
    };
    return parsed(name, fmt::format("{}..{}", least, most), value, parse, help);
}

Subcommand& Subcommand::choice(const std::string& name, const std::vector<std::string>& words, std::string& value,
                               const std::string& help) {
    const auto parse = [words](const std::string& written) {
        return std::ranges::find(words, written) == words.end() ? std::nullopt : std::optional(written);
    };
    return parsed(name, fmt::to_string(fmt::join(words, "|")), value, parse, help);
}

Subcommand& Subcommand::option(const std::string& name, const std::string& form, const std::string& help,
                               const std::function<bool(const std::string&)>& store) {
    const auto refuse_unless_stored = [=](const std::string& text) {
        if (!store(text)) throw CLI::ValidationError(name, "expected " + form + ", not \"" + excerpt(text) + '"');
    };
    app_->add_option_function<std::string>(name, refuse_unless_stored, help)->type_name(form);
    return *this;
}

Subcommand& Subcommand::required() {
    app_->get_options().back()->required();
    return *this;
}

Subcommand& Subcommand::level_options(ScenarioOptions& scenario, std::optional<int>& level) {
    add_level_options(*app_, scenario, level);
    return *this;
}

Subcommand& Subcommand::map_options(ScenarioOptions& scenario, std::optional<int>& level) {
    return text("map", "", scenario.path, "A map, or a scenario's folder")
        .required()
        .level_options(scenario, level);
}

Subcommand& Subcommand::polygon_option(std::optional<Index>& polygon) {
    add_polygon_option(*app_, polygon);
    return *this;
}

Subcommand& Subcommand::footer(const std::string& text) {
    app_->footer(text);
    return *this;
}

int Subcommand::run(Warnings& warnings) const {
    assert(body_);
    for (const std::string* path : positional_paths_)
        roll_back_interrupted_write(is_folder(*path) ? *path : slopes_path_for(*path), warnings);
    return body_(warnings);
}

int run_command(std::span<const SubcommandEntry> entries, int argc, const char* const* argv, Warnings& warnings) {
    CLI::App app("Builds, slopes, checks and releases Marathon maps.", "talus-map");
    app.require_subcommand(1);
    std::vector<Subcommand> commands;
    commands.reserve(entries.size());
    std::vector<std::string_view> names;
    for (const SubcommandEntry& entry : entries) {
        entry.define(commands.emplace_back(*app.add_subcommand(entry.name, entry.summary)));
        names.emplace_back(entry.name);
    }
    app.footer("Each command has a --help of its own, with examples.");
    if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
        app.exit(CLI::ValidationError(fmt::format("There is no command \"{}\"; did you mean {}?", excerpt(argv[1]),
                                                  closest_name(argv[1], names))));
        return exit_bad_usage;
    }

    // CLI11 takes "-.5" for an option, and "-0.5" for a number.
    std::vector<std::string> words(argv, argv + argc);
    std::vector<const char*> pointers;
    pointers.reserve(words.size());
    for (std::string& word : words)
        pointers.push_back((word.starts_with("-.") ? word.insert(1, "0") : word).c_str());
    if (const std::optional<int> status = parse_command_line(app, argc, pointers.data())) return *status;
    std::size_t chosen = 0;
    while (!app.got_subcommand(entries[chosen].name)) ++chosen;
    try {
        return commands[chosen].run(warnings);
    } catch (const UsageError& error) {
        app.exit(CLI::ValidationError(error.what()));
        return exit_bad_usage;
    }
}

int chosen_level(const Scenario& scenario, std::optional<int> level) {
    return level.value_or(scenario.map().level_numbers().front());
}

std::optional<WorldVertex> parse_vertex(std::string_view text) {
    const std::optional<std::vector<double>> numbers = parse_numbers(text, 3);
    return numbers ? std::optional(WorldVertex{(*numbers)[0], (*numbers)[1], (*numbers)[2]}) : std::nullopt;
}

}  // namespace talus
