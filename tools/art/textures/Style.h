#pragma once

#include "art/image/Maths.h"

namespace talus::art {

/// What a recipe can say about a material. docs/art.md describes each setting.
struct Style {
    Rgb base = rgb(0x909aa4);
    Rgb trim = rgb(0x5c6670);
    Rgb accent = rgb(0xc8a040);
    Rgb light = rgb(0xc8e8ff);
    /// The colour of rust, moss or soot.
    Rgb stain = rgb(0x5a4634);
    int columns = 2;
    int rows = 2;
    /// From 0 to 1.
    double wear = 0.5;
    double grime = 0.5;
    /// Lamps are on.
    bool lit = false;
    /// From 0 to 1: how much of a wall is under moss or snow, or of a landscape under cloud.
    double cover = 0;
    Rgb growth = rgb(0x58783c);
    /// Chevrons are painted on it.
    bool arrows = false;
    /// Quarter turns clockwise.
    int turn = 0;
};

}  // namespace talus::art
