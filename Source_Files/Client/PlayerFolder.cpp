#include "Client/PlayerFolder.h"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>

#include "Client/Thumbnail.h"
#include "Game/Saves/Film.h"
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

std::vector<SaveListEntry> list_folder(const std::string& folder, std::string_view extension,
                                       const Scenario* scenario, GameSummary (*summarise)(const std::string&)) {
    std::vector<SaveListEntry> games;
    for (const std::string& path : files_in(folder)) {
        if (!path.ends_with(extension)) continue;
        const std::string name = without_extension(file_name_of(path));
        SaveListEntry game{path, name.starts_with(quick_save) ? std::string(quick_save) : name, {.name = name}};
        game.is_replaced = game.kind == quick_save || game.kind == last_film;
        try {
            game.summary = summarise(path);
            game.is_readable = true;
            game.thumbnail = decode_thumbnail(game.summary.thumbnail_png);
            game.is_of_this_map =
                scenario != nullptr && (matches_origin(game.summary.origin, *scenario) ||
                                        are_the_same_file(game.summary.map_path, scenario->map().path()));
        } catch (const InputError&) {
            game.is_of_this_map = false;  // The file is still listed, and choosing it shows the error.
        }
        games.push_back(std::move(game));
    }
    std::ranges::stable_sort(games, std::greater(), [](const SaveListEntry& game) {
        return std::pair(game.summary.unix_time, game.summary.ticks);
    });
    return games;
}

}  // namespace

std::string player_folder_path() {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", "talus"), SDL_free);
    if (!path) {
        throw InputError({"talus"},
                         fmt::format("there is nowhere to keep preferences and saved games: {}", SDL_GetError()),
                         "Check that your home folder may be written to.");
    }
    return path.get();
}

std::string recent_files_path() {
    try {
        return joined_path(player_folder_path(), "Scenarios.txt");
    } catch (const InputError&) {
        return {};
    }
}

std::string PlayerFolder::subfolder(const std::string& name) const {
    std::string path = joined_path(folder_, name);
    make_folder(path);
    return path;
}

std::string PlayerFolder::preferences_path() const {
    return joined_path(folder_, "Preferences.txt");
}

std::string PlayerFolder::quick_save_path(const std::string& map_path) const {
    // The checksum is decimal so that the name never matches a version 1 quick save, which may be another
    // scenario's.
    return joined_path(
        subfolder(saves_folder),
        fmt::format("{} {:010}{}", quick_save, crc32_of(ByteView(canonical_path(map_path))), save_extension));
}

std::string PlayerFolder::latest_quick_save(const Scenario& scenario) const {
    if (std::string own = quick_save_path(scenario.map().path()); is_file(own)) return own;
    for (const SaveListEntry& game : saves(&scenario)) {
        if (game.is_of_this_map && game.kind == quick_save) return game.path;
    }
    return {};
}

std::string PlayerFolder::new_save_path() const {
    return unused_path(joined_path(subfolder(saves_folder), "Saved game"), save_extension);
}

std::string PlayerFolder::last_film_path() const {
    return joined_path(subfolder(films_folder), std::string(last_film) + film_extension);
}

std::string PlayerFolder::new_film_path() const {
    return unused_path(joined_path(subfolder(films_folder), "Film"), film_extension);
}

std::vector<SaveListEntry> PlayerFolder::saves(const Scenario* scenario) const {
    return list_folder(joined_path(folder_, saves_folder), save_extension, scenario, summarise_saved_game);
}

std::vector<SaveListEntry> PlayerFolder::films(const Scenario* scenario) const {
    return list_folder(joined_path(folder_, films_folder), film_extension, scenario, summarise_film);
}

}  // namespace talus
