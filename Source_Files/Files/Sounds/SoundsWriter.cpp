#include "Files/Sounds/SoundsWriter.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string_view>

#include "Files/Sounds/SndfileWriter.h"

namespace talus {
namespace {

constexpr int set_count = 2;

void write_sample(ByteWriter& out, const SoundSample& sample) {
    constexpr int extended_form = 0xFF;
    constexpr int middle_c = 60;
    const std::int64_t frames = count_of(sample.values) / sample.channels;
    const auto rate = static_cast<std::uint32_t>(round_to_integer(sample.rate * fixed_one));
    out.i32(0).i32(sample.channels).i32(rate).i32(0).i32(frames).u8(extended_form).u8(middle_c).i32(frames);
    // The rate is repeated as an 80-bit float: a biased exponent, and a mantissa with an explicit leading 1.
    const int zeros = std::countl_zero(rate | 1);
    out.i16(16383 + 15 - zeros).i32(rate << zeros).i32(0);
    out.zeros(12).i16(16).zeros(14);
    for (const std::int16_t value : sample.values) out.i16(value);
}

void write_sound(ByteWriter& definitions, ByteWriter& data, int data_start, Index number,
                 const SoundDefinition& sound) {
    const std::int64_t start = data.size();
    std::vector<std::int64_t> ends;
    for (const auto& permutation : sound.permutations) {
        write_sample(data, *permutation);
        ends.push_back(data.size() - start);
    }
    definitions.i16(ends.empty() ? none : number).i16(static_cast<int>(sound.loudness)).i16(sound.flags);
    definitions.i16(sound.skip_chance).i32(sound.lowest_pitch).i32(sound.highest_pitch).i16(count_of(ends)).i16(0);
    definitions.i32(data_start + start).i32(ends.empty() ? 0 : ends.front()).i32(data.size() - start);
    for (int i = 0; i < max_permutations; ++i) definitions.i32(i > 0 && i < count_of(ends) ? ends[i - 1] : 0);
    definitions.zeros(12);
}

}  // namespace

Bytes encode_sounds(const Sounds& sounds) {
    const int count = std::max(infinity_sound_count, sounds.empty() ? 0 : sounds.rbegin()->first + 1);
    const int data_start = sounds_header_size + set_count * count * sound_definition_size;
    const SoundDefinition silence;
    ByteWriter definitions;
    ByteWriter data;
    for (Index number = 0; number < count; ++number)
        write_sound(definitions, data, data_start, number, sounds.contains(number) ? sounds.at(number) : silence);

    ByteWriter out;
    out.i32(1).append(ByteView(std::string_view("snd2"))).i16(set_count).i16(count).zeros(sounds_header_size - 12);
    for (int set = 0; set < set_count; ++set) out.append(definitions.bytes());
    return out.append(data.bytes()).bytes();
}

Bytes write_with_sndfile(SF_INFO format, const std::function<void(SNDFILE*)>& write) {
    using Stream = std::ostringstream*;
    const auto length = [](void* out) -> sf_count_t { return std::ssize(static_cast<Stream>(out)->view()); };
    const auto tell = [](void* out) -> sf_count_t { return static_cast<Stream>(out)->tellp(); };
    const auto seek = [](sf_count_t offset, int whence, void* out) -> sf_count_t {
        const auto base = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
        static_cast<Stream>(out)->seekp(offset, base).clear();
        return static_cast<Stream>(out)->tellp();
    };
    const auto put = [](const void* data, sf_count_t size, void* out) -> sf_count_t {
        return static_cast<Stream>(out)->write(static_cast<const char*>(data), size) ? size : 0;
    };
    SF_VIRTUAL_IO io{length, seek, nullptr, put, tell};
    std::ostringstream out;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&io, SFM_WRITE, &format, &out), sf_close);
    if (!file)
        throw std::runtime_error(std::string("libsndfile cannot write this format: ") + sf_strerror(nullptr));
    write(file.get());
    file.reset();
    return ByteView(out.view()).copy();
}

Bytes encode_wave(const SoundSample& sample) {
    const auto rate = static_cast<int>(round_to_integer(sample.rate));
    return write_with_sndfile({0, rate, sample.channels, SF_FORMAT_WAV | SF_FORMAT_PCM_16}, [&](SNDFILE* file) {
        sf_write_short(file, sample.values.data(), std::ssize(sample.values));
    });
}

}  // namespace talus
