#include "MapEditing/SlopedLevel.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "MapEditing/Geometry/FloodFill.h"

namespace talus {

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

Units SlopedLevel::flat_height_of(SurfaceId surface) const {
    const Polygon& polygon = level_.polygons[surface.polygon];
    if (surface.kind == SurfaceKind::media) return 0;
    return (surface.kind == SurfaceKind::floor ? polygon.floor : polygon.ceiling).current_flat_height();
}

double SlopedLevel::height_at(SurfaceId surface, Point corner) const {
    const SurfaceSlope* const slope = slope_of(surface);
    if (slope != nullptr && (slope->shape.equation || !slope->shape.vertices.empty()))
        return height_of(slope->shape, corner);
    return units_to_world(flat_height_of(surface)) +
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
    assert(shape.equation || !shape.vertices.empty());
    const WorldPoint place = to_world(corner);
    const double rise = rise_of(shape.arches, place);
    if (shape.equation) return shape.equation->at(place) + rise;
    for (const WorldVertex& vertex : shape.vertices) {
        if (std::hypot(vertex.x - place.x, vertex.y - place.y) <= vertex_tolerance) return vertex.z + rise;
    }
    return plane_through(shape.vertices).at(place) + rise;
}

std::vector<Index> continuous_region(const SlopedLevel& sloped, SurfaceId surface) {
    constexpr Fixed max_crease = fixed_one / 50;
    const std::vector<Polygon>& all_polygons = sloped.level().polygons;
    const SurfaceKind kind = surface.kind;
    std::vector<bool> is_found(all_polygons.size());
    return flood_fill(sloped.level(), surface.polygon, is_found, [&](Index here, Index i) {
        const Index there = all_polygons[here].edges[i].neighbour;
        const auto meet_at = [&](Point corner) {
            const double step = sloped.height_at({here, kind}, corner) - sloped.height_at({there, kind}, corner);
            const Gradient crease = all_polygons[here].surface_of(kind).gradient_at(to_fine(corner)) -
                                    all_polygons[there].surface_of(kind).gradient_at(to_fine(corner));
            return std::abs(step) <= vertex_tolerance && length_of(crease) <= max_crease;
        };
        const Segment edge = edge_of(all_polygons[here].corners, i);
        return meet_at(edge.from) && meet_at(edge.to) &&
               (kind != SurfaceKind::media || all_polygons[there].media == all_polygons[here].media);
    });
}

}  // namespace talus
