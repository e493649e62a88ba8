#pragma once

#include <optional>

#include "Client/RealTimeGame.h"

namespace talus {

/// The playback controls of a film: pause, speed and seeking, and the bar that shows them.
class FilmControls {
public:
    explicit FilmControls(RealTimeGame& game) : game_(game), replay_(game.game().replay().value()) {}

    bool is_paused() const { return is_paused_; }
    /// Seconds of film for each second of real time.
    double time_scale() const;

    /// Returns whether the event was used. `overlay` gives the size of the screen.
    bool handle(const InputEvent& event, const Overlay& overlay);
    void stop_dragging() { is_dragging_ = false; }
    void seek_by(std::int64_t ticks);
    /// Does one frame's share of any seek that is pending. Returns whether there was one. Throws InputError.
    bool continue_seek(Warnings& warnings);
    void draw(Overlay& overlay, bool uses_pad) const;

private:
    RealTimeGame& game_;
    const Replay& replay_;
    /// The speed is 2 to this power.
    int speed_exponent_ = 0;
    bool is_paused_ = false;
    bool is_dragging_ = false;
    std::optional<Index> seek_target_;
};

}  // namespace talus
