#include "plan/ConvexPartition.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "Map/Level.h"

namespace talus::plan {
namespace {

using ConvexPiece = std::vector<Point>;
using EdgeKey = std::pair<Point, Point>;

/// A corner on a slanting edge is rounded off it by less than this.
constexpr Units rounding_reach = 2;

std::int64_t squared_length(const Segment& segment) {
    return dot(segment.direction(), segment.direction());
}

/// The ends of the edges that run back along part of `edge`, and its own boundary's corners on it, in order.
std::vector<Point> cuts_in(const Segment& edge, const Boundary& own,
                           const std::multimap<Point, Segment>& edges_by_end) {
    std::vector<Point> cuts;
    const auto [west, east] = std::minmax(edge.from.x, edge.to.x);
    const auto last = edges_by_end.lower_bound({east + rounding_reach, 0});
    for (auto entry = edges_by_end.lower_bound({west - rounding_reach, 0}); entry != last; ++entry) {
        const auto& [end, other] = *entry;
        const std::int64_t along = dot(end - edge.from, edge.direction());
        if (along <= 0 || along >= squared_length(edge) || !edge.is_nearer_than(rounding_reach, end)) continue;
        const Point far_end = other.from == end ? other.to : other.from;
        const bool is_in_line = edge.is_nearer_than(rounding_reach, far_end) ||
                                other.is_nearer_than(rounding_reach, edge.from) ||
                                other.is_nearer_than(rounding_reach, edge.to);
        const bool is_own_corner =
            std::any_of(own.begin(), own.end(), [place = end](const Segment& e) { return e.from == place; });
        if (is_own_corner || (is_in_line && dot(other.direction(), edge.direction()) < 0)) cuts.push_back(end);
    }
    std::sort(cuts.begin(), cuts.end(), [&](Point a, Point b) { return dot(a - b, edge.direction()) < 0; });
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

/// How many times the boundary goes clockwise round the middle of a segment.
int winding_round_middle(const Boundary& boundary, const Segment& segment) {
    const Point middle = segment.from + segment.to;  // Doubled, as are the edges.
    int winding = 0;
    for (const Segment& edge : boundary)
        winding += winding_number({edge.from + edge.from, edge.to + edge.to}, middle);
    return winding;
}

bool obstructs(const Segment& edge, const Segment& diagonal) {
    const auto is_on_it = [&](Point p) {
        return diagonal.side_of(p) == 0 && dot(p - diagonal.from, p - diagonal.to) < 0;
    };
    const bool is_the_same = (edge.from == diagonal.from && edge.to == diagonal.to) ||
                             (edge.from == diagonal.to && edge.to == diagonal.from);
    return is_the_same || is_on_it(edge.from) || segments_cross(edge, diagonal);
}

/// Enough to cut the region into triangles, taking the shortest first; in that order.
std::vector<Segment> diagonals_of(const Boundary& boundary) {
    std::vector<Segment> candidates;
    for (const Segment& a : boundary) {
        for (const Segment& b : boundary) {
            if (a.from < b.from) candidates.push_back({a.from, b.from});
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Segment& a, const Segment& b) { return squared_length(a) < squared_length(b); });
    std::vector<Segment> edges = boundary;
    for (const Segment& candidate : candidates) {
        const bool is_free = std::none_of(edges.begin(), edges.end(),
                                          [&](const Segment& edge) { return obstructs(edge, candidate); });
        if (is_free && winding_round_middle(boundary, candidate) == 1) edges.push_back(candidate);
    }
    return {edges.begin() + count_of(boundary), edges.end()};
}

/// Nothing if the edges do not make triangles.
std::optional<std::vector<ConvexPiece>> triangles_of(const Boundary& boundary,
                                                     const std::vector<Segment>& diagonals) {
    std::set<EdgeKey> unused;
    for (const Segment& edge : boundary) unused.emplace(edge.from, edge.to);
    for (const Segment& diagonal : diagonals)
        unused.insert({{diagonal.from, diagonal.to}, {diagonal.to, diagonal.from}});

    std::vector<ConvexPiece> triangles;
    while (!unused.empty()) {
        const Segment base{unused.begin()->first, unused.begin()->second};
        // Of nested triangles on one base, the smallest is the face.
        std::optional<Point> apex;
        for (const auto& [from, to] : unused) {
            if (from != base.to || base.side_of(to) <= 0 || !unused.contains({to, base.from})) continue;
            if (!apex || base.side_of(to) < base.side_of(*apex)) apex = to;
        }
        if (!apex) return std::nullopt;
        const ConvexPiece& triangle = triangles.emplace_back(ConvexPiece{base.from, base.to, *apex});
        for (Index i = 0; i < 3; ++i) unused.erase({edge_of(triangle, i).from, edge_of(triangle, i).to});
    }
    return triangles;
}

/// Finds the piece that has an edge, and turns its corners so that the edge is its last.
std::vector<ConvexPiece>::iterator piece_ending_with(std::vector<ConvexPiece>& pieces, const Segment& edge) {
    return std::find_if(pieces.begin(), pieces.end(), [&](ConvexPiece& piece) {
        for (Index i = 0; i < count_of(piece); ++i) {
            if (edge_of(piece, i).from != edge.from || edge_of(piece, i).to != edge.to) continue;
            std::rotate(piece.begin(), piece.begin() + (i + 1) % count_of(piece), piece.end());
            return true;
        }
        return false;
    });
}

bool is_fit_for_a_map(const ConvexPiece& piece) {
    return count_of(piece) <= max_corners && is_convex(piece);
}

void join_across(const Segment& diagonal, std::vector<ConvexPiece>& pieces) {
    const auto first = piece_ending_with(pieces, diagonal);
    const auto second = piece_ending_with(pieces, {diagonal.to, diagonal.from});
    ConvexPiece joined = *first;
    joined.insert(joined.end(), second->begin() + 1, second->end() - 1);
    if (first == second || !is_fit_for_a_map(joined)) return;
    *first = std::move(joined);
    pieces.erase(second);
}

}  // namespace

bool lies_along(const Segment& edge, std::span<const Point> stretch) {
    return std::adjacent_find(stretch.begin(), stretch.end(), [&](Point from, Point to) {
               const Segment leg{from, to};
               return leg.is_nearer_than(rounding_reach, edge.from) && leg.is_nearer_than(rounding_reach, edge.to);
           }) != stretch.end();
}

void match_edges(std::vector<Boundary>& boundaries) {
    std::multimap<Point, Segment> edges_by_end;
    for (const Boundary& boundary : boundaries) {
        for (const Segment& edge : boundary) edges_by_end.insert({{edge.from, edge}, {edge.to, edge}});
    }
    for (Boundary& boundary : boundaries) {
        Boundary cut;
        std::set<EdgeKey> present;
        for (const Segment& edge : boundary) {
            Point from = edge.from;
            std::vector<Point> ends = cuts_in(edge, boundary, edges_by_end);
            ends.push_back(edge.to);
            for (const Point to : ends) {
                cut.push_back({from, to});
                present.emplace(std::exchange(from, to), to);
            }
        }
        std::erase_if(cut, [&](const Segment& edge) { return present.contains({edge.to, edge.from}); });
        boundary = std::move(cut);
    }
}

std::optional<std::vector<ConvexPiece>> convex_pieces(const Boundary& boundary) {
    for (const Segment& a : boundary) {
        if (std::any_of(boundary.begin(), boundary.end(), [&](const Segment& b) { return segments_cross(a, b); }))
            return std::nullopt;
    }
    ConvexPiece whole;
    bool is_one_ring = true;
    for (Index i = 0; i < count_of(boundary); ++i) {
        whole.push_back(boundary[i].from);
        is_one_ring = is_one_ring && boundary[i].to == boundary[(i + 1) % count_of(boundary)].from;
    }
    if (!whole.empty() && is_one_ring && is_fit_for_a_map(whole)) return std::vector<ConvexPiece>{whole};

    const std::vector<Segment> diagonals = diagonals_of(boundary);
    std::optional<std::vector<ConvexPiece>> pieces = triangles_of(boundary, diagonals);
    for (auto diagonal = diagonals.rbegin(); pieces && diagonal != diagonals.rend(); ++diagonal)
        join_across(*diagonal, *pieces);
    return pieces;
}

}  // namespace talus::plan
