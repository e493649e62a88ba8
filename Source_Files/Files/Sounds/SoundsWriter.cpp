#include "Files/Sounds/SoundsWriter.h"

#include <algorithm>
#include <bit>
#include <string_view>

namespace talus {
namespace {

constexpr int sounds_header_size = 260;
constexpr int sound_definition_size = 64;
constexpr int set_count = 2;
constexpr int sounds_in_infinity = 215;

void write_sample(ByteWriter& out, const SoundSample& sample) {
    constexpr int extended_form = 0xFF;
    constexpr int middle_c = 60;
    const std::int64_t frames = count_of(sample.values) / sample.channels;
    const auto rate = static_cast<std::uint32_t>(round_to_integer(sample.rate * fixed_one));
    out.i32(0).i32(sample.channels).i32(rate).i32(0).i32(frames).u8(extended_form).u8(middle_c).i32(frames);
    // The rate again, as an 80-bit float: a biased exponent, and a mantissa that shows its leading 1.
    const int zeros = std::countl_zero(rate | 1);
    out.i16(16383 + 15 - zeros).i32(rate << zeros).i32(0);
    out.zeros(12).i16(16).zeros(14);
    for (const std::int16_t value : sample.values) out.i16(value);
}

void write_sound(ByteWriter& definitions, ByteWriter& data, int data_start, Index number,
                 const SoundDefinition& sound) {
    const std::int64_t start = data.size();
    std::vector<std::int64_t> ends;
    for (const auto& variant : sound.permutations) {
        write_sample(data, *variant);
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
    const int count = std::max(sounds_in_infinity, sounds.empty() ? 0 : sounds.rbegin()->first + 1);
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

Bytes encode_wave(const SoundSample& sample) {
    const std::int64_t size = 2 * static_cast<std::int64_t>(sample.values.size());
    const std::int64_t rate = round_to_integer(sample.rate);
    Bytes out;
    out.reserve(44 + size);
    const auto put = [&out](std::int64_t value, int length) {
        for (int i = 0; i < length; ++i) out.push_back(static_cast<std::uint8_t>(value >> 8 * i));
    };
    const auto start_chunk = [&](std::string_view tag, std::int64_t length) {
        for (const char letter : tag) put(letter, 1);
        put(length, 4);
    };
    start_chunk("RIFF", 36 + size);
    start_chunk("WAVEfmt ", 16);
    put(1, 2);  // Plain integers.
    put(sample.channels, 2);
    put(rate, 4);
    put(2 * rate * sample.channels, 4);
    put(2 * sample.channels, 2);
    put(16, 2);
    start_chunk("data", size);
    for (const std::int16_t value : sample.values) put(value, 2);
    return out;
}

}  // namespace talus
