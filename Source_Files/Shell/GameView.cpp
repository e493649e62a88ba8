#include "Shell/GameView.h"

#include "Render/ChaseCamera.h"
#include "Render/OpenGL/Renderer.h"
#include "Render/Viewer.h"

namespace talus {
namespace {

constexpr int ticks_between_mappings = 3;
/// The map fills in as if seen through a window of this shape, whatever the real one's.
constexpr double mapping_aspect = 2;
/// With less of its boom out than this, the chase camera is inside the player, and shows the player's own view.
constexpr double least_boom = 0.25;

ViewSettings view_settings_of(const Game& game) {
    return read_view_settings(game.mml ? std::span(*game.mml) : std::span<const XmlDocument>(), game.world.level.is_marathon_1);
}

}  // namespace

struct GameWatcher::State {
    explicit State(Game& watched)
        : game(watched), viewer(game.world, 0, view_settings_of(game)), sight(game.world.level, Visibility::Overlaps::ignore) {
        game.mapped.resize(game.world.level.polygons.size());
        map_what_is_seen();
    }

    void map_what_is_seen() {
        Camera level_gaze = viewer.latest().camera;
        level_gaze.pitch = 0;
        sight.look(game.world.level, level_gaze, mapping_aspect);
        for (const Index polygon : sight.polygons()) game.mapped[polygon] = true;
    }

    Game& game;
    Viewer viewer;
    Visibility sight;
};

GameWatcher::GameWatcher(Game& game) : state_(std::make_unique<State>(game)) {}
GameWatcher::~GameWatcher() = default;

void GameWatcher::note_tick(const Input& input) {
    state_->viewer.note_tick(input);
    if (state_->game.world.ticks % ticks_between_mappings == 0) state_->map_what_is_seen();
}

bool GameWatcher::is_submerged() const {
    return state_->viewer.latest().submerged_in.has_value();
}

struct GameView::Graphics {
    Graphics(const Game& game, const ViewSettings& settings, gl::Filter filter)
        : textures(open_textures(game)), renderer(game.world, textures, filter, settings) {}

    void step_back(const World& world, Scene& scene) {
        scene.camera = chase.follow(world.level, scene.camera, scene.ticks);
        settle_eye(world, scene);
        if (chase.extension() < least_boom) return;
        scene.unseen_player = none;
        scene.hands.clear();
    }

    TextureLibrary textures;
    gl::Renderer renderer;
    ChaseCamera chase;
};

GameView::GameView(const GameWatcher& watcher, gl::Filter filter)
    : watched_(*watcher.state_), graphics_(std::make_unique<Graphics>(watched_.game, watched_.viewer.settings(), filter)) {}
GameView::~GameView() = default;

int GameView::draw(double fraction, const Input& pending, Size size, const ViewOptions& options) {
    if (options.shows_grenade_arc) watched_.viewer.add_arc();
    Scene scene = watched_.viewer.scene(fraction, pending, {options.field_of_view, static_cast<double>(size.width) / size.height});
    if (!options.shows_grenade_arc) scene.arc.clear();
    if (!options.shows_hud) scene.hands.clear();
    if (options.has_chase_camera) graphics_->step_back(watched_.game.world, scene);
    return graphics_->renderer.draw(scene, size);
}

}  // namespace talus
