// A floor plan as plain values. docs/plans.md is the reference.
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

/// A number, or a room that stands for its polygon's number. The room may come later in the plan.
struct RoomReference {
    int number = 0;
    std::string room;
    bool must_be_platform = false;
    int line = 0;
};

/// What it leaves out stays as it was.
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
    /// Of a `Side`.
    int flags = 0;
};

/// The height that the map stores, in place of the worst case.
struct FlatHeightPlan {
    /// Nothing for the true height in the middle of each polygon.
    std::optional<Units> height;
};

/// Lights each polygon by how squarely it faces the sun.
struct Sunlight {
    /// From the darkest to the brightest.
    std::vector<Index> lights;
    /// Toward the sun, on the map; of length 1.
    WorldPoint direction;
};

struct SurfacePlan {
    SurfaceShape shape;
    /// For a ceiling that keeps this distance, in WU, above the floor.
    std::optional<double> above_floor;
    SurfaceTexture texturing;
    int line = 0;
    std::optional<MotionPlan> motion;
    /// Added to the shape.
    std::optional<Equation> curve;
    std::optional<FlatHeightPlan> flat;
    /// Instead of the paint's light.
    std::optional<Sunlight> sun;

    /// In place of its shape, but under the same arches and waves.
    void take_vertices(std::vector<WorldVertex> vertices) {
        shape.equation.reset();
        shape.vertices = std::move(vertices);
        above_floor.reset();
    }
};

/// A style for the walls that lie along a stretch.
struct WallRule {
    /// Its corners in order.
    std::vector<Point> along;
    WallStyle style;
    int line = 0;
    std::optional<PanelPlan> panel;
};

/// Everything about a room but where it is.
struct RoomStyle {
    SurfacePlan floor;
    SurfacePlan ceiling;
    WallStyle walls;
    /// How the room's steps and lintels look from the rooms next to it.
    std::optional<WallStyle> sides;
    /// How much darker the walls that face away from the sun are.
    double contrast = 0.15;
    Index media = none;
    /// Added to the liquid's level.
    SurfacePlan media_surface;
    std::optional<double> friction;
    TriggerPlan trigger;
    Index ambient_sound = none;
    Index random_sound = none;
    /// Instead of the floor's.
    std::optional<Index> media_light;
};

struct Room {
    std::string name;
    int line = 0;
    /// Clockwise. It need not be convex.
    std::vector<Point> corners;
    /// Pillars, and the rooms inside this one. Clockwise too.
    std::vector<std::vector<Point>> holes;
    RoomStyle style;
    std::vector<WallRule> wall_rules;
    std::optional<Platform> platform;
};

struct PlannedPosition {
    Point position;
    /// Settles overlapping space, if it is not empty.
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

/// How one type of monster or item is kept up. The counts that are left out follow from its objects.
struct SupplyPlan {
    ObjectKind kind = ObjectKind::item;
    int type = 0;
    std::optional<int> initial_count;
    std::optional<int> max_count;
    Placement placement;
};

/// A finding of `talus-map check` that is deliberate.
struct Acceptance {
    std::string kind;
    /// Nothing for anywhere.
    std::optional<Point> place;
};

struct Plan {
    /// Of its `level` statement.
    SourceLocation place;
    /// With its name, lights, liquids, sounds and terminals, and no geometry.
    Level level;
    std::vector<Room> rooms;
    std::vector<ObjectPlan> objects;
    std::vector<SupplyPlan> supplies;
    std::vector<LabelPlan> annotations;
    SlopeSettingChanges rules;
    /// MML for the map to carry.
    std::vector<std::string> scripts;
    std::vector<Acceptance> acceptances;
    /// See Budget.h.
    std::int64_t parts_spent = 0;
};

}  // namespace talus::plan
