#include "Client/Session.h"

#include "Render/OpenGL/OpenGLBackend.h"

namespace talus {

GameView::GameView(GameWatcher& watcher, TextureFilter filter) : GameView(watcher.game) {
    watcher.view = this;
    own_backend = open_opengl_backend();
    load_graphics(*own_backend, filter);
}

int GameView::draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options) {
    return draw(*own_backend, fraction, pending, size, options);
}

void GameWatcher::note_tick(const PlayerInput& input) {
    game.last_inputs = {input};
    view->after_tick(game);
}

}  // namespace talus
