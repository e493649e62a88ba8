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

/// Coefficients as written, in the order of `coefficient_names`. Any of them may be absent.
struct Coefficients {
    std::array<std::optional<double>, 6> values;
    std::optional<WorldPoint> origin;
};

constexpr std::array<const char*, 6> coefficient_names{"sx", "sy", "b", "sxx", "sxy", "syy"};
inline constexpr std::array coefficient_members{&Equation::sx,  &Equation::sy,  &Equation::b,
                                                &Equation::sxx, &Equation::sxy, &Equation::syy};

// The file's words for SurfaceKind, MotionTrigger, MotionMode and WhenBlocked, in the order of their enumerators.
constexpr std::array<std::string_view, 3> surface_names{"floor", "ceiling", "liquid"};
constexpr std::array<std::string_view, 5> trigger_names{"start", "enter", "tag", "light", "platform"};
constexpr std::array<std::string_view, 3> mode_names{"once", "toggle", "loop"};
constexpr std::array<std::string_view, 3> blocked_names{"stop", "reverse", "crush"};

inline constexpr std::array all_surface_kinds{SurfaceKind::floor, SurfaceKind::ceiling, SurfaceKind::media};
/// The triggers that name a source, in an attribute called after the trigger: `trigger="tag" tag="3"`.
inline constexpr std::array sourced_triggers{MotionTrigger::tag, MotionTrigger::light, MotionTrigger::platform};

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

/// The contents of `<physics>` and `<grip>` elements. An absent value leaves the level's setting unchanged.
struct SlopeSettingChanges {
    std::optional<double> friction;
    std::optional<bool> gravity;
    std::optional<bool> runs_along_surface;
    std::optional<bool> exact_projectiles;
    std::vector<std::pair<Index, double>> grips;
    std::optional<bool> exact_pathing;

    bool operator==(const SlopeSettingChanges&) const = default;
};

struct SurfaceSlope {
    SurfaceShape shape;
    /// The default origin for the coefficients of the keys.
    WorldPoint origin;
    std::optional<MotionSpec> motion;
    /// The element's line and start tag, for messages.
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
    /// Identifies the polygon if an editor renumbers it.
    std::vector<WorldPoint> corners;
    std::optional<SurfaceSlope> floor;
    std::optional<SurfaceSlope> ceiling;
    std::optional<SurfaceSlope> media;
    std::optional<double> friction;
    int line = 0;

    auto& surface(SurfaceKind kind) { return this->*surfaces[static_cast<int>(kind)]; }
    const auto& surface(SurfaceKind kind) const { return this->*surfaces[static_cast<int>(kind)]; }

private:
    static constexpr std::array surfaces{&PolygonSlopes::floor, &PolygonSlopes::ceiling, &PolygonSlopes::media};
};

struct LevelSlopes {
    std::optional<std::int64_t> index;
    std::optional<std::string> name;
    std::vector<PolygonSlopes> polygons;
    SlopeSettingChanges settings;
    int line = 0;
};

/// One `<slopes>` element.
struct Slopes {
    std::optional<std::uint32_t> map_checksum;
    std::vector<LevelSlopes> levels;
    SlopeSettingChanges settings;
    std::string file;
    int line = 0;
};

}  // namespace talus
