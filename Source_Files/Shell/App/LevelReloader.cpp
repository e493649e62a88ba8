#include "Shell/App/LevelReloader.h"

#include <fmt/core.h>

#include "Client/Banners.h"
#include "Game/HotReload.h"

namespace talus {

void LevelReloader::watch(const Scenario* scenario) {
    std::vector<std::string> paths = scenario != nullptr ? hot_reload_paths(*scenario) : std::vector<std::string>();
    if (watch_.paths() == paths) return;
    watch_ = FileWatch(std::move(paths));
    error_.clear();
}

std::unique_ptr<GameScreen> LevelReloader::poll(double seconds, GameScreen& screen,
                                                std::optional<GameState>& last_save) {
    if (!watch_.has_changed(seconds)) return nullptr;
    // A level that is played flat only because its slopes were broken gets them back once they load.
    const bool without_slopes =
        app_.options.game.scenario.without_slopes && screen.state().options.scenario.without_slopes;
    try {
        Warnings warnings;
        // A film cannot record that its level changed, so a new game, with a new film, starts here.
        auto next =
            std::make_unique<GameScreen>(app_, Game(reload_level(screen.state(), without_slopes, warnings)));
        if (last_save) last_save = reload_level(*last_save, without_slopes, warnings);
        next->game.controls() = screen.game.controls();
        error_.clear();
        // A dialog of warnings after every edit would be in the way.
        app_.notices.toast(app_.notices.print_new(warnings).empty() ? "Reloaded"
                                                                    : "Reloaded, with warnings on standard error");
        return next;
    } catch (const InputError& error) {
        fmt::print(stderr, "{}\n", error.what());
        error_ = format_for_screen(error.what());
        return nullptr;
    }
}

}  // namespace talus
