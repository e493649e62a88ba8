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

/// libsndfile reads from memory, since the file may have come out of an archive.
struct Cursor {
    Bytes contents;
    sf_count_t at = 0;
};

sf_count_t length_of(void* cursor) {
    return static_cast<sf_count_t>(static_cast<Cursor*>(cursor)->contents.size());
}

sf_count_t tell(void* cursor) {
    return static_cast<Cursor*>(cursor)->at;
}

sf_count_t seek(sf_count_t offset, int whence, void* cursor) {
    const sf_count_t length = length_of(cursor);
    const sf_count_t base = whence == SEEK_END ? length : whence == SEEK_CUR ? tell(cursor) : 0;
    return static_cast<Cursor*>(cursor)->at = base + std::clamp(offset, -base, length - base);
}

sf_count_t read_bytes(void* out, sf_count_t wanted, void* opaque) {
    Cursor& cursor = *static_cast<Cursor*>(opaque);
    const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length_of(opaque) - cursor.at);
    std::copy_n(cursor.contents.begin() + cursor.at, count, static_cast<std::uint8_t*>(out));
    cursor.at += count;
    return count;
}

}  // namespace

struct AudioFile::Decoder {
    Cursor cursor;
    SF_VIRTUAL_IO access{length_of, seek, read_bytes, nullptr, tell};
    SF_INFO format{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{nullptr, sf_close};
};

AudioFile::AudioFile(Bytes contents) : decoder_(std::make_unique<Decoder>()) {
    decoder_->cursor.contents = std::move(contents);
    decoder_->file.reset(sf_open_virtual(&decoder_->access, SFM_READ, &decoder_->format, &decoder_->cursor));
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
