#include "MapEditing/Release/OpenPoses.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "GameWorld/Movement/Footing.h"
#include "MML/Slopes/ElementSpec.h"
#include "Map/FlatHeights.h"
#include "MapEditing/Reachability/HeightSampler.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

/// Two neighbours of a moving surface are one place if the player can walk between them within this of it.
constexpr Units nearby = 3 * units_per_world;
/// Bounds the search for such a walk on fine ground.
constexpr Index most_nearby_polygons = 128;
/// Stands for the map's own flat heights among the numbers of poses.
constexpr Index as_drawn = -1;

/// Polygons that open into each other, and whose floors, or whose ceilings, all move.
class MovingRegion {
public:
    /// `targets` is by polygon. All three must outlive it.
    MovingRegion(const HeightSampler& sampler, SurfaceKind kind, const std::vector<const MotionTarget*>& targets,
                 const std::vector<Index>& polygons)
        : sampler_(sampler), level_(sampler.level()), kind_(kind), targets_(targets), polygons_(polygons) {
        Box box = bounds_of(level_.polygons[polygons.front()].corners);
        for (const Index polygon : polygons) box = box.merged_with(bounds_of(level_.polygons[polygon].corners));
        for (const Index polygon : polygons) {
            for (const Edge& edge : level_.polygons[polygon].edges) {
                if (is_portal(level_, edge) && !is_inside(edge.neighbour) && !node_of_.contains(edge.neighbour))
                    add_place(edge.neighbour, box.expanded_by(nearby));
            }
        }
        for (Index i = 0; i < count_of(polygons); ++i) node_of_[polygons[i]] = places_ + i;
    }

    /// 0 is the rest pose, which wins a tie with a key.
    Index best_pose() const {
        Index poses = 0;
        for (const Index polygon : polygons_) poses = std::max(poses, count_of(targets_[polygon]->poses));
        const std::vector<Index> at_rest = places_joined(0);
        Index best = 0;
        Index fewest = count_separate(at_rest);
        for (Index pose = 1; pose < poses && fewest > 1; ++pose) {
            const Index separate = count_separate(places_joined(pose));
            if (separate < fewest) best = pose;
            fewest = std::min(fewest, separate);
        }
        if (std::ranges::all_of(polygons_, [&](Index polygon) { return is_drawn_at_rest(polygon); })) return best;
        const std::vector<Index> drawn = places_joined(as_drawn);
        return drawn != at_rest && count_separate(drawn) <= fewest ? as_drawn : best;
    }

    const Surface& surface_in(Index polygon, Index pose) const {
        const std::vector<Surface>& poses = targets_[polygon]->poses;
        return poses[std::min(pose, count_of(poses) - 1)];
    }

private:
    bool is_inside(Index polygon) const { return std::ranges::binary_search(polygons_, polygon); }
    const FloorOrCeiling& cap_of(Index polygon) const {
        return kind_ == SurfaceKind::floor ? level_.polygons[polygon].floor : level_.polygons[polygon].ceiling;
    }

    bool is_drawn_at_rest(Index polygon) const {
        return std::ranges::any_of(std::array{FlatHeightRule::worst_case, FlatHeightRule::average}, [&](auto rule) {
            const FlatHeights heights = flat_heights_of(level_.polygons[polygon], rule);
            return cap_of(polygon).flat_height == (kind_ == SurfaceKind::floor ? heights.floor : heights.ceiling);
        });
    }

    HeightSample sounding_at(Index polygon, FinePoint p, Index pose) const {
        HeightSample sounding = sampler_.at(polygon, to_world(p));
        if (!is_inside(polygon)) return sounding;
        const Surface drawn(cap_of(polygon).flat_height);
        const Surface& surface = pose == as_drawn ? drawn : surface_in(polygon, pose);
        const double height = fine_to_world(surface.height_at(p));
        if (kind_ == SurfaceKind::ceiling) {
            sounding.ceiling = height;
        } else {
            sounding.low = sounding.high = height;
            // `stairs` cuts what is no steeper than this, even on ice.
            const Fixed hold = traction_in(level_, level_.polygons[polygon], level_.slope_settings.grip_of(0));
            sounding.is_standable = can_stand_on(surface.gradient_at(p), std::max(hold, fixed_one));
        }
        return sounding;
    }

    /// Whether the player can walk over an edge both ways.
    bool is_footway(Index polygon, Index edge, Index pose) const {
        const Polygon& own = level_.polygons[polygon];
        const Index neighbour = own.edges[edge].neighbour;
        return is_portal(level_, own.edges[edge]) && std::ranges::any_of(std::array{4, 1, 7}, [&](int eighths) {
                   const FinePoint p = edge_of(own.corners, edge).point_at(eighths, 8);
                   const HeightSample near = sounding_at(polygon, p, pose);
                   const HeightSample far = sounding_at(neighbour, p, pose);
                   return near.is_standable && far.is_standable &&
                          sampler_.passes(polygon, neighbour, Opening(near, far)) &&
                          Opening(far, near).is_step_climbable();
               });
    }

    void add_place(Index first, const Box& within) {
        std::vector<Index> found{first};
        node_of_[first] = places_;
        for (Index next = 0; next < count_of(found) && count_of(found) < most_nearby_polygons; ++next) {
            const Polygon& polygon = level_.polygons[found[next]];
            for (Index i = 0; i < count_of(polygon.edges); ++i) {
                const Index neighbour = polygon.edges[i].neighbour;
                if (is_inside(neighbour) || node_of_.contains(neighbour) ||
                    !within.intersects(bounds_of(edge_of(polygon.corners, i))) || !is_footway(found[next], i, 0))
                    continue;
                node_of_[neighbour] = places_;
                found.push_back(neighbour);
            }
        }
        ++places_;
    }

    /// For each place, the first of those that it is joined to.
    std::vector<Index> places_joined(Index pose) const {
        std::vector<Index> parents(places_ + polygons_.size());
        std::iota(parents.begin(), parents.end(), 0);
        const auto root_of = [&](Index node) {
            while (parents[node] != node) node = parents[node] = parents[parents[node]];
            return node;
        };
        for (const Index polygon : polygons_) {
            const std::vector<Edge>& edges = level_.polygons[polygon].edges;
            for (Index i = 0; i < count_of(edges); ++i) {
                if (!is_footway(polygon, i, pose)) continue;
                const Index near = root_of(node_of_.at(polygon));
                const Index far = root_of(node_of_.at(edges[i].neighbour));
                parents[std::max(near, far)] = std::min(near, far);
            }
        }
        std::vector<Index> joined(places_);
        for (Index i = 0; i < places_; ++i) joined[i] = root_of(i);
        return joined;
    }

    static Index count_separate(const std::vector<Index>& joined) {
        Index count = 0;
        for (Index i = 0; i < count_of(joined); ++i) count += joined[i] == i ? 1 : 0;
        return count;
    }

    const HeightSampler& sampler_;
    const Level& level_;
    SurfaceKind kind_;
    const std::vector<const MotionTarget*>& targets_;
    const std::vector<Index>& polygons_;
    /// By polygon. The places around the region are numbered first, and then its own polygons.
    std::map<Index, Index> node_of_;
    Index places_ = 0;
};

}  // namespace

CapSet take_open_poses(Level& level) {
    CapSet changed;
    for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling}) {
        const auto cap = kind == SurfaceKind::floor ? &Polygon::floor : &Polygon::ceiling;
        std::vector<const MotionTarget*> targets(level.polygons.size());
        std::vector<bool> moves(level.polygons.size());
        for (const Motion& motion : level.motions) {
            if (motion.surface != kind || motion.key_ticks.empty()) continue;
            for (const MotionTarget& target : motion.targets) {
                const Polygon& polygon = level.polygons[target.polygon];
                targets[target.polygon] = &target;
                moves[target.polygon] = !(polygon.*cap).keeps_flat_height && polygon.type != PolygonType::platform;
            }
        }
        const std::vector<std::vector<Index>> regions = connected_regions(level, moves);
        if (regions.empty()) continue;
        const HeightSampler sampler(level, {});
        for (const std::vector<Index>& polygons : regions) {
            const MovingRegion region(sampler, kind, targets, polygons);
            const Index pose = region.best_pose();
            if (pose == 0) continue;
            for (const Index polygon : polygons) {
                FloorOrCeiling& own = level.polygons[polygon].*cap;
                own.keeps_flat_height = pose == as_drawn;
                if (pose != as_drawn) own.surface = region.surface_in(polygon, pose);
                changed.emplace(polygon, kind);
            }
        }
    }
    return changed;
}

void keep_flat_heights(EditableMap& work, int number, const CapSet& caps) {
    if (caps.empty()) return;
    work.edit_slopes(number, work.flat_level(number), [&](const SlopesEntry& entry) {
        for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling}) {
            const std::optional<SurfaceSlope>& slope = slope_of(entry.slopes, kind);
            const auto is_kept = [&](Index polygon) { return caps.contains({polygon, kind}); };
            if (slope && slope->motion && std::ranges::any_of(entry.polygons, is_kept))
                entry.text.set_attribute(
                    *entry.element.children_named(surface_names[static_cast<int>(kind)]).back(), "flat", "keep");
        }
    });
}

}  // namespace talus
