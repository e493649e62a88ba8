// Turns what happened in a tick into sounds to start.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "GameWorld/Views/SpriteInstances.h"
#include "MML/Settings/SoundSettings.h"
#include "Sound/Acoustics.h"

namespace talus {

/// What makes a sound. It is followed if it moves, and does not play one sound twice at once.
struct Emitter {
    enum class Kind : std::uint8_t { nothing, listener, figure, platform, panel };
    Kind kind = Kind::nothing;
    std::int32_t id = 0;

    friend bool operator==(const Emitter&, const Emitter&) = default;
};

struct SoundRequest {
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
MediaSounds sounds_of_liquid(const World& world, const SoundSettings& settings, Index media);

/// For `world.events`.
std::vector<SoundRequest> cues_of_events(const World& world, const SoundSettings& settings,
                                         const Listener& listener, std::span<const SpriteInstance> sprites);

}  // namespace talus
