#include "Shell/Saves/SavedGame.h"

#include "Files/Writing.h"
#include "Shell/Png.h"
#include "Shell/Saves/Json.h"
#include "Shell/Saves/StoredGame.h"
#include "Shell/Saves/Thumbnail.h"
#include "Shell/Saves/Version1.h"

namespace talus {
namespace {

Game read_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    const StoredGameReader reader(path, save_kind, search, warnings);
    const SavedLevel saved = saved_level_of(reader.level());
    // Without the Shapes that it was played with, the scenario's level would have other timing.
    return reader.completed(reader.lacks_shapes()
                                ? restore_game(reader.state(), saved.copy, reader.setting(), warnings)
                                : resume_game(path, reader.state(), saved, reader.setting(), warnings));
}

}  // namespace

bool is_saved_game(const std::string& path) {
    return is_file_of(save_kind, path);
}

GameSummary summarise_saved_game(const std::string& path) {
    return summarise_stored_game(path, save_kind);
}

void save_game(const std::string& path, const Game& game, SaveLabel label) {
    ZipMembers members =
        members_for(path, save_kind, game, {{game.level_number, game.levels.at(game.level_number)}},
                    {.name = label.name.empty() ? game.world.level.name : label.name, .ticks = game.world.ticks});
    members.emplace_back(thumbnail_member, encode_png(label.thumbnail.pixels.empty() ? plan_thumbnail(game)
                                                                                     : std::move(label.thumbnail)));
    const Bytes bytes = encode_zip(members);
    write_files({{path, bytes}});
}

Game load_saved_game(const std::string& path, const ScenarioSearch& search, Warnings& warnings) {
    return naming_damage(path, [&] {
        return is_archive(path) ? read_saved_game(path, search, warnings)
                                : read_version_1_save(path, search, warnings);
    });
}

}  // namespace talus
