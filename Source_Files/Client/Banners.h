// What the shell writes over a game that is running.
#pragma once

#include <string>
#include <string_view>

#include "Render/Overlay/Overlay.h"

namespace talus {

/// "place: error: problem" as two lines, which suits a page better than it does a terminal.
std::string format_for_screen(std::string message);

/// A line of news at the top of the screen.
void draw_toast(Overlay& overlay, std::string_view text, float opacity);

/// Something that stays wrong while the game goes on, across the top of the screen.
void draw_error_banner(Overlay& overlay, std::string_view heading, std::string_view text);

/// One line across the top of the screen, where a terminal has its heading.
void draw_note(Overlay& overlay, std::string_view text);

/// The track of the film bar, with a margin above and below for the pointer. Its width is the whole film.
ScreenBox film_track(const Overlay& overlay);
/// A film's progress, from 0 to 1, with words at its left and right.
void draw_film_bar(Overlay& overlay, float progress, std::string_view state, std::string_view help);

}  // namespace talus
