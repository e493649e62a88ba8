// Scalar and colour arithmetic, and random numbers, for the art generator.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "Core/Random.h"

namespace talus::art {

using std::numbers::pi;

constexpr double saturate(double value) {
    const double positive = value < 0 ? 0 : value;
    return positive > 1 ? 1 : positive;
}
constexpr double mix(double from, double to, double amount) {
    return from + (to - from) * amount;
}
constexpr double square(double value) {
    return value * value;
}
/// As GLSL's, but `end` may be less than `start`.
constexpr double smoothstep(double start, double end, double value) {
    const double along = saturate((value - start) / (end - start));
    return along * along * (3 - 2 * along);
}
/// Quadratic ease-out, clamped to 0..1.
constexpr double ease_out(double along) {
    return 1 - square(1 - saturate(along));
}

inline int ifloor(double value) {
    return static_cast<int>(std::floor(value));
}
using glm::fract;
/// A golden-ratio sequence, which spreads any count of values evenly over 0..1.
inline double golden_ratio(int number) {
    return fract(number * 0.618);
}

/// Modulo that is never negative.
constexpr int wrap(int value, int period) {
    if (value >= 0 && value < period) return value;
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}
/// Wraps `offset` into -period/2..period/2.
inline double wrap_signed(double offset, double period) {
    return offset - period * std::floor(offset / period + 0.5);
}
inline double length(double x, double y) {
    return std::sqrt(x * x + y * y);
}

/// A display colour. 1 is full brightness; larger values are clamped only when stored.
using Rgb = glm::dvec3;

/// Mixes a colour or a height in place.
template <typename Value>
void blend(Value& target, const std::type_identity_t<Value>& source, double opacity) {
    target = mix(target, source, opacity);
}
constexpr Rgb grey(double level) {
    return {level, level, level};
}
/// Samples a gradient of two or more evenly spaced colours at `along`, from 0 to 1.
inline Rgb gradient(double along, std::initializer_list<Rgb> colours) {
    const int last = static_cast<int>(colours.size()) - 1;
    assert(last >= 1);
    const int from = std::min(ifloor(saturate(along) * last), last - 1);
    return mix(colours.begin()[from], colours.begin()[from + 1], saturate(along) * last - from);
}
/// The colour of a glow: nearly black at `heat` 0, `light` at 0.75 and nearly white at 1.
inline Rgb glow_colour(const Rgb& light, double heat) {
    const Rgb deep = light * light * light;
    return gradient(heat, {deep * 0.16, deep * 0.6, light * light, light, mix(light, grey(1), 0.7)});
}
constexpr Rgb rgb(int packed) {
    return {(packed >> 16 & 255) / 255.0, (packed >> 8 & 255) / 255.0, (packed & 255) / 255.0};
}

/// Random numbers. Draw at most one per argument list or expression: compilers differ in evaluation order.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : random_{seed} {}

    double uniform() { return static_cast<double>(random_.next() >> 11) * 0x1p-53; }
    double between(double low, double high) { return mix(low, high, uniform()); }
    double around(double middle, double spread) { return between(middle - spread, middle + spread); }
    int below(int count) { return static_cast<int>(random_.up_to(count - 1)); }
    bool chance(double probability) { return uniform() < probability; }

private:
    Random random_;
};

}  // namespace talus::art
