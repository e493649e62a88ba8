#include "Render/Mesh.h"

#include <algorithm>
#include <cmath>

#include "Render/LineProfile.h"
#include "Render/TransferModes.h"
#include "Render/WallDressing.h"

namespace talus {
namespace {

using Normal = std::array<float, 3>;

/// Twisted ground is shaded as one with neighbours whose grades differ from its own by less than this.
constexpr double smooth_grade_change = 0.9;

float to_float(Fine height) {
    return static_cast<float>(fine_to_world(height));
}

template <typename Item>
Index slot_for(std::vector<Item>& slots, const Item& item) {
    const auto found = std::find(slots.begin(), slots.end(), item);
    if (found != slots.end()) return static_cast<Index>(found - slots.begin());
    slots.push_back(item);
    return count_of(slots) - 1;
}

WorldPoint grade_at(const Surface& surface, FinePoint p) {
    const Gradient gradient = surface.gradient_at(p);
    return {static_cast<double>(gradient.x) / fixed_one, static_cast<double>(gradient.y) / fixed_one};
}

/// A point of a floor, a ceiling or a liquid.
struct CapPoint {
    float x;
    float y;
    float z;
    WorldPoint grade;
};

/// The bottom and top of a piece of wall at a station.
struct Span {
    Fine low;
    Fine high;
};

class PolygonMesher {
public:
    PolygonMesher(const MeshSource& source, Index index, TextureSlots& slots, Mesh& mesh)
        : source_(source),
          level_(source.level),
          index_(index),
          polygon_(level_.polygons[index]),
          slots_(slots),
          mesh_(mesh),
          first_part_(count_of(mesh.parts)) {
        const int set = std::clamp(level_.texture_set, 0, texture_set_count - 1);
        const Index collection = source.settings.texture_sets[set].front();
        constexpr int first_plain_frame = 5;
        last_resort_ = ShapeId::of(collection == none ? first_wall_collection : collection, first_plain_frame);
    }

    void add() {
        for (Index i = 0; i < count_of(polygon_.edges); ++i) {
            // An edge whose line does not know the polygon has no heights to build from.
            if (level_.lines[polygon_.edges[i].line].polygons[face_of(i)] != index_) return;
            profiles_.push_back(profile_of(level_, source_.junctions, level_.lines[polygon_.edges[i].line]));
            if (face_of(i) == 1) std::reverse(profiles_.back().begin(), profiles_.back().end());
        }
        for (Index i = 0; i < count_of(polygon_.edges); ++i) add_wall(i);
        add_cap(&Polygon::floor);
        add_cap(&Polygon::ceiling);
        if (polygon_.liquid != none) add_liquid();
    }

private:
    int face_of(Index edge) const { return level_.lines[polygon_.edges[edge].line].polygons[0] == index_ ? 0 : 1; }

    /// Chooses how the triangles that follow are drawn.
    void use(const Paint& paint, Fixed extra_light, bool has_holes, Index liquid = none) {
        paint_ = paint;
        part_ = {.material = has_holes ? Material::cut_out : Material::solid, .is_liquid = liquid != none};
        if (paint.mode == TransferMode::static_noise) part_.material = Material::noise;
        if (paint.is_landscape() && !has_holes) part_.material = Material::sky;
        has_holes_ = has_holes;
        model_ = {.extra_light = static_cast<float>(extra_light) / fixed_one,
                  .layer = none,
                  .transfer_mode = static_cast<std::int16_t>(shader_mode(paint.mode)),
                  .light = static_cast<std::int16_t>(is_index_of(paint.light, level_.lights) ? paint.light : none),
                  .liquid = static_cast<std::int16_t>(liquid),
                  .polygon = index_};
    }

    std::uint32_t add_vertex(const std::array<float, 3>& position, const std::array<double, 2>& texture,
                             const Normal& normal) {
        // A slot is taken only now, so that the texture of a piece with no area is never loaded.
        if (model_.layer == none) {
            const bool is_sky = part_.material == Material::sky;
            part_.sky = is_sky ? slot_for(slots_.skies, paint_.texture) : 0;
            model_.layer =
                static_cast<std::int16_t>(is_sky ? 0 : slot_for(slots_.layers, {paint_.texture, has_holes_}));
        }
        Vertex& vertex = mesh_.vertices.emplace_back(model_);
        vertex.position = position;
        vertex.texture = {static_cast<float>(texture[0]), static_cast<float>(texture[1])};
        vertex.normal = normal;
        return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    }

    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const auto continues = [this](const MeshPart& last) {
            return last.material == part_.material && last.sky == part_.sky && last.is_liquid == part_.is_liquid;
        };
        if (count_of(mesh_.parts) == first_part_ || !continues(mesh_.parts.back())) {
            mesh_.parts.emplace_back(part_).first_index = count_of(mesh_.indices);
        }
        mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
        mesh_.parts.back().index_count += 3;
    }

    void add_wall(Index edge) {
        if (edge_of(polygon_.corners, edge).direction() == Point{}) return;
        const int near = face_of(edge);
        const int far = 1 - near;
        // Each is cut to the polygon's own floor and ceiling; where the upper and lower pieces overlap, the upper
        // shows.
        const auto bottom = [=](const Station& s) { return s.floors[near]; };
        const auto top = [=](const Station& s) { return std::max(s.ceilings[near], bottom(s)); };
        const auto lintel = [=](const Station& s) { return std::clamp(s.ceilings[far], bottom(s), top(s)); };
        const auto sill = [=](const Station& s) { return std::clamp(s.floors[far], bottom(s), lintel(s)); };
        const auto add_piece = [&](const Dressing& dressing, bool has_holes, const auto& low, const auto& high) {
            use(dressing.paint, dressing.extra_light, has_holes);
            const std::vector<Station>& stations = profiles_[edge];
            for (Index i = 1; i < count_of(stations); ++i) {
                const Station& left = stations[i - 1];
                const Station& right = stations[i];
                add_trapezoid(edge, dressing.top, left, {low(left), high(left)}, right, {low(right), high(right)});
            }
        };

        const WallDressings dressings = dress_wall(level_, index_, edge, last_resort_);
        const bool is_open =
            polygon_.edges[edge].neighbour != none && level_.lines[polygon_.edges[edge].line].transparent;
        add_piece(dressings.lower, false, bottom, sill);
        add_piece(dressings.upper, false, lintel, top);
        if (dressings.middle)
            add_piece(*dressings.middle, is_open && !dressings.middle->paint.is_landscape(), sill, lintel);
        if (dressings.see_through)
            add_piece(*dressings.see_through, !dressings.see_through->paint.is_landscape(), sill, lintel);
    }

    /// Adds the vertices up one side of a piece of wall, and returns the first of them and how many there are.
    std::pair<std::uint32_t, std::uint32_t> add_upright(Index edge, Units top, const Station& station, Span span) {
        const WorldPoint along = to_world(edge_of(polygon_.corners, edge).direction());
        const double length = std::sqrt(along.x * along.x + along.y * along.y);
        const Normal normal{static_cast<float>(-along.y / length), static_cast<float>(along.x / length), 0};
        const double across = units_to_world(paint_.offset.x) +
                              length * (face_of(edge) == 0 ? station.fraction : 1 - station.fraction);

        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (const Fine height : station.column) {
            if (height < span.low || height > span.high) continue;
            add_vertex({station.x, station.y, to_float(height)},
                       {across, fine_to_world(to_fine(top + paint_.offset.y) - height)}, normal);
        }
        return {first, static_cast<std::uint32_t>(mesh_.vertices.size()) - first};
    }

    void add_trapezoid(Index edge, Units top, const Station& left, Span left_span, const Station& right,
                       Span right_span) {
        if (left_span.low == left_span.high && right_span.low == right_span.high) return;
        const auto [first_left, left_count] = add_upright(edge, top, left, left_span);
        const auto [first_right, right_count] = add_upright(edge, top, right, right_span);
        for (std::uint32_t i = 1; i < left_count; ++i)
            add_triangle(first_left + i - 1, first_left + i, first_right);
        for (std::uint32_t i = 1; i < right_count; ++i)
            add_triangle(first_left + left_count - 1, first_right + i, first_right + i - 1);
    }

    /// The grade at a corner of twisted ground, averaged with the surfaces that run on from it there.
    WorldPoint smooth_grade(Cap Polygon::*cap, Index corner) const {
        const FinePoint place = to_fine(polygon_.corners[corner]);
        const auto just_inside = [&](const Polygon& polygon) {
            // The corner lies between two facets, so look to both sides of the spoke.
            const FinePoint spoke = scaled(fine_centre_of(polygon.corners) - place, 1, 16);
            const FinePoint aside = scaled(FinePoint{-spoke.y, spoke.x}, 1, 8);
            const WorldPoint a = grade_at((polygon.*cap).surface, place + spoke + aside);
            const WorldPoint b = grade_at((polygon.*cap).surface, place + spoke - aside);
            return WorldPoint{(a.x + b.x) / 2, (a.y + b.y) / 2};
        };
        const WorldPoint own = just_inside(polygon_);
        WorldPoint sum;
        int count = 0;
        for (const Index index : source_.junctions[polygon_.edges[corner].point].polygons) {
            const Polygon& other = level_.polygons[index];
            const WorldPoint grade = just_inside(other);
            const Fine step = (other.*cap).surface.height_at(place) - (polygon_.*cap).surface.height_at(place);
            if (std::abs(step) > fine_per_world / 64 ||
                std::hypot(grade.x - own.x, grade.y - own.y) > smooth_grade_change)
                continue;
            sum = {sum.x + grade.x, sum.y + grade.y};
            ++count;
        }
        return {sum.x / count, sum.y / count};
    }

    static CapPoint point_on(const Surface& surface, double x, double y) {
        const FinePoint place = world_to_fine({x, y});
        return {static_cast<float>(x), static_cast<float>(y), to_float(surface.height_at(place)),
                grade_at(surface, place)};
    }

    void add_cap(Cap Polygon::*cap) {
        const bool is_floor = cap == &Polygon::floor;
        const Surface& surface = (polygon_.*cap).surface;
        std::vector<CapPoint> rim;
        for (Index edge = 0; edge < count_of(profiles_); ++edge) {
            const WorldPoint from = surface.is_twisted() ? smooth_grade(cap, edge) : WorldPoint{};
            const WorldPoint to =
                surface.is_twisted() ? smooth_grade(cap, (edge + 1) % count_of(profiles_)) : WorldPoint{};
            for (const Station& station : std::span(profiles_[edge]).first(profiles_[edge].size() - 1)) {
                CapPoint& point = rim.emplace_back(point_on(surface, station.x, station.y));
                point.z = to_float((is_floor ? station.floors : station.ceilings)[face_of(edge)]);
                const double t = face_of(edge) == 0 ? station.fraction : 1 - station.fraction;
                if (surface.is_twisted()) point.grade = {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
            }
        }
        use(dress_cap(level_, polygon_, cap, last_resort_), 0, false);
        fill(rim, surface, is_floor);
    }

    void add_liquid() {
        const Liquid& liquid = level_.liquids[polygon_.liquid];
        const LiquidType& type = source_.settings.liquids[static_cast<int>(liquid.kind)];
        const Surface& surface = polygon_.liquid_surface;
        std::vector<CapPoint> rim;
        for (Index i = 0; i < count_of(polygon_.corners); ++i) {
            const Segment edge = edge_of(polygon_.corners, i);
            const int pieces = surface.pieces_along(to_fine(edge.from), to_fine(edge.to));
            for (int piece = 0; piece < pieces; ++piece) {
                const WorldPoint place = to_world(edge.point_at(piece, pieces));
                rim.push_back(point_on(surface, place.x, place.y));
            }
        }
        use({type.texture, {}, static_cast<TransferMode>(type.transfer_mode), polygon_.liquid_light},
            liquid.minimum_light, false, polygon_.liquid);
        for (const bool from_above : {true, false}) fill(rim, surface, from_above);
    }

    std::uint32_t add_cap_vertex(const CapPoint& point, bool faces_up) {
        const double scale =
            (faces_up ? 1 : -1) / std::sqrt(1 + point.grade.x * point.grade.x + point.grade.y * point.grade.y);
        // Marathon's floor textures are transposed: down the picture is along x.
        return add_vertex({point.x, point.y, point.z},
                          {point.y + units_to_world(paint_.offset.y), point.x + units_to_world(paint_.offset.x)},
                          {static_cast<float>(-point.grade.x * scale), static_cast<float>(-point.grade.y * scale),
                           static_cast<float>(scale)});
    }

    /// Fills a rim with triangles: a fan for a plane, and for anything else, rings that close in on the centre.
    void fill(const std::vector<CapPoint>& rim, const Surface& surface, bool faces_up) {
        const auto add_face = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            add_triangle(a, faces_up ? b : c, faces_up ? c : b);
        };
        const auto count = static_cast<std::uint32_t>(rim.size());
        auto outer = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (const CapPoint& point : rim) add_cap_vertex(point, faces_up);
        if (!surface.is_twisted() && !surface.is_curved()) {
            for (std::uint32_t i = 2; i < count; ++i) add_face(outer, outer + i - 1, outer + i);
            return;
        }

        const FinePoint hub = fine_centre_of(polygon_.corners);
        const WorldPoint centre = to_world(hub);
        int rings = 1;
        for (const Point corner : polygon_.corners)
            rings = std::max(rings, surface.pieces_along(hub, to_fine(corner)));
        for (int ring = 1; ring < rings; ++ring, outer += count) {
            const double t = static_cast<double>(ring) / rings;
            for (const CapPoint& p : rim)
                add_cap_vertex(point_on(surface, std::lerp(p.x, centre.x, t), std::lerp(p.y, centre.y, t)),
                               faces_up);
            for (std::uint32_t i = 0; i < count; ++i) {
                const std::uint32_t next = (i + 1) % count;
                add_face(outer + i, outer + next, outer + count + next);
                add_face(outer + i, outer + count + next, outer + count + i);
            }
        }
        CapPoint middle = point_on(surface, centre.x, centre.y);
        if (surface.is_twisted()) {
            middle.grade = {};
            for (const CapPoint& p : rim)
                middle.grade = {middle.grade.x + p.grade.x / count, middle.grade.y + p.grade.y / count};
        }
        const std::uint32_t apex = add_cap_vertex(middle, faces_up);
        for (std::uint32_t i = 0; i < count; ++i) add_face(outer + i, outer + (i + 1) % count, apex);
    }

    const MeshSource& source_;
    const Level& level_;
    Index index_;
    const Polygon& polygon_;
    TextureSlots& slots_;
    Mesh& mesh_;
    Index first_part_;
    ShapeId last_resort_;
    /// For each edge, in the edge's own direction.
    std::vector<std::vector<Station>> profiles_;

    // What `use` chose.
    Paint paint_;
    bool has_holes_ = false;
    MeshPart part_;
    Vertex model_{};
};

}  // namespace

void add_polygon(const MeshSource& source, Index polygon, TextureSlots& slots, Mesh& mesh) {
    PolygonMesher(source, polygon, slots, mesh).add();
}

}  // namespace talus
