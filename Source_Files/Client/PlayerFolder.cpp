#include "Client/PlayerFolder.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "Game/Saves/Film.h"
#include "Game/Saves/SavedGame.h"
#include "Platform/Checksum.h"
#include "Platform/Disk.h"

namespace talus {
namespace {

constexpr const char* saves_folder = "Saved games";
constexpr const char* films_folder = "Films";
constexpr const char* save_extension = ".save";
constexpr const char* film_extension = ".film";
constexpr std::string_view quick_save = "Quick save";
constexpr std::string_view last_film = "Last game";

template <typename Summarise>
std::vector<StoredGame> listing(const std::string& folder, std::string_view extension, const Scenario* scenario,
                                Summarise summarise) {
    std::vector<StoredGame> games;
    for (const std::string& path : files_in(folder)) {
        if (!path.ends_with(extension)) continue;
        const std::string name = without_extension(file_name_of(path));
        StoredGame game{
            .path = path, .name = name, .kind = name.starts_with(quick_save) ? std::string(quick_save) : name};
        game.is_replaced = game.kind == quick_save || game.kind == last_film;
        try {
            const GameSummary summary = summarise(path);
            game.name = summary.name;
            game.level_name = summary.origin.level_name;
            game.scenario_name = summary.origin.scenario.name;
            game.thumbnail = summary.thumbnail;
            game.difficulty = summary.difficulty;
            game.ticks = summary.ticks;
            game.unix_time = summary.unix_time;
            game.is_of_this_map =
                scenario != nullptr && (is_origin_of(summary.origin, *scenario) ||
                                        are_the_same_file(summary.map_path, scenario->map().path()));
        } catch (const InputError&) {
            game.is_of_this_map = false;  // It is listed all the same, and choosing it shows what is wrong.
        }
        games.push_back(std::move(game));
    }
    std::stable_sort(games.begin(), games.end(), [](const StoredGame& a, const StoredGame& b) {
        return std::tie(a.unix_time, a.ticks) > std::tie(b.unix_time, b.ticks);
    });
    return games;
}

}  // namespace

std::string PlayerFolder::ready_folder(const std::string& name) const {
    std::string path = joined_path(folder_, name);
    make_folder(path);
    return path;
}

std::string PlayerFolder::preferences_path() const {
    return joined_path(folder_, "Preferences.txt");
}

std::string PlayerFolder::quick_save_path(const std::string& map_path) const {
    // In decimal, so that it never takes the name of a quick save of version 1, which may be another scenario's.
    return joined_path(
        ready_folder(saves_folder),
        fmt::format("{} {:010}{}", quick_save, crc32_of(ByteView(canonical_path(map_path))), save_extension));
}

std::string PlayerFolder::latest_quick_save(const Scenario& scenario) const {
    if (std::string own = quick_save_path(scenario.map().path()); is_file(own)) return own;
    for (const StoredGame& game : saves(&scenario)) {
        if (game.is_of_this_map && game.kind == quick_save) return game.path;
    }
    return {};
}

std::string PlayerFolder::new_save_path() const {
    return unused_path(joined_path(ready_folder(saves_folder), "Saved game"), save_extension);
}

std::string PlayerFolder::last_film_path() const {
    return joined_path(ready_folder(films_folder), std::string(last_film) + film_extension);
}

std::string PlayerFolder::new_film_path() const {
    return unused_path(joined_path(ready_folder(films_folder), "Film"), film_extension);
}

std::vector<StoredGame> PlayerFolder::saves(const Scenario* scenario) const {
    return listing(joined_path(folder_, saves_folder), save_extension, scenario, summarise_saved_game);
}

std::vector<StoredGame> PlayerFolder::films(const Scenario* scenario) const {
    return listing(joined_path(folder_, films_folder), film_extension, scenario, summarise_film);
}

}  // namespace talus
