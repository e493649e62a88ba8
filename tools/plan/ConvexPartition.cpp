#include "plan/ConvexPartition.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <set>
#include <utility>

#include "Map/Level.h"

namespace talus::plan {
namespace {

using ConvexPiece = std::vector<Point>;
using EdgeKey = std::pair<Point, Point>;

/// Rounding moves a corner off a slanting edge by less than this.
constexpr Units rounding_tolerance = 2;

std::int64_t squared_length(const Segment& segment) {
    return dot(segment.direction(), segment.direction());
}

/// The points at which to split `edge`, in order: ends of opposite edges along it, and corners of its own boundary.
std::vector<Point> cuts_in(const Segment& edge, const Boundary& own,
                           const std::multimap<Point, Segment>& edges_by_end) {
    std::vector<Point> cuts;
    const auto [west, east] = std::minmax(edge.from.x, edge.to.x);
    const auto last = edges_by_end.lower_bound({east + rounding_tolerance, 0});
    for (auto entry = edges_by_end.lower_bound({west - rounding_tolerance, 0}); entry != last; ++entry) {
        const auto& [end, other] = *entry;
        const std::int64_t along = dot(end - edge.from, edge.direction());
        if (along <= 0 || along >= squared_length(edge) || !edge.is_nearer_than(rounding_tolerance, end)) continue;
        const Point far_end = other.from == end ? other.to : other.from;
        const bool is_in_line = edge.is_nearer_than(rounding_tolerance, far_end) ||
                                other.is_nearer_than(rounding_tolerance, edge.from) ||
                                other.is_nearer_than(rounding_tolerance, edge.to);
        const bool is_own_corner =
            std::ranges::any_of(own, [place = end](const Segment& e) { return e.from == place; });
        if (is_own_corner || (is_in_line && dot(other.direction(), edge.direction()) < 0)) cuts.push_back(end);
    }
    std::sort(cuts.begin(), cuts.end(), [&](Point a, Point b) { return dot(a - b, edge.direction()) < 0; });
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

/// The boundary's clockwise winding number at the midpoint of `segment`.
int winding_round_middle(const Boundary& boundary, const Segment& segment) {
    const Point middle = segment.from + segment.to;  // All coordinates are doubled to stay whole.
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

/// The diagonals of a greedy triangulation, shortest first.
std::vector<Segment> diagonals_of(const Boundary& boundary) {
    std::vector<Segment> candidates;
    for (const Segment& a : boundary) {
        for (const Segment& b : boundary) {
            if (a.from < b.from) candidates.push_back({a.from, b.from});
        }
    }
    std::ranges::stable_sort(
        candidates, [](const Segment& a, const Segment& b) { return squared_length(a) < squared_length(b); });
    std::vector<Segment> edges = boundary;
    for (const Segment& candidate : candidates) {
        const bool is_free =
            std::ranges::none_of(edges, [&](const Segment& edge) { return obstructs(edge, candidate); });
        if (is_free && winding_round_middle(boundary, candidate) == 1) edges.push_back(candidate);
    }
    return {edges.begin() + count_of(boundary), edges.end()};
}

/// Assembles the triangles; nothing if the edges do not form any.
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

/// Finds the piece that has `edge`, and rotates its corners so that this edge is last.
std::vector<ConvexPiece>::iterator piece_ending_with(std::vector<ConvexPiece>& pieces, const Segment& edge) {
    return std::ranges::find_if(pieces, [&](ConvexPiece& piece) {
        for (Index i = 0; i < count_of(piece); ++i) {
            if (edge_of(piece, i).from != edge.from || edge_of(piece, i).to != edge.to) continue;
            std::rotate(piece.begin(), piece.begin() + (i + 1) % count_of(piece), piece.end());
            return true;
        }
        return false;
    });
}

bool is_valid_polygon(const ConvexPiece& piece) {
    return count_of(piece) <= max_corners && is_convex(piece);
}

void join_across(const Segment& diagonal, std::vector<ConvexPiece>& pieces) {
    const auto first = piece_ending_with(pieces, diagonal);
    const auto second = piece_ending_with(pieces, {diagonal.to, diagonal.from});
    assert(first != pieces.end() && second != pieces.end());
    ConvexPiece joined = *first;
    joined.insert(joined.end(), second->begin() + 1, second->end() - 1);
    if (first == second || !is_valid_polygon(joined)) return;
    *first = std::move(joined);
    pieces.erase(second);
}

}  // namespace

bool lies_along(const Segment& edge, std::span<const Point> polyline) {
    return std::adjacent_find(polyline.begin(), polyline.end(), [&](Point from, Point to) {
               const Segment leg{from, to};
               return leg.is_nearer_than(rounding_tolerance, edge.from) &&
                      leg.is_nearer_than(rounding_tolerance, edge.to);
           }) != polyline.end();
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
        if (std::ranges::any_of(boundary, [&](const Segment& b) { return segments_cross(a, b); }))
            return std::nullopt;
    }
    ConvexPiece whole;
    bool is_one_ring = true;
    for (Index i = 0; i < count_of(boundary); ++i) {
        whole.push_back(boundary[i].from);
        is_one_ring = is_one_ring && boundary[i].to == boundary[(i + 1) % count_of(boundary)].from;
    }
    if (!whole.empty() && is_one_ring && is_valid_polygon(whole)) return std::vector<ConvexPiece>{whole};

    const std::vector<Segment> diagonals = diagonals_of(boundary);
    std::optional<std::vector<ConvexPiece>> pieces = triangles_of(boundary, diagonals);
    for (auto diagonal = diagonals.rbegin(); pieces && diagonal != diagonals.rend(); ++diagonal)
        join_across(*diagonal, *pieces);
    return pieces;
}

}  // namespace talus::plan
