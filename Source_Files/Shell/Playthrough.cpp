#include "Shell/Playthrough.h"

#include <utility>

namespace talus {

Playthrough::Playthrough(Game game, GameSound& sound, TraceWriter& trace, bool is_watched)
    : sound_(sound), trace_(trace), is_watched_(is_watched) {
    enter(std::move(game));
}

void Playthrough::advance(const Input& input) {
    tick(game_->world, {&input, 1});
    if (watcher_) watcher_->note_tick(input);
    sound_.after_tick(*game_);
    trace_.write(*game_);
}

void Playthrough::enter(Game game) {
    watcher_.reset();
    game_ = std::make_unique<Game>(std::move(game));
    if (is_watched_) watcher_ = std::make_unique<GameWatcher>(*game_);
}

}  // namespace talus
