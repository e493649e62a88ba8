#pragma once

#include <vector>

#include "art/sprites/Sheet.h"

namespace talus::art::sprites {

/// A sheet's colour tables. Each paint in use has its own ramp of shades, so that a table can recolour it alone. A
/// shade's level runs from 0 (deep shadow) through `full_colour` to 1 (highlight).
class ColourRamps {
public:
    static constexpr double full_colour = 0.62;

    explicit ColourRamps(const Sheet& sheet);

    std::vector<ColourTable> tables() const;
    double brightness(int paint, double level) const;
    /// The pixel value of `paint` nearest to `brightness`. `dither` is from 0 to 1.
    std::uint8_t pixel(int paint, double brightness, double dither) const;

private:
    struct Ramp {
        int first = 0;
        int count = 0;
        double darkest = 0;
        double middle = 0;
        double brightest = 0;
    };

    const Sheet& sheet_;
    std::vector<Ramp> ramps_;
};

}  // namespace talus::art::sprites
