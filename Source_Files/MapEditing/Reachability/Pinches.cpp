#include "MapEditing/Reachability/Pinches.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "MapEditing/Reachability/WalkGraph.h"

namespace talus {
namespace {

// In WU.
constexpr double least_visible_gap = 1.0 / 16;
/// A way round that stays this near to a pinch is part of the same passage.
constexpr double nearby = 3;
/// In square WU. A smaller place is a niche, and not somewhere to go.
constexpr double least_room = 0.5;

struct Way {
    Index from = none;
    const Link* link = nullptr;
};

/// Disjoint sets of footholds. Each knows how much of it has room for the player, and whether they get there.
class Parts {
public:
    struct Part {
        Part* parent = nullptr;
        double room = 0;
        bool is_reached = false;
        int size = 1;
    };

    Parts(const WalkGraph& footholds, double height, const Reachability& reach)
        : footholds_(footholds), height_(height), reach_(reach) {}

    Part& of(Index index) {
        const WalkNode& foothold = footholds_[index];
        const bool is_roomy = foothold.sounding.headroom() >= height_;
        const Part alone{nullptr, is_roomy ? foothold.area : 0, is_roomy && reach_.is_stood_in[foothold.polygon]};
        Part* part = &parts_.try_emplace(index, alone).first->second;
        while (part->parent != nullptr) part = part->parent;
        return *part;
    }

    static void join(Part& a, Part& b) {
        if (&a == &b) return;
        Part& larger = a.size < b.size ? b : a;
        Part& smaller = a.size < b.size ? a : b;
        larger = {nullptr, a.room + b.room, a.is_reached || b.is_reached, a.size + b.size};
        smaller.parent = &larger;
    }

private:
    const WalkGraph& footholds_;
    double height_;
    const Reachability& reach_;
    std::map<Index, Part> parts_;
};

class PinchFinder {
public:
    PinchFinder(const HeightSampler& sampler, const Reachability& reach)
        : footholds_(sampler),
          reach_(reach),
          height_(sampler.explorer().height - units_to_world(1) / 2),
          is_taken_(footholds_.all().size()) {}

    std::vector<Pinch> find() {
        std::vector<Pinch> pinches;
        for (Index first = 0; first < count_of(is_taken_); ++first) {
            const std::vector<Way> tight = is_taken_[first] ? std::vector<Way>{} : tight_ways_from(first);
            if (tight.empty()) continue;
            if (std::optional<Pinch> pinch = judge(tight)) pinches.push_back(std::move(*pinch));
        }
        return pinches;
    }

private:
    /// Only where the player could walk both ways, but for the ceiling.
    bool is_footway(Index from, const Link& link) const {
        const std::vector<Link>& back = footholds_[link.to].links;
        return footholds_[from].sounding.is_standable && footholds_[link.to].sounding.is_standable &&
               std::any_of(back.begin(), back.end(), [from](const Link& other) { return other.to == from; });
    }

    double headroom_on(const Way& way) const {
        return std::min({way.link->headroom, footholds_[way.from].sounding.headroom(),
                         footholds_[way.link->to].sounding.headroom()});
    }

    /// All the links that are too low, and that hang together with those of a foothold.
    std::vector<Way> tight_ways_from(Index first) {
        std::vector<Way> tight;
        std::vector<Index> members{first};
        is_taken_[first] = true;
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const Link& link : footholds_[members[next]].links) {
                const Way way{members[next], &link};
                if (headroom_on(way) >= height_ || !is_footway(way.from, link)) continue;
                tight.push_back(way);
                if (!is_taken_[link.to]) members.push_back(link.to);
                is_taken_[link.to] = true;
            }
        }
        return tight;
    }

    /// The links with room that can be got to from some tight ones without straying far.
    std::vector<Way> ways_round(const std::vector<Way>& tight) const {
        const Point corner = world_to_units(tight.front().link->at);
        Box box{corner, corner};
        std::set<Index> seen;
        for (const Way& way : tight) {
            box = box.merged_with({world_to_units(way.link->at), world_to_units(way.link->at)});
            seen.insert(way.from);
        }
        box = box.expanded_by(world_to_units(nearby));
        std::vector<Index> members(seen.begin(), seen.end());
        std::vector<Way> ways;
        for (std::size_t next = 0; next < members.size(); ++next) {
            for (const Link& link : footholds_[members[next]].links) {
                const Way way{members[next], &link};
                const Point at = world_to_units(link.at);
                if (headroom_on(way) < height_ || !box.intersects({at, at}) || !is_footway(way.from, link))
                    continue;
                ways.push_back(way);
                if (seen.insert(link.to).second) members.push_back(link.to);
            }
        }
        return ways;
    }

    /// Opens the links from the highest down. The first to join two rooms is the tightest point of the best way.
    std::optional<Pinch> judge(std::vector<Way> tight) const {
        Parts parts(footholds_, height_, reach_);
        for (const Way& way : ways_round(tight)) Parts::join(parts.of(way.from), parts.of(way.link->to));
        std::stable_sort(tight.begin(), tight.end(),
                         [&](const Way& a, const Way& b) { return headroom_on(a) > headroom_on(b); });
        for (const Way& way : tight) {
            Parts::Part& here = parts.of(way.from);
            Parts::Part& there = parts.of(way.link->to);
            const bool is_news = headroom_on(way) >= least_visible_gap ? here.is_reached || there.is_reached
                                                                       : here.is_reached != there.is_reached;
            if (&here != &there && std::min(here.room, there.room) >= least_room && is_news) {
                std::set<Index> polygons;
                for (const Way& other : tight) polygons.insert(footholds_[other.from].polygon);
                const bool is_lower_here =
                    footholds_[way.from].sounding.headroom() < footholds_[way.link->to].sounding.headroom();
                return Pinch{{polygons.begin(), polygons.end()},
                             footholds_[is_lower_here ? way.from : way.link->to].polygon,
                             way.link->at,
                             headroom_on(way)};
            }
            Parts::join(here, there);
        }
        return std::nullopt;
    }

    WalkGraph footholds_;
    const Reachability& reach_;
    double height_;
    std::vector<bool> is_taken_;
};

}  // namespace

std::vector<Pinch> pinches_of(const Level& level, PlayerMetrics explorer, const Reachability& reach) {
    explorer.squeezes_through = -2 * world_limit;
    const HeightSampler sampler(level, std::move(explorer));
    return PinchFinder(sampler, reach).find();
}

}  // namespace talus
