#include "MapEditing/Rebase/PolygonMatching.h"

#include <algorithm>
#include <cassert>
#include <functional>

#include "Map/PolygonTree.h"

namespace talus {
namespace {

// What each shared feature adds to the resemblance of two polygons.
constexpr int height_score = 2;
constexpr int texture_score = 1;
constexpr int neighbour_score = 3;

struct AnchoredShape {
    PolygonShape corners;
    /// The position of the first corner.
    Point anchor;
};

AnchoredShape anchored_shape_of(const Polygon& polygon) {
    AnchoredShape anchored{polygon.corners};
    std::sort(anchored.corners.begin(), anchored.corners.end());
    anchored.anchor = anchored.corners.front();
    for (Point& corner : anchored.corners) corner = corner - anchored.anchor;
    return anchored;
}

struct PlacedPolygon {
    Index polygon = none;
    Point anchor;
};
using ByShape = std::map<PolygonShape, std::vector<PlacedPolygon>>;

ByShape by_shape(const Level& level) {
    ByShape shapes;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const AnchoredShape anchored = anchored_shape_of(level.polygons[i]);
        shapes[anchored.corners].push_back({i, anchored.anchor});
    }
    return shapes;
}

template <typename Value>
std::pair<Value, int> winner_of(const std::map<Value, int>& votes) {
    // A tie goes to the default value, which means no change.
    std::pair<Value, int> winner{Value{}, votes.contains(Value{}) ? votes.at(Value{}) : 0};
    for (const auto& [value, count] : votes) {
        if (count > winner.second) winner = {value, count};
    }
    return winner;
}

/// The shift under which the most polygons coincide, and how many do.
std::pair<Point, int> commonest_shift(const ByShape& old_shapes, const ByShape& new_shapes) {
    // Terrain has thousands of polygons of one shape. An evenly spread sample of them proposes every likely shift.
    constexpr Index max_voters = 24;
    std::map<Point, int> nominations{{Point{}, 1}};
    for (const auto& [shape, olds] : old_shapes) {
        const auto same = new_shapes.find(shape);
        for (Index i = 0; same != new_shapes.end() && i < std::min(count_of(olds), max_voters); ++i) {
            const PlacedPolygon& voter =
                olds[olds.size() > max_voters ? i * (count_of(olds) - 1) / (max_voters - 1) : i];
            for (const PlacedPolygon& candidate : same->second) ++nominations[candidate.anchor - voter.anchor];
        }
    }
    const int most = winner_of(nominations).second;
    std::map<Point, int> votes;
    for (const auto& [shift, count] : nominations) {
        if (count * 10 >= most * 9 || shift == Point{}) votes[shift] = 0;
    }
    for (const auto& [shape, olds] : old_shapes) {
        const auto same = new_shapes.find(shape);
        if (same == new_shapes.end()) continue;
        std::vector<Point> anchors;
        for (const PlacedPolygon& placed : same->second) anchors.push_back(placed.anchor);
        std::sort(anchors.begin(), anchors.end());
        for (auto& [shift, count] : votes) {
            for (const PlacedPolygon& placed : olds)
                count += std::binary_search(anchors.begin(), anchors.end(), placed.anchor + shift) ? 1 : 0;
        }
    }
    return winner_of(votes);
}

/// The fraction of `outline`, moved by `shift`, that lies inside `other`, estimated by sampling.
double share_inside(Outline outline, Outline other, Point shift) {
    const Point centre = centre_of(outline);
    int inside = 0;
    int all = 0;
    for (Index i = 0; i < count_of(outline); ++i) {
        for (const int eighths : {3, 5, 7}) {
            for (const int along : {1, 3}) {
                const Point rim = to_units(edge_of(outline, i).point_at(along, 4));
                inside += contains(other, centre + scaled(rim - centre, eighths, 8) + shift) ? 1 : 0;
                ++all;
            }
        }
    }
    return static_cast<double>(inside) / all;
}

class PolygonMatcher {
public:
    PolygonMatcher(const Level& old_level, const Level& new_level)
        : old_(old_level),
          new_(new_level),
          old_shapes_(by_shape(old_level)),
          new_shapes_(by_shape(new_level)),
          origins_(new_level.polygons.size(), none) {
        match_.successors.resize(old_.polygons.size());
        match_.shift.across = commonest_shift(old_shapes_, new_shapes_).first;
    }

    PolygonMatches run() && {
        // Unambiguous matches come first. As neighbours, they then help to tell stacked polygons apart.
        match_in_place(true);
        find_vertical_shift();
        match_in_place(false);
        match_redrawn();
        match_moved();
        return std::move(match_);
    }

private:
    void pair(Index old_polygon, Index new_polygon, Displacement shift, bool is_same_shape) {
        match_.successors[old_polygon].push_back({new_polygon, shift, is_same_shape});
        assert(origins_[new_polygon] == none);
        origins_[new_polygon] = old_polygon;
    }

    int resemblance(Index old_index, Index new_index) const {
        const Polygon& old_polygon = old_.polygons[old_index];
        const Polygon& new_polygon = new_.polygons[new_index];
        int score = 0;
        for (const auto part : {&Polygon::floor, &Polygon::ceiling}) {
            score += (old_polygon.*part).flat_height + match_.shift.up == (new_polygon.*part).flat_height
                         ? height_score
                         : 0;
            score +=
                (old_polygon.*part).texturing.texture == (new_polygon.*part).texturing.texture ? texture_score : 0;
        }
        for (const Edge& edge : new_polygon.edges) {
            const Index was = edge.neighbour == none ? none : origins_[edge.neighbour];
            score += was != none && old_polygon.borders(was) ? neighbour_score : 0;
        }
        return score;
    }

    void match_in_place(bool only_if_alone) {
        for (const auto& [shape, olds] : old_shapes_) {
            const auto same = new_shapes_.find(shape);
            if (same == new_shapes_.end()) continue;
            std::map<Point, std::pair<std::vector<Index>, std::vector<Index>>> places;
            for (const PlacedPolygon& placed : olds) {
                if (match_.successors[placed.polygon].empty())
                    places[placed.anchor + match_.shift.across].first.push_back(placed.polygon);
            }
            for (const PlacedPolygon& placed : same->second) {
                if (origins_[placed.polygon] == none) places[placed.anchor].second.push_back(placed.polygon);
            }
            for (auto& [anchor, place] : places) {
                if (!only_if_alone || (place.first.size() == 1 && place.second.size() == 1))
                    pair_best_first(place.first, place.second);
            }
        }
    }

    /// Pairs up polygons that lie in the same place, most similar first. In a tall stack, each is compared only
    /// with those near it in order of height.
    void pair_best_first(std::vector<Index>& olds, std::vector<Index>& news) {
        constexpr Index window = 16;
        const auto sort_by_height = [](std::vector<Index>& polygons, const Level& level) {
            std::ranges::stable_sort(polygons, std::greater{},
                                     [&](Index i) { return level.polygons[i].floor.flat_height; });
        };
        if (std::max(count_of(olds), count_of(news)) > window) {
            sort_by_height(olds, old_);
            sort_by_height(news, new_);
        }
        while (!olds.empty() && !news.empty()) {
            const Index first_old = std::max(count_of(olds) - window, 0);
            const Index first_new = std::max(count_of(news) - window, 0);
            std::pair best{first_old, first_new};
            int most = -1;
            for (Index i = first_old; i < count_of(olds); ++i) {
                for (Index j = first_new; j < count_of(news); ++j) {
                    const int score = resemblance(olds[i], news[j]);
                    if (score > most) best = {i, j};
                    most = std::max(most, score);
                }
            }
            pair(olds[best.first], news[best.second], match_.shift, true);
            olds.erase(olds.begin() + best.first);
            news.erase(news.begin() + best.second);
        }
    }

    /// The level counts as raised only if three quarters of its floors and ceilings rose by the same amount.
    void find_vertical_shift() {
        std::map<Units, int> votes;
        int voters = 0;
        for (Index i = 0; i < count_of(origins_); ++i) {
            if (origins_[i] == none) continue;
            const Units rise = new_.polygons[i].floor.flat_height - old_.polygons[origins_[i]].floor.flat_height;
            ++votes[rise == new_.polygons[i].ceiling.flat_height - old_.polygons[origins_[i]].ceiling.flat_height
                        ? rise
                        : 0];
            ++voters;
        }
        if (const auto [rise, count] = winner_of(votes); count * 4 >= voters * 3) match_.shift.up = rise;
        for (std::vector<MatchedPolygon>& successors : match_.successors) {
            for (MatchedPolygon& successor : successors) successor.shift = match_.shift;
        }
    }

    /// Matches split, stretched or redrawn polygons: the new one lies mostly on the old, or covers most of it.
    void match_redrawn() {
        const Point shift = match_.shift.across;
        const PolygonTree tree(old_);
        const std::vector<std::vector<MatchedPolygon>> certain = match_.successors;
        for (Index index = 0; index < count_of(origins_); ++index) {
            if (origins_[index] != none) continue;
            const Outline outline = new_.polygons[index].corners;
            const Box bounds = bounds_of(outline);
            Index best = none;
            double most = 0;
            for (const Index candidate : tree.near({bounds.low - shift, bounds.high - shift})) {
                if (!certain[candidate].empty()) continue;
                const double share = share_inside(outline, old_.polygons[candidate].corners, Point{} - shift);
                const double score = share + 0.05 * resemblance(candidate, index);
                if (score <= most ||
                    std::max(share, share_inside(old_.polygons[candidate].corners, outline, shift)) <= 0.5)
                    continue;
                most = score;
                best = candidate;
            }
            if (best != none) pair(best, index, match_.shift, false);
        }
    }

    /// Matches a polygon that moved alone, if its shape is unique among the unmatched and it looks the same.
    void match_moved() {
        constexpr int same_heights_and_textures = 2 * (height_score + texture_score);
        for (const auto& [shape, all_olds] : old_shapes_) {
            const auto same = new_shapes_.find(shape);
            if (same == new_shapes_.end()) continue;
            std::vector<PlacedPolygon> olds = all_olds;
            std::vector<PlacedPolygon> news = same->second;
            std::erase_if(olds,
                          [&](const PlacedPolygon& placed) { return !match_.successors[placed.polygon].empty(); });
            std::erase_if(news, [&](const PlacedPolygon& placed) { return origins_[placed.polygon] != none; });
            if (olds.size() == 1 && news.size() == 1 &&
                resemblance(olds[0].polygon, news[0].polygon) >= same_heights_and_textures)
                pair(olds[0].polygon, news[0].polygon, {news[0].anchor - olds[0].anchor, match_.shift.up}, true);
        }
    }

    const Level& old_;
    const Level& new_;
    ByShape old_shapes_;
    ByShape new_shapes_;
    /// For each new polygon, the old polygon that it matches, or `none`.
    std::vector<Index> origins_;
    PolygonMatches match_;
};

}  // namespace

PolygonMatches match_polygons(const Level& old_level, const Level& new_level) {
    return PolygonMatcher(old_level, new_level).run();
}

std::map<PolygonShape, Index> count_shapes(const Level& level) {
    std::map<PolygonShape, Index> counts;
    for (const Polygon& polygon : level.polygons) ++counts[anchored_shape_of(polygon).corners];
    return counts;
}

double level_similarity(const Level& old_level, const Level& new_level) {
    return static_cast<double>(commonest_shift(by_shape(old_level), by_shape(new_level)).second) /
           static_cast<double>(std::max(old_level.polygons.size(), new_level.polygons.size()));
}

}  // namespace talus
