#include "MapEditing/Reachability/OpenFloor.h"

#include <algorithm>
#include <cmath>

#include "GameWorld/Collision/Limits.h"

namespace talus {
namespace {

// In WU.
constexpr double spare_headroom = 1.0 / 8;
constexpr double highest_easy_step = 0.3;

bool is_clear(const HeightSampler& sampler, const WalkGraph& footholds, const WalkNode& foothold) {
    if (!foothold.fits || !foothold.sounding.is_standable) return false;
    if (foothold.is_whole_polygon) return true;
    return foothold.sounding.headroom() >= sampler.explorer().height + spare_headroom &&
           std::ranges::all_of(foothold.links,
                               [&](const Link& link) { return footholds[link.to].sounding.is_standable; });
}

/// Both ways, and whatever pose a moving surface is in.
bool is_easy(const HeightSampler& sampler, const WalkNode& from, const Link& link) {
    if (link.edge == none) return true;
    const Polygon& polygon = sampler.level().polygons[from.polygon];
    const HeightSample near = sampler.at(from.polygon, link.at);
    const HeightSample far = sampler.at(polygon.edges[link.edge].neighbour, link.at);
    const double step = std::max(far.high - near.low, near.high - far.low);
    const double headroom = std::min(near.lowest_ceiling, far.lowest_ceiling) - std::max(near.high, far.high);
    if (step > highest_easy_step || headroom < sampler.explorer().height + spare_headroom) return false;
    // Where the floors do not meet, the corners at the ends of the line may stand in the way.
    const Segment edge = edge_of(polygon.corners, link.edge);
    const Point at = world_to_units(link.at);
    return step <= fine_to_world(seam_tolerance) ||
           (is_longer_than(at - edge.from, wall_clearance) && is_longer_than(at - edge.to, wall_clearance));
}

}  // namespace

std::vector<bool> open_ground(const HeightSampler& sampler, const WalkGraph& footholds) {
    std::vector<bool> is_left(footholds.all().size());
    for (Index i = 0; i < count_of(is_left); ++i) is_left[i] = is_clear(sampler, footholds, footholds[i]);
    std::vector<bool> is_open(is_left.size());
    for (Index first = 0; first < count_of(is_left); ++first) {
        if (!is_left[first]) continue;
        is_left[first] = false;
        std::vector<Index> members{first};
        double area = 0;
        for (std::size_t next = 0; next < members.size(); ++next) {
            const WalkNode& here = footholds[members[next]];
            area += here.area;
            for (const Link& link : here.links) {
                if (!is_left[link.to] || !is_easy(sampler, here, link)) continue;
                is_left[link.to] = false;
                members.push_back(link.to);
            }
        }
        for (const Index member : members) is_open[member] = area >= least_open_area;
    }
    return is_open;
}

}  // namespace talus
