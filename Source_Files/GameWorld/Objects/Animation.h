// Sprite animation, which also drives timing: attacks fire on a key frame, and deaths and effects last one pass.
#pragma once

#include "GameWorld/World/World.h"

namespace talus {

/// What happened in one tick of an animation. Aligned so that it is returned in one register.
struct alignas(4) AnimationStep {
    bool is_new_frame = false;
    bool is_key_frame = false;
    bool is_end = false;
};

/// The shape for a physics record's collection and sequence; empty if either is out of range.
inline ShapeId shape_of(int collection_code, Index sequence) {
    if (collection_code < 0 || collection_code > 255 || sequence < 0 || sequence > 255) return {};
    return ShapeId::of(collection_code % collection_count, sequence, collection_code / collection_count);
}

/// A missing sequence gets a default timing, so that nothing waits on it for ever.
const Sequence& sequence_of(const World& world, ShapeId shape);
/// The key frame, clamped to the sequence's length.
int key_frame_of(const Sequence& sequence);

/// A still sequence starts, and stays, on a random frame.
Animation start_animation(World& world, ShapeId shape);
/// Advances an animation by one tick, and plays its sounds at `spot`.
AnimationStep animate(World& world, Animation& animation, const Spot& spot, Fixed pitch = fixed_one);

/// Raises a sound event, unless `sound` is `none`.
void play_sound(World& world, Index sound, const Spot& spot, Fixed pitch = fixed_one, Index player = none);

}  // namespace talus
