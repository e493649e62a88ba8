#include "Shell/Saves/Landing.h"

#include "Files/Disk.h"
#include "Files/Housekeeping.h"
#include "Shell/Game.h"

namespace talus {
namespace {

std::string map_in(const std::string& folder) {
    return joined_path(folder, "Map.sceA");
}

bool names_scenario_in(const std::string& folder, const std::string& path) {
    return are_the_same_file(path, folder) || are_the_same_file(path, map_in(folder));
}

}  // namespace

std::string landing_folder() {
    return joined_path(place_of_bundle(), "Landing Station");
}

std::string landing_map() {
    return map_in(landing_folder());
}

bool is_landing(const std::string& path) {
    return names_scenario_in(landing_folder(), path);
}

bool is_campaign(const std::string& path) {
    return names_scenario_in(place_of_bundle(), path);
}

bool was_played_on_landing(const std::string& scenario, std::string_view level_name) {
    return (level_name == "Landing" || level_name == "Far Side") && (scenario.empty() || is_campaign(scenario));
}

std::string quick_save_key(const std::string& map_path) {
    if (is_landing(map_path)) return true_path(map_in(place_of_bundle()));
    return true_path(is_campaign(map_path) ? place_of_bundle() : map_path);
}

}  // namespace talus
