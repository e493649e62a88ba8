// Goes through a list of music files, a piece at a time, and fades from one list to the next.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "Core/Random.h"
#include "Scenario/Scenario.h"
#include "Sound/AudioFile.h"

namespace talus {

class MusicPlayer {
public:
    static constexpr double seconds_in_piece = 0.25;
    static constexpr double seconds_to_fade = 0.75;

    /// Fades out what is playing, unless it is the same, and then plays this round and round. A file that cannot be
    /// played is left out, with a warning.
    void play(Playlist playlist, Warnings& warnings);
    /// Returns true if a fade has ended, so that the pieces which have not been heard yet should be dropped.
    bool pass_time(double seconds);
    double gain() const { return gain_; }
    /// Nothing if there is no music.
    std::optional<SoundSample> next_piece(Warnings& warnings);

private:
    struct Deck {
        Playlist playlist;
        /// The files that have not failed. The last is the one that is open.
        std::vector<std::string> playable;
        std::unique_ptr<AudioFile> file;
        /// Read on opening the file, to see that it has something in it.
        std::optional<SoundSample> first_piece;
    };

    void open_next(Deck& deck, Warnings& warnings);

    Deck playing_;
    std::optional<Deck> waiting_;
    double gain_ = 1;
    Random random_;
};

}  // namespace talus
