#include "Shell/Playthrough.h"

#include <utility>

namespace talus {

Playthrough::Playthrough(Game game, GameSound& sound, TraceWriter& trace, bool is_watched)
    : sound_(sound), trace_(trace), is_watched_(is_watched) {
    enter(std::move(game));
}

void Playthrough::advance(const Input& input) {
    tick(game_->world, {&input, 1});
    if (recording_) record_tick(*recording_, input, *game_);
    if (watcher_) watcher_->note_tick(input);
    sound_.after_tick(*game_);
    trace_.write(*game_);
}

const Input* Playthrough::next_in_replay() const {
    return replay_ && ticks_replayed_ < count_of(replay_->inputs) ? &replay_->inputs[ticks_replayed_] : nullptr;
}

void Playthrough::advance_replay(Warnings& warnings) {
    if (!replay_ || next_in_replay() == nullptr) return;
    advance(replay_->inputs[ticks_replayed_++]);
    is_faithful_ = is_faithful_ && check_replay(*replay_, ticks_replayed_, *game_, warnings);
}

void Playthrough::enter(Game game) {
    watcher_.reset();
    game_ = std::make_unique<Game>(std::move(game));
    if (is_watched_) watcher_ = std::make_unique<GameWatcher>(*game_);
}

}  // namespace talus
