#include "GameWorld/World/LevelChange.h"

#include <utility>

namespace talus {
namespace {

struct LevelChanger {
    World& world;
    Level& level;

    void operator()(const MovePlatform& move) const {
        Polygon& polygon = level.polygons[move.polygon];
        for (const auto& [part, rise] : {std::pair(&polygon.floor, move.floor), {&polygon.ceiling, move.ceiling}}) {
            part->travel += rise;
            part->surface.raise(to_fine(rise));
        }
        surface_changed(move.polygon, SurfaceKind::floor);
    }

    void operator()(const PoseMotion& pose) const {
        const Motion& motion = level.motions[pose.motion];
        world.motions[pose.motion] = pose.state;
        Index key = 0;
        std::int64_t into_key = pose.state.progress;
        while (key + 1 < count_of(motion.key_ticks) && into_key > std::int64_t{motion.key_ticks[key]} * fixed_one)
            into_key -= std::int64_t{motion.key_ticks[key++]} * fixed_one;
        for (const MotionTarget& target : motion.targets) {
            if (find_override(target.polygon, motion.surface) != nullptr) continue;
            Surface& surface = level.polygons[target.polygon].surface_of(motion.surface);
            if (surface.has_waves()) surface.set_wave_time(pose.state.wave_ticks * fixed_one);
            if (!motion.key_ticks.empty()) {
                surface.blend_poses(target.poses[key], target.poses[key + 1],
                                    static_cast<Fixed>(into_key / motion.key_ticks[key]));
            }
            surface_changed(target.polygon, motion.surface);
        }
    }

    void operator()(const SurfaceOverride& shape) const {
        assert(is_index_of(shape.polygon, level.polygons) && Polynomial::can_hold(shape.equation()));
        Polygon& polygon = level.polygons[shape.polygon];
        polygon.surface_of(shape.surface) = Surface(Polynomial(shape.equation()));
        if (shape.surface != SurfaceKind::media) {
            FloorOrCeiling& part = shape.surface == SurfaceKind::floor ? polygon.floor : polygon.ceiling;
            part.surface.raise(to_fine(part.travel));
            part.is_animated = true;
        }
        if (SurfaceOverride* const earlier = find_override(shape.polygon, shape.surface)) {
            *earlier = shape;
        } else {
            // The caches assumed a fixed surface. Once rebuilt for an animated one, they hold for any shape.
            world.surface_overrides.push_back(shape);
            WorldCaches rebuilt(level, world.physics, world.rules, world.surface_overrides);
            rebuilt.bodies = std::move(world.bodies);
            rebuilt.polygon_revisions = std::move(world.polygon_revisions);
            static_cast<WorldCaches&>(world) = std::move(rebuilt);
        }
        surface_changed(shape.polygon, shape.surface);
    }

    void operator()(const SetPanelFlags& change) const {
        Side& side = level.sides[change.side];
        const ControlPanelType& type = world.settings.panels[side.panel_type];
        const ShapeId texture =
            ShapeId::of(type.collection, (change.flags & Side::switch_is_on) != 0 ? type.on_frame : type.off_frame);
        side.flags = change.flags;
        if (std::exchange(side.primary.texture, texture) == texture) return;
        for (const ControlPanel& panel : world.panels) {
            if (panel.side == change.side) ++world.polygon_revisions[panel.polygon];
        }
    }

    void operator()(const MarkExplored& change) const {
        PolygonType& type = level.polygons[change.polygon].type;
        if (type == PolygonType::must_be_explored) type = PolygonType::normal;
    }

    SurfaceOverride* find_override(Index polygon, SurfaceKind surface) const {
        for (SurfaceOverride& shape : world.surface_overrides) {
            if (shape.polygon == polygon && shape.surface == surface) return &shape;
        }
        return nullptr;
    }

    void surface_changed(Index polygon, SurfaceKind surface) const {
        ++world.polygon_revisions[polygon];
        for (const Edge& edge : level.polygons[polygon].edges) update_line_solidity(level, edge.line);
        if (surface != SurfaceKind::media) world.path_finder.invalidate(polygon);
    }
};

}  // namespace

void change_level(World& world, const LevelChange& change) {
    std::visit(LevelChanger{world, world.level_}, change);
}

}  // namespace talus
