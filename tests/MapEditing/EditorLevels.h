// Small levels for the tests of shaping, picking and overlays.
#pragma once

#include <memory>
#include <vector>

#include "Map/LevelBuilder.h"
#include "MapEditing/SlopedLevel.h"

namespace talus::editor {

using enum SurfaceKind;
/// In WU: a few of the steps in which a level stores heights.
constexpr double fine = 1e-4;

struct Room {
    std::vector<WorldPoint> corners;
    double floor = 0;
    double ceiling = 4;
};

inline Room box(double west, double north, double east, double south, double floor = 0, double ceiling = 4) {
    return {{{west, north}, {east, north}, {east, south}, {west, south}}, floor, ceiling};
}

inline std::shared_ptr<const SlopedLevel> level_of(const std::vector<Room>& rooms) {
    LevelBuilder builder({});
    for (const Room& room : rooms) {
        Polygon polygon;
        for (const WorldPoint corner : room.corners) polygon.corners.push_back(world_to_units(corner));
        polygon.floor.surface = Surface(world_to_units(room.floor));
        polygon.ceiling.surface = Surface(world_to_units(room.ceiling));
        builder.add(polygon, std::vector<WallStyle>(room.corners.size()));
    }
    return std::make_shared<const SlopedLevel>(std::move(builder).finish());
}

/// A floor at 0, three steps from x = 2 to 5, a landing at 1, and a pit beside the first step.
inline std::shared_ptr<const SlopedLevel> stairs() {
    return level_of({box(0, 0, 2, 2), box(2, 0, 3, 2, 0.25), box(3, 0, 4, 2, 0.5), box(4, 0, 5, 2, 0.75),
                     box(5, 0, 7, 2, 1), box(2, 2, 3, 4, -3)});
}

}  // namespace talus::editor
