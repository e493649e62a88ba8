// The arithmetic of painting: blends, colours and chance.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "Core/Random.h"

namespace talus::art {

constexpr double pi = 3.14159265358979323846;

constexpr double saturate(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
}
constexpr double mix(double from, double to, double amount) {
    return from + (to - from) * amount;
}
constexpr double square(double value) {
    return value * value;
}
/// Eases from 0 at `start` to 1 at `end`, which may be the smaller.
constexpr double ease(double start, double end, double value) {
    const double along = saturate((value - start) / (end - start));
    return along * along * (3 - 2 * along);
}
/// Rises from 0 and levels off at 1 as `along` does, like the worn edge of a stone.
constexpr double rounded_off(double along) {
    return 1 - square(1 - saturate(along));
}

constexpr int round_down(double value) {
    const int whole = static_cast<int>(value);
    return value < whole ? whole - 1 : whole;
}
constexpr double fraction(double value) {
    return value - round_down(value);
}
/// From 0 to 1. Steps of the golden ratio spread things evenly, whatever their number.
constexpr double evenly_spread(int number) {
    return fraction(number * 0.618);
}

/// From 0 to `period` - 1, for negative values too.
constexpr int wrap(int value, int period) {
    if (value >= 0 && value < period) return value;
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}
/// The shortest signed way to cover `offset` on a loop.
constexpr double shortest_way(double offset, double period) {
    return offset - period * round_down(offset / period + 0.5);
}
inline double length(double x, double y) {
    return std::sqrt(x * x + y * y);
}

/// A colour as a screen shows it, with 1 for full brightness. It may go higher until it is stored.
struct Rgb {
    double red = 0;
    double green = 0;
    double blue = 0;
};

constexpr Rgb operator+(const Rgb& a, const Rgb& b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
}
constexpr Rgb operator*(const Rgb& a, const Rgb& b) {
    return {a.red * b.red, a.green * b.green, a.blue * b.blue};
}
constexpr Rgb operator*(const Rgb& colour, double scale) {
    return {colour.red * scale, colour.green * scale, colour.blue * scale};
}
constexpr Rgb mix(const Rgb& from, const Rgb& to, double amount) {
    return from * (1 - amount) + to * amount;
}
constexpr Rgb grey(double level) {
    return {level, level, level};
}
/// Runs through two or more colours as `along` goes from 0 to 1.
constexpr Rgb blend(double along, std::initializer_list<Rgb> colours) {
    const int last = static_cast<int>(colours.size()) - 1;
    const int from = std::min(round_down(saturate(along) * last), last - 1);
    return mix(colours.begin()[from], colours.begin()[from + 1], saturate(along) * last - from);
}
/// Something that shines with `light`, from nearly out at a `heat` of 0 to nearly white at 1.
constexpr Rgb ember(const Rgb& light, double heat) {
    const Rgb deep = light * light * light;
    return blend(heat, {deep * 0.16, deep * 0.6, light * light, light, mix(light, grey(1), 0.7)});
}
/// From 0xRRGGBB.
constexpr Rgb rgb(int packed) {
    return {(packed >> 16 & 255) / 255.0, (packed >> 8 & 255) / 255.0, (packed & 255) / 255.0};
}

/// Roll at most once among a call's arguments or a sum's terms: compilers evaluate them in different orders.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : random_{seed} {}

    double between(double low, double high) {
        return mix(low, high, static_cast<double>(random_.next() >> 11) * 0x1p-53);
    }
    double around(double middle, double spread) { return between(middle - spread, middle + spread); }
    int below(int count) { return static_cast<int>(random_.up_to(count - 1)); }
    bool chance(double probability) { return between(0, 1) < probability; }

private:
    Random random_;
};

}  // namespace talus::art
