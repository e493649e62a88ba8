// Messages and bars drawn over a running game.
#pragma once

#include <string>
#include <string_view>

#include "Render/Overlay/Overlay.h"

namespace talus {

/// Turns "place: error: problem" into two lines, for a dialog or a banner.
std::string format_for_screen(std::string message);

void draw_toast(Overlay& overlay, std::string_view text, float opacity);

/// Draws a lasting error across the top of the screen.
void draw_error_banner(Overlay& overlay, std::string_view heading, std::string_view text);

/// Draws one line across the top of the screen, over a terminal's heading.
void draw_hint_bar(Overlay& overlay, std::string_view text);

/// The clickable area of the film's progress bar. Its width spans the whole film.
ScreenBox film_track(const Overlay& overlay);
/// `progress` runs from 0 to 1. `state` is drawn at the left and `help` at the right.
void draw_film_bar(Overlay& overlay, float progress, std::string_view state, std::string_view help);

}  // namespace talus
