#include "MapEditing/Ramps/Smoothing.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace talus {
namespace {

/// Names the joint between two treads: the lower, then the higher. A landing is `none`.
using JointKey = std::pair<Index, Index>;

struct Joint {
    /// The ramp's height at the joint, in map units. `bounds` keeps it between the two floors that meet there.
    double height = 0;
    TravelRange bounds;
    bool is_landing = false;
    /// The opposite joints of the two treads, each with its weight in the average that gives `height`.
    std::vector<std::pair<JointKey, double>> neighbours;
};

struct SlopedPolygon {
    Index polygon = none;
    SurfaceShape shape;
    double steepest = 0;
};

JointKey key_of(Index tread, const Riser& riser) {
    return riser.leads_up ? JointKey{tread, riser.tread} : JointKey{riser.tread, tread};
}

SurfaceShape shape_through(std::vector<WorldVertex> vertices) {
    if (fit_one_plane(vertices)) {
        const Equation plane = plane_through(vertices);
        // A plane that only nearly fits would leave hairline steps.
        const auto is_on_it = [&](const WorldVertex& v) { return std::abs(plane.at({v.x, v.y}) - v.z) < 1e-9; };
        if (std::all_of(vertices.begin(), vertices.end(), is_on_it)) return {.equation = plane};
    }
    return {.vertices = std::move(vertices)};
}

class Smoother {
public:
    Smoother(const Level& level, const Staircase& staircase) : level_(level), staircase_(staircase) {
        for (Index tread = 0; tread < count_of(staircase); ++tread) add_joints(tread);
        relax();
    }

    /// The treads of a spiral meet at a point, the pole. With `shares_poles` it has one height, which is seamless
    /// but may be steep; otherwise each tread has its own there, and a step fades out from it. Throws ShapeError.
    std::vector<SlopedPolygon> slope(bool shares_poles) const {
        std::map<Index, std::vector<double>> poles;
        for (Index tread = 0; shares_poles && tread < count_of(staircase_); ++tread) {
            for (const Index polygon : staircase_[tread].polygons) {
                for (const Edge& edge : level_.polygons[polygon].edges) {
                    if (is_pole(tread, edge.point)) poles[edge.point].push_back(height_at(tread, edge.point));
                }
            }
        }
        std::vector<SlopedPolygon> sloped;
        for (Index tread = 0; tread < count_of(staircase_); ++tread) {
            for (const Index polygon : staircase_[tread].polygons) {
                std::vector<WorldVertex> vertices;
                for (const Edge& edge : level_.polygons[polygon].edges) {
                    const WorldPoint place = to_world(level_.points[edge.point]);
                    double height = height_at(tread, edge.point);
                    if (const auto pole = poles.find(edge.point); pole != poles.end()) {
                        const auto [low, high] = std::minmax_element(pole->second.begin(), pole->second.end());
                        height = (*low + *high) / 2;
                    }
                    vertices.push_back({place.x, place.y, std::round(height * fine_per_unit) / fine_per_world});
                }
                sloped.push_back(sloped_polygon(polygon, shape_through(std::move(vertices))));
            }
        }
        return sloped;
    }

private:
    void add_joints(Index index) {
        const Tread& tread = staircase_[index];
        for (const Riser& riser : tread.risers) {
            Joint& joint = joints_[key_of(index, riser)];
            joint.bounds = {std::min(tread.height, riser.height), std::max(tread.height, riser.height)};
            joint.is_landing = riser.tread == none;
            joint.height = joint.is_landing ? riser.height : (tread.height + riser.height) / 2.0;
            const Point middle = to_units(level_.segment_of(level_.lines[riser.line]).point_at(1, 2));
            const auto [opposite, depth] = nearest_riser(level_, tread, !riser.leads_up, middle);
            const auto same_way = std::count_if(tread.risers.begin(), tread.risers.end(), [&](const Riser& other) {
                return key_of(index, other) == key_of(index, riser);
            });
            joint.neighbours.emplace_back(key_of(index, *opposite),
                                          1 / std::max(depth, 1.0) / static_cast<double>(same_way));
        }
    }

    /// Sets each joint to the weighted mean of its neighbours until none moves (Gauss-Seidel), so that an even
    /// flight becomes one plane.
    void relax() {
        constexpr int max_rounds = 20000;
        constexpr double settled = 1e-7;
        double moved = 1;
        for (int round = 0; round < max_rounds && moved > settled; ++round) {
            moved = 0;
            for (auto& [key, joint] : joints_) {
                if (joint.is_landing) continue;
                double sum = 0;
                double weights = 0;
                for (const auto& [other, weight] : joint.neighbours) {
                    sum += weight * joints_.at(other).height;
                    weights += weight;
                }
                const double height = std::clamp<double>(sum / weights, joint.bounds.low, joint.bounds.high);
                moved = std::max(moved, std::abs(height - std::exchange(joint.height, height)));
            }
        }
    }

    bool is_pole(Index tread, Index point) const {
        return nearest_riser(level_, staircase_[tread], false, level_.points[point]).second +
                   nearest_riser(level_, staircase_[tread], true, level_.points[point]).second <
               1;
    }

    double height_at(Index tread, Index point) const {
        const auto [down, below] = nearest_riser(level_, staircase_[tread], false, level_.points[point]);
        const auto [up, above] = nearest_riser(level_, staircase_[tread], true, level_.points[point]);
        const double low = joints_.at(key_of(tread, *down)).height;
        return low +
               (joints_.at(key_of(tread, *up)).height - low) * (below + above < 1 ? 0.5 : below / (below + above));
    }

    SlopedPolygon sloped_polygon(Index polygon, const SurfaceShape& shape) const {
        const Outline outline = level_.polygons[polygon].corners;
        const Surface surface = make_surface(shape, outline, 0);
        SlopedPolygon sloped{polygon, shape};
        for (Index i = 0; i < count_of(outline); ++i) {
            const FinePoint in_facet = midpoint_of(edge_of(outline, i).point_at(1, 2), fine_centre_of(outline));
            sloped.steepest = std::max(sloped.steepest,
                                       static_cast<double>(length_of(surface.gradient_at(in_facet))) / fixed_one);
        }
        return sloped;
    }

    const Level& level_;
    const Staircase& staircase_;
    std::map<JointKey, Joint> joints_;
};

double steepest_of(const std::vector<SlopedPolygon>& sloped) {
    double steepest = 0;
    for (const SlopedPolygon& one : sloped) steepest = std::max(steepest, one.steepest);
    return steepest;
}

/// The height of a ceiling that goes up step for step with the floor, and so can follow the ramp.
std::optional<Units> common_headroom(const Level& level, const Staircase& staircase) {
    const auto headroom = [](const Polygon& polygon) {
        return polygon.ceiling.flat_height - polygon.floor.flat_height;
    };
    const Units common = headroom(level.polygons[staircase.front().polygons.front()]);
    for (const Tread& tread : staircase) {
        for (const Index index : tread.polygons) {
            const Polygon& polygon = level.polygons[index];
            const auto leads_to_door = [&](const Edge& edge) {
                return edge.neighbour != none && level.polygons[edge.neighbour].type == PolygonType::platform;
            };
            // Map editors round floors and ceilings separately, so the headroom may differ by a unit or two.
            if (std::abs(headroom(polygon) - common) > 2 || polygon.ceiling.is_shaped ||
                polygon.ceiling.texturing.is_landscape() ||
                std::any_of(polygon.edges.begin(), polygon.edges.end(), leads_to_door))
                return std::nullopt;
        }
    }
    return staircase.size() > 1 ? std::optional(common) : std::nullopt;
}

SurfaceShape raised(SurfaceShape shape, double distance) {
    if (shape.equation) shape.equation->b += distance;
    for (WorldVertex& vertex : shape.vertices) vertex.z += distance;
    return shape;
}

}  // namespace

std::vector<PolygonSlopes> slope_staircase(const Level& level, const Staircase& staircase) {
    const Smoother smoother(level, staircase);
    std::vector<SlopedPolygon> sloped = smoother.slope(false);
    if (std::vector<SlopedPolygon> seamless = smoother.slope(true);
        steepest_of(seamless) <= std::max(1.0, steepest_of(sloped)))
        sloped = std::move(seamless);
    const std::optional<Units> headroom = common_headroom(level, staircase);
    std::vector<PolygonSlopes> ramp;
    for (const SlopedPolygon& one : sloped) {
        const Polygon& polygon = level.polygons[one.polygon];
        PolygonSlopes& slopes = ramp.emplace_back();
        slopes.indices = {{one.polygon, one.polygon}};
        for (const Point corner : polygon.corners) slopes.corners.push_back(to_world(corner));
        slopes.floor = {.shape = one.shape, .keeps_flat_height = true};
        if (headroom)
            slopes.ceiling = {.shape = raised(one.shape, units_to_world(*headroom)), .keeps_flat_height = true};
        // Whoever could climb the stairs must not slide on the ramp. Friction is rounded up to a quarter.
        constexpr double safety = 1.05;
        constexpr double max_compared = 1024;
        const double needed = one.steepest * safety;
        if (to_fixed(std::min(needed, max_compared)) > polygon.friction.value_or(level.slope_settings.friction))
            slopes.friction = std::ceil(needed * 4) / 4;
    }
    return ramp;
}

}  // namespace talus
