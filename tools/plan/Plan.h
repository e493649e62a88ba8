// A parsed floor plan. docs/plans.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "Core/Error.h"
#include "MML/Slopes/Slopes.h"
#include "Map/LevelBuilder.h"

namespace talus::plan {

constexpr int plan_version = 1;
constexpr int team_count = 8;

/// A number, or the name of a room that stands for its polygon's index. The room may come later in the plan.
struct RoomReference {
    int number = 0;
    std::string room;
    bool must_be_platform = false;
    int line = 0;
};

/// A motion's key frame. An absent shape or curve carries over from the previous key.
struct KeyPlan {
    double seconds = 0;
    std::optional<SurfaceShape> shape;
    std::optional<Equation> curve;
    int line = 0;
};

struct MotionPlan {
    MotionRules rules;
    RoomReference source;
    std::vector<KeyPlan> keys;
    int line = 0;
};

struct TriggerPlan {
    PolygonType type = PolygonType::normal;
    RoomReference target;
};

struct PanelPlan {
    int type = 0;
    ShapeId texture;
    RoomReference target;
    /// Flags for the panel's `Side`.
    int flags = 0;
};

/// `flat=`: the height that the map stores instead of the worst case.
struct FlatHeightPlan {
    /// If absent, the true height at the middle of each polygon.
    std::optional<Units> height;
};

/// Lights each polygon by how squarely it faces the sun.
struct Sunlight {
    /// Light indices from the darkest to the brightest.
    std::vector<Index> lights;
    /// Unit vector toward the sun, on the map.
    WorldPoint direction;
};

struct SurfacePlan {
    SurfaceShape shape;
    /// `above=`: a ceiling's constant distance above the floor, in WU.
    std::optional<double> above_floor;
    SurfaceTexture texturing;
    int line = 0;
    std::optional<MotionPlan> motion;
    /// A quadratic term that is added to the shape.
    std::optional<Equation> curve;
    std::optional<FlatHeightPlan> flat;
    /// If set, replaces the texture's light.
    std::optional<Sunlight> sun;

    /// Replaces the base shape with vertices, keeping the arches and waves.
    void take_vertices(std::vector<WorldVertex> vertices) {
        shape.equation.reset();
        shape.vertices = std::move(vertices);
        above_floor.reset();
    }
};

/// A `wall` statement: a style for the walls along a polyline.
struct WallRule {
    std::vector<Point> along;
    WallStyle style;
    int line = 0;
    std::optional<PanelPlan> panel;
};

/// Everything about a room except its outline.
struct RoomStyle {
    SurfacePlan floor;
    SurfacePlan ceiling;
    WallStyle walls;
    /// How the room's steps and lintels look from its neighbours.
    std::optional<WallStyle> sides;
    /// How much darker the walls that face away from the sun are.
    double contrast = 0.15;
    Index media = none;
    /// An offset to the liquid's height.
    SurfacePlan media_surface;
    std::optional<double> friction;
    TriggerPlan trigger;
    Index ambient_sound = none;
    Index random_sound = none;
    /// If absent, the liquid takes the floor's light.
    std::optional<Index> media_light;
};

struct Room {
    std::string name;
    int line = 0;
    /// A clockwise outline, which need not be convex.
    std::vector<Point> corners;
    /// Clockwise outlines of pillars and of the rooms inside this one.
    std::vector<std::vector<Point>> holes;
    RoomStyle style;
    std::vector<WallRule> wall_rules;
    std::optional<Platform> platform;
};

struct PlannedPosition {
    Point position;
    /// If not empty, picks among overlapping rooms.
    std::string room;
    int line = 0;
};

struct ObjectPlan {
    MapObject object;
    PlannedPosition spot;
};

struct LabelPlan {
    std::string text;
    PlannedPosition spot;
};

/// A `supply` statement: respawning of one monster or item type. Absent counts follow from the placed objects.
struct SupplyPlan {
    ObjectKind kind = ObjectKind::item;
    int type = 0;
    std::optional<int> initial_count;
    std::optional<int> max_count;
    Placement placement;
};

/// An `accept` statement: a finding of `talus-map check` that is deliberate.
struct Acceptance {
    std::string kind;
    /// If absent, the finding is accepted anywhere.
    std::optional<Point> place;
};

struct Plan {
    /// The `level` statement.
    SourceLocation place;
    /// The level's name, lights, liquids, sounds and terminals. It has no geometry yet.
    Level level;
    std::vector<Room> rooms;
    std::vector<ObjectPlan> objects;
    std::vector<SupplyPlan> supplies;
    std::vector<LabelPlan> annotations;
    SlopeSettingChanges settings;
    /// MML to embed in the map.
    std::vector<std::string> scripts;
    std::vector<Acceptance> acceptances;
    std::int64_t parts_spent = 0;
};

}  // namespace talus::plan
