#include "GameWorld/Navigation/NavGraph.h"

#include <algorithm>
#include <cassert>
#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// Distance between an edge's samples, except on very long edges.
constexpr Units portal_sample_spacing = 32;
constexpr int max_portal_samples = 256;
/// Far enough from a line that rounding leaves no doubt which side a point is on.
constexpr Fine inset = to_fine(6);
/// A door that shuts sooner than this would catch a monster.
constexpr int min_door_pause = ticks_per_second;

/// The positions in which an agent may enter or leave a polygon. Only a lift has two.
struct PlatformPositions {
    PlatformOffset first;
    std::optional<PlatformOffset> second;

    bool any(const auto& test) const { return test(first) || (second && test(*second)); }
};

PlatformPositions platform_positions(const NavContext& context, Index polygon, const NavAgent& agent,
                                     bool is_riding) {
    const Index index = platform_in(context.level, polygon);
    if (index == none) return {};
    const Platform& platform = context.level.platforms[index];
    const Polygon& own = context.level.polygons[polygon];
    const auto offset_to = [&](Units floor, Units ceiling) {
        return PlatformOffset{
            platform.has(moves_floor) ? to_fine(floor - own.floor.current_flat_height()) : 0,
            platform.has(moves_ceiling) ? to_fine(ceiling - own.ceiling.current_flat_height()) : 0};
    };
    const PlatformOffset open = offset_to(platform.floor.low, platform.ceiling.high);
    const PlatformState& state = context.platforms[index];
    const bool has_finished = platform.has(runs_once) && state.has_run && !state.is_active;
    if (platform.has(is_door))
        return {can_open_door(context.level, index, agent) && !has_finished ? open : PlatformOffset{}};
    if (!state.is_active && (!is_riding || has_finished || !platform.has(is_monster_controllable))) return {};
    return {open, offset_to(platform.floor.high, platform.ceiling.low)};
}

/// Every combination of the positions of two neighbouring polygons.
class PositionPairs {
public:
    PositionPairs(const NavContext& context, Index near, Index far, const NavAgent& agent)
        : near_positions_(platform_positions(context, near, agent, true)),
          far_positions_(platform_positions(context, far, agent, false)) {}

    bool any_pair(const auto& test) const {
        return near_positions_.any([&](PlatformOffset near) {
            return far_positions_.any([&](PlatformOffset far) { return test(near, far); });
        });
    }

private:
    PlatformPositions near_positions_;
    PlatformPositions far_positions_;
};

bool is_forbidden(const Level& level, Index polygon, const NavAgent& agent) {
    const PolygonType type = level.polygons[polygon].type;
    return type == PolygonType::monster_impassable || type == PolygonType::teleporter ||
           (agent.avoids_harmful_floors &&
            (level.polygons[polygon].is_harmful() || flooder_of(level, polygon) != none));
}

/// Whether a wall or a high step ends at a polygon's corner, so that a body must keep clear of it.
bool is_blocking_corner(const NavContext& context, const Polygon& polygon, Index point, const NavAgent& agent) {
    const Junction& junction = context.junctions[point];
    const auto is_wall = [&](Index index) {
        const Line& line = context.level.lines[index];
        return line.solid || line.polygons[0] == none || line.polygons[1] == none;
    };
    const auto is_step = [&](Index other) {
        return !can_cross(polygon, context.level.polygons[other], to_fine(context.level.points[point]), agent);
    };
    return std::ranges::any_of(junction.lines, is_wall) || std::ranges::any_of(junction.polygons, is_step);
}

/// A floor's highest point or a ceiling's lowest, as a flattened map would store it.
Fine worst_height(const FloorOrCeiling& floor_or_ceiling, Outline outline, bool is_floor) {
    if (floor_or_ceiling.keeps_flat_height) return to_fine(floor_or_ceiling.current_flat_height());
    const HeightRange range = floor_or_ceiling.surface.envelope_over(outline);
    return is_floor ? range.high : range.low;
}

/// Between planes the step is linear and the opening is least at an end, so testing both ends with a margin for
/// rounding and seams proves the whole edge crossable.
bool can_surely_cross(const Polygon& near, const Polygon& far, const Segment& edge, NavAgent agent,
                      PlatformOffset near_offset, PlatformOffset far_offset) {
    constexpr Units margin = 3 * to_units(seam_tolerance);
    const auto is_gentle = [](const Polygon& polygon) {
        return polygon.is_planar() && !is_longer_than(polygon.floor.surface.gradient_at({}), max_bounded_grade) &&
               !is_longer_than(polygon.ceiling.surface.gradient_at({}), max_bounded_grade);
    };
    agent.max_ledge_delta -= margin;
    agent.deepest_drop -= margin;
    agent.height += margin;
    return is_gentle(near) && is_gentle(far) &&
           can_cross(near, far, to_fine(edge.from), agent, near_offset, far_offset) &&
           can_cross(near, far, to_fine(edge.to), agent, near_offset, far_offset);
}

enum class Passability : std::uint8_t { open, stepped, cramped };

/// The edge between two polygons, cut into `samples` parts.
struct SharedEdge {
    const Level& level;
    Index near;
    Index far;
    const NavPolygon& inside;
    const NavPolygon& beyond;
    Segment segment;
    int samples;

    FinePoint side_of(Index polygon, int sample) const {
        return point_beside_portal(level, polygon, segment, samples, sample);
    }
    bool is_cramped_at(int sample) const {
        return (!inside.is_fully_walkable() && !inside.is_walkable_at(level, side_of(near, sample))) ||
               (!beyond.is_fully_walkable() && !beyond.is_walkable_at(level, side_of(far, sample)));
    }
    Index region_at(Index polygon, const NavPolygon& nav, int sample) const {
        return nav.is_fully_walkable() ? 0 : nav.region_at(level, side_of(polygon, sample));
    }
};

/// One result for each sample.
std::vector<Passability> passability_along(const SharedEdge& shared, const PositionPairs& positions,
                                           const NavAgent& agent) {
    const Polygon& near = shared.level.polygons[shared.near];
    const Polygon& far = shared.level.polygons[shared.far];
    const bool is_level = near.is_level() && far.is_level();
    const bool has_no_step = !is_level && positions.any_pair([&](PlatformOffset from, PlatformOffset to) {
        return can_surely_cross(near, far, shared.segment, agent, from, to);
    });
    const auto passability_at = [&](int sample) {
        if (shared.is_cramped_at(sample)) return Passability::cramped;
        if (has_no_step) return Passability::open;
        const FinePoint at = shared.segment.point_at(2 * sample + 1, 2 * shared.samples);
        const auto allows = [&](PlatformOffset from, PlatformOffset to) {
            return can_cross(near, far, at, agent, from, to);
        };
        return positions.any_pair(allows) ? Passability::open : Passability::stepped;
    };
    const bool is_uniform =
        is_level || (has_no_step && shared.inside.is_fully_walkable() && shared.beyond.is_fully_walkable());
    std::vector<Passability> passability(shared.samples, passability_at(0));
    for (int sample = 1; sample < shared.samples && !is_uniform; ++sample)
        passability[sample] = passability_at(sample);
    return passability;
}

}  // namespace

bool can_open_door(const Level& level, Index platform, const NavAgent& agent) {
    const Platform& rules = level.platforms[platform];
    return rules.has(is_door) && rules.has(is_monster_controllable) && rules.pause_ticks >= min_door_pause &&
           agent.opens_doors;
}

FinePoint point_beside_portal(const Level& level, Index polygon, const Segment& edge, int samples, int sample) {
    assert(sample >= 0 && sample < samples);
    const FinePoint at = edge.point_at(2 * sample + 1, 2 * samples);
    const FinePoint inward = fine_centre_of(level.polygons[polygon].corners) - at;
    // Moving toward the centre keeps the point inside even a sliver, and `inset` from the line.
    const std::int64_t depth =
        std::abs(cross(to_fine(edge.direction()), inward)) / std::max(to_fine(length_of(edge.direction())), 1);
    const std::int64_t scale = std::max<std::int64_t>({depth, 2 * inset, length_of(inward) / 4});
    return at + scaled(inward, inset, scale);
}

NavGraph::NavGraph(const Level& level, const NavAgent& agent)
    : agent_(agent),
      polygons_(level.polygons.size()),
      worst_cases_(level.polygons.size()),
      portals_(level.polygons.size()) {}

void NavGraph::invalidate_polygon(Index polygon) {
    polygons_[polygon].reset();
    worst_cases_[polygon].reset();
}

const std::vector<NavPortal>& NavGraph::cache_portals(const NavContext& context, Index polygon, Index edge) {
    assert(portals_.size() == context.level.polygons.size());
    const std::vector<Edge>& edges = context.level.polygons[polygon].edges;
    const Index neighbour = edges[edge].neighbour;
    const Line& line = context.level.lines[edges[edge].line];
    const bool is_shut =
        neighbour == none || (line.solid && !line.follows_platform) ||
        is_forbidden(context.level, neighbour, agent_) ||
        (!context.level.slope_settings.exact_pathing && !passes_worst_case(context, polygon, edge));
    portals_[polygon].resize(edges.size());
    return portals_[polygon][edge].emplace(is_shut ? std::vector<NavPortal>{}
                                                   : find_portals(context, polygon, edge));
}

const HeightRange& NavGraph::worst_case_of(const Level& level, Index polygon) {
    const Polygon& own = level.polygons[polygon];
    std::optional<HeightRange>& known = worst_cases_[polygon];
    if (!known) known = {worst_height(own.floor, own.corners, true), worst_height(own.ceiling, own.corners, false)};
    return *known;
}

bool NavGraph::passes_worst_case(const NavContext& context, Index polygon, Index edge) {
    const Polygon& near = context.level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const Polygon& far = context.level.polygons[neighbour];
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    if (length < 2 * agent_.radius || !nav_polygon(context, neighbour).has_footing_everywhere()) return false;

    const int samples =
        near.is_level() && far.is_level() ? 1 : std::clamp(length / portal_sample_spacing, 1, max_portal_samples);
    const HeightRange near_room = worst_case_of(context.level, polygon);
    const HeightRange far_room = worst_case_of(context.level, neighbour);
    return PositionPairs(context, polygon, neighbour, agent_)
        .any_pair([&](PlatformOffset near_offset, PlatformOffset far_offset) {
            const Fine from = near_room.low + near_offset.floor;
            const Fine to = far_room.low + far_offset.floor;
            const Fine lintel = std::min(near_room.high + near_offset.ceiling, far_room.high + far_offset.ceiling);
            if (to - from > to_fine(agent_.max_ledge_delta) || from - to > to_fine(agent_.deepest_drop) ||
                lintel - std::max(from, to) < to_fine(agent_.height))
                return false;
            if (samples > 1 && can_surely_cross(near, far, segment, agent_, near_offset, far_offset)) return true;
            for (int sample = 0; sample <= samples; ++sample) {
                if (!can_cross(near, far, segment.point_at(sample, samples), agent_, near_offset, far_offset))
                    return false;
            }
            return true;
        });
}

std::vector<NavPortal> NavGraph::find_portals(const NavContext& context, Index polygon, Index edge) {
    const Level& level = context.level;
    const Polygon& near = level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const NavPolygon& inside = nav_polygon(context, polygon);
    const NavPolygon& beyond = nav_polygon(context, neighbour);
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    // An odd number, so that one sample is the middle of the line.
    const int samples = std::min(length / portal_sample_spacing, max_portal_samples) | 1;
    const SharedEdge shared{level, polygon, neighbour, inside, beyond, segment, samples};
    const std::vector<Passability> passability =
        passability_along(shared, PositionPairs(context, polygon, neighbour, agent_), agent_);

    // A body's rim keeps clear of walls and steps. Headroom and footing are judged at its centre.
    const int clearance = static_cast<int>(std::int64_t{agent_.radius} * samples / std::max(length, 1));
    const auto margin_before = [&](int sample, Index corner) {
        const bool blocks = is_index_of(sample, passability)
                                ? passability[sample] == Passability::stepped
                                : is_blocking_corner(context, near, near.edges[corner].point, agent_);
        return blocks ? clearance : 0;
    };
    std::vector<NavPortal> portals;
    for (int first = 0; first < samples; ++first) {
        if (passability[first] != Passability::open) continue;
        int last = first;
        while (last + 1 < samples && passability[last + 1] == Passability::open) ++last;
        NavPortal portal{edge, samples, first + margin_before(first - 1, edge),
                         last - margin_before(last + 1, (edge + 1) % count_of(near.edges))};
        first = last;
        if (portal.first > portal.last) continue;
        const int middle = (portal.first + portal.last) / 2;
        if (!inside.is_convex() || !beyond.is_convex()) portal.first = portal.last = middle;
        portal.near_region = shared.region_at(polygon, inside, middle);
        portal.far_region = shared.region_at(neighbour, beyond, middle);
        if (portal.near_region != none && portal.far_region != none) portals.push_back(portal);
    }
    return portals;
}

}  // namespace talus
