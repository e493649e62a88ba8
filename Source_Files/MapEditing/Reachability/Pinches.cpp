// Finds pinches: passages where a slope leaves too little headroom for the player.
#include "MapEditing/Reachability/Reachability.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "MapEditing/Geometry/Graph.h"
#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {
namespace {

// In WU.
constexpr double min_visible_gap = 1.0 / 16;
/// A detour that stays this near to a pinch is part of the same passage.
constexpr double detour_radius = 3;
/// In square WU. A smaller area is a niche, and not a destination.
constexpr double min_room = 0.5;

struct DirectedLink {
    Index from = none;
    const WalkLink* link = nullptr;
};

/// Union-find over nodes. Each set knows its area with headroom, and whether the player reaches it.
class NodeSets {
public:
    struct NodeSet {
        NodeSet* parent = nullptr;
        double room = 0;
        bool is_reached = false;
        int size = 1;
    };

    NodeSets(const WalkGraph& graph, double height, const Reachability& reach)
        : graph_(graph), height_(height), reach_(reach) {}

    NodeSet& of(Index index) {
        const WalkNode& node = graph_[index];
        const bool is_roomy = node.sample.headroom() >= height_;
        const NodeSet alone{nullptr, is_roomy ? node.area : 0, is_roomy && reach_.is_stood_in[node.polygon]};
        NodeSet* part = &parts_.try_emplace(index, alone).first->second;
        while (part->parent != nullptr) part = part->parent;
        return *part;
    }

    static void join(NodeSet& a, NodeSet& b) {
        if (&a == &b) return;
        NodeSet& larger = a.size < b.size ? b : a;
        NodeSet& smaller = a.size < b.size ? a : b;
        larger = {nullptr, a.room + b.room, a.is_reached || b.is_reached, a.size + b.size};
        smaller.parent = &larger;
    }

private:
    const WalkGraph& graph_;
    double height_;
    const Reachability& reach_;
    std::map<Index, NodeSet> parts_;
};

class PinchFinder {
public:
    PinchFinder(const HeightSampler& sampler, const Reachability& reach)
        : graph_(sampler),
          reach_(reach),
          height_(sampler.metrics().height - units_to_world(1) / 2),
          is_taken_(graph_.all().size()) {}

    std::vector<Pinch> find() {
        std::vector<Pinch> pinches;
        for (Index first = 0; first < count_of(is_taken_); ++first) {
            const std::vector<DirectedLink> tight = low_links_from(first);
            if (std::optional<Pinch> pinch = tight.empty() ? std::nullopt : find_pinch(tight))
                pinches.push_back(std::move(*pinch));
        }
        return pinches;
    }

private:
    /// Whether the player could walk a link in both directions, if the ceiling allowed.
    bool is_two_way(Index from, const WalkLink& link) const {
        return graph_[from].sample.is_standable && graph_[link.to].sample.is_standable &&
               std::ranges::count(graph_[link.to].links, from, &WalkLink::to) > 0;
    }

    double headroom_on(const DirectedLink& way) const {
        return std::min(
            {way.link->headroom, graph_[way.from].sample.headroom(), graph_[way.link->to].sample.headroom()});
    }

    /// The connected set of too-low links that includes those of node `first`.
    std::vector<DirectedLink> low_links_from(Index first) {
        std::vector<DirectedLink> tight;
        flood_fill(first, is_taken_, [&](Index node, const auto& enter) {
            for (const WalkLink& link : graph_[node].links) {
                if (headroom_on({node, &link}) >= height_ || !is_two_way(node, link)) continue;
                tight.push_back({node, &link});
                enter(link.to);
            }
        });
        return tight;
    }

    /// The links with headroom that connect to the low ones, within `detour_radius` of them.
    std::vector<DirectedLink> bypass_links(const std::vector<DirectedLink>& tight) const {
        const auto box_at = [](const WalkLink& link) {
            return Box{world_to_units(link.at), world_to_units(link.at)};
        };
        Box box = box_at(*tight.front().link);
        std::set<Index> seen;
        for (const DirectedLink& way : tight) {
            box = box.merged_with(box_at(*way.link));
            seen.insert(way.from);
        }
        box = box.expanded_by(world_to_units(detour_radius));
        std::vector<Index> members(seen.begin(), seen.end());
        std::vector<DirectedLink> ways;
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const WalkLink& link : graph_[members[next]].links) {
                const DirectedLink way{members[next], &link};
                if (headroom_on(way) < height_ || !box.intersects(box_at(link)) || !is_two_way(way.from, link))
                    continue;
                ways.push_back(way);
                if (seen.insert(link.to).second) members.push_back(link.to);
            }
        }
        return ways;
    }

    /// Adds links from the most headroom down. The first to join two rooms is the lowest point of the best way.
    std::optional<Pinch> find_pinch(std::vector<DirectedLink> tight) const {
        NodeSets parts(graph_, height_, reach_);
        for (const DirectedLink& way : bypass_links(tight))
            NodeSets::join(parts.of(way.from), parts.of(way.link->to));
        std::ranges::stable_sort(
            tight, [&](const DirectedLink& a, const DirectedLink& b) { return headroom_on(a) > headroom_on(b); });
        for (const DirectedLink& way : tight) {
            NodeSets::NodeSet& here = parts.of(way.from);
            NodeSets::NodeSet& there = parts.of(way.link->to);
            const bool is_reportable = headroom_on(way) >= min_visible_gap ? here.is_reached || there.is_reached
                                                                           : here.is_reached != there.is_reached;
            if (&here != &there && std::min(here.room, there.room) >= min_room && is_reportable) {
                std::set<Index> polygons;
                for (const DirectedLink& other : tight) polygons.insert(graph_[other.from].polygon);
                const bool is_lower_here =
                    graph_[way.from].sample.headroom() < graph_[way.link->to].sample.headroom();
                return Pinch{{polygons.begin(), polygons.end()},
                             graph_[is_lower_here ? way.from : way.link->to].polygon,
                             way.link->at,
                             headroom_on(way)};
            }
            NodeSets::join(here, there);
        }
        return std::nullopt;
    }

    WalkGraph graph_;
    const Reachability& reach_;
    double height_;
    std::vector<bool> is_taken_;
};

}  // namespace

std::vector<Pinch> find_pinches(const Level& level, PlayerMetrics metrics, const Reachability& reach) {
    metrics.min_sloped_headroom = -2 * world_limit;
    const HeightSampler sampler(level, std::move(metrics));
    return PinchFinder(sampler, reach).find();
}

}  // namespace talus
