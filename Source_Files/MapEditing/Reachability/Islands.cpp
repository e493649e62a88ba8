#include "MapEditing/Reachability/Islands.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "GameWorld/Collision/Limits.h"
#include "MapEditing/Reachability/Jumps.h"

namespace talus {
namespace {

constexpr double unvisited = -1;
/// In WU. Less of a gain is not worth following again, and less energy throws nobody anywhere.
constexpr double least_energy = 1.0 / 16;
/// A bend that keeps more of the speed than this is part of a curve, and costs none.
constexpr double smooth_bend = 31.0 / 32;

constexpr std::int64_t spare_leap_work = 2'000'000;
constexpr std::int64_t leap_work_per_foothold = 8;

/// The share of its energy that a body keeps when it is laid from one slope onto another.
double kept_over_bend(WorldPoint from, WorldPoint to) {
    const double cosine = (1 + from.x * to.x + from.y * to.y) /
                          std::sqrt((1 + from.x * from.x + from.y * from.y) * (1 + to.x * to.x + to.y * to.y));
    return cosine > smooth_bend ? 1 : std::max(cosine, 0.0) * cosine;
}

bool has_way_down(const WalkNode& foothold) {
    return std::ranges::any_of(foothold.links,
                               [](const Link& link) { return is_downhill(link) && link.end < link.start; });
}

bool can_rest_on(const WalkGraph& footholds, const WalkNode& foothold) {
    if (!foothold.fits) return false;
    if (foothold.sounding.is_standable || std::ranges::any_of(foothold.links, &Link::is_walk)) return true;
    if (has_way_down(foothold)) return false;
    // A slide also ends at a pinch or under a lintel, unless it goes on from just across a line.
    return foothold.is_braced || std::ranges::none_of(foothold.links, [&](const Link& link) {
               return is_downhill(link) && has_way_down(footholds[link.to]);
           });
}

}  // namespace

bool is_downhill(const Link& link) {
    // The two sides of a line have their points at nearly the same height, and either may be the higher.
    const double slack = link.edge == none ? -1.0 / 8192 : 1.0 / 64;
    return link.end - link.start - std::max(link.step, 0.0) <= slack;
}

Grounds::Grounds(const HeightSampler& sampler, const WalkGraph& footholds)
    : sampler_(sampler),
      footholds_(footholds),
      ground_of_(footholds.all().size(), none),
      leap_budget_(spare_leap_work + leap_work_per_foothold * count_of(footholds.all())),
      best_energy_(footholds.all().size(), unvisited) {
    for (Index i = 0; i < count_of(footholds.all()); ++i) {
        if (ground_of_[i] == none && can_rest_on(footholds, footholds[i])) add_ground(i);
    }
}

void Grounds::add_ground(Index first) {
    Ground ground{{first}};
    ground_of_[first] = count_of(all_);
    const Point corner = world_to_units(footholds_[first].place);
    Box box{corner, corner};
    for (std::size_t next = 0; next < ground.footholds.size(); ++next) {
        const Index index = ground.footholds[next];
        const WalkNode& here = footholds_[index];
        const Point place = world_to_units(here.place);
        box = box.merged_with(here.is_whole_polygon ? bounds_of(sampler_.level().polygons[here.polygon].corners)
                                                    : Box{place, place});
        ground.area += here.area;
        const auto walks_back = [index](const Link& link) { return link.to == index && link.is_walk; };
        for (const Link& link : here.links) {
            const std::vector<Link>& theirs = footholds_[link.to].links;
            if (!link.is_walk || ground_of_[link.to] != none ||
                std::none_of(theirs.begin(), theirs.end(), walks_back))
                continue;
            ground_of_[link.to] = count_of(all_);
            ground.footholds.push_back(link.to);
        }
    }
    ground.extent = units_to_world(std::max(box.high.x - box.low.x, box.high.y - box.low.y));
    all_.push_back(std::move(ground));
}

double Grounds::run_up_at(Index foothold) const {
    const PlayerMetrics& explorer = sampler_.explorer();
    const double push = explorer.acceleration * std::min(sampler_.traction_in(footholds_[foothold].polygon), 1.0);
    // At the foot of a steep floor, the run has been laid onto that already.
    const HeightSample& there = footholds_[foothold].sounding;
    const double kept = there.is_standable ? 1 : kept_over_bend({}, there.grade);
    return kept * std::min(explorer.speed * explorer.speed / 2, push * all_[ground_of_[foothold]].extent) /
           explorer.gravity;
}

void Grounds::arrive(Index foothold, double energy) {
    const WalkNode& there = footholds_[foothold];
    double& best = best_energy_[foothold];
    if (best != unvisited && energy < best + least_energy) return;
    if (best == unvisited) outing_.footholds.push_back(foothold);
    best = energy;
    if (const Index ground = ground_of_[foothold]; ground != none) {
        outing_.grounds.push_back(ground);
        // From here the ground's own outing finds as much, unless the player skids across it.
        const bool skids = !there.sounding.is_standable || sampler_.traction_in(there.polygon) < 1;
        if (there.is_whole_polygon || !skids || energy < run_up_at(foothold) + least_energy) return;
    }
    heap_.push_back({there.sounding.low + energy, energy, foothold});
    std::push_heap(heap_.begin(), heap_.end());
}

void Grounds::move_on(const Visit& visit) {
    const PlayerMetrics& explorer = sampler_.explorer();
    const WalkNode& here = footholds_[visit.foothold];
    const double hold = sampler_.traction_in(here.polygon);
    const bool is_gliding = !here.sounding.is_standable || hold < 1;
    const double top_speed =
        fine_to_world(max_move_per_tick) * std::hypot(1, here.sounding.grade.x, here.sounding.grade.y);
    const double energy = std::min(visit.energy, top_speed * top_speed / 2 / explorer.gravity);
    for (const Link& link : here.links) {
        const WalkNode& there = footholds_[link.to];
        const double rise = link.end - link.start - link.step;
        const double kept = kept_over_bend(here.sounding.grade, there.sounding.grade);
        const double left = energy * kept - rise - hold * link.length;
        if (left < 0 && !link.is_walk && !is_downhill(link)) continue;
        arrive(link.to, std::max(left, 0.0));
        if (energy < least_energy || leap_budget_ < 0) continue;
        const double speed = std::sqrt(2 * explorer.gravity * energy);
        for (const Index landing : landings_from(sampler_, footholds_, visit.foothold, link, speed, is_gliding)) {
            leap_budget_ -= sampler_.cost_in(footholds_[landing].polygon);
            // Landing cannot give more than the leap began with.
            const HeightSample& below = footholds_[landing].sounding;
            const double spare = std::clamp(link.start + energy - below.low, 0.0, energy);
            arrive(landing, spare * kept_over_bend({}, below.grade) / 2);
        }
    }
}

Outing Grounds::follow_visits(std::span<const Index> sources, std::int64_t most_visits) {
    // `outing_.grounds` holds only sources up to here.
    std::size_t first_other = 0;
    for (std::int64_t visits = 0; !heap_.empty(); ++visits) {
        while (first_other < outing_.grounds.size() &&
               std::ranges::binary_search(sources, outing_.grounds[first_other]))
            ++first_other;
        if (visits >= most_visits && first_other < outing_.grounds.size()) {
            outing_.is_cut_short = true;
            heap_.clear();
            break;
        }
        std::pop_heap(heap_.begin(), heap_.end());
        const Visit visit = heap_.back();
        heap_.pop_back();
        if (visit.energy >= best_energy_[visit.foothold]) move_on(visit);
    }
    for (const Index foothold : outing_.footholds) best_energy_[foothold] = unvisited;
    std::vector<Index>& grounds = outing_.grounds;
    std::sort(grounds.begin(), grounds.end());
    grounds.erase(std::unique(grounds.begin(), grounds.end()), grounds.end());
    return std::exchange(outing_, {});
}

Outing Grounds::outing_from_grounds(std::span<const Index> grounds, std::int64_t most_visits) {
    std::vector<Index> sources;
    for (const Index ground : grounds)
        sources.insert(sources.end(), all_[ground].footholds.begin(), all_[ground].footholds.end());
    outing_.footholds = sources;
    for (const Index foothold : sources) best_energy_[foothold] = run_up_at(foothold);
    for (const Index foothold : sources) move_on({0, run_up_at(foothold), foothold});
    return follow_visits(grounds, most_visits);
}

Outing Grounds::outing_from_foothold(Index foothold, std::int64_t most_visits) {
    arrive(foothold, 0);
    return follow_visits({}, most_visits);
}

}  // namespace talus
