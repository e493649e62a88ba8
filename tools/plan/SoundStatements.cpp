#include "plan/StatementReaders.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

constexpr int full_volume = 256;

int take_loop(Statement& line) {
    return next_named(
        line,
        split("water sewage lava goo under-liquid wind waterfall siren fan door platform heavy-door heavy-platform "
              "machinery heavy-machinery transformer sparks binder press puncher hum alarm night-wind alien-door "
              "alien-platform alien-ship-1 alien-ship-2 harmonics"),
        max_records);
}

int to_volume(double fraction) {
    return static_cast<int>(full_volume * fraction);
}

/// Converts a range to the map's form: its minimum, and the most that is added at random.
template <typename Convert>
std::pair<int, int> base_and_extra(const Statement& line, NumberPair span, Convert convert) {
    if (span.second < span.first)
        line.fail(fmt::format("the range {},{} runs backward", span.first, span.second), "Give the least first.");
    return {convert(span.first), convert(span.second) - convert(span.first)};
}

}  // namespace

Index read_ambient(Statement& line, Level& level) {
    const AmbientSound sound{take_loop(line), to_volume(line.take_number("volume", 0, 1, 1))};
    std::vector<AmbientSound>& sounds = level.ambient_sounds;
    const auto same = std::ranges::find_if(sounds, [&](const AmbientSound& other) {
        return other.sound == sound.sound && other.volume == sound.volume;
    });
    const auto index = static_cast<Index>(same - sounds.begin());
    if (same == sounds.end()) sounds.push_back(sound);
    return index;
}

Index read_random_sound(Statement& line, Level& level) {
    RandomSound sound{.sound = next_named(line, split("drip explosion rumble owl creak"), max_records)};
    std::tie(sound.volume, sound.extra_volume) =
        base_and_extra(line, take_pair(line, "volume", 0, 1).value_or(NumberPair{1, 1}), to_volume);
    std::tie(sound.ticks, sound.extra_ticks) =
        base_and_extra(line, take_pair(line, "seconds", 0.1, max_seconds).value_or(NumberPair{5, 15}), to_ticks);
    std::tie(sound.pitch, sound.extra_pitch) =
        base_and_extra(line, take_pair(line, "pitch", 0.125, 8).value_or(NumberPair{1, 1}), to_fixed);
    const auto direction = take_pair(line, "direction", -360, 360);
    sound.has_direction = direction.has_value();
    std::tie(sound.direction, sound.extra_direction) = base_and_extra(
        line, direction.value_or(NumberPair{}),
        [](double degrees) { return static_cast<int>(round_to_integer(degrees * full_turn / 360)); });
    sound.direction &= full_turn - 1;
    if (count_of(level.random_sounds) == max_records)
        line.fail("the level has too many random sounds", "Share them through a style.");
    level.random_sounds.push_back(sound);
    return count_of(level.random_sounds) - 1;
}

MapObject read_sound_source(Statement& line, const LevelResources& resources) {
    MapObject source{.kind = ObjectKind::sound_source, .type = take_loop(line)};
    // A sound source's facing holds its volume, or minus the light that gives the volume.
    const std::string volume = line.take_setting("volume").value_or("1");
    source.facing =
        is_meant_as_number(volume) ? to_volume(line.to_number(volume, 0, 1)) : -resources.light_named(line, volume);
    if (line.take_boolean("hangs")) source.flags |= MapObject::hangs_from_ceiling;
    if (line.take_boolean("floats")) source.flags |= MapObject::teleports_out;
    if (line.take_boolean("platform")) source.flags |= MapObject::hidden;
    return source;
}

}  // namespace talus::plan
