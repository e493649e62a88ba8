// A slopes file as plain values. docs/slopes-file.md is the reference.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "Map/Motion.h"
#include "Map/SurfaceShape.h"

namespace talus {

constexpr int slopes_version = 1;

/// Coefficients as written: sx, sy, b, sxx, sxy and syy, of which any may be missing.
struct Coefficients {
    std::array<std::optional<double>, 6> values;
    std::optional<WorldPoint> origin;
};

constexpr std::array<const char*, 6> coefficient_names{"sx", "sy", "b", "sxx", "sxy", "syy"};
inline constexpr std::array coefficient_members{&Equation::sx,  &Equation::sy,  &Equation::b,
                                                &Equation::sxx, &Equation::sxy, &Equation::syy};

// In the order of their enumerations.
constexpr std::array<std::string_view, 5> trigger_names{"start", "enter", "tag", "light", "platform"};
constexpr std::array<std::string_view, 3> mode_names{"once", "toggle", "loop"};
constexpr std::array<std::string_view, 3> blocked_names{"stop", "reverse", "crush"};

struct MotionKey {
    double seconds = 0;
    Coefficients coefficients;
    std::vector<WorldVertex> vertices;
    int line = 0;
};

struct MotionSpec {
    MotionRules rules;
    std::vector<MotionKey> keys;
    int line = 0;
};

/// What a `<physics>` element and its `<grip>`s say. What they leave out stays as it was.
struct SlopeSettingChanges {
    std::optional<double> friction;
    std::optional<bool> gravity;
    std::optional<bool> runs_along_surface;
    std::optional<bool> exact_projectiles;
    std::vector<std::pair<Index, double>> grips;
    std::optional<bool> exact_pathing;
};

struct SurfaceSlope {
    SurfaceShape shape;
    /// What the coefficients of its keys are measured from.
    WorldPoint origin;
    std::optional<MotionSpec> motion;
    /// For messages: its line, and its start tag as written.
    int line = 0;
    std::string tag;
    bool keeps_flat_height = false;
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
    std::optional<SurfaceSlope> media;
    std::optional<double> friction;
    int line = 0;
};

struct LevelSlopes {
    std::optional<std::int64_t> index;
    std::optional<std::string> name;
    std::vector<PolygonSlopes> polygons;
    SlopeSettingChanges rules;
    int line = 0;
};

/// One `<slopes>` element.
struct Slopes {
    std::optional<std::uint32_t> map_checksum;
    std::vector<LevelSlopes> levels;
    SlopeSettingChanges rules;
    std::string file;
    int line = 0;
};

}  // namespace talus
