#include "art/sprites/ColourRamps.h"

#include <fmt/core.h>

#include <algorithm>

#include "art/image/Grid.h"

namespace talus::art::sprites {
namespace {

constexpr int max_paints = 28;
constexpr int max_shades = 40;

Rgb shade(Finish finish, const Rgb& colour, double level) {
    // Shadows are cool and highlights warm. A glowing colour grows more saturated as it dims.
    const Rgb dark = glows(finish) ? colour * colour * colour * 0.42 : colour * 0.05 + Rgb{0.008, 0.012, 0.025};
    if (level <= ColourRamps::full_colour) return mix(dark, colour, level / ColourRamps::full_colour);
    const double rise = (level - ColourRamps::full_colour) / (1 - ColourRamps::full_colour);
    const Rgb clipped = clamp(colour * (1 + 0.7 * rise), 0.0, 1.0);
    return mix(clipped, Rgb{1, 0.99, 0.95}, glows(finish) ? rise * rise * 0.95 : rise * 0.6);
}

}  // namespace

ColourRamps::ColourRamps(const Sheet& sheet) : sheet_(sheet), ramps_(sheet.paints.size()) {
    for (const Animation& animation : sheet.animations) {
        if (animation.model == none) continue;
        for (const Part& part : sheet.models[animation.model].parts) ramps_[part.paint].count = 1;
    }
    const int used =
        static_cast<int>(std::ranges::count_if(ramps_, [](const Ramp& ramp) { return ramp.count > 0; }));
    if (used > max_paints) {
        throw InputError(sheet.place, fmt::format("the collection uses {} paints", used),
                         fmt::format("Keep to {}, so that each has enough shades.", max_paints));
    }
    int next = reserved_colours;
    for (int n = 0; n < count_of(ramps_); ++n) {
        if (ramps_[n].count == 0) continue;
        const Paint& paint = sheet.paints[n];
        const auto at = [&](double level) {
            return dot(Rgb{0.3, 0.59, 0.11}, shade(paint.finish, paint.colours.front(), level));
        };
        ramps_[n] = {next, std::min((256 - reserved_colours) / used, max_shades), at(0), at(full_colour), at(1)};
        next += ramps_[n].count;
    }
}

std::vector<ColourTable> ColourRamps::tables() const {
    std::vector<ColourTable> tables(sheet_.table_count);
    for (int table = 0; table < sheet_.table_count; ++table) {
        for (int n = 0; n < count_of(ramps_); ++n) {
            const Paint& paint = sheet_.paints[n];
            const Rgb& colour = paint.colours[table < count_of(paint.colours) ? table : 0];
            for (int step = 0; step < ramps_[n].count; ++step) {
                const Texel texel = to_texel(shade(paint.finish, colour, step / (ramps_[n].count - 1.0)));
                tables[table][ramps_[n].first + step] = {texel.red, texel.green, texel.blue, glows(paint.finish)};
            }
        }
    }
    return tables;
}

double ColourRamps::brightness(int paint, double level) const {
    const Ramp& ramp = ramps_[paint];
    if (level <= full_colour) return mix(ramp.darkest, ramp.middle, saturate(level / full_colour));
    return mix(ramp.middle, ramp.brightest, saturate((level - full_colour) / (1 - full_colour)));
}

std::uint8_t ColourRamps::pixel(int paint, double brightness, double dither) const {
    const Ramp& ramp = ramps_[paint];
    const auto share = [&](double low, double high) {
        return saturate((brightness - low) / std::max(high - low, 1e-6));
    };
    const double level =
        full_colour * share(ramp.darkest, ramp.middle) + (1 - full_colour) * share(ramp.middle, ramp.brightest);
    return static_cast<std::uint8_t>(ramp.first +
                                     std::min(ifloor(level * (ramp.count - 1) + dither), ramp.count - 1));
}

}  // namespace talus::art::sprites
