#include "Map/SurfaceShape.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "Core/Angle.h"

namespace talus {
namespace {

/// Vertices within this distance of one line, in WU, do not determine a plane.
constexpr double min_spread = 1.0 / 4096;
constexpr int max_terms = 16;
// Limits in WU and seconds. Finer waves could be neither drawn nor walked on.
constexpr double shortest_wave = 1.0 / 16;
constexpr double quickest_wave = 0.1;

std::optional<Equation> least_squares_plane(std::span<const WorldVertex> vertices) {
    const auto count = static_cast<double>(vertices.size());
    WorldVertex sum;
    for (const WorldVertex& v : vertices) sum = {sum.x + v.x, sum.y + v.y, sum.z + v.z};
    const WorldVertex mean{sum.x / count, sum.y / count, sum.z / count};

    double xx = 0, xy = 0, yy = 0, xz = 0, yz = 0;
    for (const WorldVertex& vertex : vertices) {
        const WorldVertex v{vertex.x - mean.x, vertex.y - mean.y, vertex.z - mean.z};
        xx += v.x * v.x;
        xy += v.x * v.y;
        yy += v.y * v.y;
        xz += v.x * v.z;
        yz += v.y * v.z;
    }
    const double determinant = xx * yy - xy * xy;
    if (vertices.size() < 3 || !(determinant > (xx + yy) * min_spread * min_spread)) return std::nullopt;
    const double sx = (xz * yy - yz * xy) / determinant;
    const double sy = (yz * xx - xz * xy) / determinant;
    return Equation{sx, sy, mean.z - sx * mean.x - sy * mean.y};
}

[[noreturn]] void throw_height_error(double height, WorldPoint where) {
    throw ShapeError(
        fmt::format("is at z = {:.6g} at {:.6g},{:.6g}, outside the world's ±32 WU", height, where.x, where.y),
        "Check sx, sy and b, or the vertices: they are in world units of 1024 map units each.");
}

Polynomial checked(const Equation& equation) {
    if (!Polynomial::can_hold(equation)) {
        throw ShapeError("is too steep or too sharply curved", "Use a wall where the surface is almost upright.");
    }
    return Polynomial(equation);
}

/// Checks the corners early, so that the error for wild coefficients can name a position.
Surface from_equation(const Equation& equation, Outline outline) {
    for (const Point corner : outline) {
        const double height = equation.at(to_world(corner));
        if (!(std::abs(height) <= 2 * world_limit)) throw_height_error(height, to_world(corner));
    }
    return Surface(checked(equation));
}

bool is_at(const WorldVertex& vertex, Point corner) {
    const double dx = vertex.x - units_to_world(corner.x);
    const double dy = vertex.y - units_to_world(corner.y);
    return dx * dx + dy * dy <= vertex_tolerance * vertex_tolerance;
}

std::vector<WorldVertex> heights_of_corners(std::span<const WorldVertex> vertices, Outline outline) {
    std::string listed;
    for (const Point corner : outline) listed += fmt::format(" {},{}", to_world(corner).x, to_world(corner).y);
    const auto refuse = [&](const std::string& problem) {
        throw ShapeError("has vertices that fit no one plane, and " + problem,
                         "Give three vertices, or one at each of its corners:" + listed);
    };
    for (const WorldVertex& vertex : vertices) {
        if (std::ranges::none_of(outline, [&](Point corner) { return is_at(vertex, corner); })) {
            refuse(fmt::format("the vertex at {},{} is not a corner", vertex.x, vertex.y));
        }
    }
    std::vector<WorldVertex> corners;
    for (const Point corner : outline) {
        const WorldPoint place = to_world(corner);
        std::optional<double> height;
        for (const WorldVertex& vertex : vertices) {
            if (!is_at(vertex, corner)) continue;
            if (height && std::abs(*height - vertex.z) > vertex_tolerance) {
                refuse(fmt::format("the corner at {},{} has two heights", place.x, place.y));
            }
            height = vertex.z;
        }
        if (!height) refuse(fmt::format("the corner at {},{} has no vertex", place.x, place.y));
        corners.push_back({place.x, place.y, *height});
    }
    return corners;
}

/// A fan about the centre, unlike diagonals, gives the same surface whichever corner an editor lists first.
Surface twisted(std::span<const WorldVertex> vertices, Outline outline) {
    const std::vector<WorldVertex> corners = heights_of_corners(vertices, outline);
    const FinePoint hub = fine_centre_of(outline);
    WorldVertex centre{to_world(hub).x, to_world(hub).y, 0};
    for (const WorldVertex& corner : corners) centre.z += corner.z / count_of(corners);

    std::vector<Facet> facets;
    for (Index i = 0; i < count_of(outline); ++i) {
        const Segment edge = edge_of(outline, i);
        const std::array triangle{centre, corners[i], corners[(i + 1) % count_of(corners)]};
        if (const std::optional<Equation> plane = least_squares_plane(triangle)) {
            facets.push_back({to_fine(edge.from) - hub, to_fine(edge.to) - hub, checked(*plane)});
        }
    }
    return {hub, std::move(facets)};
}

ArchTerm make_arch_term(const Arch& arch) {
    const double dx = arch.to.x - arch.from.x;
    const double dy = arch.to.y - arch.from.y;
    if (dx == 0 && dy == 0) throw ShapeError("has an arch whose from and to are one point", "Move them apart.");
    if (arch.width <= 0) throw ShapeError("has an arch with no width", "Give it a width above 0.");
    // z = rise·(1 − (2d / width)²), where d = (x·dy − y·dx) / length is the distance from the line.
    const double k = -4 * arch.rise / (arch.width * arch.width * (dx * dx + dy * dy));
    const Equation profile{.b = arch.rise, .sxx = k * dy * dy, .sxy = -2 * k * dx * dy, .syy = k * dx * dx};
    return {checked(profile.with_origin(arch.from)), arch.rise < 0,
            world_to_fine(std::min(arch.width, 2 * world_limit)),
            to_fixed(std::min(std::abs(4 * arch.rise / arch.width), 1024.0))};
}

WaveTerm make_wave_term(const Wave& wave) {
    if (wave.wavelength < shortest_wave || std::abs(wave.amplitude) > world_limit ||
        (wave.seconds != 0 && std::abs(wave.seconds) < quickest_wave)) {
        throw ShapeError(
            "has a wave that is too short, too quick or too high",
            "Give it a wavelength of 0.0625 WU or more, 0.1 seconds or more, and an amplitude within 32 WU.");
    }
    constexpr double turn = 4294967296.0;
    const auto direction = static_cast<std::uint32_t>(normalized_angle(from_degrees(wave.direction_degrees))) << 7;
    const auto turns_per_world = [&](std::uint32_t angle) {
        return round_to_integer(fine_sine(angle) * turn / fixed_one / wave.wavelength);
    };
    const double steepness = 2 * std::numbers::pi * wave.amplitude / wave.wavelength;
    const Gradient along{fine_sine(direction + quarter_phase), fine_sine(direction)};
    return {.amplitude = world_to_fine(wave.amplitude),
            .wavelength = world_to_fine(std::min(wave.wavelength, 4 * world_limit)),
            .turns_along_x = turns_per_world(direction + quarter_phase),
            .turns_along_y = turns_per_world(direction),
            .turns_per_tick = wave.seconds == 0 ? 0 : round_to_integer(turn / (wave.seconds * ticks_per_second)),
            .steepest = scaled(along, to_fixed(steepness), fixed_one)};
}

Surface base_of(const SurfaceShape& shape, Outline outline, Units flat_height) {
    if (shape.equation) return from_equation(*shape.equation, outline);
    if (shape.vertices.empty()) return Surface(flat_height);
    const Equation plane = plane_through(shape.vertices);
    return fit_one_plane(shape.vertices) ? from_equation(plane, outline) : twisted(shape.vertices, outline);
}

/// A cheap bound that saves sampling most surfaces to check their heights. `base` has no arches or waves yet.
bool is_surely_inside_world(const SurfaceShape& shape, const Surface& base, Outline outline) {
    HeightRange corners{base.height_at(outline.front()), base.height_at(outline.front())};
    for (const Point corner : outline) corners.include(base.height_at(corner));
    const Equation e = shape.equation.value_or(Equation{});
    const Box box = bounds_of(outline);
    const WorldPoint size = to_world(box.high - box.low);
    // How far the surface can go beyond its corners' heights: upward if `sign` is 1, and downward if it is -1.
    const auto overshoot = [&](double sign) {
        double sum = (std::max(-sign * e.sxx, 0.0) * size.x * size.x + std::abs(e.sxy) * size.x * size.y +
                      std::max(-sign * e.syy, 0.0) * size.y * size.y) /
                     4;
        for (const Arch& arch : shape.arches) sum += std::max(sign * arch.rise, 0.0);
        for (const Wave& wave : shape.waves) sum += std::abs(wave.amplitude);
        return sum;
    };
    constexpr double limit = world_limit - 1.0 / 16;  // Leaves room for rounding.
    return !base.is_twisted() && fine_to_world(corners.high) + overshoot(1) < limit &&
           fine_to_world(corners.low) - overshoot(-1) > -limit;
}

}  // namespace

Equation plane_through(std::span<const WorldVertex> vertices) {
    const std::optional<Equation> plane = least_squares_plane(vertices);
    if (!plane) {
        throw ShapeError(vertices.size() < 3 ? "has fewer than three vertices" : "has all its vertices in a line",
                         "Give three vertices that make a triangle as seen from above.");
    }
    return *plane;
}

bool fit_one_plane(std::span<const WorldVertex> vertices) {
    const std::optional<Equation> plane = least_squares_plane(vertices);
    return plane && std::ranges::all_of(vertices, [&](const WorldVertex& vertex) {
               return std::abs(plane->at({vertex.x, vertex.y}) - vertex.z) <= vertex_tolerance;
           });
}

Surface make_surface(const SurfaceShape& shape, Outline outline, Units flat_height) {
    if (count_of(shape.arches) + count_of(shape.waves) > max_terms) {
        throw ShapeError(fmt::format("has more than {} arches and waves", max_terms),
                         "Share them among more polygons.");
    }
    Surface surface = base_of(shape, outline, flat_height);
    const bool is_in_range = is_surely_inside_world(shape, surface, outline);
    for (const Arch& arch : shape.arches) {
        if (arch.rise != 0) surface.add(make_arch_term(arch));
    }
    for (const Wave& wave : shape.waves) surface.add(make_wave_term(wave));
    if (is_in_range) return surface;
    const HeightRange range = surface.envelope_over(outline);
    for (const Fine extreme : {range.low, range.high}) {
        if (std::abs(fine_to_world(extreme)) <= world_limit) continue;
        throw ShapeError(
            fmt::format("reaches z = {:.6g}, outside the world's ±32 WU", fine_to_world(extreme)),
            "Check sx, sy and b, or the vertices: the surface must stay within that inside its polygon.");
    }
    return surface;
}

}  // namespace talus
