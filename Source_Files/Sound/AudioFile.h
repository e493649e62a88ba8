// Decodes Ogg Vorbis, Opus, MP3, FLAC, WAV, AIFF and whatever else libsndfile reads.
#pragma once

#include <memory>

#include "Files/Sounds/Sounds.h"
#include "Platform/Bytes.h"

namespace talus {

class AudioFile {
public:
    /// Throws FormatError.
    explicit AudioFile(Bytes contents);
    AudioFile(const AudioFile&) = delete;
    AudioFile& operator=(const AudioFile&) = delete;
    ~AudioFile();

    /// Decodes up to `seconds` more; empty at the end of the file. Channels past the second are dropped.
    SoundSample read(double seconds);

private:
    struct Decoder;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace talus
