#include "Files/Sounds/SoundsReader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "Core/Error.h"

namespace talus {
namespace {

constexpr int lowest_rate = 1000;
/// Limit for all channels together: six minutes of stereo at 44,100 Hz.
constexpr std::int64_t max_values_in_sample = 32'000'000;

/// Decodes a Sound Manager sampled sound header and the samples that follow it.
SoundSample decode_sample(ByteView bytes) {
    constexpr int standard = 0x00;
    constexpr int extended = 0xFF;
    constexpr int compressed = 0xFE;
    const int form = bytes.slice(0, 22, "a sample's header").u8(20);
    if (form != standard && form != extended && form != compressed)
        throw FormatError(fmt::format("a sample's header is of an unknown kind, {}", form));
    if (form == compressed && bytes.tag(40) != "twos") throw FormatError("a sample is compressed");

    const std::int64_t channels = form == standard ? 1 : bytes.u32(4);
    const int bits = form == standard ? 8 : bytes.u16(form == extended ? 48 : 62);
    const double rate = static_cast<double>(bytes.u32(8)) / fixed_one;
    if ((channels != 1 && channels != 2) || (bits != 8 && bits != 16) || rate < lowest_rate)
        throw FormatError(fmt::format("a sample has {} channels of {} bits at {:.0f} Hz", channels, bits, rate));

    const std::int64_t count = channels * bytes.u32(form == standard ? 4 : 22);
    if (count > max_values_in_sample)
        throw FormatError(fmt::format("a sample has more than {} values", max_values_in_sample));
    const std::uint8_t* byte = bytes.slice(form == standard ? 22 : 64, count * bits / 8, "a sample").begin();
    const int sign = bits == 8 && form != compressed ? 0x80 : 0;
    SoundSample sample{static_cast<int>(channels), rate, std::vector<std::int16_t>(count)};
    for (std::int16_t& value : sample.values) {
        value = static_cast<std::int16_t>((byte[0] ^ sign) << 8 | (bits == 16 ? byte[1] : 0));
        byte += bits / 8;
    }
    return sample;
}

void add_permutation(SoundDefinition& sound, SoundSample sample) {
    if (!sample.values.empty())
        sound.permutations.push_back(std::make_shared<const SoundSample>(std::move(sample)));
}

bool is_silenced(ByteView definition) {
    return definition.i16(0) == none;
}

int permutation_count(ByteView definition) {
    return is_silenced(definition) ? 0 : std::clamp<int>(definition.i16(16), 0, max_permutations);
}

/// The permutations' offsets are relative to `data`.
SoundDefinition decode_definition(ByteView definition, ByteView data) {
    SoundDefinition sound{.loudness = static_cast<Loudness>(std::clamp<int>(definition.i16(2), 0, 2)),
                          .flags = definition.u16(4),
                          .skip_chance = definition.u16(6)};
    if (definition.i32(8) > 0) sound.lowest_pitch = definition.i32(8);
    sound.highest_pitch = std::max(sound.lowest_pitch, definition.i32(12));
    for (int i = 0; i < permutation_count(definition); ++i)
        add_permutation(sound, decode_sample(data.from(definition.i32(32 + 4 * i), "a variant")));
    return sound;
}

}  // namespace

SoundsFile::SoundsFile(std::string path, MacForks forks) : path_(std::move(path)), forks_(std::move(forks)) {
    with_file_name(path_, "Get a fresh copy of it, or choose another with --sounds.", [this] { read_header(); });
}

void SoundsFile::read_header() {
    const ByteView file(forks_.data);
    marathon_1_ = file.size() < 8 || file.tag(4) != "snd2";
    if (marathon_1_) {
        if (forks_.resources.empty())
            throw FormatError("this is not a Sounds file, or it has lost its resource fork");
        // No sound has this ID, so the search walks the whole list, and throws if the list is damaged.
        find_resource(forks_.resources, "snd ", none);
        return;
    }
    const ByteView header = file.slice(0, sounds_header_size, "the header");
    if (header.u32(0) > 1) throw FormatError(fmt::format("version {} of the format is unknown", header.u32(0)));
    if (header.i16(8) < 0 || header.i16(10) < 0) throw FormatError("the number of sounds is negative");
    const bool has_one_set = header.i16(10) == 0;
    sets_ = has_one_set ? 1 : std::min<int>(header.i16(8), 2);
    sounds_in_set_ = header.i16(has_one_set ? 8 : 10);
    const ByteView all =
        file.slice(sounds_header_size, sound_definition_size * sets_ * sounds_in_set_, "the list of sounds");
    for (const ByteView entry : all.records(sound_definition_size, "sound")) {
        if (permutation_count(entry) > 0) file.slice(entry.i32(20), entry.i32(28), "a sound");
    }
}

ByteView SoundsFile::definition(int set, Index number) const {
    const int start = sounds_header_size + sound_definition_size * (set * sounds_in_set_ + number);
    return ByteView(forks_.data).slice(start, sound_definition_size, "a sound");
}

std::optional<SoundDefinition> SoundsFile::sound(Index number) const {
    if (marathon_1_) {
        SoundDefinition sound;
        if (number == 0) return sound;  // Marathon 1's other files use 0 for "no sound".
        for (int i = 0; i < max_permutations; ++i) {
            const std::optional<ByteView> resource = find_resource(forks_.resources, "snd ", number + i);
            if (!resource) break;
            add_permutation(sound, decode_sound_resource(*resource));
        }
        return sound.permutations.empty() ? std::nullopt : std::optional(sound);
    }
    if (number < 0 || number >= sounds_in_set_ || sets_ == 0) return std::nullopt;
    for (int set = sets_ - 1; set >= 0; --set) {  // The second set is the 16-bit one.
        const ByteView entry = definition(set, number);
        if (permutation_count(entry) > 0)
            return decode_definition(entry, ByteView(forks_.data).from(entry.i32(20), "a sound"));
    }
    return is_silenced(definition(0, number)) ? std::optional(SoundDefinition{}) : std::nullopt;
}

SoundSample decode_sound_resource(ByteView resource) {
    const int format = resource.u16(0);
    if (format != 1 && format != 2) throw FormatError(fmt::format("a sound is in an unknown format, {}", format));
    const int start = format == 1 ? 4 + 6 * resource.u16(2) : 4;
    const ByteView commands = resource.slice(start + 2, 8 * resource.u16(start), "a sound's commands");
    for (const ByteView command : commands.records(8, "command")) {
        if (command.u16(0) == 0x8050 || command.u16(0) == 0x8051)
            return decode_sample(resource.from(command.u32(4), "a sample"));
    }
    throw FormatError("a sound holds no sample");
}

Sounds decode_sounds_patch(ByteView patch) {
    std::array<Sounds, 2> sets;
    for (std::int64_t at = 0; at < patch.size();) {
        const ByteView record = patch.slice(at, 8 + sound_definition_size, "a patched sound's definition");
        if (record.tag(0) != "sndc") throw FormatError(fmt::format("no patched sound starts at byte {}", at));
        const ByteView definition = record.from(8, "a definition");
        at += record.size() + 4 * std::max<int>(definition.i16(16), 0);
        const ByteView data = patch.slice(at, definition.i32(28), "a patched sound");
        at += data.size();

        const bool is_16_bit = record.u16(6) >= infinity_sound_count;
        if (is_16_bit && permutation_count(definition) == 0) continue;
        sets[is_16_bit ? 1 : 0][record.u16(6) - (is_16_bit ? infinity_sound_count : 0)] =
            decode_definition(definition, data);
    }
    sets[1].merge(sets[0]);
    return sets[1];
}

}  // namespace talus
