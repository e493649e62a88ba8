#include "Sound/AudioFile.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "Core/Error.h"

namespace talus {
namespace {

constexpr int lowest_rate = 1000;
constexpr int highest_rate = 384000;

}  // namespace

/// libsndfile reads through callbacks from memory, since the file may have come out of an archive.
struct AudioFile::Decoder {
    static Decoder& of(void* self) { return *static_cast<Decoder*>(self); }
    static sf_count_t length(void* self) { return std::ssize(of(self).contents); }
    static sf_count_t tell(void* self) { return of(self).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t base = whence == SEEK_END ? length(self) : whence == SEEK_CUR ? tell(self) : 0;
        return of(self).position = base + std::clamp(offset, -base, length(self) - base);
    }
    static sf_count_t read(void* out, sf_count_t wanted, void* self) {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(self) - tell(self));
        std::copy_n(of(self).contents.begin() + tell(self), count, static_cast<std::uint8_t*>(out));
        of(self).position += count;
        return count;
    }

    Bytes contents;
    sf_count_t position = 0;
    SF_VIRTUAL_IO access{length, seek, read, nullptr, tell};
    SF_INFO format{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{nullptr, sf_close};
};

AudioFile::AudioFile(Bytes contents) : decoder_(std::make_unique<Decoder>()) {
    decoder_->contents = std::move(contents);
    decoder_->file.reset(sf_open_virtual(&decoder_->access, SFM_READ, &decoder_->format, decoder_.get()));
    const SF_INFO& format = decoder_->format;
    if (!decoder_->file || format.samplerate < lowest_rate || format.samplerate > highest_rate)
        throw FormatError("it is damaged, or is not Ogg, MP3, FLAC, WAV or AIFF");
}

AudioFile::~AudioFile() = default;

SoundSample AudioFile::read(double seconds) {
    constexpr sf_count_t frames_at_once = 2048;
    const SF_INFO& format = decoder_->format;
    SoundSample sample{std::min(format.channels, 2), static_cast<double>(format.samplerate)};
    // Read floats: lossy formats overshoot, and libsndfile's integer conversion would wrap that into a click.
    std::vector<float> block(frames_at_once * format.channels);
    for (sf_count_t left = std::llround(seconds * sample.rate); left > 0;) {
        const sf_count_t frames =
            sf_readf_float(decoder_->file.get(), block.data(), std::min(left, frames_at_once));
        if (frames <= 0) break;
        left -= frames;
        for (sf_count_t i = 0; i < frames * sample.channels; ++i) {
            const float value = block[i / sample.channels * format.channels + i % sample.channels];
            sample.values.push_back(
                static_cast<std::int16_t>(std::lrint(std::clamp(value * 32768, -32768.0F, 32767.0F))));
        }
    }
    return sample;
}

}  // namespace talus
