#include "Shell/App/TitleScreen.h"

#include <cmath>
#include <utility>

#include "Shell/Menus/MenuDrawing.h"

namespace talus {

void TitleScreen::open_scenario() {
    if (scenario_) return;
    // The title needs only level names. Broken slopes are reported when a level loads, with an offer to play flat.
    ScenarioOptions options = app_.options.game.scenario;
    options.without_slopes = true;
    scenario_ = talus::open_scenario(options, app_.warnings);
}

void TitleScreen::adopt_scenario(const GameState& game) {
    app_.options.game.scenario = game.options.scenario;
    app_.options.game.scenario.rules = marathon_rules;
    scenario_ = game.scenario;
}

void TitleScreen::load() {
    MenuModel& model = app_.model;
    model.scenario_name = scenario_->name();
    model.levels.clear();
    for (const int number : scenario_->map().level_numbers())
        model.levels.push_back({number, scenario_->map().level_name(number)});
    app_.refresh_save_lists(scenario());
    // Reopening puts the focus on Continue, if the new lists have a game to continue.
    if (app_.menus.top().style == MenuStyle::title) {
        app_.menus.close();
        app_.pages.title();
    }

    try {
        GameOptions options = options_for_level(model.levels.front().number, app_.options.game);
        options.without_monsters = true;
        backdrop_ = std::make_unique<TitleBackdrop>(load_game(options, app_.warnings), app_.window.backend(),
                                                    filter_for(app_.preferences));
    } catch (const InputError&) {
        unload();  // The error is reported if the player starts that level.
    }
    app_.has_just_loaded = true;
    app_.sound.start_title(*scenario_, app_.warnings);
}

void TitleScreen::draw(Overlay& overlay, double seconds) {
    backdrop_ ? backdrop_->draw(seconds, overlay.size()) : draw_plain_background(overlay);
}

TitleBackdrop::TitleBackdrop(GameState state, RenderBackend& backend, TextureFilter filter)
    : game_(std::move(state)), backend_(backend), filter_(filter) {
    view_.load_graphics(backend, filter);
}

void TitleBackdrop::draw(double seconds, Size size) {
    constexpr double drift_degrees = 22;
    constexpr double drift_radians_per_second = 0.09;
    // The menu covers the left of the screen, so the view turns left to keep what is ahead uncovered.
    constexpr double centre_degrees = -14;

    GameState& state = game_.state();
    Player& player = state.world.players[state.options.local_player];
    const auto health = player.vitals.health;
    const auto idle = [&](std::span<PlayerInput> inputs) {
        player.vitals.oxygen = full_oxygen;
        inputs[state.options.local_player].aims_with_mouse = true;
        return true;
    };
    Warnings ignored;
    for (int due = clock_.advance(seconds); due > 0 && !is_frozen_; --due) {
        game_.run(1, idle, AtExit::stop, ignored);
        // A start on a teleporter or a harmful floor would flash the screen, so the view never sees that tick.
        is_frozen_ = player.teleport_ticks != 0 || player.vitals.health < health;
        if (!is_frozen_) view_.after_tick(state);
    }
    age_seconds_ += seconds;
    const double degrees = centre_degrees + drift_degrees * std::sin(age_seconds_ * drift_radians_per_second);
    view_.draw(backend_, is_frozen_ ? 1 : clock_.fraction(), {.mouse_turn = from_degrees(degrees)}, size,
               {.shows_hud = false, .filter = filter_});
}

}  // namespace talus
