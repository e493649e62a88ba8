#include "GameWorld/Navigation/NavGraph.h"

#include <algorithm>
#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// A line is judged this often, unless it is very long.
constexpr Units place_spacing = 32;
constexpr int most_places = 256;
/// Far enough from a line that rounding leaves no doubt which side a point is on.
constexpr Fine inset = to_fine(6);
/// A door that shuts sooner than this would catch a monster.
constexpr int least_door_pause = ticks_per_second;

/// The positions in which a polygon may be met, or left. Only a lift has two.
struct Shifts {
    PlatformOffset first;
    std::optional<PlatformOffset> second;

    template <typename Test>
    bool any(const Test& test) const {
        return test(first) || (second && test(*second));
    }
};

Shifts shifts_of(const NavContext& lie, Index polygon, const NavAgent& agent, bool is_aboard) {
    const Index index = platform_in(lie.level, polygon);
    if (index == none) return {};
    const Platform& platform = lie.level.platforms[index];
    const Polygon& own = lie.level.polygons[polygon];
    const auto shift_to = [&](Units floor, Units ceiling) {
        return PlatformOffset{platform.has(moves_floor) ? to_fine(floor - own.floor.nominal_height()) : 0,
                              platform.has(moves_ceiling) ? to_fine(ceiling - own.ceiling.nominal_height()) : 0};
    };
    const PlatformOffset open = shift_to(platform.floor.low, platform.ceiling.high);
    const PlatformState& state = lie.platforms[index];
    const bool is_spent = platform.has(runs_once) && state.has_run && !state.is_active;
    if (platform.has(is_door))
        return {can_open_door(lie.level, index, agent) && !is_spent ? open : PlatformOffset{}};
    if (!state.is_active && (!is_aboard || is_spent || !platform.has(is_monster_controllable))) return {};
    return {open, shift_to(platform.floor.high, platform.ceiling.low)};
}

/// The ways in which two polygons may stand to each other.
class Crossing {
public:
    Crossing(const NavContext& lie, Index near, Index far, const NavAgent& agent)
        : near_shifts_(shifts_of(lie, near, agent, true)), far_shifts_(shifts_of(lie, far, agent, false)) {}

    template <typename Test>
    bool ever(const Test& test) const {
        return near_shifts_.any([&](PlatformOffset near) {
            return far_shifts_.any([&](PlatformOffset far) { return test(near, far); });
        });
    }

private:
    Shifts near_shifts_;
    Shifts far_shifts_;
};

bool is_banned(const Level& level, Index polygon, const NavAgent& agent) {
    const PolygonType type = level.polygons[polygon].type;
    return type == PolygonType::monster_impassable || type == PolygonType::teleporter ||
           (agent.avoids_harmful_floors &&
            (level.polygons[polygon].is_harmful() || flooder_of(level, polygon) != none));
}

/// Whether a body must keep its distance from a corner of a polygon: a wall or a high step ends there.
bool is_in_the_way(const NavContext& lie, const Polygon& polygon, Index point, const NavAgent& agent) {
    const Junction& junction = lie.junctions[point];
    const auto is_wall = [&](Index index) {
        const Line& line = lie.level.lines[index];
        return line.solid || line.polygons[0] == none || line.polygons[1] == none;
    };
    const auto is_step = [&](Index other) {
        return !can_cross(polygon, lie.level.polygons[other], to_fine(lie.level.points[point]), agent);
    };
    return std::any_of(junction.lines.begin(), junction.lines.end(), is_wall) ||
           std::any_of(junction.polygons.begin(), junction.polygons.end(), is_step);
}

/// A floor's highest point or a ceiling's lowest, as a flattened map would store it.
Fine worst_height(const FloorOrCeiling& cap, Outline outline, bool is_floor) {
    if (cap.keeps_flat_height) return to_fine(cap.nominal_height());
    const HeightRange range = cap.surface.envelope_over(outline);
    return is_floor ? range.high : range.low;
}

/// Between planes the step changes evenly and the opening is least at an end, so the two ends tell all, given a
/// margin for rounding and for seams.
bool can_surely_cross(const Polygon& near, const Polygon& far, const Segment& edge, NavAgent agent,
                      PlatformOffset near_shift, PlatformOffset far_shift) {
    constexpr Units margin = 3 * to_units(seam_tolerance);
    const auto is_gentle = [](const Polygon& polygon) {
        return polygon.is_planar() && !is_longer_than(polygon.floor.surface.gradient_at({}), gentle_grade) &&
               !is_longer_than(polygon.ceiling.surface.gradient_at({}), gentle_grade);
    };
    agent.max_ledge_delta -= margin;
    agent.deepest_drop -= margin;
    agent.height += margin;
    return is_gentle(near) && is_gentle(far) &&
           can_cross(near, far, to_fine(edge.from), agent, near_shift, far_shift) &&
           can_cross(near, far, to_fine(edge.to), agent, near_shift, far_shift);
}

enum class Passage : std::uint8_t { open, stepped, cramped };

/// A line between two polygons, cut into `places`.
struct Threshold {
    const Level& level;
    Index near;
    Index far;
    const NavPolygon& inside;
    const NavPolygon& beyond;
    Segment segment;
    int places;

    FinePoint side_of(Index polygon, int place) const { return beside(level, polygon, segment, places, place); }
    bool is_cramped_at(int place) const {
        return (!inside.is_fully_walkable() && !inside.is_walkable_at(level, side_of(near, place))) ||
               (!beyond.is_fully_walkable() && !beyond.is_walkable_at(level, side_of(far, place)));
    }
    Index region_at(Index polygon, const NavPolygon& interior, int place) const {
        return interior.is_fully_walkable() ? 0 : interior.region_at(level, side_of(polygon, place));
    }
};

/// One for each place.
std::vector<Passage> passages_over(const Threshold& threshold, const Crossing& crossing, const NavAgent& agent) {
    const Polygon& near = threshold.level.polygons[threshold.near];
    const Polygon& far = threshold.level.polygons[threshold.far];
    const bool is_level = near.is_level() && far.is_level();
    const bool has_no_step = !is_level && crossing.ever([&](PlatformOffset from, PlatformOffset to) {
        return can_surely_cross(near, far, threshold.segment, agent, from, to);
    });
    const auto passage_at = [&](int place) {
        if (threshold.is_cramped_at(place)) return Passage::cramped;
        if (has_no_step) return Passage::open;
        const FinePoint at = threshold.segment.point_at(2 * place + 1, 2 * threshold.places);
        const auto allows = [&](PlatformOffset from, PlatformOffset to) {
            return can_cross(near, far, at, agent, from, to);
        };
        return crossing.ever(allows) ? Passage::open : Passage::stepped;
    };
    const bool is_uniform =
        is_level || (has_no_step && threshold.inside.is_fully_walkable() && threshold.beyond.is_fully_walkable());
    std::vector<Passage> passages(threshold.places, passage_at(0));
    for (int place = 1; place < threshold.places && !is_uniform; ++place) passages[place] = passage_at(place);
    return passages;
}

}  // namespace

bool can_open_door(const Level& level, Index platform, const NavAgent& agent) {
    const Platform& rules = level.platforms[platform];
    return rules.has(is_door) && rules.has(is_monster_controllable) && rules.pause_ticks >= least_door_pause &&
           agent.opens_doors;
}

FinePoint beside(const Level& level, Index polygon, const Segment& edge, int places, int place) {
    const FinePoint at = edge.point_at(2 * place + 1, 2 * places);
    const FinePoint inward = fine_centre_of(level.polygons[polygon].corners) - at;
    // Toward the centre, so that it is inside even a sliver; and far enough to be `inset` from the line.
    const std::int64_t depth =
        std::abs(cross(to_fine(edge.direction()), inward)) / std::max(to_fine(length_of(edge.direction())), 1);
    const std::int64_t scale = std::max<std::int64_t>({depth, 2 * inset, length_of(inward) / 4});
    return at + scaled(inward, inset, scale);
}

NavGraph::NavGraph(const Level& level, const NavAgent& agent)
    : agent_(agent),
      interiors_(level.polygons.size()),
      worst_cases_(level.polygons.size()),
      gates_(level.polygons.size()) {}

void NavGraph::forget_interior(Index polygon) {
    interiors_[polygon].reset();
    worst_cases_[polygon].reset();
}

std::vector<NavPortal> NavGraph::portals_of(const NavContext& lie, Index polygon) {
    std::vector<NavPortal> all;
    for (Index edge = 0; edge < count_of(lie.level.polygons[polygon].edges); ++edge) {
        const std::vector<NavPortal>& gates = gates_in(lie, polygon, edge);
        all.insert(all.end(), gates.begin(), gates.end());
    }
    return all;
}

const std::vector<NavPortal>& NavGraph::learn_gates(const NavContext& lie, Index polygon, Index edge) {
    const std::vector<Edge>& edges = lie.level.polygons[polygon].edges;
    const Index neighbour = edges[edge].neighbour;
    const Line& line = lie.level.lines[edges[edge].line];
    const bool is_shut = neighbour == none || (line.solid && !line.follows_platform) ||
                         is_banned(lie.level, neighbour, agent_) ||
                         (!lie.level.slope_settings.exact_pathing && !passes_worst_case(lie, polygon, edge));
    gates_[polygon].resize(edges.size());
    return gates_[polygon][edge].emplace(is_shut ? std::vector<NavPortal>{} : find_gates(lie, polygon, edge));
}

const HeightRange& NavGraph::worst_case_of(const Level& level, Index polygon) {
    const Polygon& own = level.polygons[polygon];
    std::optional<HeightRange>& known = worst_cases_[polygon];
    if (!known) known = {worst_height(own.floor, own.corners, true), worst_height(own.ceiling, own.corners, false)};
    return *known;
}

bool NavGraph::passes_worst_case(const NavContext& lie, Index polygon, Index edge) {
    const Polygon& near = lie.level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const Polygon& far = lie.level.polygons[neighbour];
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    if (length < 2 * agent_.radius || !nav_polygon(lie, neighbour).holds_everywhere()) return false;

    const int places = near.is_level() && far.is_level() ? 1 : std::clamp(length / place_spacing, 1, most_places);
    const HeightRange near_room = worst_case_of(lie.level, polygon);
    const HeightRange far_room = worst_case_of(lie.level, neighbour);
    return Crossing(lie, polygon, neighbour, agent_).ever([&](PlatformOffset near_shift, PlatformOffset far_shift) {
        const Fine from = near_room.low + near_shift.floor;
        const Fine to = far_room.low + far_shift.floor;
        const Fine lintel = std::min(near_room.high + near_shift.ceiling, far_room.high + far_shift.ceiling);
        if (to - from > to_fine(agent_.max_ledge_delta) || from - to > to_fine(agent_.deepest_drop) ||
            lintel - std::max(from, to) < to_fine(agent_.height))
            return false;
        if (places > 1 && can_surely_cross(near, far, segment, agent_, near_shift, far_shift)) return true;
        for (int place = 0; place <= places; ++place) {
            if (!can_cross(near, far, segment.point_at(place, places), agent_, near_shift, far_shift)) return false;
        }
        return true;
    });
}

std::vector<NavPortal> NavGraph::find_gates(const NavContext& lie, Index polygon, Index edge) {
    const Level& level = lie.level;
    const Polygon& near = level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const NavPolygon& inside = nav_polygon(lie, polygon);
    const NavPolygon& beyond = nav_polygon(lie, neighbour);
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    // An odd number, so that one place is the middle of the line.
    const int places = std::min(length / place_spacing, most_places) | 1;
    const Threshold threshold{level, polygon, neighbour, inside, beyond, segment, places};
    const std::vector<Passage> passages =
        passages_over(threshold, Crossing(lie, polygon, neighbour, agent_), agent_);

    // A body's rim keeps clear of walls and steps. Headroom and footing are judged at its centre.
    const int clearance = static_cast<int>(std::int64_t{agent_.radius} * places / std::max(length, 1));
    const auto margin_before = [&](int place, Index corner) {
        const bool blocks = is_index_of(place, passages)
                                ? passages[place] == Passage::stepped
                                : is_in_the_way(lie, near, near.edges[corner].point, agent_);
        return blocks ? clearance : 0;
    };
    std::vector<NavPortal> gates;
    for (int first = 0; first < places; ++first) {
        if (passages[first] != Passage::open) continue;
        int last = first;
        while (last + 1 < places && passages[last + 1] == Passage::open) ++last;
        NavPortal gate{edge, places, first + margin_before(first - 1, edge),
                       last - margin_before(last + 1, (edge + 1) % count_of(near.edges))};
        first = last;
        if (gate.first > gate.last) continue;
        const int middle = (gate.first + gate.last) / 2;
        if (!inside.is_convex() || !beyond.is_convex()) gate.first = gate.last = middle;
        gate.near_region = threshold.region_at(polygon, inside, middle);
        gate.far_region = threshold.region_at(neighbour, beyond, middle);
        if (gate.near_region != none && gate.far_region != none) gates.push_back(gate);
    }
    return gates;
}

}  // namespace talus
