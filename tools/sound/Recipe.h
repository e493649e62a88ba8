// Sound recipes, which say how each sound is synthesised. docs/sound-recipes.md describes the format.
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

/// A low-frequency modulation: vibrato, tremolo or wander.
struct Lfo {
    double hz = 0;
    double depth = 0;
};

/// One source with its filters and envelope. Times are in seconds.
struct Layer {
    SourceLocation place;
    SourceKind source = SourceKind::noise;
    /// The word for `voice`, or the recipe's name for `use`.
    std::string word;

    Curve hz;
    Lfo vibrato;
    /// FM of a sine: the modulator's frequency ratio, and its depth in radians.
    double fm = 1;
    Curve depth;
    /// Crackles or bubbles per second.
    Curve count;
    /// Length of the vocal tract, where 1 is a man's.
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

    /// The duration. If absent, that of the loop or of the recipe that is used.
    std::optional<double> time;
    double attack = 0;
    /// Time to fall by 40 dB; 0 for no decay.
    double decay = 0;
    double release = 0;
    double decibels = 0;
    std::vector<double> starts;
};

struct Recipe {
    SourceLocation place;
    /// The sound's index; `none` for a `part`, which only other recipes use.
    Index number = none;
    std::string name;
    /// The sound's flags and pitch range, without samples.
    SoundDefinition behaviour;
    int permutations = 1;
    /// Level of the loudest 0.2 seconds, relative to full scale.
    double decibels = 0;
    std::optional<double> loop;
    double reverb_gain = 0;
    double reverb_seconds = 0;
    std::vector<Layer> layers;
};

/// Throws InputError, naming `path` and a line.
std::vector<Recipe> parse_recipes(const std::string& path, std::string_view text);

}  // namespace talus::synth
