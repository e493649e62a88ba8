// Draws a game from the local player's point of view, for the window and for screenshots alike.
#pragma once

#include <memory>
#include <optional>

#include "Client/Preferences/Preferences.h"
#include "Game/GameObserver.h"
#include "Game/State/GameState.h"
#include "Render/Materials/TextureLibrary.h"
#include "Render/RenderBackend.h"

namespace talus {

struct ViewOptions {
    static constexpr int max_map_zoom = 3;

    /// Degrees across a view twice as wide as it is high. Defaults to the scenario's, which is usually 80.
    std::optional<double> field_of_view;
    /// Includes the weapon in hand.
    bool shows_hud = true;
    bool shows_crosshair = true;
    bool has_chase_camera = false;
    bool shows_grenade_arc = false;
    /// The overhead map's zoom; 0 is the widest.
    int map_zoom = 2;
    TextureFilter filter = TextureFilter::smooth;
};

TextureFilter filter_for(const Preferences& preferences);
ViewOptions view_options_for(const Preferences& preferences);
/// The wall, landscape and sprite pictures of the game's level. Throws InputError.
TextureLibrary open_textures(const GameState& game);

/// Observing needs no graphics: it keeps the last two ticks for interpolation, and adds what the player sees to
/// `GameState::mapped`. Graphics are loaded by the first `draw` in each level.
class GameView : public GameObserver {
public:
    explicit GameView(GameState& game);
    ~GameView() override;

    void after_tick(const GameState& game) override;
    void after_skipped_tick(const GameState& game) override { after_tick(game); }
    void after_jump(const GameState& game) override;
    void after_level_change(const GameState& game, Warnings& warnings) override;

    bool is_submerged() const;

    /// Loads the level's graphics now. `backend` must outlive them. Throws InputError, as does `draw`.
    void load_graphics(RenderBackend& backend, TextureFilter filter);
    void unload_graphics();
    /// Fills the current render target, interpolating `fraction` of the way through the last tick. `pending` is the
    /// mouse movement since that tick. Returns the number of draw calls.
    int draw(RenderBackend& backend, double fraction, const PlayerInput& pending, Size size,
             const ViewOptions& options);

private:
    struct History;
    struct Graphics;

    GameState& game_;
    std::unique_ptr<History> history_;
    std::unique_ptr<Graphics> graphics_;
};

}  // namespace talus
