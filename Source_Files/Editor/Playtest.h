#pragma once

#include <memory>
#include <string>

#include "Client/RealTimeGame.h"
#include "Editor/Session/EditorState.h"
#include "Editor/Viewport/FlyCamera.h"

namespace talus::editor {

/// Plays the level that is being edited, with the player's own controls. Nothing that happens in play is kept.
class Playtest {
public:
    /// The first three arguments must outlive it. `trace_path` is as TraceWriter takes it.
    Playtest(EditorState& state, const Preferences& preferences, RenderBackend& backend, std::string trace_path);

    bool is_running() const { return game_ != nullptr; }

    /// Starts at the camera, or says in the status message why the player does not fit there. Throws InputError.
    void start(const FlyCamera& camera);
    /// Carries a running game over to the level as it is now. Throws InputError.
    void reload();
    void stop() { game_.reset(); }

    /// Handles an event in play. The 1 key stops the game and moves `camera` to the player. Throws InputError.
    void handle(const InputEvent& event, FlyCamera& camera);
    /// Runs and draws one frame. If the game ends or fails, it stops, and the status message says why.
    void frame(double seconds, Sticks sticks, Size size);
    /// Call it in every frame, running or not.
    void update_sound();

private:
    Level level_to_play() const;
    void run(GameState game);

    EditorState& state_;
    const Preferences& preferences_;
    RenderBackend& backend_;
    GameSound sound_{SoundOutput::device};
    TraceWriter trace_;
    std::unique_ptr<RealTimeGame> game_;
};

}  // namespace talus::editor
