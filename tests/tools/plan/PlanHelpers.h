// Test helpers that compile plans and measure the resulting levels.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "Files/Map/MapFile.h"
#include "Files/Map/MapWriter.h"
#include "Map/PolygonTree.h"
#include "Scenario/TerminalLoader.h"
#include "Support/ErrorChecks.h"
#include "plan/Compiler.h"
#include "plan/Parser.h"

namespace talus::test {

using V = std::vector<int>;

inline const std::string heading = "plan 1\nlevel Test\n";
/// A plan of one room, which ends on line 4.
inline const std::string hall = heading + "start 0.5,0.5\nroom hall 0,0 8,0 8,8 0,8\n";

inline Level compiled(const std::string& text) {
    Warnings warnings;
    Level level = plan::compile(plan::parse_plan("a.plan", text), warnings).level;
    EXPECT_EQ(all_of(warnings), "");
    return level;
}

inline std::vector<Index> polygons_at(const Level& level, double x, double y) {
    return PolygonTree(level).at(level, world_to_units({x, y}));
}

inline const Polygon& polygon_at(const Level& level, double x, double y) {
    return level.polygons[polygons_at(level, x, y).at(0)];
}

inline std::pair<double, double> heights_at(const Level& level, double x, double y) {
    const Polygon& polygon = polygon_at(level, x, y);
    const FinePoint p = world_to_fine({x, y});
    return {fine_to_world(polygon.floor.surface.height_at(p)), fine_to_world(polygon.ceiling.surface.height_at(p))};
}

inline const Line& line_at(const Level& level, double x, double y) {
    for (const Line& line : level.lines) {
        if (level.segment_of(line).is_nearer_than(1, world_to_units({x, y}))) return line;
    }
    throw std::out_of_range("no line is there");
}

/// The side of the one-sided line at a point.
inline const Side& side_at(const Level& level, double x, double y) {
    const Line& line = line_at(level, x, y);
    return level.sides.at(std::max(line.sides[0], line.sides[1]));
}

inline const SurfaceTexture& paint_at(const Level& level, double x, double y) {
    return side_at(level, x, y).primary;
}

inline double area_of(const Level& level) {
    std::int64_t twice = 0;
    for (const Polygon& polygon : level.polygons) twice += twice_the_area(polygon.corners);
    return static_cast<double>(twice) / 2 / 1024 / 1024;
}

/// The total length of the solid lines, in WU.
inline double wall_length_of(const Level& level) {
    Units length = 0;
    for (const Line& line : level.lines) length += line.solid ? length_of(level.segment_of(line).direction()) : 0;
    return units_to_world(length);
}

/// The level after a round trip through a map file.
inline Level stored(const std::string& text) {
    const Level level = compiled(text);
    const MapFile map("a", encode_map("a", {&level, 1}));
    Warnings warnings;
    Level read = map.level(0);
    read.terminals = load_terminals(map, 0, {}, warnings);
    return read;
}

}  // namespace talus::test
