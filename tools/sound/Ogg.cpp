#include "sound/MusicRenderer.h"

#include <algorithm>
#include <boost/crc.hpp>
#include <cassert>
#include <cstring>
#include <numeric>
#include <stdexcept>

#include "Files/Sounds/SndfileWriter.h"

namespace talus::synth {
namespace {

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
    const SF_INFO format{
        .samplerate = static_cast<int>(sample_rate), .channels = 2, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    Bytes bytes = write_with_sndfile(format, [&](SNDFILE* file) {
        // The encoder keeps its input on the stack, so it gets small blocks.
        constexpr Index max_frames = 4096;
        for (Index first = 0; first < count_of(stereo[0]); first += max_frames) {
            const Index count = std::min(max_frames, count_of(stereo[0]) - first);
            std::vector<float> frames;
            for (Index i = first; i < first + count; ++i) frames.insert(frames.end(), {stereo[0][i], stereo[1][i]});
            if (sf_writef_float(file, frames.data(), count) != count) throw std::runtime_error(sf_strerror(file));
        }
    });
    clear_serial_numbers(bytes);
    return bytes;
}

}  // namespace talus::synth
