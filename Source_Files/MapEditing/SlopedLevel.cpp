#include "MapEditing/SlopedLevel.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace talus::editor {

bool Selection::holds(SurfaceId face) const {
    return face.kind == kind && std::find(polygons.begin(), polygons.end(), face.polygon) != polygons.end();
}

SlopedLevel::SlopedLevel(Level flat) : level_(std::move(flat)), slopes_(level_.polygons.size()) {}

void SlopedLevel::apply(SourcedSlopes source, const MapFile& map, int number, Warnings& warnings) {
    const auto kept = std::make_shared<const Slopes>(std::move(source.slopes));
    for (const AppliedSlopes::Entry& applied :
         apply_slopes(*kept, source.source, map, number, level_, warnings).entries) {
        const PolygonSlopes& entry = kept->levels[applied.block].polygons[applied.entry];
        const std::array surfaces{&entry.floor, &entry.ceiling, &entry.media};
        for (Index kind = 0; kind < count_of(surfaces); ++kind) {
            if (!*surfaces[kind]) continue;
            for (const Index polygon : applied.polygons) slopes_[polygon][kind] = {kept, &**surfaces[kind]};
        }
    }
}

Units SlopedLevel::flat_height_of(SurfaceId face) const {
    const Polygon& polygon = level_.polygons[face.polygon];
    if (face.kind == SurfaceKind::media) return 0;
    return (face.kind == SurfaceKind::floor ? polygon.floor : polygon.ceiling).nominal_height();
}

double SlopedLevel::height_at(SurfaceId face, Point corner) const {
    const SurfaceSlope* const slope = slope_of(face);
    if (slope != nullptr && (slope->shape.equation || !slope->shape.vertices.empty()))
        return height_of(slope->shape, corner);
    return units_to_world(flat_height_of(face)) +
           (slope != nullptr ? rise_of(slope->shape.arches, to_world(corner)) : 0);
}

double rise_of(std::span<const Arch> arches, WorldPoint place) {
    double sum = 0;
    for (const Arch& arch : arches) {
        const WorldPoint along{arch.to.x - arch.from.x, arch.to.y - arch.from.y};
        const double aside =
            ((place.x - arch.from.x) * along.y - (place.y - arch.from.y) * along.x) / std::hypot(along.x, along.y);
        sum += arch.rise * std::max(1 - std::pow(2 * aside / arch.width, 2), 0.0);
    }
    return sum;
}

double height_of(const SurfaceShape& shape, Point corner) {
    const WorldPoint place = to_world(corner);
    const double rise = rise_of(shape.arches, place);
    if (shape.equation) return shape.equation->at(place) + rise;
    for (const WorldVertex& vertex : shape.vertices) {
        if (std::hypot(vertex.x - place.x, vertex.y - place.y) <= vertex_tolerance) return vertex.z + rise;
    }
    return plane_through(shape.vertices).at(place) + rise;
}

std::vector<Index> joined_to(const SlopedLevel& sloped, SurfaceId face) {
    const std::vector<Polygon>& polygons = sloped.level().polygons;
    const auto tilt_of = [&](Index polygon, Point at) {
        return polygons[polygon].surface_of(face.kind).gradient_at(to_fine(at));
    };
    std::vector<Index> found{face.polygon};
    std::vector<bool> is_found(polygons.size());
    is_found[face.polygon] = true;
    for (Index next = 0; next < count_of(found); ++next) {
        const Index here = found[next];
        for (Index i = 0; i < count_of(polygons[here].edges); ++i) {
            const Index there = polygons[here].edges[i].neighbour;
            if (there == none || is_found[there]) continue;
            const auto meet_at = [&](Point corner) {
                constexpr Fixed slight_crease = fixed_one / 50;
                return std::abs(sloped.height_at({here, face.kind}, corner) -
                                sloped.height_at({there, face.kind}, corner)) <= vertex_tolerance &&
                       length_of(tilt_of(here, corner) - tilt_of(there, corner)) <= slight_crease;
            };
            const Segment edge = edge_of(polygons[here].corners, i);
            if (!meet_at(edge.from) || !meet_at(edge.to) ||
                (face.kind == SurfaceKind::media && polygons[there].media != polygons[here].media))
                continue;
            is_found[there] = true;
            found.push_back(there);
        }
    }
    return found;
}

}  // namespace talus::editor
