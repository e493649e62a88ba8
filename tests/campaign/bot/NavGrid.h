// The places where a player can stand, on a grid, and the cheapest ways between them.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "bot/Walkability.h"

namespace talus::bot {

struct NavGoal {
    FinePoint position;
    /// Only places this near are tried.
    Fine radius = 0;
    std::function<bool(const Waypoint&)> accepts;
    /// For a detour, which takes no drop, slide or harm: how long it may be.
    std::optional<Fine> longest_detour;
};

/// Anywhere within `radius` from which it is a plain walk to a point; and, if one is given, in that polygon.
NavGoal goal_at(const World& world, FinePoint position, Fine radius, std::span<const Index> polygons = {});

struct NavPath {
    /// Empty if there is none.
    std::vector<Waypoint> places;
    /// If so, how near one can get.
    FinePoint nearest;
};

/// It is drawn as it is needed, and holds nothing that a tick can change, so one serves every copy of a world.
class NavGrid {
public:
    /// From the player. Places near `shunned` are dear.
    NavPath find_way(const World& world, const NavGoal& goal, std::span<const FinePoint> shunned);

private:
    struct Link {
        Index node = none;
        Fine length = 0;
        WalkTrace passage;
    };

    struct Node {
        /// The point of the grid, and the polygon that that is in.
        Waypoint seed;
        /// The seed, pushed clear of walls. It has no polygon if there is no room.
        Waypoint place;
        Clearance room;
        bool is_linked = false;
        std::vector<Link> links;
    };

    /// `none` if the way there leaves the map, or there is no room to stand.
    Index node_at(const World& world, const Waypoint& from, FinePoint grid_point);
    std::vector<Link> links_from_player(const World& world);
    void link(const World& world, Index node);
    std::optional<Fine> cost_of(const World& world, const Node& from, const Link& link, bool is_detour) const;

    std::vector<Node> nodes_;
    std::unordered_map<std::int64_t, Index> by_seed_;
};

}  // namespace talus::bot
