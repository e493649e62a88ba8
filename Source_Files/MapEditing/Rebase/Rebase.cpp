#include "MapEditing/Rebase/Rebase.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "MML/Slopes/SlopesReader.h"
#include "MapEditing/Rebase/RebaseNotes.h"
#include "MapEditing/SlopesText/JoinAndSplit.h"
#include "Platform/Disk.h"
#include "Scenario/LevelSelection.h"

namespace talus {
namespace {

/// The levels among `numbers` whose slopes an earlier run has rebased, each with its number in the new map.
std::map<int, int> already_rebased(const Scenario& old_scenario, const std::vector<int>& numbers,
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

/// Whether `file`, which `joined_slopes` made, already ends with these texts.
bool ends_with_slopes(ByteView file, const std::vector<Bytes>& texts) {
    const Bytes joined = joined_slopes(texts);
    const std::string_view text = ByteView(joined).chars();
    return file.chars().ends_with(text.substr(text.find('\n') + 1));
}

bool has_embedded_slopes(const ScenarioOptions& choice) {
    Warnings given_later;
    const Scenario scenario(choice, given_later);

    return std::ranges::any_of(scenario.map().level_numbers(), [&](int number) {
        return std::ranges::any_of(scenario.map().embedded_mml(number), mentions_slopes, &EmbeddedScript::source);
    });
}

/// Whether a side file loads for the levels `numbers` of the new map. Warns if it does not.
bool fits_new_map(const std::string& path, ByteView side_file, const MapFile& map, const std::vector<int>& numbers,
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

/// Adds the side file to `texts`, with the old levels `numbers` rebased and the new levels `done` unchanged.
void add_side_file(FileRebaser& rebaser, const Bytes& side_file, const std::vector<int>& numbers,
                   const MapFile& new_map, const std::vector<int>& done, std::vector<Bytes>& texts) {
    Bytes carried = numbers.empty() ? Bytes{} : rebaser.rebase(side_file, SlopesSource::side_file, numbers);
    if (!done.empty() && !rebaser.has_rebased_any()) return texts.push_back(side_file);
    if (!done.empty()) texts.push_back(part_for_levels(side_file, new_map, done).value_or(Bytes{}));
    texts.push_back(std::move(carried));
}

/// Joins `texts` to the part of the existing side file at `path` that covers the levels `others`. Returns nothing
/// if there is no such part to keep.
std::optional<Bytes> with_other_levels(const std::string& path, const MapFile& map, const std::vector<int>& others,
                                       bool must_fit, std::vector<Bytes> texts, Warnings& warnings) {
    if (others.empty()) return std::nullopt;
    Bytes existing = read_file(path);
    if ((texts.size() == 1 && texts.front() == existing) || ends_with_slopes(existing, texts)) return existing;
    if (must_fit && !fits_new_map(path, existing, map, others, warnings)) return std::nullopt;
    std::optional<Bytes> kept = part_for_levels(existing, map, others);
    if (!kept) return std::nullopt;
    texts.insert(texts.begin(), std::move(*kept));
    return joined_slopes(texts);
}

}  // namespace

RebaseResult rebase(RebaseRequest request, const ProgressCallback& show_progress, Warnings& warnings) {
    const MapFile new_map(request.new_map);
    const std::string new_side_path = slopes_path_for(request.new_map);
    // Saving over a map leaves its slopes beside the new version, and the old version as a backup with none.
    const bool is_bare_backup = request.old_map.slopes_files.empty() &&
                                !is_file(slopes_path_for(request.old_map.path)) && is_file(new_side_path) &&
                                !has_embedded_slopes(request.old_map);
    if (is_bare_backup) request.old_map.slopes_files = {new_side_path};
    const Scenario old_scenario(request.old_map, warnings);
    const MapFile& old_map = old_scenario.map();
    std::vector<int> numbers = chosen_levels(old_map, request.level);
    limit_total_surfaces(old_scenario, numbers);
    // A merged map can be given its slopes one level at a time, so the levels already there must be kept.
    const bool keeps_other_levels = request.in_place && (request.level || (numbers.size() == 1 && !is_bare_backup));
    const std::map<int, int> done = already_rebased(old_scenario, numbers, new_map);
    std::erase_if(numbers, [&](int number) { return done.contains(number); });
    std::string report;
    std::vector<int> done_numbers;
    for (const auto& [from, to] : done) {
        report += fmt::format("Level {} has been carried over to level {} already\n", from, to);
        done_numbers.push_back(to);
    }

    FileRebaser rebaser(old_map, new_map, show_progress);
    std::vector<Bytes> texts;
    for (const int number : numbers) {
        old_scenario.level(number, warnings);
        for (const EmbeddedScript& script : old_map.embedded_mml(number)) {
            if (mentions_slopes(script.source))
                texts.push_back(rebaser.rebase(script.source, SlopesSource::embedded, {number}));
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
        // With a bare backup, the file's other levels are still to be rebased, and need not fit yet.
        output =
            with_other_levels(new_side_path, new_map, others, !is_bare_backup, texts, warnings).value_or(output);
    }

    return {old_scenario, std::move(output), report + rebaser.report()};
}

}  // namespace talus
