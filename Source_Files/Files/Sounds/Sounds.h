// The contents of a Sounds file as plain values.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "Core/Units.h"

namespace talus {

constexpr int max_permutations = 5;
constexpr int infinity_sound_count = 215;
// Sizes in a Sounds file, in bytes.
constexpr int sounds_header_size = 260;
constexpr int sound_definition_size = 64;

struct SoundSample {
    /// 1, or 2 for interleaved stereo.
    int channels = 1;
    /// Sample rate in Hz. The classic Mac's rate is not a whole number.
    double rate = 22050;
    std::vector<std::int16_t> values;

    double seconds() const { return static_cast<double>(values.size()) / channels / rate; }
};

/// How far a sound carries.
enum class Loudness : std::int16_t { quiet, normal, loud };

struct SoundDefinition {
    static constexpr std::uint16_t is_not_restarted = 0x01;
    static constexpr std::uint16_t overlaps_itself = 0x02;
    static constexpr std::uint16_t resists_pitch = 0x04;
    static constexpr std::uint16_t ignores_pitch = 0x08;
    static constexpr std::uint16_t passes_walls = 0x10;
    static constexpr std::uint16_t passes_medias = 0x20;
    static constexpr std::uint16_t is_ambient = 0x40;

    Loudness loudness = Loudness::loud;
    std::uint16_t flags = 0;
    /// The chance that the sound is not played, out of 32768.
    int skip_chance = 0;
    Fixed lowest_pitch = fixed_one;
    Fixed highest_pitch = fixed_one;
    /// Alternative recordings. Empty for a sound that its author has silenced.
    std::vector<std::shared_ptr<const SoundSample>> permutations;

    bool has(std::uint16_t flag) const { return (flags & flag) != 0; }
};

/// Sounds by number.
using Sounds = std::map<Index, SoundDefinition>;

}  // namespace talus
