#include "art/sprites/ColourRamps.h"

#include <fmt/core.h>

#include <algorithm>

#include "art/image/Picture.h"

namespace talus::art::sprites {
namespace {

constexpr int most_paints = 28;
constexpr int most_shades = 40;

Rgb shade(Finish finish, const Rgb& colour, double level) {
    // Shadows are cool and highlights warm. What glows deepens in hue as it dims.
    const Rgb dark = glows(finish) ? colour * colour * colour * 0.42 : colour * 0.05 + Rgb{0.008, 0.012, 0.025};
    if (level <= ColourRamps::full_colour) return mix(dark, colour, level / ColourRamps::full_colour);
    const double rise = (level - ColourRamps::full_colour) / (1 - ColourRamps::full_colour);
    const Rgb raised = colour * (1 + 0.7 * rise);
    const Rgb clipped{saturate(raised.red), saturate(raised.green), saturate(raised.blue)};
    return mix(clipped, {1, 0.99, 0.95}, glows(finish) ? rise * rise * 0.95 : rise * 0.6);
}

double luma(const Rgb& colour) {
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

}  // namespace

ColourRamps::ColourRamps(const Sheet& sheet) : sheet_(sheet), runs_(sheet.paints.size()) {
    for (const Animation& animation : sheet.animations) {
        if (animation.model == none) continue;
        for (const Part& part : sheet.models[animation.model].parts) runs_[part.paint].count = 1;
    }
    const int used =
        static_cast<int>(std::count_if(runs_.begin(), runs_.end(), [](const Run& run) { return run.count > 0; }));
    if (used > most_paints) {
        throw InputError(sheet.place, fmt::format("the collection uses {} paints", used),
                         fmt::format("Keep to {}, so that each has enough shades.", most_paints));
    }
    int next = reserved_colours;
    for (int n = 0; n < count_of(runs_); ++n) {
        if (runs_[n].count == 0) continue;
        const Paint& paint = sheet.paints[n];
        const auto at = [&](double level) { return luma(shade(paint.finish, paint.colours.front(), level)); };
        runs_[n] = {next, std::min((256 - reserved_colours) / used, most_shades), at(0), at(full_colour), at(1)};
        next += runs_[n].count;
    }
}

std::vector<ColourTable> ColourRamps::tables() const {
    std::vector<ColourTable> tables(sheet_.table_count);
    for (int table = 0; table < sheet_.table_count; ++table) {
        for (int n = 0; n < count_of(runs_); ++n) {
            const Paint& paint = sheet_.paints[n];
            const Rgb& colour = paint.colours[table < count_of(paint.colours) ? table : 0];
            for (int step = 0; step < runs_[n].count; ++step) {
                const Texel texel = to_texel(shade(paint.finish, colour, step / (runs_[n].count - 1.0)));
                tables[table][runs_[n].first + step] = {texel.red, texel.green, texel.blue, glows(paint.finish)};
            }
        }
    }
    return tables;
}

double ColourRamps::brightness(int paint, double level) const {
    const Run& run = runs_[paint];
    if (level <= full_colour) return mix(run.darkest, run.middle, saturate(level / full_colour));
    return mix(run.middle, run.brightest, saturate((level - full_colour) / (1 - full_colour)));
}

std::uint8_t ColourRamps::pixel(int paint, double brightness, double dither) const {
    const Run& run = runs_[paint];
    const auto share = [&](double low, double high) {
        return saturate((brightness - low) / std::max(high - low, 1e-6));
    };
    const double level =
        full_colour * share(run.darkest, run.middle) + (1 - full_colour) * share(run.middle, run.brightest);
    return static_cast<std::uint8_t>(run.first +
                                     std::min(round_down(level * (run.count - 1) + dither), run.count - 1));
}

}  // namespace talus::art::sprites
