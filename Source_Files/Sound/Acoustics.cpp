#include "Sound/Acoustics.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "Core/Vec3.h"
#include "GameWorld/Collision/LineWalk.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// Gain by distance in WU: constant up to the near distance, linear to the far one, and constant beyond.
struct Curve {
    double near_gain = 0;
    double near_distance = 0;
    double far_gain = 0;
    double far_distance = 1;
};

// Indexed by `Loudness`.
constexpr std::array<Curve, 3> open_curves{{{1, 0, 0, 5}, {1, 1, 0, 10}, {1, 2, 0.125, 15}}};
constexpr std::array<Curve, 3> obstructed_curves{{{}, {0.5, 0, 0, 7}, {0.75, 0, 0, 10}}};

constexpr double treble_through_wall = 0.3;
constexpr double treble_through_media = 0.1;
constexpr double gain_within_media = 0.5;
/// A source this near under a media surface counts as above it, so that splashes are heard.
constexpr Fine shallows = fine_per_world / 4;
/// Within this many WU a sound spreads round the listener, so that passing through it is smooth.
constexpr double head_radius = 0.25;

glm::dvec3 bearing_of(const Listener& listener, glm::dvec3 offset) {
    const double yaw = to_radians(listener.yaw);
    const glm::dvec3 turned(offset.y * std::cos(yaw) - offset.x * std::sin(yaw),
                            offset.x * std::cos(yaw) + offset.y * std::sin(yaw), offset.z);
    return turned / std::max(glm::length(offset), head_radius);
}

glm::dvec3 offset_between(const Spot& from, const Spot& to) {
    return to_vec3(to.position, to.z) - to_vec3(from.position, from.z);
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
    return glm::length(offset_between(a, b));
}

double gain_at(double distance, Loudness loudness, bool is_obstructed) {
    const Curve& curve = (is_obstructed ? obstructed_curves : open_curves)[static_cast<int>(loudness)];
    const double along = (distance - curve.near_distance) / (curve.far_distance - curve.near_distance);
    return std::lerp(curve.near_gain, curve.far_gain, std::clamp(along, 0.0, 1.0));
}

bool is_behind_wall(const Level& level, const Spot& source, const Spot& listener) {
    // Walk from the listener, who is well inside a polygon; a switch or a bullet impact is on the very edge of one.
    const Segment path{to_units(listener.position), to_units(source.position)};
    const auto leads_to_source = [&](const Edge& edge) { return edge.neighbour == source.polygon; };
    const bool is_in_door = level.polygons[source.polygon].type == PolygonType::platform;
    const Index end = polygon_reached(
        level, listener.polygon, path, path.from == path.to ? listener.polygon : source.polygon,
        [&](const Edge& edge) { return stops_sound(level, edge) && !(is_in_door && leads_to_source(edge)); });
    // A path that ends in another polygon has its source on a shared line, or else in an overlapping room.
    return end == none ||
           (end != source.polygon && std::ranges::none_of(level.polygons[end].edges, leads_to_source));
}

Index media_at(const World& world, const Spot& spot) {
    const Polygon& polygon = world.level.polygons[spot.polygon];
    const std::optional<Fine> surface = media_height_at(polygon, world.medias, spot.position);
    return surface && spot.z < *surface ? polygon.media : none;
}

Spatialization spatialize(const World& world, const Listener& listener, const SoundOrigin& origin,
                          const SoundDefinition& sound) {
    Spatialization spatial{.gain = origin.volume};
    if (origin.direction) {
        const double angle = to_radians((*origin.direction & (full_turn - 1)) * fine_step);
        spatial.bearing = bearing_of(listener, {std::cos(angle), std::sin(angle), 0});
    }
    if (!origin.spot || !is_index_of(origin.spot->polygon, world.level.polygons)) return spatial;

    const Spot& spot = *origin.spot;
    const Index source_media = media_at(world, spot.raised_by(shallows));
    const Index listener_media = media_at(world, listener.spot);
    const bool is_wet =
        !sound.has(SoundDefinition::passes_medias) && (source_media != none || listener_media != none);
    const bool crosses_surface = is_wet && source_media != listener_media;
    const bool is_walled =
        !sound.has(SoundDefinition::passes_walls) && is_behind_wall(world.level, spot, listener.spot);

    spatial.gain *= gain_at(distance_between(spot, listener.spot), sound.loudness, is_walled || crosses_surface);
    if (is_wet && !crosses_surface) spatial.gain *= gain_within_media;
    if (is_walled) spatial.treble = treble_through_wall;
    if (is_wet) spatial.treble = treble_through_media;
    spatial.bearing = bearing_of(listener, offset_between(listener.spot, spot));
    return spatial;
}

}  // namespace talus
