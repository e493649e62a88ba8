#include "Sound/Acoustics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// The gain is level up to the near distance, falls in a straight line to the far one, and is level beyond.
struct Curve {
    double near_gain = 0;
    double near_distance = 0;
    double far_gain = 0;
    double far_distance = 1;
};

// By `Loudness`.
constexpr std::array<Curve, 3> open_curves{{{1, 0, 0, 5}, {1, 1, 0, 10}, {1, 2, 0.125, 15}}};
constexpr std::array<Curve, 3> obstructed_curves{{{}, {0.5, 0, 0, 7}, {0.75, 0, 0, 10}}};

constexpr double brightness_through_wall = 0.3;
constexpr double brightness_through_liquid = 0.1;
constexpr double gain_within_liquid = 0.5;
/// Splashes are made just under the surface, and are heard above it.
constexpr Fine shallows = fine_per_world / 4;
/// In WU. Nearer than this a sound spreads round the listener, so that passing through it is smooth.
constexpr double head_radius = 0.25;

double radians_of(FineAngle angle) {
    return to_degrees(angle) * std::numbers::pi / 180;
}

Bearing bearing_of(const Listener& listener, double east, double south, double up) {
    const double yaw = radians_of(listener.yaw);
    const double length = std::max(std::hypot(east, south, up), head_radius);
    return {.right = (south * std::cos(yaw) - east * std::sin(yaw)) / length,
            .ahead = (east * std::cos(yaw) + south * std::sin(yaw)) / length,
            .up = up / length};
}

bool stops_sound(const Level& level, const Edge& edge) {
    const Line& line = level.lines[edge.line];
    const bool is_grating =
        is_index_of(edge.side, level.sides) && level.sides[edge.side].transparent_texture.texture.exists();
    return line.solid && !is_grating;
}

}  // namespace

Listener listener_of(const World& world, Index player) {
    const Player& body = world.players[player];
    return {player, {body.polygon, body.position, body.eye()}, body.yaw};
}

double distance_between(const Spot& a, const Spot& b) {
    const WorldPoint offset = to_world(a.position - b.position);
    return std::hypot(offset.x, offset.y, fine_to_world(a.z) - fine_to_world(b.z));
}

double gain_at(double distance, Loudness loudness, bool is_obstructed) {
    const Curve& curve = (is_obstructed ? obstructed_curves : open_curves)[static_cast<int>(loudness)];
    const double along = (distance - curve.near_distance) / (curve.far_distance - curve.near_distance);
    return std::lerp(curve.near_gain, curve.far_gain, std::clamp(along, 0.0, 1.0));
}

bool is_walled_off(const Level& level, const Spot& source, const Spot& listener) {
    // From the listener, who is well inside a polygon. A switch or a bullet's mark is on the very edge of one.
    const Segment path{to_units(listener.position), to_units(source.position)};
    Index polygon = listener.polygon;
    for (Index entered = 0; entered < count_of(level.polygons) && polygon != source.polygon; ++entered) {
        const Polygon& here = level.polygons[polygon];
        const Index exit = path.from == path.to ? none : exit_edge(here, path);
        if (exit == none) {
            // The source is on a shared line, or else in another room that overlaps this one.
            return std::none_of(here.edges.begin(), here.edges.end(),
                                [&](const Edge& edge) { return edge.neighbour == source.polygon; });
        }
        const Edge& edge = here.edges[exit];
        if (edge.neighbour == source.polygon && level.polygons[source.polygon].type == PolygonType::platform)
            return false;
        if (edge.neighbour == none || stops_sound(level, edge)) return true;
        polygon = edge.neighbour;
    }
    return polygon != source.polygon;
}

Index liquid_over(const World& world, const Spot& spot) {
    const Polygon& polygon = world.level.polygons[spot.polygon];
    const std::optional<Fine> surface = media_height_at(polygon, world.medias, spot.position);
    return surface && spot.z < *surface ? polygon.media : none;
}

Heard hear(const World& world, const Listener& listener, const Origin& origin, const SoundDefinition& sound) {
    Heard heard{.gain = origin.volume};
    if (origin.direction) {
        const double angle = radians_of((*origin.direction & (full_turn - 1)) * fine_step);
        heard.bearing = bearing_of(listener, std::cos(angle), std::sin(angle), 0);
    }
    if (!origin.spot || !is_index_of(origin.spot->polygon, world.level.polygons)) return heard;

    const Spot& spot = *origin.spot;
    const Index round_source = liquid_over(world, spot.raised_by(shallows));
    const Index round_listener = liquid_over(world, listener.spot);
    const bool is_wet =
        !sound.has(SoundDefinition::passes_medias) && (round_source != none || round_listener != none);
    const bool crosses_surface = is_wet && round_source != round_listener;
    const bool is_walled =
        !sound.has(SoundDefinition::passes_walls) && is_walled_off(world.level, spot, listener.spot);

    heard.gain *= gain_at(distance_between(spot, listener.spot), sound.loudness, is_walled || crosses_surface);
    if (is_wet && !crosses_surface) heard.gain *= gain_within_liquid;
    if (is_walled) heard.brightness = brightness_through_wall;
    if (is_wet) heard.brightness = brightness_through_liquid;
    const WorldPoint offset = to_world(spot.position - listener.spot.position);
    heard.bearing =
        bearing_of(listener, offset.x, offset.y, fine_to_world(spot.z) - fine_to_world(listener.spot.z));
    return heard;
}

}  // namespace talus
