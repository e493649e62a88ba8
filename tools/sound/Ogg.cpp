#include "sound/MusicRenderer.h"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <cassert>
#include <cstring>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace talus::synth {
namespace {

/// libsndfile callbacks that append to a `Bytes`. The Ogg writer never seeks back.
SF_VIRTUAL_IO appending_to_bytes() {
    const auto size = [](void* bytes) { return static_cast<sf_count_t>(static_cast<Bytes*>(bytes)->size()); };
    return {.get_filelen = size,
            .seek = [](sf_count_t, int,
                       void* bytes) { return static_cast<sf_count_t>(static_cast<Bytes*>(bytes)->size()); },
            .read = [](void*, sf_count_t, void*) { return sf_count_t{0}; },
            .write =
                [](const void* data, sf_count_t count, void* bytes) {
                    const auto* first = static_cast<const std::uint8_t*>(data);
                    static_cast<Bytes*>(bytes)->insert(static_cast<Bytes*>(bytes)->end(), first, first + count);
                    return count;
                },
            .tell = size};
}

/// libsndfile picks a random stream serial number. This sets it to 0 on every page, and recomputes the checksums.
void clear_serial_numbers(Bytes& file) {
    constexpr int serial_at = 14;
    constexpr int checksum_at = 22;
    constexpr int segments_at = 27;
    for (std::uint8_t* page = file.data(); page < file.data() + file.size();) {
        std::uint8_t* const body = page + segments_at + page[segments_at - 1];
        std::uint8_t* const end = body + std::accumulate(page + segments_at, body, 0);
        std::memset(page + serial_at, 0, 4);
        std::memset(page + checksum_at, 0, 4);
        boost::crc_optimal<32, 0x04C11DB7> checksum;
        checksum.process_block(page, end);
        for (int n = 0; n < 4; ++n) page[checksum_at + n] = static_cast<std::uint8_t>(checksum() >> 8 * n);
        page = end;
    }
}

}  // namespace

Bytes encode_ogg(const Stereo& stereo) {
    assert(stereo[0].size() == stereo[1].size());
    Bytes bytes;
    SF_VIRTUAL_IO output = appending_to_bytes();
    SF_INFO format{
        .samplerate = static_cast<int>(sample_rate), .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&output, SFM_WRITE, &format, &bytes),
                                                     sf_close);
    if (!file)
        throw std::runtime_error(fmt::format("libsndfile cannot write Ogg Vorbis: {}", sf_strerror(nullptr)));
    // The encoder keeps its input on the stack, so it gets small blocks.
    constexpr Index max_frames = 4096;
    for (Index first = 0; first < count_of(stereo[0]); first += max_frames) {
        const Index count = std::min(max_frames, count_of(stereo[0]) - first);
        std::vector<float> frames;
        for (Index i = first; i < first + count; ++i) frames.insert(frames.end(), {stereo[0][i], stereo[1][i]});
        if (sf_writef_float(file.get(), frames.data(), count) != count)
            throw std::runtime_error(sf_strerror(file.get()));
    }
    file.reset();
    clear_serial_numbers(bytes);
    return bytes;
}

}  // namespace talus::synth
