#include "Shell/App/GameSaver.h"

#include <fmt/core.h>

#include "Client/ImageCodecs.h"
#include "Client/Thumbnail.h"

namespace talus {

void GameSaver::write(RealTimeGame& game, const std::string& path, const std::string& name, std::string toast) {
    save_game(path, game.state(), name, encode_png(game.thumbnail(view_options_for(app_.preferences))));
    last_save = game.state();
    app_.notices.toast(std::move(toast));
}

void GameSaver::save(RealTimeGame& game, const std::string& name) {
    write(game, app_.folder.new_save_path(), name, "Saved");
}

void GameSaver::quick_save(RealTimeGame& game) {
    if (!game.state().local_player().is_alive()) return app_.notices.toast("It is too late to save");
    write(game, quick_save_path(game.state()), {}, "Quick saved");
}

std::string GameSaver::quick_save_path(const GameState& state) const {
    // Without its scenario a game has no map path, so the scenario's name and checksum stand in.
    return app_.folder.quick_save_path(state.scenario
                                           ? state.scenario->map().path()
                                           : fmt::format("{} {}", state.reference.name, state.reference.checksum));
}

std::string GameSaver::quick_load_path(const GameState& state) const {
    return state.scenario ? app_.folder.latest_quick_save(*state.scenario) : quick_save_path(state);
}

void GameSaver::write_final_files(const Game& game) {
    const std::optional<Film>& film = game.recording();
    if (!film || film->length() == 0) return;
    if (!app_.options.film_file.empty()) save_film(app_.options.film_file, *film);
    if (!app_.options.save_file.empty())
        save_game(app_.options.save_file, game.state(), {}, encode_png(overhead_thumbnail(game.state())));
    try {
        save_film(app_.folder.last_film_path(), *film);
    } catch (const InputError& error) {
        app_.warnings.add({"Films"}, fmt::format("the last game's film is lost.\n{}", error.what()));
    }
}

}  // namespace talus
