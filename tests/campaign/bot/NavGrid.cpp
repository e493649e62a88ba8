#include "bot/NavGrid.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus::bot {
namespace {

constexpr Fine grid_spacing = wu(0.25);
/// Rooms are drawn on round coordinates; this offset keeps grid points off their lines.
constexpr FinePoint grid_offset{wu(0.02), wu(0.035)};
constexpr Fine min_clearance = to_fine(wall_clearance);
/// The wall clearance required midway between two nodes that go round a corner.
constexpr Fine clearance_at_corners = wu(0.165);

/// A grid point and its eight neighbours.
constexpr int neighbourhood_size = 9;

FinePoint neighbour_offset(int cell) {
    return {(cell % 3 - 1) * grid_spacing, (cell / 3 - 1) * grid_spacing};
}

Waypoint clip_to_walls(const World& world, Waypoint place, Clearance& clearance) {
    for (int pushes = 0; pushes < 4; ++pushes) {
        clearance = clearance_at(world, place);
        if (!clearance.wall || clearance.distance >= min_clearance) return place;
        const FinePoint to = *clearance.wall + scaled(place.position - *clearance.wall, min_clearance + wu(0.01),
                                                      std::max(clearance.distance, 1));
        const Traversal trace = traverse(world.level, place.polygon, place.position, to);
        if (!trace.stayed_inside || clearance.distance < wu(0.005)) break;
        place = {trace.polygon, to};
    }
    return {};
}

/// Cost multiplier for a move on a steep floor; nothing if the move goes up or across the slope.
std::optional<int> slide_factor(const World& world, const Waypoint& from, const Waypoint& to) {
    const Polygon& polygon = world.level.polygons[from.polygon];
    // A moving floor may be gentler later, so it is costly but allowed.
    if (polygon.floor.is_animated && is_floor_moving(world, from.polygon)) return 6;
    const Fine rise = floor_at(world, to) - floor_at(world, from);
    if (!is_steep(world, from)) return rise < wu(0.1) ? std::optional(3) : std::nullopt;
    const std::int64_t downhill = -dot(unit_vector(polygon.floor.surface.gradient_at(from.position)),
                                       unit_vector(to.position - from.position)) /
                                  fixed_one;
    if (rise > wu(0.02) || downhill < fixed_one / 4) return std::nullopt;
    return static_cast<int>(2 + 10 * (fixed_one - downhill) / fixed_one);
}

Fine avoidance_cost(FinePoint position, std::span<const FinePoint> avoided) {
    return wu(4) * static_cast<Fine>(std::ranges::count_if(avoided, [&](FinePoint place) {
               return std::abs(place.x - position.x) + std::abs(place.y - position.y) < wu(0.45);
           }));
}

}  // namespace

NavGoal goal_at(const World& world, FinePoint position, Fine radius, std::span<const Index> polygons) {
    return {position, radius,
            [&world, position, wanted = std::vector(polygons.begin(), polygons.end())](const Waypoint& place) {
                const WalkTrace trace = trace_walk(world, place, position, MoverTiming::now);
                return trace.is_open && trace.drop <= to_fine(max_step_height) &&
                       (wanted.empty() || std::ranges::count(wanted, trace.polygon) > 0);
            }};
}

Index NavGrid::node_at(const World& world, const Waypoint& from, FinePoint grid_point) {
    const Traversal trace = traverse(world.level, from.polygon, from.position, grid_point);
    if (!trace.stayed_inside) return none;
    const auto cell_number = [](Fine along) { return (along + wu(2 * world_limit)) / grid_spacing; };
    const std::int64_t key =
        std::int64_t{trace.polygon} << 32 | cell_number(grid_point.x) << 16 | cell_number(grid_point.y);
    const auto [entry, is_new] = by_grid_point_.try_emplace(key, count_of(nodes_));
    if (is_new) {
        Node& node = nodes_.emplace_back(Node{{trace.polygon, grid_point}});
        node.place = clip_to_walls(world, node.cell, node.clearance);
    }
    return nodes_[entry->second].place.polygon == none ? none : entry->second;
}

void NavGrid::link(const World& world, Index node) {
    const Waypoint cell = nodes_[node].cell;
    const Waypoint from = nodes_[node].place;
    for (int direction = 0; direction < neighbourhood_size; ++direction) {
        const Index other = node_at(world, cell, cell.position + neighbour_offset(direction));
        if (other == none || other == node) continue;
        const Waypoint to = nodes_[other].place;
        const WalkTrace trace = trace_walk(world, from, to.position, MoverTiming::eventually);
        if (trace.is_open ? trace.polygon != to.polygon : !trace.can_change) continue;
        if (trace.drop <= to_fine(max_step_height) && nodes_[node].clearance.distance < wu(0.35)) {
            const FinePoint middle = midpoint_of(from.position, to.position);
            const Index polygon = traverse(world.level, from.polygon, from.position, middle).polygon;
            const Waypoint half_way{polygon, middle};
            if (depth_at(world, from) == 0 && clearance_at(world, half_way).distance < clearance_at_corners)
                continue;
        }
        nodes_[node].links.push_back({other, length_of(to.position - from.position), trace});
    }
    nodes_[node].is_linked = true;
}

std::optional<Fine> NavGrid::cost_of(const World& world, const Node& from, const Link& link, bool is_detour) const {
    const Node& to = nodes_[link.node];
    const WalkTrace trace = link.trace.can_change
                                ? trace_walk(world, from.place, to.place.position, MoverTiming::eventually)
                                : link.trace;
    if (!trace.is_open || trace.polygon != to.place.polygon) return std::nullopt;
    const bool is_drop = trace.drop > to_fine(max_step_height);
    const bool is_slide = is_steep(world, from.place) || is_steep(world, to.place);
    const bool hurts = is_harmful(world, to.place);
    const bool must_wait =
        trace.can_change && !trace_walk(world, from.place, to.place.position, MoverTiming::now).is_open;
    const Index platform = platform_in(world.level, to.place.polygon);
    const bool is_lift = platform != none && !world.level.platforms[platform].has(PlatformFlag::is_door);
    if (is_detour && (is_drop || is_slide || hurts || is_lift)) return std::nullopt;

    const std::optional<int> sliding = is_slide ? slide_factor(world, from.place, to.place) : 1;
    if (!sliding) return std::nullopt;
    const int factor = *sliding + (hurts ? 60 : 0) + (to.clearance.is_exposed ? 2 : 0) + (is_lift ? 1 : 0) +
                       (depth_at(world, to.place) > wu(0.6) ? 1 : 0);
    return (link.length + wu(0.01)) * factor + (to.clearance.distance < wu(0.4) ? wu(0.08) : 0) +
           (is_drop ? wu(2) + trace.drop : 0) + (must_wait ? wu(0.5) : 0);
}

std::vector<NavGrid::Link> NavGrid::links_from_player(const World& world) {
    const Waypoint start = player_waypoint(world);
    const FinePoint corner =
        FinePoint{start.position.x & -grid_spacing, start.position.y & -grid_spacing} + grid_offset;
    std::vector<Link> links;
    for (int direction = 0; direction < neighbourhood_size; ++direction) {
        const Index node = node_at(world, start, corner + neighbour_offset(direction));
        if (node == none) continue;
        const Waypoint& place = nodes_[node].place;
        const WalkTrace trace = trace_walk(world, start, place.position, MoverTiming::eventually);
        // The length is doubled so that the path starts at the nearest node, and not at one below a ledge.
        const Fine length =
            2 * length_of(place.position - start.position) + (trace.drop > to_fine(max_step_height) ? wu(4) : 0);
        if (trace.is_open && trace.polygon == place.polygon) links.push_back({node, length, trace});
    }
    return links;
}

NavPath NavGrid::find_path(const World& world, const NavGoal& goal, std::span<const FinePoint> avoided) {
    struct SearchNode {
        std::int64_t cost = std::numeric_limits<std::int64_t>::max();
        Index before = none;
        bool is_final = false;
    };
    std::vector<SearchNode> visits;
    using Entry = std::pair<std::int64_t, Index>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto left_from = [&](Index node) { return length_of(nodes_[node].place.position - goal.position); };
    const auto offer = [&](Index node, Index before, std::int64_t cost) {
        if (node >= count_of(visits)) visits.resize(nodes_.size());
        if (cost >= visits[node].cost) return;
        const std::int64_t estimate = cost + std::max(left_from(node) - goal.radius, 0);
        if (goal.longest_detour && estimate > *goal.longest_detour) return;
        visits[node] = {cost, before};
        open.emplace(estimate, node);
    };

    for (const Link& first : links_from_player(world)) offer(first.node, none, first.length);

    NavPath path{{}, world.players[0].position};
    while (!open.empty()) {
        const Index node = open.top().second;
        open.pop();
        if (std::exchange(visits[node].is_final, true)) continue;
        if (left_from(node) < length_of(path.nearest - goal.position)) path.nearest = nodes_[node].place.position;
        if (left_from(node) <= goal.radius && goal.accepts(nodes_[node].place)) {
            for (Index at = node; at != none; at = visits[at].before) path.waypoints.push_back(nodes_[at].place);
            std::ranges::reverse(path.waypoints);
            break;
        }
        if (!nodes_[node].is_linked) link(world, node);
        const std::int64_t so_far = visits[node].cost + avoidance_cost(nodes_[node].place.position, avoided);
        for (const Link& next : nodes_[node].links) {
            if (next.node < count_of(visits) && visits[next.node].is_final) continue;
            if (const std::optional<Fine> cost =
                    cost_of(world, nodes_[node], next, goal.longest_detour.has_value()))
                offer(next.node, node, so_far + *cost);
        }
    }
    return path;
}

}  // namespace talus::bot
