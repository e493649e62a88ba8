#include "Shell/GameView.h"

#include <algorithm>
#include <utility>

#include "Render/OpenGL/Renderer.h"

namespace talus {
namespace {

void aim(const World& world, const Input& input, Camera& camera) {
    const Player& player = world.players.front();
    if (!player.is_alive() || player.teleport_ticks > 0) return;
    const double limit = to_radians(world.pitch_limit);
    camera.yaw += to_radians(input.mouse_turn);
    camera.pitch = std::clamp(camera.pitch + to_radians(input.mouse_look), -limit, limit);
}

}  // namespace

struct GameWatcher::State {
    explicit State(Game& watched) : game(watched), after(capture_scene(game.world, 0)), before(after) {}

    Game& game;
    Scene after;
    Scene before;
};

GameWatcher::GameWatcher(Game& game) : state_(std::make_unique<State>(game)) {}
GameWatcher::~GameWatcher() = default;

void GameWatcher::note_tick(const Input& input) {
    const World& world = state_->game.world;
    state_->before = std::exchange(state_->after, capture_scene(world, 0));
    aim(world, input, state_->before.camera);  // The mouse's part of the turn has been shown already.
}

bool GameWatcher::is_submerged() const {
    return state_->after.submerged_in.has_value();
}

struct GameView::Graphics {
    Graphics(const Game& game, gl::Filter filter)
        : textures(open_textures(game)), renderer(game.world, textures, filter) {}

    TextureLibrary textures;
    gl::Renderer renderer;
};

GameView::GameView(const GameWatcher& watcher, gl::Filter filter)
    : watched_(*watcher.state_), graphics_(std::make_unique<Graphics>(watched_.game, filter)) {}
GameView::~GameView() = default;

int GameView::draw(double fraction, const Input& pending, Size size, const ViewOptions& /*options*/) {
    const World& world = watched_.game.world;
    Scene scene = blend_scenes(world, watched_.before, watched_.after, fraction);
    aim(world, pending, scene.camera);
    return graphics_->renderer.draw(scene, size);
}

}  // namespace talus
