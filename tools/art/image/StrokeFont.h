// Capitals made of straight strokes, for the few words that have to be part of a picture.
#pragma once

#include <string_view>

#include "art/image/Grid.h"

namespace talus::art {

/// In pixels.
struct TextStyle {
    double middle_x = 0;
    double middle_y = 0;
    double height = 0;
    Rgb ink;
};

/// Whether it is all letters from A to Z, in either case, and spaces.
bool can_letter(std::string_view words);
/// The width of the words, in heights.
double width_of(std::string_view words);
void letter(Grid<Rgb>& picture, std::string_view words, const TextStyle& style);

}  // namespace talus::art
