// Events raised by a tick, for sound, rendering and traces. The simulation never reads them.
#pragma once

#include "GameWorld/State/Spot.h"

namespace talus {

/// The comments give the meaning of an event's `subject`.
enum class EventKind : std::uint8_t {
    /// Subject: a sound index.
    sound,
    /// Subject: the HitKind of what a projectile hit.
    impact,

    // Subject: the platform. `amount` is 1 if it is extending.
    platform_started,
    platform_stopped,
    platform_blocked,
    platform_refused,
    /// The platform crossed its media's surface; `amount` is 1 going in.
    platform_splashed,

    // Subject: the control panel's side.
    panel_on,
    panel_off,
    panel_refused,
    /// A pattern buffer was used.
    save_requested,

    // Subject: the MediaKind.
    feet_entered_media,
    feet_left_media,
    eye_entered_media,
    eye_left_media,

    // Subject: the damage type. `amount` is the damage dealt.
    hurt,
    /// Invincibility absorbed the damage.
    absorbed,
    died,

    /// Subject: the item type.
    item_taken,

    // No subject.
    teleported_out,
    teleported_in,
    breathed,
    oxygen_low,
    /// A monster died a nuclear death.
    screen_flash,
    terminal_opened,
    terminal_paged,
    terminal_closed,
    map_toggled,
};

struct Event {
    EventKind kind = EventKind::sound;
    Index subject = none;
    Spot spot;
    /// The player who caused or suffered the event, or `none`.
    Index player = none;
    int amount = 0;
    Fixed pitch = fixed_one;
};

}  // namespace talus
