#include "plan/Compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Slopes/SurfaceShaping.h"
#include "Map/FlatHeights.h"
#include "plan/ConvexPartition.h"
#include "plan/StatementReaders.h"
#include "plan/SurfaceCompiler.h"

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

bool has_motion(const RoomStyle& style) {
    return style.floor.motion || style.ceiling.motion || style.media_surface.motion;
}

/// Where a floor rises through a level ceiling the map stores that ceiling higher, so the slopes file must give its
/// true height. A platform's ceiling is placed by its travel instead.
std::optional<SurfaceSlope> pin_for_ceiling(const Polygon& polygon, const Room& room) {
    const Fine height = polygon.ceiling.surface.height_at(Point{});
    const bool travels = room.platform && room.platform->has(PlatformFlag::moves_ceiling);
    const FloorOrCeiling& floor = polygon.floor;
    const bool is_plain = floor.surface.is_level() && !floor.is_animated && !floor.keeps_flat_height;
    if (travels || is_plain || to_fine(flat_heights_of(polygon).ceiling) == height) return std::nullopt;
    return SurfaceSlope{{Equation{.b = fine_to_world(height)}}};
}

/// Darkens a wall by how far it faces from the sun, which is in the north-west.
Fixed shade_of(const Segment& edge, double contrast) {
    const Point along = edge.direction();
    const double facing_sun = (0.6 * along.y - 0.8 * along.x) / length_of(along);
    return to_fixed(contrast * (facing_sun - 1) / 2);
}

class PlanCompiler {
public:
    PlanCompiler(const Plan& plan, Warnings& warnings) : plan_(plan), warnings_(warnings), builder_(plan.level) {}

    CompiledLevel compile() && {
        std::vector<Boundary> boundaries;
        boundaries.reserve(plan_.rooms.size());
        for (const Room& room : plan_.rooms) boundaries.push_back(boundary_of(room));
        // Partitioning is slow, so a plan that is far too large is refused first.
        std::size_t walls = 0;
        for (const Boundary& boundary : boundaries) walls += boundary.size();
        if (walls > std::size_t{3} * max_records) fail_too_large();
        match_edges(boundaries);
        for (Index i = 0; i < count_of(boundaries); ++i) claim_edges(plan_.rooms[i], boundaries[i]);
        for (Index i = 0; i < count_of(boundaries); ++i) partition(plan_.rooms[i], boundaries[i]);
        for (const Piece& piece : pieces_) add_polygon(piece);

        Level level = std::move(builder_).finish();
        if (std::max({level.points.size(), level.lines.size(), level.sides.size()}) > max_records) fail_too_large();
        flag_panels(level);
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
        /// The room's polygons share one element of the slopes file, so that they move as one.
        bool moves_with_others;
    };

    SourceLocation place_of(int line) const { return {plan_.place.file, line}; }

    [[noreturn]] void fail(int line, std::string_view problem, std::string_view remedy) const {
        throw InputError(place_of(line), problem, remedy);
    }
    [[noreturn]] void fail_too_large() const {
        throw LimitError(plan_.place,
                         fmt::format("the level has more than a map's {} points, lines or sides", max_records),
                         "Use larger cells, or divide it into two levels.");
    }

    void claim_edges(const Room& room, const Boundary& boundary) {
        for (const Segment& edge : boundary) {
            const auto [entry, is_new] = owners_.try_emplace({edge.from, edge.to}, &room);
            if (is_new) continue;
            fail(
                room.line,
                fmt::format("{} and {} (line {}) are on the same side of the wall from {},{} to {},{}",
                            excerpt(room.name), excerpt(entry->second->name), entry->second->line,
                            to_world(edge.from).x, to_world(edge.from).y, to_world(edge.to).x, to_world(edge.to).y),
                "Add inside= to a room that lies within another. Rooms may overlap only if their walls differ.");
        }
        for (const WallRule& rule : room.wall_rules) {
            if (std::ranges::none_of(boundary, [&](const Segment& edge) { return lies_along(edge, rule.along); })) {
                warnings_.add(place_of(rule.line),
                              "no whole wall of the room lies between these points; add them to its corners");
            }
        }
    }

    void partition(const Room& room, const Boundary& boundary) {
        if (count_of(boundary) > max_boundary_edges) {
            fail(room.line, fmt::format("the room has more than {} walls", max_boundary_edges),
                 "Divide it into several.");
        }
        const auto pieces = convex_pieces(boundary);
        if (!pieces) {
            fail(room.line,
                 fmt::format("the outline of {} crosses itself, a pillar, or a room inside it", excerpt(room.name)),
                 "List its corners in order, and keep what is inside it wholly inside and apart.");
        }
        const RoomStyle& style = room.style;
        if (room.platform && pieces->size() > 1) {
            fail(room.line, fmt::format("{} is a platform, so it must be one polygon", excerpt(room.name)),
                 "Make it convex, with no more than 8 corners counting those of its neighbours.");
        }
        if (room.platform && style.trigger.type != PolygonType::normal) {
            fail(room.line, fmt::format("{} is both a platform and a trigger", excerpt(room.name)),
                 "A polygon has one type: remove one.");
        }
        for (const std::vector<Point>& corners : *pieces)
            pieces_.push_back({&room, corners, has_motion(style) && pieces->size() > 1});
        if (count_of(pieces_) > max_records) fail_too_large();
    }

    int resolve(const RoomReference& reference) const {
        if (reference.room.empty()) return reference.number;
        const auto piece =
            std::ranges::find_if(pieces_, [&](const Piece& p) { return p.room->name == reference.room; });
        if (piece == pieces_.end() || (reference.must_be_platform && !piece->room->platform)) {
            fail(reference.line,
                 fmt::format("there is no {} called {}", reference.must_be_platform ? "platform" : "room",
                             excerpt(reference.room)),
                 "Check the name.");
        }
        return static_cast<int>(piece - pieces_.begin());
    }

    /// Validates the motions' keys by applying them with the engine's own loader.
    void check_motions(Level level) const {
        for (const PolygonSlopes& slopes : slopes_) {
            const IndexRange range = slopes.indices.front();
            std::vector<Index> polygons(range.last - range.first + 1);
            std::iota(polygons.begin(), polygons.end(), static_cast<Index>(range.first));
            for (const auto& slope : {slopes.floor, slopes.ceiling, slopes.media}) {
                if (!slope || !slope->motion) continue;
                if (slope->motion->keys.empty())
                    fail(slope->motion->line, "the motion has no key", "Add one below it, such as: key 2 1.5");
                shape_surfaces(*slope, SurfaceKind::floor, polygons, plan_.place.file, level);
            }
        }
    }

    void flag_panels(Level& level) const {
        for (Index i = 0; i < count_of(pieces_); ++i) {
            for (Index edge = 0; edge < count_of(pieces_[i].corners); ++edge) {
                const WallRule* rule = rule_for(*pieces_[i].room, edge_of(pieces_[i].corners, edge));
                if (rule == nullptr || !rule->panel) continue;
                if (const Index side = level.polygons[i].edges[edge].side; side != none) {
                    level.sides[side].flags |= static_cast<std::uint16_t>(rule->panel->flags);
                } else {
                    warnings_.add(place_of(rule->line),
                                  "the panel is left out, since this opening has no step or lintel");
                }
            }
        }
    }

    void add_polygon(const Piece& piece) {
        const Room& room = *piece.room;
        const std::vector<Point>& corners = piece.corners;
        const RoomStyle& style = room.style;
        PolygonSlopes slopes{.friction = style.friction};
        const Polygon polygon{.type = style.trigger.type,
                              .parameter = resolve(style.trigger.target),
                              .corners = corners,
                              .floor = make_surface_of(piece, "floor", style.floor, slopes.floor),
                              .ceiling = make_surface_of(piece, "ceiling", ceiling_of(style), slopes.ceiling),
                              .media = style.media,
                              .media_light = style.media_light.value_or(style.floor.texturing.light),
                              .ambient_sound = style.ambient_sound,
                              .random_sound = style.random_sound};
        make_surface_of(piece, "liquid", style.media_surface, slopes.media);
        if (!slopes.ceiling) slopes.ceiling = pin_for_ceiling(polygon, room);
        std::vector<WallStyle> walls;
        walls.reserve(corners.size());
        for (Index i = 0; i < count_of(corners); ++i) walls.push_back(wall_style(room, edge_of(corners, i)));

        const Index index = builder_.add(polygon, std::move(walls));
        if (std::optional<Platform> platform = room.platform) {
            platform->polygon = index;
            builder_.add(*platform);
        }
        if (!slopes.floor && !slopes.ceiling && !slopes.media && !slopes.friction) return;
        if (piece.moves_with_others && index > 0 && pieces_[index - 1].room == &room) {
            slopes_.back().indices.front().last = index;
            slopes_.back().corners.clear();
            if (slopes.ceiling) slopes_.back().ceiling = slopes.ceiling;
            return;
        }
        slopes.indices = {{index, index}};
        for (const Point corner : corners) slopes.corners.push_back(to_world(corner));
        slopes_.push_back(std::move(slopes));
    }

    /// Builds a floor or ceiling, and sets `slope` unless it is flat.
    FloorOrCeiling make_surface_of(const Piece& piece, std::string_view name, const SurfacePlan& planned,
                                   std::optional<SurfaceSlope>& slope) const {
        const Room& room = *piece.room;
        try {
            const SurfaceShape part = shape_over(piece.corners, planned, room, piece.moves_with_others);
            const Surface surface = make_surface(part, piece.corners, 0);
            const Fine height = surface.height_at(fine_centre_of(piece.corners));
            if (planned.motion || planned.flat || !surface.is_level() ||
                (name == "liquid" ? height : height % fine_per_unit) != 0)
                slope = SurfaceSlope{.shape = part, .keeps_flat_height = planned.flat.has_value()};
            if (planned.motion) {
                slope->motion = {planned.motion->rules, keys_of(planned, *planned.motion), planned.motion->line};
                slope->motion->rules.source = resolve(planned.motion->source);
            }
            SurfaceTexture texturing = planned.texturing;
            if (planned.sun) texturing.light = light_on_trigger(surface, piece.corners, *planned.sun);
            return {.surface = surface,
                    .flat_height =
                        planned.flat ? planned.flat->height.value_or(to_units(height + fine_per_unit / 2)) : 0,
                    .is_animated = planned.motion || !part.waves.empty(),
                    .keeps_flat_height = planned.flat.has_value(),
                    .texturing = texturing};
        } catch (const ShapeError& error) {
            fail(std::max(planned.line, room.line),
                 fmt::format("the {} of {} {}", name, excerpt(room.name), error.what()), error.remedy);
        }
    }

    bool is_wall_of(const Room& room, const Segment& edge) const {
        const auto owner = owners_.find({edge.from, edge.to});
        return owner != owners_.end() && owner->second == &room;
    }

    /// The room's last `wall` statement that covers the edge, or null.
    const WallRule* rule_for(const Room& room, const Segment& edge) const {
        const auto rule = std::find_if(room.wall_rules.rbegin(), room.wall_rules.rend(),
                                       [&](const WallRule& r) { return lies_along(edge, r.along); });
        return rule != room.wall_rules.rend() && is_wall_of(room, edge) ? &*rule : nullptr;
    }

    WallStyle wall_style(const Room& room, const Segment& edge) const {
        if (!is_wall_of(room, edge)) {
            return {room.style.walls.texturing};  // The edge is a diagonal inside the room.
        }
        WallStyle style = room.style.walls;
        if (const auto beyond = owners_.find({edge.to, edge.from}); beyond != owners_.end()) {
            // Cells of one ground are not walled off from each other.
            if (beyond->second->name == room.name) style = {style.texturing};
            style = beyond->second->style.sides.value_or(style);
        }
        const WallRule* rule = rule_for(room, edge);
        if (rule != nullptr) style = rule->style;
        if (rule != nullptr && rule->panel) {
            style.texturing = {rule->panel->texture, style.texturing.offset, TransferMode::normal,
                               style.texturing.light};
            style.panel_type = rule->panel->type;
            style.panel_parameter = resolve(rule->panel->target);
        }
        style.ambient_delta += shade_of(edge, room.style.contrast);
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
    return PlanCompiler(plan, warnings).compile();
}

}  // namespace talus::plan
