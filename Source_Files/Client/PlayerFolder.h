// The folder that holds the player's preferences, saved games and films.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Core/Image.h"
#include "Game/Saves/SavedGame.h"

namespace talus {

/// One row of a list of saved games or films.
struct SaveListEntry {
    std::string path;
    /// The file's name, or "Quick save".
    std::string kind;
    /// If the file cannot be read, only `name` is set.
    GameSummary summary;
    bool is_readable = false;
    std::shared_ptr<const Image> thumbnail;
    bool is_of_this_map = false;
    /// True for the quick save and the last game's film, which are overwritten by the next of their kind.
    bool is_replaced = false;
};

/// Where the platform keeps this program's per-user files. Throws InputError if there is no such place.
std::string player_folder_path();
/// The list of recently opened scenarios in that folder, or an empty path if there is no such place.
std::string recent_files_path();

/// The methods that return a path to write to create its folder, and throw InputError if they cannot.
class PlayerFolder {
public:
    explicit PlayerFolder(std::string folder) : folder_(std::move(folder)) {}

    std::string preferences_path() const;
    /// Each map has one quick save.
    std::string quick_save_path(const std::string& map_path) const;
    /// The map's quick save. Failing that, the scenario's newest, which may date from before it was moved; or
    /// empty.
    std::string latest_quick_save(const Scenario& scenario) const;
    std::string new_save_path() const;
    std::string last_film_path() const;
    std::string new_film_path() const;

    // Newest first. Unreadable files come last, so that they can still be deleted. `scenario` is the open one, or
    // null.
    std::vector<SaveListEntry> saves(const Scenario* scenario) const;
    std::vector<SaveListEntry> films(const Scenario* scenario) const;

private:
    std::string subfolder(const std::string& name) const;

    std::string folder_;
};

}  // namespace talus
