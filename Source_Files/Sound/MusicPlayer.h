// Streams a playlist in chunks, and fades from one playlist to the next.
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
    static constexpr double chunk_seconds = 0.25;
    static constexpr double seconds_to_fade = 0.75;

    /// Fades out the current playlist, unless it is the same, and then loops this one. Unplayable files are skipped
    /// with a warning.
    void play(Playlist playlist, Warnings& warnings);
    /// Advances the fade. Returns true when the playlist has switched, and queued chunks should be dropped.
    bool advance_fade(double seconds);
    double gain() const { return gain_; }
    /// The next chunk of audio; empty if there is no music.
    std::optional<SoundSample> next_chunk(Warnings& warnings);

private:
    struct Stream {
        Playlist playlist;
        /// The files that have not failed. The last one is open.
        std::vector<std::string> playable;
        std::unique_ptr<AudioFile> file;
        /// Decoded when the file is opened, to check that it holds sound.
        std::optional<SoundSample> first_chunk;
    };

    void open_next(Stream& stream, Warnings& warnings);

    Stream playing_;
    std::optional<Stream> waiting_;
    double gain_ = 1;
    Random random_;
};

}  // namespace talus
