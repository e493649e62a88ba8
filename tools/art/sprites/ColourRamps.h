#pragma once

#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A sheet's colour tables. Each paint in use has a run of shades, so another table can recolour it alone.
/// A shade's level goes from 0 in deep shadow, through `full_colour`, to 1 in a highlight.
class ColourRamps {
public:
    static constexpr double full_colour = 0.62;

    /// Throws InputError if too many paints are in use.
    explicit ColourRamps(const Sheet& sheet);

    std::vector<ColourTable> tables() const;
    double brightness(int paint, double level) const;
    /// The shade of a paint that is about as bright. `dither` is from 0 to 1.
    std::uint8_t pixel(int paint, double brightness, double dither) const;

private:
    struct Run {
        int first = 0;
        int count = 0;
        double darkest = 0;
        double middle = 0;
        double brightest = 0;
    };

    const Sheet& sheet_;
    std::vector<Run> runs_;
};

}  // namespace talus::art::sprites
