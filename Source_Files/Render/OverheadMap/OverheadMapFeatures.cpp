// Classifies polygons and lines for the overhead map, and finds terminal checkpoints.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "GameWorld/State/Platform.h"
#include "Render/OverheadMap/OverheadMap.h"

namespace talus {
namespace {

/// A smaller difference between floors is not drawn as a step.
constexpr Fine min_step = fine_per_world / 128;
/// Leaves room for the marker of a goal at the level's edge.
constexpr Units checkpoint_margin = 3 * units_per_world;

bool is_secret_platform(const Level& level, Index polygon) {
    const Index platform = platform_in(level, polygon);
    return platform != none && level.platforms[platform].has(PlatformFlag::secret);
}

}  // namespace

OverheadMapColour map_colour_of_floor(const Level& level, Index polygon) {
    const Index flooder = flooder_of(level, polygon);
    switch (level.polygons[flooder != none ? flooder : polygon].type) {
        case PolygonType::platform:
            return is_secret_platform(level, polygon) ? OverheadMapColour::ground : OverheadMapColour::platform;
        case PolygonType::minor_ouch: return OverheadMapColour::minor_ouch;
        case PolygonType::major_ouch: return OverheadMapColour::major_ouch;
        case PolygonType::teleporter: return OverheadMapColour::teleporter;
        default: return OverheadMapColour::ground;
    }
}

OverheadMapColour map_colour_of_media(const Media& media) {
    constexpr std::array inks{OverheadMapColour::water, OverheadMapColour::lava, OverheadMapColour::goo,
                              OverheadMapColour::sewage, OverheadMapColour::jjaro};
    return inks[std::clamp(static_cast<int>(media.kind), 0, media_kind_count - 1)];
}

std::optional<OverheadMapColour> map_colour_of_line(const Level& level, Index line) {
    const Line& record = level.lines[line];
    const auto [right, left] = record.polygons;
    if (record.solid || record.follows_platform || right == none || left == none) {
        const auto is_landscape = [&](Index side) {
            return side != none && level.sides[side].primary.is_landscape();
        };
        const auto has_landscape_floor = [&](Index polygon) {
            return polygon != none && level.polygons[polygon].floor.texturing.is_landscape();
        };
        const bool is_door = right != none && left != none && record.follows_platform;
        if (is_door || (!is_landscape(record.sides[0]) && !is_landscape(record.sides[1])))
            return OverheadMapColour::wall;
        return has_landscape_floor(right) || has_landscape_floor(left) ? std::nullopt
                                                                       : std::optional(OverheadMapColour::step);
    }
    // Curved floors may meet at both ends and part in between.
    for (const int halves : {0, 1, 2}) {
        const FinePoint position = level.segment_of(record).point_at(halves, 2);
        const Fine step = level.polygons[right].floor.surface.height_at(position) -
                          level.polygons[left].floor.surface.height_at(position);
        if (std::abs(step) >= min_step) return OverheadMapColour::step;
    }
    return std::nullopt;
}

std::optional<Checkpoint> find_checkpoint(const Level& level, int goal) {
    Checkpoint checkpoint{.shown = std::vector<bool>(level.polygons.size())};
    std::vector<Index> to_visit;
    for (const MapObject& object : level.objects) {
        if (object.kind != ObjectKind::goal || object.type != goal) continue;
        checkpoint.position = checkpoint.position + object.position;
        to_visit.push_back(object.polygon);
    }
    if (to_visit.empty()) return std::nullopt;
    checkpoint.position = scaled(checkpoint.position, 1, count_of(to_visit));
    checkpoint.bounds = {checkpoint.position, checkpoint.position};
    while (!to_visit.empty()) {
        const Index polygon = to_visit.back();
        to_visit.pop_back();
        if (!is_index_of(polygon, level.polygons) || checkpoint.shown[polygon]) continue;
        checkpoint.shown[polygon] = true;
        checkpoint.bounds = checkpoint.bounds.merged_with(bounds_of(level.polygons[polygon].corners));
        for (const Edge& edge : level.polygons[polygon].edges) {
            if (!is_secret_platform(level, edge.neighbour)) to_visit.push_back(edge.neighbour);
        }
    }
    return checkpoint;
}

Point centre_for(const Checkpoint& checkpoint, Point size) {
    const auto along = [](Units goal, Units low, Units high, Units span) {
        return high - low <= span ? (low + high) / 2 : std::clamp(goal, low + span / 2, high - span / 2);
    };
    const auto [low, high] = checkpoint.bounds.expanded_by(checkpoint_margin);
    return {along(checkpoint.position.x, low.x, high.x, size.x),
            along(checkpoint.position.y, low.y, high.y, size.y)};
}

}  // namespace talus
