#include "GameWorld/Objects/Animation.h"

namespace talus {
namespace {

const Sequence default_sequence{.frames_per_view = 3, .ticks_per_frame = 4, .key_frame = 1};

AnimationStep next_frame(const Sequence& sequence, Animation& animation) {
    animation.ticks_in_frame = 0;
    if (sequence.view_code == Sequence::still) return {true, true, true};

    const bool is_end = ++animation.frame >= sequence.frames_per_view;
    if (is_end) animation.frame = std::clamp(sequence.loop_frame, 0, sequence.frames_per_view - 1);
    return {true, animation.frame == key_frame_of(sequence), is_end};
}

}  // namespace

const Sequence& sequence_of(const World& world, ShapeId shape) {
    const std::vector<Sequence>& known = world.sequences[shape.collection()];
    const bool is_known =
        shape.exists() && is_index_of(shape.number(), known) && known[shape.number()].frames_per_view > 0;
    return is_known ? known[shape.number()] : default_sequence;
}

int key_frame_of(const Sequence& sequence) {
    return std::clamp(sequence.key_frame, 0, sequence.frames_per_view - 1);
}

Animation start_animation(World& world, ShapeId shape) {
    const Sequence& sequence = sequence_of(world, shape);
    return {shape, sequence.view_code == Sequence::still
                       ? static_cast<int>(world.random.up_to(sequence.frames_per_view - 1))
                       : 0};
}

AnimationStep animate(World& world, Animation& animation, const Spot& spot, Fixed pitch) {
    constexpr int age_limit = 1 << 30;
    const Sequence& sequence = sequence_of(world, animation.sequence);
    const bool has_begun = animation.frame == 0 && animation.ticks_in_frame == 0;
    animation.age = (animation.age + 1) & (age_limit - 1);
    const bool is_new_frame = ++animation.ticks_in_frame >= sequence.ticks_per_frame;
    if (!has_begun && !is_new_frame) return {};

    const AnimationStep step = is_new_frame ? next_frame(sequence, animation) : AnimationStep{};
    if (sequence.view_code == Sequence::still) return step;
    if (has_begun) play_sound(world, sequence.first_sound, spot, pitch);
    if (step.is_key_frame) play_sound(world, sequence.key_sound, spot, pitch);
    if (step.is_end) play_sound(world, sequence.last_sound, spot, pitch);
    return step;
}

void play_sound(World& world, Index sound, const Spot& spot, Fixed pitch, Index player) {
    if (sound != none) world.events.push_back({.subject = sound, .spot = spot, .player = player, .pitch = pitch});
}

}  // namespace talus
