#include "map/rewrite/Release.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"
#include "Files/Disk.h"
#include "Survey/ClosedRoutes.h"
#include "map/NearLists.h"
#include "map/Outputs.h"

namespace talus {
namespace {

void add_resource_files(const std::string& map, const std::string& output, Outputs& outputs) {
    for (const std::string_view extension : {".rsrc", ".resources"}) {
        if (is_file(map + std::string(extension)))
            outputs.add(output + std::string(extension), read_file(map + std::string(extension)));
    }
    const auto apple_double = [](const std::string& path) {
        return joined_path(folder_of(path), "._" + file_name_of(path));
    };
    if (is_file(apple_double(map))) outputs.add(apple_double(output), read_file(apple_double(map)));
}

void warn_about_older_engines(Workpiece& work, int number, Warnings& warnings) {
    // Rough ground closes thousands, and `check` tells which of them matter.
    constexpr Index most_listed = 100;
    const Level sloped = work.level(number);
    if (count_sloped_polygons(sloped) == 0) return;
    const Place place{work.scenario().map().path()};
    const Level flat = work.flat_level(number);
    warn_if_too_much_is_near(flat, place, warnings);
    const std::vector<ClosedRoute> routes = closed_routes(sloped, flat);
    for (Index i = 0; i < std::min(count_of(routes), most_listed); ++i)
        warnings.add(
            place, fmt::format("level {}: a route is closed to older engines by {}", number, describe(routes[i])));
    if (count_of(routes) > most_listed)
        warnings.add(place,
                     fmt::format("level {}: so are {} more; `talus-map check` lists the places that they cut off",
                                 number, count_of(routes) - most_listed));
}

void write_out(const Workpiece& work, const ReleaseRequest& request, Warnings& warnings) {
    const std::string& map = work.scenario().map().path();
    const std::string output = request.in_place ? map : request.output;
    const std::string side_path =
        request.in_place ? work.scenario().slopes_paths().front() : slopes_path_for(output);

    Outputs outputs(inputs_of(work.scenario(), request.scenario), request.in_place);
    outputs.add_map(output, work.map_file());
    if (!request.in_place) add_resource_files(map, output, outputs);
    // One that is there already would be applied over what is embedded, so it must be kept up to date.
    const std::optional<Bytes> side_file = work.side_file();
    if (side_file && (!request.embeds || is_file(side_path))) outputs.add(side_path, *side_file);
    outputs.write(warnings);
}

}  // namespace

void add_release_options(Subcommand& command, ReleaseRequest& request) {
    command.map_options(request.scenario, request.level);
    command.text("-o,--output", "OUT", request.output, "The map to write; its slopes file goes beside it");
    command.flag("--in-place", request.in_place, "Overwrite the map and its slopes file, and keep backups");
    command.flag("--embed", request.embeds, "Put the slopes inside the map: a last step, since editors drop them");
    command.choice("--heights", {"worst", "average"}, request.heights,
                   "A floor's highest point and a ceiling's lowest, or their means; worst");
}

void release(const ReleaseRequest& request, const Preparation& prepare, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    Workpiece work(request.scenario, warnings);
    const MapFile& map = work.scenario().map();
    const FlatHeightRule rule = request.heights == "average" ? FlatHeightRule::average : FlatHeightRule::worst_case;
    std::string report;
    for (const int number : chosen_levels(map, request.level)) {
        try {
            show_progress(fmt::format("level {}", number));
            const int added = prepare ? prepare(work, number) : 0;
            const Flattened done = flatten_level(work, number, rule);
            warn_about_older_engines(work, number, warnings);
            if (!work.records(number).differs_from(map.entry(number))) continue;
            report += fmt::format(
                "Level {}: {}{} flat heights changed, {} pieces of wall added, {} platforms' travel written out\n",
                number, prepare ? fmt::format("{} polygons added, ", added) : "", done.heights, done.wall_pieces,
                done.platforms);
        } catch (const FormatError& error) {
            throw InputError({map.path()}, fmt::format("level {}: {}", number, error.what()),
                             "Use a larger --step for stairs, or split the level in two.");
        }
    }
    show_progress("");
    if (request.embeds) work.embed_side_file();
    write_out(work, request, warnings);
    print_result(report.empty() ? "The flat heights need no change.\n" : report);
}

}  // namespace talus
