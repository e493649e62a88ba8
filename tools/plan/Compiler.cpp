#include "plan/Compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "Core/Text.h"
#include "MML/SurfaceShaping.h"
#include "plan/Objects.h"
#include "plan/Partition.h"

namespace talus::plan {
namespace {

Boundary boundary_of(const Room& room) {
    Boundary boundary;
    for (Index i = 0; i < count_of(room.corners); ++i) boundary.push_back(edge_of(room.corners, i));
    for (const std::vector<Point>& hole : room.holes) {
        for (Index i = 0; i < count_of(hole); ++i) boundary.push_back({edge_of(hole, i).to, edge_of(hole, i).from});
    }
    return boundary;
}

SurfaceShape ceiling_shape_of(const Style& style) {
    if (!style.ceiling.above_floor) return style.ceiling.shape;
    SurfaceShape shape = style.floor.shape;
    if (shape.equation) shape.equation->b += units_to_world(world_to_units(*style.ceiling.above_floor));
    for (WorldVertex& vertex : shape.vertices) vertex.z += *style.ceiling.above_floor;
    shape.arches = style.ceiling.shape.arches;
    shape.waves = style.ceiling.shape.waves;
    return shape;
}

/// The part of a room's surface that lies over one of its polygons.
SurfaceShape shape_over(Outline piece, SurfaceShape shape, const Room& room) {
    if (shape.vertices.empty()) return shape;
    const Surface whole = make_surface({.vertices = shape.vertices}, room.corners, 0);
    if (shape.vertices.size() == 3 && piece.size() > 3)
        return {plane_through(shape.vertices), {}, shape.arches, shape.waves};
    if (whole.is_twisted() && !is_convex(room.corners)) {
        throw ShapeError("is twisted, and the room is not convex", "Divide it into convex rooms, or use `ground`.");
    }
    // A corner keeps the height that it was given, so that neighbours meet exactly and the slopes file reads well.
    SurfaceShape part{.arches = shape.arches, .waves = shape.waves};
    for (const Point corner : piece) {
        const auto given =
            std::find_if(shape.vertices.begin(), shape.vertices.end(), [&](const WorldVertex& vertex) {
                return world_to_units({vertex.x, vertex.y}) == corner;
            });
        const double height = given != shape.vertices.end() ? given->z : fine_to_world(whole.height_at(corner));
        part.vertices.push_back({to_world(corner).x, to_world(corner).y, height});
    }
    return part;
}

/// Darkens a wall by how far it faces from the sun, which is in the north-west.
Fixed shade_of(const Segment& edge, double contrast) {
    const Point along = edge.direction();
    const double facing_sun = (0.6 * along.y - 0.8 * along.x) / length_of(along);
    return to_fixed(contrast * (facing_sun - 1) / 2);
}

class Compiler {
public:
    Compiler(const Plan& plan, Warnings& warnings) : plan_(plan), warnings_(warnings), builder_(plan.level) {}

    CompiledLevel compile() && {
        std::vector<Boundary> boundaries;
        boundaries.reserve(plan_.rooms.size());
        for (const Room& room : plan_.rooms) boundaries.push_back(boundary_of(room));
        match_edges(boundaries);
        for (Index i = 0; i < count_of(boundaries); ++i) claim_edges(plan_.rooms[i], boundaries[i]);
        for (Index i = 0; i < count_of(boundaries); ++i) cut_up(plan_.rooms[i], boundaries[i]);
        for (const Piece& piece : pieces_) add_polygon(*piece.room, piece.corners);

        Level level = std::move(builder_).finish();
        if (std::max({level.points.size(), level.lines.size(), level.sides.size()}) > most_records) {
            throw InputError(plan_.place,
                             fmt::format("the level has more than a map's {} points, lines or sides", most_records),
                             "Use larger cells, or divide it into two levels.");
        }
        std::vector<std::string_view> rooms;
        rooms.reserve(pieces_.size());
        for (const Piece& piece : pieces_) rooms.emplace_back(piece.room->name);
        place_objects(plan_, rooms, level);
        check_motions(level);
        return {std::move(level), std::move(slopes_)};
    }

private:
    struct Piece {
        const Room* room;
        std::vector<Point> corners;
    };

    Place place_of(int line) const { return {plan_.place.file, line}; }

    void claim_edges(const Room& room, const Boundary& boundary) {
        for (const Segment& edge : boundary) {
            const auto [entry, is_new] = owners_.try_emplace({edge.from, edge.to}, &room);
            if (is_new) continue;
            throw InputError(
                place_of(room.line),
                fmt::format("{} and {} (line {}) are on the same side of the wall from {},{} to {},{}",
                            excerpt(room.name), excerpt(entry->second->name), entry->second->line,
                            to_world(edge.from).x, to_world(edge.from).y, to_world(edge.to).x, to_world(edge.to).y),
                "Add inside= to a room that lies within another. Rooms may overlap only if their walls differ.");
        }
        for (const WallRule& rule : room.wall_rules) {
            if (std::none_of(boundary.begin(), boundary.end(),
                             [&](const Segment& edge) { return lies_along(edge, rule.along); })) {
                warnings_.add(place_of(rule.line),
                              "no whole wall of the room lies between these points; add them to its corners");
            }
        }
    }

    void cut_up(const Room& room, const Boundary& boundary) {
        if (count_of(boundary) > most_boundary_edges) {
            throw InputError(place_of(room.line),
                             fmt::format("the room has more than {} walls", most_boundary_edges),
                             "Divide it into several.");
        }
        const auto pieces = convex_pieces(boundary);
        if (!pieces) {
            throw InputError(
                place_of(room.line),
                fmt::format("the outline of {} crosses itself, a pillar, or a room inside it", excerpt(room.name)),
                "List its corners in order, and keep what is inside it wholly inside and apart.");
        }
        const Style& style = room.style;
        const bool moves =
            room.platform || style.floor.motion || style.ceiling.motion || style.liquid_surface.motion;
        if (moves && pieces->size() > 1) {
            throw InputError(place_of(room.line),
                             fmt::format("{} moves, so it must be one polygon", excerpt(room.name)),
                             "Make it convex, with no more than 8 corners counting those of its neighbours.");
        }
        if (room.platform && style.trigger.type != PolygonType::normal) {
            throw InputError(place_of(room.line),
                             fmt::format("{} is both a platform and a trigger", excerpt(room.name)),
                             "A polygon has one type: remove one.");
        }
        for (const std::vector<Point>& corners : *pieces) pieces_.push_back({&room, corners});
    }

    int resolve(const Reference& reference) const {
        if (reference.room.empty()) return reference.number;
        const auto piece = std::find_if(pieces_.begin(), pieces_.end(),
                                        [&](const Piece& p) { return p.room->name == reference.room; });
        if (piece == pieces_.end() || (reference.must_be_platform && !piece->room->platform)) {
            throw InputError(place_of(reference.line),
                             fmt::format("there is no {} called {}",
                                         reference.must_be_platform ? "platform" : "room", excerpt(reference.room)),
                             "Check the name.");
        }
        return static_cast<int>(piece - pieces_.begin());
    }

    /// The engine's own loader is the judge of keys.
    void check_motions(Level level) const {
        for (const PolygonSlopes& slopes : slopes_) {
            const std::array polygon{static_cast<Index>(slopes.indices.front().first)};
            for (const auto& slope : {slopes.floor, slopes.ceiling, slopes.liquid}) {
                if (!slope || !slope->motion) continue;
                if (slope->motion->keys.empty())
                    throw InputError(place_of(slope->motion->line), "the motion has no key",
                                     "Add one below it, such as: key 2 1.5");
                shape_surfaces(*slope, SurfaceKind::floor, polygon, plan_.place.file, level);
            }
        }
    }

    void add_polygon(const Room& room, const std::vector<Point>& corners) {
        const Style& style = room.style;
        PolygonSlopes slopes{.friction = style.friction};
        const Polygon polygon{
            .type = style.trigger.type,
            .parameter = resolve(style.trigger.target),
            .corners = corners,
            .floor = make_cap(room, corners, "floor", style.floor, style.floor.shape, slopes.floor),
            .ceiling = make_cap(room, corners, "ceiling", style.ceiling, ceiling_shape_of(style), slopes.ceiling),
            .liquid = style.liquid,
            .liquid_light = style.floor.paint.light,
            .ambient_sound = style.ambient_sound};
        make_cap(room, corners, "liquid", style.liquid_surface, style.liquid_surface.shape, slopes.liquid);
        std::vector<WallStyle> walls;
        walls.reserve(corners.size());
        for (Index i = 0; i < count_of(corners); ++i) walls.push_back(wall_style(room, edge_of(corners, i)));

        const Index index = builder_.add(polygon, std::move(walls));
        if (std::optional<Platform> platform = room.platform) {
            platform->polygon = index;
            builder_.add(*platform);
        }
        if (!slopes.floor && !slopes.ceiling && !slopes.liquid && !slopes.friction) return;
        slopes.indices = {{index, index}};
        for (const Point corner : corners) slopes.corners.push_back(to_world(corner));
        slopes_.push_back(std::move(slopes));
    }

    /// Sets `slope` unless the cap is flat.
    Cap make_cap(const Room& room, Outline corners, std::string_view name, const CapPlan& cap,
                 const SurfaceShape& shape, std::optional<SurfaceSlope>& slope) const {
        try {
            const SurfaceShape part = shape_over(corners, shape, room);
            const Surface surface = make_surface(part, corners, 0);
            const Fine height = surface.height_at(Point{});
            if (cap.motion || !surface.is_level() || (name == "liquid" ? height : height % fine_per_unit) != 0)
                slope = SurfaceSlope{part};
            if (cap.motion) {
                slope->motion = cap.motion->slope;
                slope->motion->rules.source = resolve(cap.motion->source);
            }
            return {.surface = surface, .is_animated = cap.motion || !part.waves.empty(), .paint = cap.paint};
        } catch (const ShapeError& error) {
            throw InputError(place_of(std::max(cap.line, room.line)),
                             fmt::format("the {} of {} {}", name, excerpt(room.name), error.what()), error.remedy);
        }
    }

    WallStyle wall_style(const Room& room, const Segment& edge) const {
        if (const auto owner = owners_.find({edge.from, edge.to});
            owner == owners_.end() || owner->second != &room) {
            return {room.style.walls.paint};  // A cut across the room.
        }
        WallStyle style = room.style.walls;
        if (const auto beyond = owners_.find({edge.to, edge.from}); beyond != owners_.end()) {
            // Cells of one ground are not walled off from each other.
            if (beyond->second->name == room.name) style = {style.paint};
            style = beyond->second->style.sides.value_or(style);
        }
        for (const WallRule& rule : room.wall_rules) {
            if (!lies_along(edge, rule.along)) continue;
            style = rule.style;
            if (!rule.panel) continue;
            style.paint = {rule.panel->texture, style.paint.offset, TransferMode::normal, style.paint.light};
            style.panel_type = rule.panel->type;
            style.panel_parameter = resolve(rule.panel->target);
        }
        style.extra_light = shade_of(edge, room.style.contrast);
        return style;
    }

    const Plan& plan_;
    Warnings& warnings_;
    LevelBuilder builder_;
    /// The room to the right of each edge.
    std::map<std::pair<Point, Point>, const Room*> owners_;
    /// Piece n becomes polygon n.
    std::vector<Piece> pieces_;
    std::vector<PolygonSlopes> slopes_;
};

}  // namespace

CompiledLevel compile(const Plan& plan, Warnings& warnings) {
    return Compiler(plan, warnings).compile();
}

}  // namespace talus::plan
