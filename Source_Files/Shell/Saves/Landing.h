// Landing Station was the bundled scenario before the campaign, and is now in a folder inside it. Saved games name
// either of the two as "the bundled scenario", and the level's name tells which.
#pragma once

#include <string>
#include <string_view>

namespace talus {

std::string landing_folder();
std::string landing_map();

// Each takes a scenario's folder, or its map.
bool is_landing(const std::string& path);
bool is_campaign(const std::string& path);

/// Whether a saved game with these entries was played on it.
bool was_played_on_landing(const std::string& scenario, std::string_view level_name);

/// What a map's quick save is known by. Landing Station's keeps the name that it has always had.
std::string quick_save_key(const std::string& map_path);

}  // namespace talus
