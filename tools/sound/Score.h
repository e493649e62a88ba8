// Music scores. docs/sound-recipes.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace talus::synth {

enum class Instrument : std::uint8_t { pad, bass, flute, harp, bell, anvil, drum };

/// One note of a score. Times are in seconds.
struct Note {
    Instrument instrument = Instrument::pad;
    double hz = 0;
    double start = 0;
    double length = 0;
    double decibels = 0;
    /// Stereo position, from -1 (left) to 1 (right).
    double pan = 0;
};

struct Score {
    /// Length of a beat in seconds.
    double beat = 1;
    /// Level of the loudest second, relative to full scale.
    double decibels = -24;
    std::vector<Note> notes;
};

/// Throws InputError, naming `path` and a line.
Score parse_score(const std::string& path, std::string_view text);

}  // namespace talus::synth
