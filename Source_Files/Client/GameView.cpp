#include "Client/GameView.h"

#include <cassert>
#include <utility>

#include "Client/ScenarioPictures.h"
#include "Render/Hud/Hud.h"
#include "Render/Level/Visibility.h"
#include "Render/OverheadMap/OverheadMap.h"
#include "Render/Scene/ChaseCamera.h"
#include "Render/Scene/SceneTracker.h"
#include "Render/SceneRenderer.h"
#include "Render/Terminals/TerminalScreen.h"

namespace talus {
namespace {

constexpr int ticks_between_mappings = 3;
/// The overhead map is revealed through a view of this aspect ratio, whatever the window's.
constexpr double mapping_aspect = 2;
/// A chase camera extended less than this is inside the player, so the first-person view is drawn.
constexpr double min_chase_extension = 0.25;
/// With the chase camera, the crosshair marks the point this many WU ahead of the player.
constexpr double aiming_distance = 8;

}  // namespace

TextureFilter filter_for(const Preferences& preferences) {
    return preferences.smooths_textures ? TextureFilter::smooth : TextureFilter::crisp;
}

ViewOptions view_options_for(const Preferences& preferences) {
    const bool overrides = preferences.field_of_view != Preferences::auto_field_of_view;
    return {.field_of_view = overrides ? std::optional<double>(preferences.field_of_view) : std::nullopt,
            .shows_hud = preferences.shows_hud,
            .shows_crosshair = preferences.shows_crosshair,
            .has_chase_camera = preferences.has_chase_camera,
            .shows_grenade_arc = preferences.shows_grenade_arc,
            .filter = filter_for(preferences)};
}

TextureLibrary open_textures(const GameState& game) {
    return TextureLibrary(open_shape_library(game.scenario.get(), game.data()));
}

struct GameView::History {
    explicit History(GameState& game)
        : tracker(game.world, game.options.local_player,
                  read_view_settings(*game.mml, game.world.level.is_marathon_1)),
          visibility(game.world.level, Visibility::Overlaps::ignore) {
        game.mapped.resize(game.world.level.polygons.size());
        map_visible_polygons(game);
    }

    void map_visible_polygons(GameState& game) {
        Camera level_camera = tracker.latest().camera;
        level_camera.pitch = 0;
        visibility.update(game.world.level, level_camera, mapping_aspect);
        for (const Index polygon : visibility.polygons()) game.mapped[polygon] = true;
    }

    SceneTracker tracker;
    Visibility visibility;
};

struct GameView::Graphics {
    Graphics(RenderBackend& backend, const GameState& game, const ViewSettings& settings, TextureFilter chosen)
        : filter(chosen),
          textures(open_textures(game)),
          renderer(backend, game.world, textures, filter, settings),
          terminal_theme(read_terminal_theme(*game.mml, game.world.level.is_marathon_1)),
          pictures(game.scenario) {}

    /// Also adds the crosshair to the overlay. Returns the number of draw calls.
    int draw_world(const GameState& game, Scene& scene, const ViewOptions& options) {
        const World& world = game.world;
        if (!options.shows_grenade_arc) scene.trajectory.clear();
        if (!options.shows_hud) scene.weapon_sprites.clear();
        ScreenPoint aim = overlay.bounds().centre();
        if (options.has_chase_camera) {
            scene.camera = chase.follow(world.level, scene.camera, scene.ticks);
            clamp_camera(world, scene);
            const double pixels = aim.y / scene.camera.half_height * chase.extension() /
                                  (aiming_distance + ChaseCamera::behind * chase.extension());
            aim = aim + ScreenPoint{static_cast<float>(-ChaseCamera::rightward * pixels),
                                    static_cast<float>(ChaseCamera::above * pixels)};
        }
        if (options.has_chase_camera && chase.extension() >= min_chase_extension) {
            scene.hidden_player = none;
            scene.weapon_sprites.clear();
        }
        if (options.shows_hud && options.shows_crosshair && game.local_player().is_alive())
            draw_crosshair(overlay, aim);
        // The first frame may be a screenshot, which needs no warm-up.
        if (++frames_drawn == 2) warm_up_shaders(scene);
        return renderer.draw(scene, overlay.size());
    }

    /// Drivers compile a shader variant on first use, which would stutter in a fight.
    void warm_up_shaders(Scene scene) {
        if (std::exchange(scene.submerged_in, {})) renderer.draw(scene, {16, 9});
        scene.has_infravision = true;  // Infravision shares its shaders with media.
        for (const FadeKind kind : {FadeKind::tint, FadeKind::negate, FadeKind::burn}) {
            scene.fade = {kind, {}, 1};
            renderer.draw(scene, {16, 9});
        }
    }

    TextureFilter filter;
    TextureLibrary textures;
    SceneRenderer renderer;
    ChaseCamera chase;
    TerminalTheme terminal_theme;
    ScenarioPictures pictures;
    Fonts fonts;
    Overlay overlay{{}, fonts};
    HudState hud;
    std::int64_t frames_drawn = 0;
};

GameView::GameView(GameState& game) : game_(game), history_(std::make_unique<History>(game)) {}
GameView::~GameView() = default;

void GameView::after_tick(const GameState& game) {
    assert(&game == &game_);
    history_->tracker.note_tick(game.last_inputs[game.options.local_player]);
    if (game.world.ticks % ticks_between_mappings == 0) history_->map_visible_polygons(game_);
}

void GameView::after_jump(const GameState& /*game*/) {
    history_->tracker.restart();
}

void GameView::after_level_change(const GameState& /*game*/, Warnings& /*warnings*/) {
    unload_graphics();
    history_ = std::make_unique<History>(game_);
}

bool GameView::is_submerged() const {
    return history_->tracker.latest().submerged_in.has_value();
}

void GameView::load_graphics(RenderBackend& backend, TextureFilter filter) {
    if (!graphics_ || graphics_->filter != filter)
        graphics_ = std::make_unique<Graphics>(backend, game_, history_->tracker.settings(), filter);
}

void GameView::unload_graphics() {
    graphics_.reset();
}

int GameView::draw(RenderBackend& backend, double fraction, const PlayerInput& pending, Size size,
                   const ViewOptions& options) {
    load_graphics(backend, options.filter);
    const World& world = game_.world;
    const Player& player = game_.local_player();
    SceneTracker& tracker = history_->tracker;
    Overlay& overlay = graphics_->overlay;
    overlay.restart(size, graphics_->fonts);
    if (player.reading.is_open()) {
        backend.clear();
        draw_terminal(overlay, world, player.reading, graphics_->terminal_theme,
                      game_.scenario ? graphics_->pictures.terminal_picture(world.level, player.reading) : nullptr);
        return backend.draw_overlay(overlay);
    }

    if (options.shows_grenade_arc) tracker.add_trajectory();
    Scene& scene = tracker.scene(fraction, pending, {options.field_of_view, size.aspect()});
    graphics_->hud = capture_hud_state(tracker, scene, std::move(graphics_->hud));
    int calls = 0;
    if (player.shows_map && tracker.settings().has_map) {
        backend.clear();
        draw_overhead_map(overlay, world, game_.mapped, graphics_->terminal_theme.map,
                          {{scene.camera.x, scene.camera.y}, scene.camera.yaw, options.map_zoom});
    } else {
        calls = graphics_->draw_world(game_, scene, options);
    }
    if (options.shows_hud) draw_hud(overlay, graphics_->hud, world.settings.play);
    return calls + backend.draw_overlay(overlay);
}

}  // namespace talus
