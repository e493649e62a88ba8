// A floor plan as plain values. docs/plans.md is the reference.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Slopes.h"
#include "Map/LevelBuilder.h"

namespace talus::plan {

constexpr int plan_version = 1;

/// A number, or a room that stands for its polygon's number. The room may come later in the plan.
struct Reference {
    int number = 0;
    std::string room;
    bool must_be_platform = false;
    int line = 0;
};

struct MotionPlan {
    MotionSlope slope;
    Reference source;
};

struct TriggerPlan {
    PolygonType type = PolygonType::normal;
    Reference target;
};

struct PanelPlan {
    int type = 0;
    ShapeId texture;
    Reference target;
};

struct CapPlan {
    SurfaceShape shape;
    /// For a ceiling that keeps this distance, in WU, above the floor.
    std::optional<double> above_floor;
    Paint paint;
    int line = 0;
    std::optional<MotionPlan> motion;
};

/// A style for the walls that lie along a stretch.
struct WallRule {
    Segment along;
    WallStyle style;
    int line = 0;
    std::optional<PanelPlan> panel;
};

/// Everything about a room but where it is.
struct Style {
    CapPlan floor;
    CapPlan ceiling;
    WallStyle walls;
    /// How the room's steps and lintels look from the rooms next to it.
    std::optional<WallStyle> sides;
    /// How much darker the walls that face away from the sun are.
    double contrast = 0.15;
    Index liquid = none;
    /// Added to the liquid's level.
    CapPlan liquid_surface;
    std::optional<double> friction;
    TriggerPlan trigger;
    Index ambient_sound = none;
};

struct Room {
    std::string name;
    int line = 0;
    /// Clockwise. It need not be convex.
    std::vector<Point> corners;
    /// Pillars, and the rooms inside this one. Clockwise too.
    std::vector<std::vector<Point>> holes;
    Style style;
    std::vector<WallRule> wall_rules;
    std::optional<Platform> platform;
};

struct Spot {
    Point position;
    /// Settles overlapping space, if it is not empty.
    std::string room;
    int line = 0;
};

struct ObjectPlan {
    MapObject object;
    Spot spot;
};

struct LabelPlan {
    std::string text;
    Spot spot;
};

/// How one type of monster or item is kept up. The counts that are left out follow from its objects.
struct SupplyPlan {
    ObjectKind kind = ObjectKind::item;
    int type = 0;
    std::optional<int> at_start;
    std::optional<int> most;
    Placement placement;
};

struct Plan {
    /// Of its `level` statement.
    Place place;
    /// With its name, lights, liquids, sounds and terminals, and no geometry.
    Level level;
    std::vector<Room> rooms;
    std::vector<ObjectPlan> objects;
    std::vector<SupplyPlan> supplies;
    std::vector<LabelPlan> labels;
    RuleChanges rules;
};

}  // namespace talus::plan
