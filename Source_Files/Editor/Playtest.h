#pragma once

#include <optional>
#include <string>

#include "Client/Controls.h"
#include "Client/Session.h"
#include "Render/Scene/Camera.h"

namespace talus::editor {

/// Playing the level from the editor, with the player's own keys. Nothing of it is kept.
class Playtest {
public:
    /// What is given by reference must outlive it. Throws InputError, as do `advance` and `draw`.
    Playtest(GameState game, const Preferences& preferences, GameSound& sound, TraceWriter& trace);

    const GameState& game() const { return session_.game(); }
    bool is_reading() const { return session_.player().reading.is_open(); }
    /// Where the player's eyes are.
    Camera camera() const;

    void handle(const InputEvent& event);
    /// Returns how it ended, if it has.
    std::optional<std::string> advance(double seconds, Sticks sticks);
    void draw(Size size);

private:
    const Preferences& preferences_;
    Session session_;
    Controls controls_{preferences_};
    TickClock clock_;
    int ticks_dead_ = 0;
};

}  // namespace talus::editor
