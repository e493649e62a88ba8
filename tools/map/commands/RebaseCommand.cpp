#include <fmt/core.h>
#include <algorithm>
#include <map>
#include "MapEditing/Rebase/FileRebaser.h"
#include "MapEditing/Rebase/RebaseNotes.h"
#include "MapEditing/SlopesText/SideFile.h"
#include "MapEditing/SlopesText/SplitByLevel.h"
#include "Platform/Disk.h"
#include "map/Commands.h"
#include "map/OutputFiles.h"
#include "map/Workload.h"

namespace talus {
namespace {

struct Request {
    ScenarioOptions old_map;
    std::optional<int> level;
    std::string new_map;
    std::string output;
    bool in_place = false;
};

/// Those of the old map's levels whose slopes an earlier run has rewritten, each with its number in the new map.
std::map<int, int> carried_already(const Scenario& old_scenario, const std::vector<int>& numbers,
                                   const MapFile& new_map) {
    std::map<int, int> done;
    for (const std::string& path : old_scenario.slopes_paths()) {
        for (const auto& [from, to] :
             is_file(path) ? rebase_notes_in(read_file(path)) : std::vector<RebaseNote>{}) {
            if (done.contains(from.number) || !std::ranges::binary_search(numbers, from.number) ||
                version_of(from.number, old_scenario.map().level(from.number)) != from)
                continue;
            if (!std::ranges::binary_search(new_map.level_numbers(), to.number) ||
                version_of(to.number, new_map.level(to.number)) != to) {
                throw InputError({path},
                                 fmt::format("the slopes of level {} have been carried over from {} already, to "
                                             "another version of the map",
                                             from.number, old_scenario.map().path()),
                                 "Name that version as the old map, or give --slopes the backup of this file.");
            }
            done[from.number] = to.number;
        }
    }
    return done;
}

/// Whether a file that `joined_slopes` made ends with these texts.
bool ends_with_slopes(ByteView file, const std::vector<Bytes>& texts) {
    const Bytes joined = joined_slopes(texts);
    const std::string_view text = ByteView(joined).chars();
    return file.chars().ends_with(text.substr(text.find('\n') + 1));
}

bool holds_own_slopes(const ScenarioOptions& choice) {
    Warnings given_later;
    const Scenario scenario(choice, given_later);
    const std::vector<int>& numbers = scenario.map().level_numbers();
    return std::any_of(numbers.begin(), numbers.end(), [&](int number) {
        const std::vector<EmbeddedScript> scripts = scenario.map().embedded_mml(number);
        return std::any_of(scripts.begin(), scripts.end(),
                           [](const EmbeddedScript& script) { return holds_slopes(script.source); });
    });
}

/// Warns if it does not.
bool fits(const std::string& path, ByteView side_file, const MapFile& map, const std::vector<int>& numbers,
          Warnings& warnings) {
    try {
        ParsedSlopes parsed(side_file, SlopesSource::side_file, map);
        for (const int number : numbers) {
            Level level = map.level(number);
            parsed.apply(number, level);
        }
        return true;
    } catch (const InputError&) {
        warnings.add({path},
                     "it does not fit the new map, so the slopes of its other levels are only in the backup");
        return false;
    }
}

/// Adds the side file to `texts`, with the levels `numbers` carried over and the new map's levels `done` as they
/// are.
void add_side_file(FileRebaser& rebaser, const Bytes& side_file, const std::vector<int>& numbers,
                   const MapFile& new_map, const std::vector<int>& done, std::vector<Bytes>& texts) {
    Bytes carried = numbers.empty() ? Bytes{} : rebaser.carry(side_file, SlopesSource::side_file, numbers);
    if (!done.empty() && !rebaser.has_carried_any()) return texts.push_back(side_file);
    if (!done.empty()) texts.push_back(part_for_levels(side_file, new_map, done).value_or(Bytes{}));
    texts.push_back(std::move(carried));
}

/// `texts`, after what the side file that they replace says of the levels `others`; nothing if that is nothing.
std::optional<Bytes> with_other_levels(const std::string& path, const MapFile& map, const std::vector<int>& others,
                                       bool must_fit, std::vector<Bytes> texts, Warnings& warnings) {
    if (others.empty()) return std::nullopt;
    Bytes existing = read_file(path);
    if ((texts.size() == 1 && texts.front() == existing) || ends_with_slopes(existing, texts)) return existing;
    if (must_fit && !fits(path, existing, map, others, warnings)) return std::nullopt;
    std::optional<Bytes> kept = part_for_levels(existing, map, others);
    if (!kept) return std::nullopt;
    texts.insert(texts.begin(), std::move(*kept));
    return joined_slopes(texts);
}

int rebase(Request request, Warnings& warnings) {
    require_one_destination(request.output, request.in_place);
    const MapFile new_map(request.new_map);
    const std::string new_side_path = slopes_path_for(request.new_map);
    // Saving over a map leaves its slopes beside the new one, and the old one is a bare backup.
    const bool is_bare_backup = request.old_map.slopes_files.empty() &&
                                !is_file(slopes_path_for(request.old_map.path)) && is_file(new_side_path) &&
                                !holds_own_slopes(request.old_map);
    if (is_bare_backup) request.old_map.slopes_files = {new_side_path};
    const Scenario old_scenario(request.old_map, warnings);
    const MapFile& old_map = old_scenario.map();
    std::vector<int> numbers = chosen_levels(old_map, request.level);
    limit_total_surfaces(old_scenario, numbers);
    // A merged map gets its slopes a level at a time.
    const bool keeps_other_levels = request.in_place && (request.level || (numbers.size() == 1 && !is_bare_backup));
    const std::map<int, int> done = carried_already(old_scenario, numbers, new_map);
    std::erase_if(numbers, [&](int number) { return done.contains(number); });
    std::string report;
    std::vector<int> done_numbers;
    for (const auto& [from, to] : done) {
        report += fmt::format("Level {} has been carried over to level {} already\n", from, to);
        done_numbers.push_back(to);
    }

    FileRebaser rebaser(old_map, new_map);
    std::vector<Bytes> texts;
    for (const int number : numbers) {
        old_scenario.level(number, warnings);
        for (const EmbeddedScript& script : old_map.embedded_mml(number)) {
            if (holds_slopes(script.source))
                texts.push_back(rebaser.carry(script.source, SlopesSource::embedded, {number}));
        }
    }
    const bool has_embedded = !texts.empty();
    if (const std::optional<Bytes> side_file = gather_side_file(old_scenario))
        add_side_file(rebaser, *side_file, numbers, new_map, done_numbers, texts);
    show_progress("");
    if (texts.empty() || request.old_map.without_slopes)
        throw InputError({old_map.path()}, "it has no slopes to carry over",
                         "Name the old map first, and its slopes file with --slopes if that is not beside it.");

    Bytes output = has_embedded || texts.size() > 1 ? joined_slopes(texts) : texts.front();
    if (keeps_other_levels && !numbers.empty() && is_file(new_side_path)) {
        std::vector<int> others = rebaser.untouched_levels();
        if (is_bare_backup) std::erase(others, numbers.front());
        // In a bare backup's file the other levels are still to be rebased, and need not fit yet.
        output =
            with_other_levels(new_side_path, new_map, others, !is_bare_backup, texts, warnings).value_or(output);
    }

    std::vector<std::string> inputs = input_files_of(old_scenario, request.old_map);
    inputs.push_back(new_map.path());
    if (request.in_place) inputs.push_back(new_side_path);
    OutputFiles outputs(inputs, request.in_place);
    outputs.add(request.in_place ? new_side_path : request.output, std::move(output));
    outputs.write(warnings);
    print_result(report + rebaser.report());
    return exit_done;
}

}  // namespace

void define_rebase(Subcommand& command) {
    auto& request = command.arguments<Request>();
    command.text("old", "", request.old_map.path, "The map that the slopes were written for").required();
    command.text("new", "", request.new_map, "The same map, edited, recentred or merged").required();
    command.level_options(request.old_map, request.level);
    command.text("-o,--output", "OUT", request.output, "The slopes file to write");
    command.flag("--in-place", request.in_place, "Write the new map's own slopes file, and keep a backup");
    command.footer(
        "If the old map has no slopes file beside it, the one beside the new map is taken to be its.\n"
        "Examples: talus-map rebase Old.sceA New.sceA -o New.slopes.mml\n"
        "          talus-map rebase Backup.sceA Map.sceA --in-place");
    command.action([&request](Warnings& warnings) { return rebase(request, warnings); });
}

}  // namespace talus
