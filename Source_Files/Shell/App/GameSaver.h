#pragma once

#include "Client/RealTimeGame.h"
#include "Shell/App/AppContext.h"

namespace talus {

/// Writes the window's saved games and films. Every method throws InputError.
class GameSaver {
public:
    explicit GameSaver(AppContext& app) : app_(app) {}

    /// Saves to a new file. An empty `name` stands for the level's name.
    void save(RealTimeGame& game, const std::string& name = {});
    void quick_save(RealTimeGame& game);
    /// The file that a quick load would open. It need not exist.
    std::string quick_load_path(const GameState& state) const;
    /// Writes what a finished game leaves behind: its film, and the outputs of --record and --save.
    void write_final_files(const Game& game);

    /// The state that "Back to the last save" returns to.
    std::optional<GameState> last_save;

private:
    std::string quick_save_path(const GameState& state) const;
    void write(RealTimeGame& game, const std::string& path, const std::string& name, std::string toast);

    AppContext& app_;
};

}  // namespace talus
