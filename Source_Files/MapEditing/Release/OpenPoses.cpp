#include "MapEditing/Release/OpenPoses.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>

#include "GameWorld/Movement/Footing.h"
#include "Map/FlatHeights.h"
#include "MapEditing/Reachability/HeightSampler.h"
#include "MapEditing/SlopesText/PolygonElement.h"

namespace talus {
namespace {

/// Neighbours of a moving region are one area if a walk between them stays within this distance of it.
constexpr Units area_reach = 3 * units_per_world;
/// Bounds the search for such a walk where the polygons are small.
constexpr Index max_area_polygons = 128;
/// A pose number that means the flat heights stored in the map.
constexpr Index stored_heights = -1;

/// Connected polygons whose floors, or whose ceilings, all move.
class MovingRegion {
public:
    /// `targets` is indexed by polygon, and `polygons` is sorted. The arguments must outlive the region.
    MovingRegion(const HeightSampler& sampler, SurfaceKind kind, const std::vector<const MotionTarget*>& targets,
                 const std::vector<Index>& polygons)
        : sampler_(sampler), level_(sampler.level()), kind_(kind), targets_(targets), polygons_(polygons) {
        assert(std::ranges::is_sorted(polygons));
        Box box = bounds_of(level_.polygons[polygons.front()].corners);
        for (const Index polygon : polygons) box = box.merged_with(bounds_of(level_.polygons[polygon].corners));
        for (const Index polygon : polygons) {
            for (const Edge& edge : level_.polygons[polygon].edges) {
                if (is_portal(level_, edge) && !is_inside(edge.neighbour) && !node_of_.contains(edge.neighbour))
                    add_area(edge.neighbour, box.expanded_by(area_reach));
            }
        }
        for (Index i = 0; i < count_of(polygons); ++i) node_of_[polygons[i]] = area_count_ + i;
    }

    /// The pose that leaves the fewest separate areas. The rest pose, 0, wins a tie with a key.
    Index best_pose() const {
        Index poses = 0;
        for (const Index polygon : polygons_) poses = std::max(poses, count_of(targets_[polygon]->poses));
        const std::vector<Index> at_rest = connect_areas(0);
        Index best = 0;
        Index fewest = count_components(at_rest);
        for (Index pose = 1; pose < poses && fewest > 1; ++pose) {
            const Index separate = count_components(connect_areas(pose));
            if (separate < fewest) best = pose;
            fewest = std::min(fewest, separate);
        }
        if (std::ranges::all_of(polygons_, [&](Index polygon) { return is_stored_at_rest(polygon); })) return best;
        const std::vector<Index> stored = connect_areas(stored_heights);
        return stored != at_rest && count_components(stored) <= fewest ? stored_heights : best;
    }

    const Surface& surface_in(Index polygon, Index pose) const {
        const std::vector<Surface>& poses = targets_[polygon]->poses;
        return poses[std::min(pose, count_of(poses) - 1)];
    }

private:
    bool is_inside(Index polygon) const { return std::ranges::binary_search(polygons_, polygon); }
    const FloorOrCeiling& part_of(Index polygon) const {
        return kind_ == SurfaceKind::floor ? level_.polygons[polygon].floor : level_.polygons[polygon].ceiling;
    }

    bool is_stored_at_rest(Index polygon) const {
        return std::ranges::any_of(std::array{FlatHeightRule::worst_case, FlatHeightRule::average}, [&](auto rule) {
            const FlatHeights heights = flat_heights_of(level_.polygons[polygon], rule);
            return part_of(polygon).flat_height == (kind_ == SurfaceKind::floor ? heights.floor : heights.ceiling);
        });
    }

    HeightSample sample_at(Index polygon, FinePoint p, Index pose) const {
        HeightSample sample = sampler_.at(polygon, to_world(p));
        if (!is_inside(polygon)) return sample;
        const Surface stored(part_of(polygon).flat_height);
        const Surface& surface = pose == stored_heights ? stored : surface_in(polygon, pose);
        const double height = fine_to_world(surface.height_at(p));
        if (kind_ == SurfaceKind::ceiling) {
            sample.ceiling = height;
        } else {
            sample.low = sample.high = height;
            // `stairs` cuts any grade up to 1 into steps, even on ice.
            const Fixed traction = traction_in(level_, level_.polygons[polygon], level_.slope_settings.grip_of(0));
            sample.is_standable = can_stand_on(surface.gradient_at(p), std::max(traction, fixed_one));
        }
        return sample;
    }

    /// Whether the player can walk over an edge both ways.
    bool is_walkable(Index polygon, Index edge, Index pose) const {
        const Polygon& own = level_.polygons[polygon];
        const Index neighbour = own.edges[edge].neighbour;
        return is_portal(level_, own.edges[edge]) && std::ranges::any_of(std::array{4, 1, 7}, [&](int eighths) {
                   const FinePoint p = edge_of(own.corners, edge).point_at(eighths, 8);
                   const HeightSample near = sample_at(polygon, p, pose);
                   const HeightSample far = sample_at(neighbour, p, pose);
                   return near.is_standable && far.is_standable &&
                          sampler_.passes(polygon, neighbour, Opening(near, far)) &&
                          Opening(far, near).is_step_climbable();
               });
    }

    void add_area(Index first, const Box& within) {
        std::vector<Index> found{first};
        node_of_[first] = area_count_;
        for (Index next = 0; next < count_of(found) && count_of(found) < max_area_polygons; ++next) {
            const Polygon& polygon = level_.polygons[found[next]];
            for (Index i = 0; i < count_of(polygon.edges); ++i) {
                const Index neighbour = polygon.edges[i].neighbour;
                if (is_inside(neighbour) || node_of_.contains(neighbour) ||
                    !within.intersects(bounds_of(edge_of(polygon.corners, i))) || !is_walkable(found[next], i, 0))
                    continue;
                node_of_[neighbour] = area_count_;
                found.push_back(neighbour);
            }
        }
        ++area_count_;
    }

    /// For each area, the lowest-numbered area that it is connected to in this pose.
    std::vector<Index> connect_areas(Index pose) const {
        std::vector<Index> parents(area_count_ + polygons_.size());
        std::iota(parents.begin(), parents.end(), 0);
        const auto root_of = [&](Index node) {
            while (parents[node] != node) node = parents[node] = parents[parents[node]];
            return node;
        };
        for (const Index polygon : polygons_) {
            const std::vector<Edge>& edges = level_.polygons[polygon].edges;
            for (Index i = 0; i < count_of(edges); ++i) {
                if (!is_walkable(polygon, i, pose)) continue;
                const Index near = root_of(node_of_.at(polygon));
                const Index far = root_of(node_of_.at(edges[i].neighbour));
                parents[std::max(near, far)] = std::min(near, far);
            }
        }
        std::vector<Index> joined(area_count_);
        for (Index i = 0; i < area_count_; ++i) joined[i] = root_of(i);
        return joined;
    }

    static Index count_components(const std::vector<Index>& roots) {
        return count_of(std::set(roots.begin(), roots.end()));
    }

    const HeightSampler& sampler_;
    const Level& level_;
    SurfaceKind kind_;
    const std::vector<const MotionTarget*>& targets_;
    const std::vector<Index>& polygons_;
    /// Each polygon's union-find node. The areas around the region come first, and then its own polygons.
    std::map<Index, Index> node_of_;
    Index area_count_ = 0;
};

}  // namespace

SurfaceSet take_open_poses(Level& level) {
    SurfaceSet changed;
    for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling}) {
        const auto part = kind == SurfaceKind::floor ? &Polygon::floor : &Polygon::ceiling;
        std::vector<const MotionTarget*> targets(level.polygons.size());
        std::vector<bool> moves(level.polygons.size());
        for (const Motion& motion : level.motions) {
            if (motion.surface != kind || motion.key_ticks.empty()) continue;
            for (const MotionTarget& target : motion.targets) {
                const Polygon& polygon = level.polygons[target.polygon];
                targets[target.polygon] = &target;
                moves[target.polygon] = !(polygon.*part).keeps_flat_height && polygon.type != PolygonType::platform;
            }
        }
        const std::vector<std::vector<Index>> regions = connected_regions(level, moves);
        if (regions.empty()) continue;
        const HeightSampler sampler(level, {});
        for (const std::vector<Index>& members : regions) {
            const MovingRegion region(sampler, kind, targets, members);
            const Index pose = region.best_pose();
            if (pose == 0) continue;
            for (const Index polygon : members) {
                FloorOrCeiling& own = level.polygons[polygon].*part;
                own.keeps_flat_height = pose == stored_heights;
                if (pose != stored_heights) own.surface = region.surface_in(polygon, pose);
                changed.emplace(polygon, kind);
            }
        }
    }
    return changed;
}

void keep_flat_heights(EditableLevel& level, const SurfaceSet& surfaces) {
    if (surfaces.empty()) return;
    level.edit_slopes(level.flat(), [&](const SlopesEntry& entry) {
        for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling}) {
            const std::optional<SurfaceSlope>& slope = entry.slopes.surface(kind);
            const auto is_kept = [&](Index polygon) { return surfaces.contains({polygon, kind}); };
            if (slope && slope->motion && std::ranges::any_of(entry.polygons, is_kept))
                entry.text.set_attribute(*surface_elements(entry.element, kind).back(), "flat", "keep");
        }
    });
}

}  // namespace talus
