// The bot's navigation: A* over a grid of places where a player can stand.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "bot/Walkability.h"

namespace talus::bot {

struct NavGoal {
    FinePoint position;
    /// Only nodes within this distance of `position` are offered to `accepts`.
    Fine radius = 0;
    std::function<bool(const Waypoint&)> accepts;
    /// If set, the path is a detour: it has this cost limit, and avoids drops, slides, lifts and damage.
    std::optional<Fine> longest_detour;
};

/// A goal within `radius` of `position`, with a clear walk to it that ends in one of `polygons`, if any are given.
NavGoal goal_at(const World& world, FinePoint position, Fine radius, std::span<const Index> polygons = {});

struct NavPath {
    /// Empty if no path exists.
    std::vector<Waypoint> waypoints;
    /// The reachable point nearest to the goal, for the failure message.
    FinePoint nearest;
};

/// Built lazily. It caches nothing that a tick can change, so one grid serves every copy of a world.
class NavGrid {
public:
    /// The cheapest path from the player to `goal`. Nodes near a point of `avoided` cost extra.
    NavPath find_path(const World& world, const NavGoal& goal, std::span<const FinePoint> avoided);

private:
    struct Link {
        Index node = none;
        Fine length = 0;
        WalkTrace trace;
    };

    struct Node {
        /// The node's grid point and its polygon.
        Waypoint cell;
        /// The grid point pushed clear of walls. Its polygon is `none` if a player does not fit.
        Waypoint place;
        Clearance clearance;
        bool is_linked = false;
        std::vector<Link> links;
    };

    /// Finds or creates a node. Returns `none` if the line from `from` leaves the map, or a player does not fit.
    Index node_at(const World& world, const Waypoint& from, FinePoint grid_point);
    std::vector<Link> links_from_player(const World& world);
    void link(const World& world, Index node);
    std::optional<Fine> cost_of(const World& world, const Node& from, const Link& link, bool is_detour) const;

    std::vector<Node> nodes_;
    std::unordered_map<std::int64_t, Index> by_grid_point_;
};

}  // namespace talus::bot
