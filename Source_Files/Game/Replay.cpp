#include "Game/Replay.h"

#include <zlib.h>

#include <cassert>
#include <new>
#include <utility>

#include "GameWorld/Serialization/Snapshot.h"

namespace talus {
namespace {

/// Most values in a snapshot are small, so it compresses about twentyfold.
Bytes deflated(std::span<const std::int64_t> numbers) {
    Bytes packed(compressBound(numbers.size_bytes()));
    uLongf size = packed.size();
    if (compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(numbers.data()), numbers.size_bytes(),
                  Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    return {packed.begin(), packed.begin() + static_cast<std::ptrdiff_t>(size)};
}

std::vector<std::int64_t> inflated(const Bytes& packed, std::size_t count) {
    std::vector<std::int64_t> numbers(count);
    uLongf size = std::span(numbers).size_bytes();
    if (uncompress(reinterpret_cast<Bytef*>(numbers.data()), &size, packed.data(), packed.size()) != Z_OK)
        throw std::bad_alloc();
    return numbers;
}

}  // namespace

Replay::Replay(Film film, bool keeps_keyframes) : film_(std::move(film)), keeps_keyframes_(keeps_keyframes) {}

void Replay::after_tick(const GameState& game, Warnings& warnings) {
    assert(!has_ended());
    ++position_;
    is_in_sync_ = is_in_sync_ && check_replay(film_, position_, game, warnings);
    if (!keeps_keyframes_ || position_ % ticks_between_keyframes != 0 || keyframes_.contains(position_)) return;
    const std::vector<std::int64_t> numbers = snapshot_of(game.world);
    keyframes_[position_] = {keyframes_.rbegin()->second.entry, deflated(numbers), numbers.size(), game.mapped};
}

void Replay::add_entry_keyframe(const GameState& game) {
    if (keeps_keyframes_) keyframes_[position_] = {std::make_shared<const GameState>(game)};
}

std::optional<GameState> Replay::jump_towards(Index target) {
    assert(keeps_keyframes_);
    if (position_ == 0 && keyframes_.size() <= 1) return std::nullopt;
    const auto& [position, keyframe] = *std::prev(keyframes_.upper_bound(target));
    if (position <= position_ && position_ <= target) return std::nullopt;
    GameState game = *keyframe.entry;
    if (!keyframe.snapshot.empty()) {
        with_file_name(film_.path, "Watch it from the start.", [&game, &kept = keyframe] {
            restore_state(game.world, inflated(kept.snapshot, kept.snapshot_length));
        });
        game.mapped = keyframe.mapped;
    }
    position_ = position;
    return game;
}

}  // namespace talus
