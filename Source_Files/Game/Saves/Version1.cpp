#include "Game/Saves/Version1.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Core/Limits.h"
#include "Core/Text.h"
#include "Game/Saves/FirstRelease.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/Resume.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1Header.h"
#include "Platform/Checksum.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

/// A version 1 file: a saved game, followed in a film by the inputs.
struct Contents {
    Json saved;
    std::string inputs;
};

Contents contents_of(const std::string& path, const StoredFileType& type) {
    const auto parse_save = [&](ByteView bytes) {
        return parse_json(path, unwrap_version_1(save_file_type, path, bytes));
    };
    if (type.word == save_file_type.word) return {parse_save(read_file(path))};
    // The film's saved game takes its first two lines.
    const std::string text = unwrap_version_1(type, path, read_file(path));
    const std::size_t end = text.find('\n', text.find('\n') + 1);
    if (end == std::string::npos) throw FormatError("it has no game to start from");
    return {parse_save(ByteView(std::string_view(text).substr(0, end + 1))), text.substr(end + 1)};
}

/// Where a named file may be now: at its old path, beside `file`, or in this installation's bundled folder.
std::vector<std::string> candidate_paths(const std::string& path, const std::string& file) {
    std::vector<std::string> places{path};
    if (const std::optional<std::string> beside = find_in(folder_of(file), file_name_of(path)))
        places.push_back(*beside);
    if (const std::optional<std::string> inside = path_within_bundle(path))
        places.push_back(joined_path(bundled_folder_path(), *inside));
    return places;
}

/// Reads every option except the scenario's own path.
ScenarioOptions scenario_options_in(const Json& files, const std::string& file, const ScenarioSearch& search) {
    const auto found = [&](const std::string& path) {
        if (path.empty()) return path;
        const std::vector<std::string> places = candidate_paths(path, file);
        if (const auto place = std::ranges::find_if(places, is_file_or_folder); place != places.end())
            return *place;
        throw InputError({file}, fmt::format("it was played with \"{}\", which is not there", printable(path)),
                         "Put that back, or put it beside this file.");
    };
    if (files.at("slopes").size() + files.at("mml").size() > max_given_files)
        throw FormatError(fmt::format("it names more than {} files", max_given_files));
    ScenarioOptions options;
    options.without_slopes = files.at("without_slopes");
    options.shapes_file = search.shapes_file.empty() ? found(files.at("shapes")) : search.shapes_file;
    options.sounds_file = search.sounds_file.empty() ? found(files.at("sounds")) : search.sounds_file;
    options.physics_file = found(files.at("physics"));
    for (const Json& path : files.at("slopes")) options.slopes_files.push_back(found(path));
    for (const Json& path : files.at("mml")) options.mml_files.push_back(found(path));
    return options;
}

/// The scenario and level that a version 1 file names.
struct Version1Origin {
    explicit Version1Origin(const Json& saved)
        : path(saved.at("files").at("scenario")), checksum(integer_in<std::uint32_t>(saved.at("map_checksum"))) {
        named.scenario.name = utf8_file_name(without_extension(path));
        named.level = integer_in<int>(saved.at("level"));
        named.level_name = saved.at("level_name");
        // A user's copy of a bundled scenario may have its own slopes or physics, so the frozen one is not used.
        if (path.empty() || path_within_bundle(path) || !is_file_or_folder(path))
            frozen = FrozenScenario::with_level(named.level, checksum);
        if (frozen) named.scenario = frozen->reference;
    }

    /// The result has no `copy`.
    SavedLevel level_in(const Json& saved) const {
        return {named.level, checksum, integer_in<std::uint32_t>(saved.at("slopes_checksum"))};
    }

    LoadContext find(const std::string& file, ScenarioOptions options, const ScenarioSearch& search,
                     Warnings& warnings) const {
        ScenarioQuery query{file, named, candidate_paths(path.empty() ? bundled_folder_path() : path, file),
                            [this](const FoundScenario& found) {
                                return checksum_of_level(found.scenario->map(), named.level) == checksum;
                            }};
        if (frozen) query.places = {frozen->path()};
        LoadContext context{find_scenario(query, search, options, warnings), {.scenario = options}};
        if (frozen) {
            context.reference = frozen->reference;
            context.level_numbers = frozen->level_numbers;
        }
        if (context.found.scenario || frozen) return context;
        // If the scenario still exists, report the error that keeps it from opening.
        options.path = path;
        if (is_file_or_folder(path)) Scenario(options, warnings).map().entry(named.level);
        throw MissingScenario(file, fmt::format("it was played with \"{}\", which is not there", printable(path)));
    }

    std::string path;
    std::uint32_t checksum;
    GameOrigin named;
    /// Set only if the game was played on a scenario bundled with the first release.
    std::optional<FrozenScenario> frozen;
};

/// The film's levels, read as the first release would have read them.
FilmLevels levels_for_replay(const Version1Origin& origin, const LoadContext& context) {
    const std::optional<FrozenScenario>& frozen = origin.frozen;
    return {frozen ? frozen->level_numbers : context.found.scenario->map().level_numbers(),
            [frozen, context](int number, Warnings& warnings) {
                const ScenarioOptions& options = context.options.scenario;
                return share(
                    frozen ? with_display_settings(context.found.scenario.get(),
                                                   frozen->level(number, options, warnings), warnings)
                           : read_with_first_release_tables(*context.found.scenario, options, number, warnings));
            }};
}

}  // namespace

GameSummary summarise_version_1(const std::string& path, const StoredFileType& type) {
    const auto [saved, inputs] = contents_of(path, type);
    const Json& state = saved.at("state");
    const Version1Origin origin(saved);
    return {.origin = origin.named,
            .map_path = origin.frozen ? "" : saved.at("map").get<std::string>(),
            .name = saved.at("level_name"),
            .difficulty = std::clamp(integer_in<int>(state.at("difficulty")), 0, difficulty_count - 1),
            .ticks = type.word == save_file_type.word ? integer_in(state.at("ticks"))
                                                      : count_of(parse_film_inputs(inputs).inputs),
            .unix_time = integer_in(saved.at("time"))};
}

GameState read_version_1_save(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const Json saved = contents_of(path, save_file_type).saved;
    const Version1Origin origin(saved);
    const LoadContext context =
        origin.find(path, scenario_options_in(saved.at("files"), path, search), search, warnings);
    SavedLevel level = origin.level_in(saved);
    if (const std::optional<FrozenScenario>& frozen = origin.frozen) {
        LevelData copy = frozen->level(level.number, context.options.scenario, warnings);
        level.copy =
            saved_level_of(with_display_settings(context.found.scenario.get(), std::move(copy), warnings)).copy;
    }
    return resume_game(path, saved, level, context, warnings);
}

Film read_version_1_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const auto [saved, inputs] = contents_of(path, film_file_type);
    FilmInputs play = parse_film_inputs(inputs);
    const Version1Origin origin(saved);
    ScenarioOptions options = scenario_options_in(saved.at("files"), path, search);
    options.rules = first_release_rules;
    const LoadContext context = origin.find(path, options, search, warnings);
    const FilmLevels levels = levels_for_replay(origin, context);
    const SavedLevel level = origin.level_in(saved);
    Film film{resume_in_level(path, saved, level, levels.read(level.number, warnings), context, warnings),
              std::move(play)};
    film.start.film_levels = levels;
    return film;
}

std::string unwrap_version_1(const StoredFileType& type, const std::string& file, ByteView bytes) {
    constexpr std::size_t max_file_size = 128 * mebibyte;
    constexpr std::size_t max_header_length = 200;
    const std::string remedy = fmt::format("Use another {}, or a copy of this one from a backup.", type.name);
    check_size_limit(file, bytes.size(), max_file_size);
    // A text-mode transfer may have changed the line ends.
    std::string text(bytes.chars());
    std::erase(text, '\r');
    if (!text.starts_with(fmt::format("Talus {} ", type.word))) throw_wrong_type(file, type);

    const std::size_t line_end = text.find('\n');
    const std::vector<std::string_view> words =
        split(std::string_view(text).substr(0, std::min(line_end, max_header_length)));
    const auto number = [&](Index word) {
        return is_index_of(word, words) ? parse_integer(words[word]).value_or(none) : none;
    };
    if (number(2) > archive_version) throw_newer_version(file, type, number(2));
    std::string contents = line_end == std::string::npos ? "" : text.substr(line_end + 1);
    if (number(2) != 1 || number(3) != static_cast<std::int64_t>(contents.size()))
        throw InputError({file}, fmt::format("this {} is not whole: it has been cut short or added to", type.name),
                         remedy);
    if (number(4) != crc32_of(ByteView(contents)))
        throw InputError({file}, fmt::format("this {} is damaged: its checksum is wrong", type.name), remedy);
    return contents;
}

}  // namespace talus
