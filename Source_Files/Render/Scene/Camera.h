#pragma once

#include "Core/Angle.h"
#include "Core/Geometry.h"

namespace talus {

constexpr WorldVertex operator+(const WorldVertex& a, const WorldVertex& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr WorldVertex operator-(const WorldVertex& a, const WorldVertex& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr WorldVertex operator*(const WorldVertex& v, double factor) {
    return {v.x * factor, v.y * factor, v.z * factor};
}
constexpr double dot(const WorldVertex& a, const WorldVertex& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
double length_of(const WorldVertex& v);

constexpr WorldVertex world_vertex(FinePoint place, Fine z) {
    return {fine_to_world(place.x), fine_to_world(place.y), fine_to_world(z)};
}

double to_radians(FineAngle angle);

/// Marathon shows 80 degrees across a width of twice the height. This is the tangent of half its vertical angle.
constexpr double default_half_height = 0.41954981558864;

/// In world units and radians.
struct Camera {
    double x = 0;
    double y = 0;
    double z = 0;
    double yaw = 0;
    /// Positive looks up.
    double pitch = 0;
    Index polygon = none;
    /// The tangent of half the vertical angle of view.
    double half_height = default_half_height;
    /// How many times wider than they should be things look.
    double stretch = 1;

    /// `aspect` is the view's width over its height.
    double half_width(double aspect) const { return half_height * aspect / stretch; }
    WorldVertex eye() const { return {x, y, z}; }
};

/// Unit vectors for a direction of view.
struct Axes {
    Axes(double yaw, double pitch);

    WorldVertex right;
    WorldVertex forward;
    WorldVertex up;
};

}  // namespace talus
