#include "Game/Saves/SavedGame.h"

#include "Game/Saves/Json.h"
#include "Game/Saves/StoredGame.h"
#include "Game/Saves/Version1.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

GameState read_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const StoredGame stored = open_stored_game(path, save_file_type, search, warnings);
    const SavedLevel saved = saved_level_of(stored.level);
    // Without the original Shapes file, the scenario's level would have different animation timing.
    return stored.lacks_shapes ? restore_game(stored.state, saved.copy, stored.context, warnings)
                               : resume_game(path, stored.state, saved, stored.context, warnings);
}

}  // namespace

bool is_saved_game(const std::string& path) {
    return is_file_of(save_file_type, path);
}

GameSummary summarise_saved_game(const std::string& path) {
    return summarise_stored_game(path, save_file_type);
}

void save_game(const std::string& path, const GameState& game, const std::string& name, Bytes thumbnail_png) {
    ZipMembers members =
        archive_members(path, save_file_type, game, {{game.level_number, game.levels.at(game.level_number)}},
                        name.empty() ? game.world.level.name : name, game.world.ticks);
    if (!thumbnail_png.empty()) members.emplace_back(thumbnail_member, std::move(thumbnail_png));
    write_files({{path, encode_zip(members)}});
}

GameState load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    return reporting_damage(path, [&] {
        return is_archive(path) ? read_saved_game(path, search, warnings)
                                : read_version_1_save(path, search, warnings);
    });
}

}  // namespace talus
