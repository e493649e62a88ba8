// Sequences drive timing: attacks leave on a key frame, and deaths and effects last one pass.
#pragma once

#include "Files/Shapes/Shapes.h"
#include "GameWorld/State/Spot.h"

namespace talus {

struct World;

struct Animation {
    ShapeId sequence;
    int frame = 0;
    int ticks_in_frame = 0;
    /// In ticks.
    int age = 0;
};

/// What one tick of an animation came to. It is aligned so as to be returned as one word.
struct alignas(4) AnimationStep {
    bool is_new_frame = false;
    bool is_key = false;
    bool is_end = false;
};

/// From a physics record's two numbers. No shape if either is out of range.
inline ShapeId shape_of(int collection_code, Index sequence) {
    if (collection_code < 0 || collection_code > 255 || sequence < 0 || sequence > 255) return {};
    return ShapeId::of(collection_code % collection_count, sequence, collection_code / collection_count);
}

/// What the Shapes lack takes a plain timing, so that nothing waits for it for ever.
const Sequence& sequence_of(const World& world, ShapeId shape);
/// Always one of its frames.
int key_frame_of(const Sequence& sequence);

/// A still sequence starts, and stays, on a random frame.
Animation start_animation(World& world, ShapeId shape);
/// Plays the sequence's sounds from `spot`.
AnimationStep animate(World& world, Animation& animation, const Spot& spot, Fixed pitch = fixed_one);

/// Does nothing for `none`.
void play_sound(World& world, Index sound, const Spot& spot, Fixed pitch = fixed_one, Index player = none);

}  // namespace talus
