#include "Client/GameView.h"

#include <utility>

#include "Client/ScenarioPictures.h"
#include "Render/Hud/Hud.h"
#include "Render/OpenGL/OverlayPainter.h"
#include "Render/OpenGL/Renderer.h"
#include "Render/OverheadMap/OverheadMap.h"
#include "Render/Scene/ChaseCamera.h"
#include "Render/Scene/SceneTracker.h"
#include "Render/Terminals/TerminalScreen.h"

namespace talus {
namespace {

constexpr int ticks_between_mappings = 3;
/// The map fills in as if seen through a window of this shape, whatever the real one's.
constexpr double mapping_aspect = 2;
/// With less of its boom out than this, the chase camera is inside the player, and shows the player's own view.
constexpr double least_boom = 0.25;
/// From the chase camera, the crosshair is on what is this many WU ahead of the player.
constexpr double aiming_distance = 8;

ViewSettings view_settings_of(const GameState& game) {
    return read_view_settings(game.mml ? std::span(*game.mml) : std::span<const XmlDocument>(),
                              game.world.level.is_marathon_1);
}

}  // namespace

struct GameWatcher::State {
    explicit State(GameState& watched)
        : game(watched),
          tracker(game.world, 0, view_settings_of(game)),
          sight(game.world.level, Visibility::Overlaps::ignore) {
        game.mapped.resize(game.world.level.polygons.size());
        map_what_is_seen();
    }

    void map_what_is_seen() {
        Camera level_gaze = tracker.latest().camera;
        level_gaze.pitch = 0;
        sight.update(game.world.level, level_gaze, mapping_aspect);
        for (const Index polygon : sight.polygons()) game.mapped[polygon] = true;
    }

    GameState& game;
    SceneTracker tracker;
    Visibility sight;
};

GameWatcher::GameWatcher(GameState& game) : state_(std::make_unique<State>(game)) {}
GameWatcher::~GameWatcher() = default;

void GameWatcher::note_tick(const PlayerInput& input) {
    state_->tracker.note_tick(input);
    if (state_->game.world.ticks % ticks_between_mappings == 0) state_->map_what_is_seen();
}

void GameWatcher::note_jump() {
    state_->tracker.restart();
}

bool GameWatcher::is_submerged() const {
    return state_->tracker.latest().submerged_in.has_value();
}

struct GameView::Graphics {
    Graphics(const GameState& game, const ViewSettings& settings, gl::TextureFilter filter)
        : textures(open_textures(game)),
          renderer(game.world, textures, filter, settings),
          terminal_look(read_terminal_theme(*game.mml, game.world.level.is_marathon_1)),
          pictures(game) {}

    /// Adds the crosshair to the overlay. Returns how many draw calls it took.
    int draw_world(const World& world, Scene& scene, const ViewOptions& options) {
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
        if (options.has_chase_camera && chase.extension() >= least_boom) {
            scene.hidden_player = none;
            scene.weapon_sprites.clear();
        }
        if (options.shows_hud && options.shows_crosshair && world.players.front().is_alive())
            draw_crosshair(overlay, aim);
        // Not on the first frame, which may be a screenshot and the last.
        if (++frames_drawn == 2) rehearse(scene);
        return renderer.draw(scene, overlay.size());
    }

    /// A driver compiles a way of drawing when it first meets it, which would be felt in a fight.
    void rehearse(Scene scene) {
        if (std::exchange(scene.submerged_in, {})) renderer.draw(scene, {16, 9});
        scene.has_infravision = true;  // It shares its shaders with liquids.
        for (const FadeKind kind : {FadeKind::tint, FadeKind::negate, FadeKind::burn}) {
            scene.fade = {kind, {}, 1};
            renderer.draw(scene, {16, 9});
        }
    }

    TextureLibrary textures;
    gl::Renderer renderer;
    ChaseCamera chase;
    TerminalTheme terminal_look;
    ScenarioPictures pictures;
    Fonts fonts;
    Overlay overlay{{}, fonts};
    HudState readings;
    gl::OverlayPainter painter;
    std::int64_t frames_drawn = 0;
};

GameView::GameView(const GameWatcher& watcher, gl::TextureFilter filter)
    : watched_(*watcher.state_),
      graphics_(std::make_unique<Graphics>(watched_.game, watched_.tracker.settings(), filter)) {}
GameView::~GameView() = default;

int GameView::draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options) {
    const World& world = watched_.game.world;
    const Player& player = world.players.front();
    SceneTracker& tracker = watched_.tracker;
    Overlay& overlay = graphics_->overlay;
    overlay.restart(size, graphics_->fonts);
    if (player.reading.is_open()) {
        gl::clear_screen();
        draw_terminal(
            overlay, world, player.reading, graphics_->terminal_look,
            watched_.game.scenario ? graphics_->pictures.terminal_picture(world.level, player.reading) : nullptr);
        return graphics_->painter.paint(overlay);
    }

    if (options.shows_grenade_arc) tracker.add_trajectory();
    Scene& scene =
        tracker.scene(fraction, pending, {options.field_of_view, static_cast<double>(size.width) / size.height});
    HudState& readings = graphics_->readings;
    readings = capture_hud_state(tracker, scene, std::move(readings));
    int calls = 0;
    if (player.shows_map && tracker.settings().has_map) {
        const Camera& camera = scene.camera;
        gl::clear_screen();
        draw_overhead_map(overlay, world, watched_.game.mapped, graphics_->terminal_look.map,
                          {{camera.x, camera.y}, camera.yaw, options.map_zoom});
    } else {
        calls = graphics_->draw_world(world, scene, options);
    }
    if (options.shows_hud) draw_hud(overlay, readings, world.settings.play);
    return calls + graphics_->painter.paint(overlay);
}

}  // namespace talus
