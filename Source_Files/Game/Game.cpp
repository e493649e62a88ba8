#include "Game/Game.h"

#include <algorithm>
#include <cassert>

namespace talus {

Game::Game(Film film, bool is_seekable)
    : state_(film.start), replay_(std::in_place, std::move(film), is_seekable) {}

RunResult Game::run(std::int64_t ticks, const InputSource& source, AtExit at_exit, Warnings& warnings) {
    RunResult result = RunResult::ran_all_ticks;
    for (; ticks > 0 && result == RunResult::ran_all_ticks; --ticks)
        result = run_tick(source, at_exit, &GameObserver::after_tick, warnings);
    return result;
}

RunResult Game::run_tick(const InputSource& source, AtExit at_exit, TickEvent event, Warnings& warnings) {
    if (state_.world.next_level && (at_exit == AtExit::stop || !follow_exit(warnings)))
        return RunResult::stopped_at_exit;

    std::vector<PlayerInput>& inputs = state_.last_inputs;
    inputs.assign(state_.world.players.size(), {});
    const bool is_from_film = replay_ && !replay_->has_ended();
    if (is_from_film) {
        if (replay_->position() == 0) replay_->add_entry_keyframe(state_);
        std::ranges::copy(replay_->next_inputs(), inputs.begin());
    } else if (!source || !source(inputs)) {
        return RunResult::out_of_input;
    }

    tick(state_.world, inputs);
    if (recording_) record_tick(*recording_, state_);
    for (GameObserver* const observer : observers_) (observer->*event)(state_);
    // After the observers, because a keyframe includes the overhead map, which the view updates.
    if (is_from_film) replay_->after_tick(state_, warnings);
    return RunResult::ran_all_ticks;
}

bool Game::follow_exit(Warnings& warnings) {
    if (!state_.world.next_level || !exit_leads_to_level(state_) || exit_needs_scenario(state_)) return false;
    enter_level(state_after_exit(state_, warnings), warnings);
    return true;
}

void Game::enter_level(GameState next, Warnings& warnings) {
    assert(next.world.players.size() == state_.world.players.size());
    state_ = std::move(next);
    if (recording_) record_level(*recording_, state_);
    for (GameObserver* const observer : observers_) observer->after_level_change(state_, warnings);
    if (replay_) replay_->add_entry_keyframe(state_);
}

bool Game::seek(Index target, Warnings& warnings, const std::function<bool()>& should_stop) {
    assert(replay_ && !recording_ && target >= 0);
    if (std::optional<GameState> keyframe = replay_->jump_towards(target)) {
        const bool is_same_level = keyframe->level_number == state_.level_number;
        state_ = std::move(*keyframe);
        for (GameObserver* const observer : observers_)
            is_same_level ? observer->after_jump(state_) : observer->after_level_change(state_, warnings);
    }
    while (replay_->position() < target) {
        if (target - replay_->position() > Replay::ticks_between_keyframes && should_stop && should_stop())
            return false;
        if (run_tick({}, AtExit::follow, &GameObserver::after_skipped_tick, warnings) != RunResult::ran_all_ticks)
            break;
    }
    return true;
}

}  // namespace talus
