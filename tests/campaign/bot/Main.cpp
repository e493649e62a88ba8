#include <fmt/core.h>

#include <algorithm>

#include "Client/ImageCodecs.h"
#include "Platform/Disk.h"
#include "Platform/SafeWrite.h"
#include "Scenario/CommandLine.h"
#include "bot/ContactSheet.h"
#include "bot/Report.h"

namespace talus::bot {
namespace {

struct Arguments {
    GameOptions options;
    std::vector<std::string> routes;
    std::string script;
    std::string sheet;
    /// Start (x) and end (y) of the contact sheet, in seconds.
    std::optional<WorldPoint> span;
    int bot_seed = 0;
    int tries = 60;
};

void describe_options(CLI::App& app, Arguments& arguments) {
    GameOptions& options = arguments.options;
    app.add_option("map", options.scenario.path, "A scenario's folder, or a map")->type_name("")->required();
    app.add_option("route", arguments.routes, "One for each level that is to be played, in order")
        ->type_name("")
        ->required();
    add_level_options(app, options.scenario, options.level);
    app.add_option("--physics", options.scenario.physics_file, "Use this physics file")->type_name("FILE");
    add_place_options(app, options.at, options.polygon);
    app.add_flag("--no-monsters", options.without_monsters, "Leave out the monsters");
    add_parsed_option(app, "--difficulty", "0..4", options.difficulty, whole_number(0, 4),
                      "From easiest to hardest; 2");
    add_parsed_option(app, "--mind", "N", arguments.bot_seed, whole_number(0, max_records),
                      "Seed the bot's own choices, for another run");
    add_parsed_option(app, "--tries", "N", arguments.tries, whole_number(1, max_records),
                      "Setbacks at one step before it gives up; 60");
    app.add_option("-o,--output", arguments.script, "Write the run as a script for talus")->type_name("FILE");
    app.add_option("--sheet", arguments.sheet, "Draw the last level's run as 30 pictures")->type_name("OUT.png");
    add_parsed_option(app, "--span", "FROM,TO", arguments.span, parse_point,
                      "The seconds that the sheet covers; all");
    app.footer(
        "Example: talus-bot build/release/share/talus tests/campaign/1-canyon.route --level 1 --sheet run.png");
}

void write_sheet(const Arguments& arguments, const GameState& game, std::span<const PlayerInput> inputs) {
    const auto tick_at = [&](double seconds) {
        return static_cast<Index>(std::clamp<double>(seconds * ticks_per_second, 0, count_of(inputs)));
    };
    const Index last = arguments.span ? tick_at(arguments.span->y) : count_of(inputs);
    const Index first = arguments.span ? std::min(tick_at(arguments.span->x), last) : 0;
    const Bytes png = encode_png(contact_sheet(game, inputs.first(last), first));
    write_files({{arguments.sheet, png}});
    print_result(fmt::format("The sheet runs from {} to {}, {:.1f} seconds apart\n", format_time(first),
                             format_time(last),
                             static_cast<double>(last - first) / ticks_per_second / pictures_on_a_sheet));
}

int run(int argc, char** argv, Warnings& warnings) {
    Arguments arguments;
    CLI::App app("Plays levels by route files, with only the keys that a script has.", "talus-bot");
    describe_options(app, arguments);
    if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

    Game game(load_game(arguments.options, warnings));
    std::string script;
    bool has_won = true;
    for (Index i = 0; i < count_of(arguments.routes) && has_won; ++i) {
        if (i > 0 && !game.follow_exit(warnings))
            throw InputError({arguments.routes[i]}, "the game has ended before this route", "Leave it out.");
        const std::vector<RouteStep> steps = read_route(arguments.routes[i]);
        const GameState start = game.state();
        const SearchResult found = find_run(game, steps, arguments.bot_seed, arguments.tries);
        print_result(report_of(found, steps));
        script += script_of(found.inputs);
        has_won = !found.final_failure;
        if (!arguments.sheet.empty() && (!has_won || i + 1 == count_of(arguments.routes)))
            write_sheet(arguments, start, found.inputs);
    }
    if (!arguments.script.empty()) write_files({{arguments.script, ByteView(script)}});
    return has_won ? exit_done : exit_bad_input;
}

}  // namespace
}  // namespace talus::bot

int main(int argc, char** argv) {
    return talus::run_program("talus-bot",
                              [&](talus::Warnings& warnings) { return talus::bot::run(argc, argv, warnings); });
}
