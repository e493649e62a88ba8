// What happened in a tick, for the sound, the screen and the trace. The simulation never reads these back.
#pragma once

#include "GameWorld/State/Spot.h"

namespace talus {

/// The comments say what an event's `subject` is.
enum class EventKind : std::uint8_t {
    /// A sound that the physics, the Shapes or the settings name by number.
    sound,
    /// The `HitKind` surface that a shot met.
    impact,

    // The platform. `amount` is 1 if it is, or was, extending.
    platform_started,
    platform_stopped,
    platform_blocked,
    platform_refused,
    /// It has crossed the surface of its polygon's liquid; `amount` is 1 going in.
    platform_splashed,

    // The panel's side.
    panel_on,
    panel_off,
    panel_refused,
    /// A pattern buffer has been used.
    save_requested,

    // The `MediaKind`.
    feet_entered_media,
    feet_left_media,
    eye_entered_media,
    eye_left_media,

    // The type of damage; `amount` is how much.
    hurt,
    /// Invincibility took the blow.
    absorbed,
    died,

    /// The item's type.
    item_taken,

    // These have none.
    teleported_out,
    teleported_in,
    breathed,
    oxygen_low,
    /// A monster's death whites out the screen.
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
    /// Whom it happened to, or whose own doing it is; `none` for the world at large.
    Index player = none;
    int amount = 0;
    Fixed pitch = fixed_one;
};

}  // namespace talus
