#include "Shell/App/ChapterScreens.h"

#include <fmt/core.h>

#include "Client/ScenarioPictures.h"

namespace talus {

void show_chapter_screen(AppContext& app, const GameState& game) {
    constexpr double seconds_without_picture = 2.5;
    constexpr int first_chapter_sound_id = 1500;
    std::optional<Image> picture =
        game.scenario ? ScenarioPictures(game.scenario).chapter_screen(game.level_number) : std::nullopt;
    app.pages.splash(game.world.level.name, game.reference.name,
                     picture ? std::make_shared<const Image>(std::move(*picture)) : nullptr);
    if (!picture) app.menus.set_timeout(seconds_without_picture);
    if (!game.scenario) return;
    if (const auto sound = game.scenario->map_resource("snd ", first_chapter_sound_id + game.level_number))
        app.sound.play_resource(*sound, game.scenario->map().path(), app.warnings);
}

void show_end_screens(AppContext& app, const GameState& game) {
    std::vector<Image> pictures =
        game.scenario ? ScenarioPictures(game.scenario).end_screens() : std::vector<Image>();
    const std::string summary =
        fmt::format("{}  ·  {}  ·  {}", game.reference.name, difficulty_name(game.world.difficulty),
                    duration_text(game.world.ticks));
    if (pictures.empty()) app.pages.splash("The end", summary, nullptr);
    // The last screen is opened first, so that the first ends up on top.
    for (; !pictures.empty(); pictures.pop_back())
        app.pages.splash("The end", summary, std::make_shared<const Image>(std::move(pictures.back())));
}

}  // namespace talus
