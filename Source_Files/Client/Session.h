// DEPRECATED: use RealTimeGame.
#pragma once

#include "Client/GameSound.h"
#include "Client/GameView.h"
#include "Client/TickClock.h"
#include "Game/Game.h"
#include "Game/Trace.h"

namespace talus {

class Session {
public:
    Session(GameState state, GameSound& sound, TraceWriter& trace, TextureFilter filter)
        : game_(std::move(state)), watcher_(game_.state()), view_(watcher_, filter) {
        game_.add_observer(view_);
        game_.add_observer(sound);
        game_.add_observer(trace);
    }

    const GameState& game() const { return game_.state(); }
    const Player& player() const { return game().local_player(); }
    bool is_submerged() const { return view_.is_submerged(); }
    void advance(const PlayerInput& input) {
        Warnings none_are_given;
        const auto give = [&](std::span<PlayerInput> inputs) { return inputs[0] = input, true; };
        game_.run(1, give, AtExit::stop, none_are_given);
    }
    void draw(double fraction, const PlayerInput& pending, Size size, const ViewOptions& options, TextureFilter) {
        view_.draw(fraction, pending, size, options);
    }

private:
    Game game_;
    GameWatcher watcher_;
    GameView view_;
};

}  // namespace talus
