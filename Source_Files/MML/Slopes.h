// A slopes file as plain values. docs/slopes-file.md is the reference.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "Map/SurfaceShape.h"

namespace talus {

constexpr int slopes_version = 1;

struct SurfaceSlope {
    SurfaceShape shape;
    /// For messages: its line, and its start tag as written.
    int line = 0;
    std::string tag;
};

struct IndexRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct PolygonSlopes {
    std::vector<IndexRange> indices;
    /// Finds the polygon again if an editor renumbers it.
    std::vector<WorldPoint> corners;
    std::optional<SurfaceSlope> floor;
    std::optional<SurfaceSlope> ceiling;
    std::optional<SurfaceSlope> liquid;
    int line = 0;
};

struct LevelSlopes {
    std::optional<std::int64_t> index;
    std::optional<std::string> name;
    std::vector<PolygonSlopes> polygons;
    int line = 0;
};

/// One `<slopes>` element.
struct Slopes {
    std::optional<std::uint32_t> map_checksum;
    std::vector<LevelSlopes> levels;
    std::string file;
    int line = 0;
};

}  // namespace talus
