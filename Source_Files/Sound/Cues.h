// Turns what happened in a tick into sounds to start.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "GameWorld/Views/Figures.h"
#include "MML/SoundSettings.h"
#include "Sound/Acoustics.h"

namespace talus {

/// What makes a sound. It is followed if it moves, and does not play one sound twice at once.
struct Emitter {
    enum class Kind : std::uint8_t { nothing, listener, figure, platform, panel };
    Kind kind = Kind::nothing;
    std::int32_t id = 0;

    friend bool operator==(const Emitter&, const Emitter&) = default;
};

struct Cue {
    Index sound = none;
    Origin origin;
    Emitter emitter;
    Fixed pitch = fixed_one;
};

/// A table's entry, or `otherwise` if maps and events give a number that it lacks.
template <typename Table>
typename Table::value_type entry_of(const Table& table, Index index,
                                    const typename Table::value_type& otherwise = {}) {
    return is_index_of(index, table) ? table[index] : otherwise;
}

/// The sounds of a level's platform, panel side or liquid.
PlatformSounds sounds_of_platform(const World& world, const SoundSettings& settings, Index platform);
PanelSounds sounds_of_panel(const World& world, const SoundSettings& settings, Index side);
LiquidSounds sounds_of_liquid(const World& world, const SoundSettings& settings, Index liquid);

/// For `world.events`.
std::vector<Cue> cues_of_events(const World& world, const SoundSettings& settings, const Listener& listener,
                                std::span<const Figure> figures);

}  // namespace talus
