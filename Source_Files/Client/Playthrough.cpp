#include "Client/Playthrough.h"

#include <utility>

namespace talus {

Playthrough::Playthrough(GameState game, GameSound& sound, TraceWriter& trace, bool is_watched)
    : sound_(sound), trace_(trace), is_watched_(is_watched) {
    replace_game(std::move(game));
}

void Playthrough::simulate(const PlayerInput& input) {
    tick(game_->world, {&input, 1});
    if (recording_) record_tick(*recording_, input, *game_);
    if (watcher_) watcher_->note_tick(input);
}

void Playthrough::advance(const PlayerInput& input) {
    simulate(input);
    sound_.after_tick(*game_);
    trace_.write(*game_);
}

void Playthrough::advance_replay(Warnings& warnings) {
    if (!replay_ || next_in_replay() == nullptr) return;
    advance(*next_in_replay());
    replay_->note_tick(*game_, warnings);
}

void Playthrough::skip_in_replay(Warnings& warnings) {
    if (!replay_ || next_in_replay() == nullptr) return;
    simulate(*next_in_replay());
    replay_->note_tick(*game_, warnings);
}

void Playthrough::jump_towards(Index target) {
    std::optional<GameState> game = replay_ ? replay_->jump_towards(target) : std::nullopt;
    if (!game) return;
    if (game->level_number != game_->level_number) return replace_game(std::move(*game));
    // In place, so that the level's meshes and textures stay.
    *game_ = std::move(*game);
    if (watcher_) watcher_->note_jump();
}

void Playthrough::enter(GameState game) {
    replace_game(std::move(game));
    if (recording_) record_level(*recording_, *game_);
    if (replay_) replay_->note_level(*game_);
}

void Playthrough::replace_game(GameState game) {
    before_leaving_level();
    watcher_.reset();
    game_ = std::make_unique<GameState>(std::move(game));
    if (is_watched_) watcher_ = std::make_unique<GameWatcher>(*game_);
}

}  // namespace talus
