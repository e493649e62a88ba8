#include "Game/Saves/Version1.h"

#include <algorithm>

#include "Game/Saves/FirstRelease.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/Resume.h"
#include "Game/Saves/StoredLevel.h"
#include "Game/Saves/Version1Header.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

/// A saved game, and for a film the lines that follow it.
struct Contents {
    Json saved;
    std::string inputs;
};

Contents contents_of(const std::string& path, const StoredFileType& kind) {
    const auto parse_save = [&](ByteView bytes) {
        return parse_json(path, unwrap_version_1(save_file_type, path, bytes));
    };
    if (kind.word == save_file_type.word) return {parse_save(read_file(path))};
    // A saved game is two lines.
    const std::string text = unwrap_version_1(kind, path, read_file(path));
    const std::size_t end = text.find('\n', text.find('\n') + 1);
    if (end == std::string::npos) throw FormatError("it has no game to start from");
    return {parse_save(ByteView(std::string_view(text).substr(0, end + 1))), text.substr(end + 1)};
}

/// Where a named file may be now: in its old place, beside `file`, or in this installation if it was in another.
std::vector<std::string> places_for(const std::string& path, const std::string& file) {
    std::vector<std::string> places{path};
    if (const std::optional<std::string> beside = find_in(folder_of(file), file_name_of(path)))
        places.push_back(*beside);
    if (const std::optional<std::string> inside = path_within_bundle(path))
        places.push_back(joined_path(bundled_folder_path(), *inside));
    return places;
}

/// All but the scenario's own path.
ScenarioOptions choice_in(const Json& files, const std::string& file, const ScenarioSearch& search) {
    const auto found = [&](const std::string& path) {
        if (path.empty()) return path;
        const std::vector<std::string> places = places_for(path, file);
        if (const auto place = std::find_if(places.begin(), places.end(), is_file_or_folder); place != places.end())
            return *place;
        throw InputError({file}, fmt::format("it was played with \"{}\", which is not there", printable(path)),
                         "Put that back, or put it beside this file.");
    };
    if (files.at("slopes").size() + files.at("mml").size() > most_given_files)
        throw FormatError(fmt::format("it names more than {} files", most_given_files));
    ScenarioOptions choice;
    choice.without_slopes = files.at("without_slopes");
    choice.shapes_file = search.shapes_file.empty() ? found(files.at("shapes")) : search.shapes_file;
    choice.sounds_file = search.sounds_file.empty() ? found(files.at("sounds")) : search.sounds_file;
    choice.physics_file = found(files.at("physics"));
    for (const Json& path : files.at("slopes")) choice.slopes_files.push_back(found(path));
    for (const Json& path : files.at("mml")) choice.mml_files.push_back(found(path));
    return choice;
}

/// Where a game was played, as far as a file of version 1 tells.
class Origin {
public:
    explicit Origin(const Json& saved)
        : path_(saved.at("files").at("scenario")), checksum_(integer_in<std::uint32_t>(saved.at("map_checksum"))) {
        named_.scenario.name = stored_name_of(without_extension(path_));
        named_.level = integer_in<int>(saved.at("level"));
        named_.level_name = saved.at("level_name");
        // Somebody's copy of a bundled scenario may have slopes or physics of its own, so that is not looked up.
        if (path_.empty() || path_within_bundle(path_) || !is_file_or_folder(path_))
            frozen_ = FrozenScenario::with_level(named_.level, checksum_);
        if (frozen_) named_.scenario = frozen_->reference();
    }

    const GameOrigin& named() const { return named_; }
    /// With no copy.
    SavedLevel level_in(const Json& saved) const {
        return {named_.level, checksum_, integer_in<std::uint32_t>(saved.at("slopes_checksum"))};
    }
    /// Nothing unless it was played on a scenario that the first release bundled.
    const std::optional<FrozenScenario>& frozen() const { return frozen_; }

    GameSetting find(const std::string& file, ScenarioOptions choice, const ScenarioSearch& search,
                     Warnings& warnings) const {
        ScenarioQuery query{file, named_, places_for(path_.empty() ? bundled_folder_path() : path_, file),
                            [this](const Scenario& scenario) {
                                return checksum_of_level(scenario.map(), named_.level) == checksum_;
                            }};
        if (frozen_) query.places = {frozen_->place()};
        GameSetting setting{find_scenario(query, search, choice, warnings), {.scenario = choice}};
        if (setting.scenario || frozen_) return setting;
        // If it is still there, what keeps it from opening is the thing to report.
        choice.path = path_;
        if (is_file_or_folder(path_)) Scenario(choice, warnings).map().entry(named_.level);
        throw MissingScenario(file, fmt::format("it was played with \"{}\", which is not there", printable(path_)));
    }

    /// Gives a game that has no scenario what is known of it.
    GameState completed(GameState game) const {
        if (game.scenario || !frozen_) return game;
        game.reference = frozen_->reference();
        game.level_numbers = frozen_->level_numbers();
        return game;
    }

private:
    std::string path_;
    std::uint32_t checksum_;
    GameOrigin named_;
    std::optional<FrozenScenario> frozen_;
};

/// As the first release would have read them.
FilmLevels levels_for_replay(const Origin& origin, const GameSetting& setting) {
    const std::optional<FrozenScenario>& frozen = origin.frozen();
    return {frozen ? frozen->level_numbers() : setting.scenario->map().level_numbers(),
            [frozen, setting](int number, Warnings& warnings) {
                const ScenarioOptions& choice = setting.options.scenario;
                return std::make_shared<const LevelData>(
                    frozen
                        ? with_looks_of(setting.scenario.get(), frozen->level(number, choice, warnings), warnings)
                        : read_with_first_release_tables(*setting.scenario, choice, number, warnings));
            }};
}

}  // namespace

GameSummary summarise_version_1(const std::string& path, const StoredFileType& kind) {
    const auto [saved, inputs] = contents_of(path, kind);
    const Json& state = saved.at("state");
    const Origin origin(saved);
    return {.origin = origin.named(),
            .map_path = origin.frozen() ? "" : saved.at("map").get<std::string>(),
            .name = saved.at("level_name"),
            .difficulty = std::clamp(integer_in<int>(state.at("difficulty")), 0, difficulty_count - 1),
            .ticks = kind.word == save_file_type.word ? integer_in(state.at("ticks"))
                                                      : count_of(parse_film_inputs(inputs).inputs),
            .unix_time = integer_in(saved.at("time"))};
}

GameState read_version_1_save(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const Json saved = contents_of(path, save_file_type).saved;
    const Origin origin(saved);
    const GameSetting setting = origin.find(path, choice_in(saved.at("files"), path, search), search, warnings);
    SavedLevel level = origin.level_in(saved);
    if (const std::optional<FrozenScenario>& frozen = origin.frozen()) {
        LevelData copy = frozen->level(level.number, setting.options.scenario, warnings);
        level.copy = saved_level_of(with_looks_of(setting.scenario.get(), std::move(copy), warnings)).copy;
    }
    return origin.completed(resume_game(path, saved, level, setting, warnings));
}

Film read_version_1_film(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const auto [saved, inputs] = contents_of(path, film_file_type);
    FilmInputs play = parse_film_inputs(inputs);
    const Origin origin(saved);
    ScenarioOptions choice = choice_in(saved.at("files"), path, search);
    choice.rules = first_release_rules;
    const GameSetting setting = origin.find(path, choice, search, warnings);
    const FilmLevels levels = levels_for_replay(origin, setting);
    const SavedLevel level = origin.level_in(saved);
    Film film{
        origin.completed(resume_in(path, saved, level, levels.read(level.number, warnings), setting, warnings)),
        std::move(play)};
    film.start.film_levels = levels;
    return film;
}

}  // namespace talus
