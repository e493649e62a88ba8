// Draws a game, for the window and for screenshots alike.
#pragma once

#include <memory>
#include <optional>

#include "Game/State/GameState.h"
#include "Render/OpenGL/Textures.h"

namespace talus {

struct ViewOptions {
    /// Degrees across a width of twice the height; nothing for the scenario's, which is usually 80.
    std::optional<double> field_of_view;
    /// With the weapon in hand.
    bool shows_hud = true;
    bool shows_crosshair = true;
    bool has_chase_camera = false;
    bool shows_grenade_arc = false;
    /// Of the overhead map, from 0, the widest, to 3.
    int map_zoom = 2;
};

/// What the screen remembers from tick to tick. It needs no OpenGL. Make one for each level, and a new one when a
/// game is loaded.
class GameWatcher {
public:
    /// `game` must outlive it, and stay where it is. It keeps `game.mapped` up to date.
    explicit GameWatcher(GameState& game);
    ~GameWatcher();

    /// Call it after every tick, with the input that the tick took.
    void note_tick(const PlayerInput& input);
    /// Call it when the game has jumped to another moment of its level.
    void note_jump();
    bool is_submerged() const;

private:
    friend class GameView;
    struct State;

    std::unique_ptr<State> state_;
};

/// An OpenGL context must be current for its whole life.
class GameView {
public:
    /// Loads the level's pictures. `watcher` must outlive it. Throws InputError.
    GameView(const GameWatcher& watcher, gl::TextureFilter filter);
    ~GameView();

    /// Fills the current framebuffer with the game `fraction` of the way from the tick before the last to the last.
    /// `pending` is the mouse's movement since then. Returns how many draw calls it took.
    int draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options);

private:
    struct Graphics;

    GameWatcher::State& watched_;
    std::unique_ptr<Graphics> graphics_;
};

}  // namespace talus
