// The player's saved games and films, in their folders.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "Shell/Menus/Pages.h"

namespace talus {

/// The methods that name a file to write make its folder, and throw InputError if they cannot.
class Library {
public:
    explicit Library(std::string folder) : folder_(std::move(folder)) {}

    std::string preferences_path() const;
    /// Each map has one, which the next quick save replaces.
    std::string quick_save_path(const std::string& map_path) const;
    std::string new_save_path() const;
    std::string last_film_path() const;
    std::string new_film_path() const;

    /// The newest come first. Files that cannot be read are listed last, so that they can be deleted.
    std::vector<StoredGame> saves(const std::string& map_path) const;
    std::vector<StoredGame> films(const std::string& map_path) const;

private:
    std::string ready_folder(const std::string& name) const;

    std::string folder_;
};

}  // namespace talus
