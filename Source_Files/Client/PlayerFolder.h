// The player's saved games and films, in their folders.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Shell/Menus/MenuPages.h"

namespace talus {

class Scenario;

/// The methods that name a file to write make its folder, and throw InputError if they cannot.
class PlayerFolder {
public:
    explicit PlayerFolder(std::string folder) : folder_(std::move(folder)) {}

    std::string preferences_path() const;
    /// Each map has one, which the next quick save replaces.
    std::string quick_save_path(const std::string& map_path) const;
    /// That file if it exists; otherwise the scenario's newest quick save, from before it was moved, say; or empty.
    std::string latest_quick_save(const Scenario& scenario) const;
    std::string new_save_path() const;
    std::string last_film_path() const;
    std::string new_film_path() const;

    /// The newest come first. Files that cannot be read are listed last, so that they can be deleted. `scenario` is
    /// the one that is open, if any.
    std::vector<StoredGame> saves(const Scenario* scenario) const;
    std::vector<StoredGame> films(const Scenario* scenario) const;

private:
    std::string ready_folder(const std::string& name) const;

    std::string folder_;
};

}  // namespace talus
