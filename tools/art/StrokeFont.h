// A stroke font of capital letters, for the menu picture.
#pragma once

#include <string_view>

#include "art/image/Grid.h"

namespace talus::art {

/// The text's centre and height are in pixels.
struct StrokeStyle {
    double middle_x = 0;
    double middle_y = 0;
    double height = 0;
    Rgb ink{};
};

/// Whether the text has only letters from A to Z, in either case, and spaces.
bool can_draw_text(std::string_view words);
/// The text's width as a multiple of its height.
double text_width(std::string_view words);
void draw_text(Grid<Rgb>& picture, std::string_view words, const StrokeStyle& style);

}  // namespace talus::art
