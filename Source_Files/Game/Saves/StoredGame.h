// What saved games and films of version 2 have in common: the manifest, the state and the levels.
#pragma once

#include "Game/Saves/Archive.h"
#include "Game/Saves/Json.h"
#include "Game/Saves/Resume.h"
#include "Game/Saves/SavedGame.h"

namespace talus {

constexpr const char* thumbnail_member = "thumbnail.png";

struct Caption {
    std::string name;
    std::int64_t ticks = 0;
};

/// `path` is where the archive will be.
ZipMembers members_for(const std::string& path, const StoredFileType& kind, const GameState& game,
                       const std::map<int, SharedLevelData>& levels, const Caption& caption);

/// Of either version. Throws InputError.
GameSummary summarise_stored_game(const std::string& path, const StoredFileType& kind);

std::vector<int> level_numbers_in(const Json& stored);

/// Opens an archive and finds its scenario. It throws what `reporting_damage` handles.
class StoredGameReader {
public:
    StoredGameReader(const std::string& path, const StoredFileType& kind, const ScenarioSearch& search,
                     Warnings& warnings);

    const Archive& archive() const { return archive_; }
    const Json& manifest() const { return manifest_; }
    Json state() const;
    /// The copy of the level that the state is in.
    const LevelData& level() const { return level_; }
    const GameSetting& setting() const { return setting_; }
    /// Whether it was played with a `--shapes` file that was not found.
    bool lacks_shapes() const;

    /// Gives a game that has no scenario what the file says of it.
    GameState completed(GameState game) const;

private:
    std::string art_file(const char* key, const std::string& named, const ScenarioSearch& search,
                         Warnings& warnings) const;
    bool is_unchanged_in(const Scenario& scenario) const;

    Archive archive_;
    Json manifest_;
    GameOrigin origin_;
    LevelData level_;
    GameSetting setting_;
};

}  // namespace talus
