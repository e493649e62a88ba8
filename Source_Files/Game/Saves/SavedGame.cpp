#include "Game/Saves/SavedGame.h"

#include "Client/ImageCodecs.h"
#include "Client/Thumbnail.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/StoredGame.h"
#include "Game/Saves/Version1.h"
#include "Platform/SafeWrite.h"

namespace talus {
namespace {

GameState read_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const StoredGameReader reader(path, save_file_type, search, warnings);
    const SavedLevel saved = saved_level_of(reader.level());
    // Without the Shapes that it was played with, the scenario's level would have other timing.
    return reader.completed(reader.lacks_shapes()
                                ? restore_game(reader.state(), saved.copy, reader.setting(), warnings)
                                : resume_game(path, reader.state(), saved, reader.setting(), warnings));
}

}  // namespace

bool is_saved_game(const std::string& path) {
    return is_file_of(save_file_type, path);
}

GameSummary summarise_saved_game(const std::string& path) {
    return summarise_stored_game(path, save_file_type);
}

void save_game(const std::string& path, const GameState& game, SaveLabel label) {
    ZipMembers members =
        members_for(path, save_file_type, game, {{game.level_number, game.levels.at(game.level_number)}},
                    {.name = label.name.empty() ? game.world.level.name : label.name, .ticks = game.world.ticks});
    members.emplace_back(thumbnail_member, encode_png(label.thumbnail.pixels.empty() ? plan_thumbnail(game)
                                                                                     : std::move(label.thumbnail)));
    const Bytes bytes = encode_zip(members);
    write_files({{path, bytes}});
}

GameState load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    return reporting_damage(path, [&] {
        return is_archive(path) ? read_saved_game(path, search, warnings)
                                : read_version_1_save(path, search, warnings);
    });
}

}  // namespace talus
