// The text files that say how each sound is made. docs/sound.md describes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "Core/Error.h"
#include "Files/Sounds/Sounds.h"
#include "sound/Signal.h"

namespace talus::synth {

enum class SourceKind : std::uint8_t { noise, crackle, bubbles, sine, saw, square, metal, voice, use };

/// Something that swings to and fro.
struct Lfo {
    double hz = 0;
    double depth = 0;
};

/// Times are in seconds.
struct Layer {
    SourceLocation place;
    SourceKind source = SourceKind::noise;
    /// What a voice says, or the name of what is used.
    std::string word;

    Curve hz;
    Lfo vibrato;
    /// Of the frequency that modulates a sine, to its own; and how far, in radians.
    double fm = 1;
    Curve depth;
    /// Of crackles or bubbles, in a second.
    Curve count;
    /// Of a voice's throat, where 1 is a man's.
    double size = 1;
    double rough = 0;
    double speed = 1;

    Curve low;
    Curve band;
    Curve high;
    double q = 0.7;
    double drive = 0;
    Lfo tremolo;
    Lfo wander;

    /// Nothing for the whole of a loop, or of what is used.
    std::optional<double> time;
    double attack = 0;
    /// To fall by 40 dB; 0 for no fall.
    double decay = 0;
    double release = 0;
    double decibels = 0;
    std::vector<double> starts;
};

struct Recipe {
    SourceLocation place;
    /// `none` for a part, which is only for other recipes to use.
    Index number = none;
    std::string name;
    /// With no variants.
    SoundDefinition behaviour;
    int permutations = 1;
    /// Of its loudest fifth of a second, from full scale.
    double decibels = 0;
    std::optional<double> loop;
    double wetness = 0;
    double echo = 0;
    std::vector<Layer> layers;
};

/// Throws InputError, naming `path` and a line.
std::vector<Recipe> parse_recipes(const std::string& path, std::string_view text);

}  // namespace talus::synth
