// Turns a tick's events into requests to start sounds.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "GameWorld/Views/SpriteInstances.h"
#include "MML/Settings/SoundSettings.h"
#include "Sound/Acoustics.h"

namespace talus {

/// The object that makes a sound. The sound follows it, and restarts if the object plays it again.
struct Emitter {
    enum class Kind : std::uint8_t { nothing, listener, sprite, platform, panel };
    Kind kind = Kind::nothing;
    std::int32_t id = 0;

    friend bool operator==(const Emitter&, const Emitter&) = default;
};

/// The volume that maps store for a gain of 1.
constexpr double full_volume = 256;

struct SoundRequest {
    Index sound = none;
    SoundOrigin origin;
    Emitter emitter;
    Fixed pitch = fixed_one;
};

/// A table's entry, or `otherwise` for an index out of range, as maps and events may give.
template <typename Table>
typename Table::value_type entry_of(const Table& table, Index index,
                                    const typename Table::value_type& otherwise = {}) {
    return is_index_of(index, table) ? table[index] : otherwise;
}

/// The sounds of a level's platform, control panel side or media.
PlatformSounds sounds_of_platform(const World& world, const SoundSettings& settings, Index platform);
PanelSounds sounds_of_panel(const World& world, const SoundSettings& settings, Index side);
MediaSounds sounds_of_media(const World& world, const SoundSettings& settings, Index media);

/// The sounds for `world.events`.
std::vector<SoundRequest> event_sounds(const World& world, const SoundSettings& settings, const Listener& listener,
                                       std::span<const SpriteInstance> sprites);

}  // namespace talus
