#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Map/PolygonTree.h"
#include "map/plot/PlanDrawing.h"
#include "map/plot/Plot.h"

namespace talus::plot {
namespace {

// In pixels. A plan grows beyond its usual length only to make room for the numbers of small polygons.
constexpr double usual_length = 1300;
constexpr double max_length = 5000;
constexpr double number_padding = 10;
constexpr double max_scale = 400;
/// In WU.
constexpr double margin = 0.75;

Box box_of(const TwoPoints& area) {
    const auto on_the_map = [](WorldPoint p) {
        return world_to_units(
            WorldPoint{std::clamp(p.x, -world_limit, world_limit), std::clamp(p.y, -world_limit, world_limit)});
    };
    return bounds_of(Segment{on_the_map(area[0]), on_the_map(area[1])});
}

std::vector<Index> chosen_polygons(const Level& level, const PlanOptions& options) {
    std::vector<Index> chosen;
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const Polygon& polygon = level.polygons[i];
        if (options.area && !box_of(*options.area).intersects(bounds_of(polygon.corners))) continue;
        if (options.floors) {
            const HeightRange range = polygon.floor.surface.range_over(polygon.corners);
            const auto [low, high] = std::minmax((*options.floors)[0], (*options.floors)[1]);
            if (fine_to_world(range.high) < low || fine_to_world(range.low) > high) continue;
        }
        chosen.push_back(i);
    }
    return chosen;
}

View view_of(const Level& level, std::span<const Index> polygons, const PlanOptions& options) {
    Box box = bounds_of(level.polygons[polygons.front()].corners);
    std::vector<double> sizes;
    for (const Index index : polygons) {
        box = box.merged_with(bounds_of(level.polygons[index].corners));
        sizes.push_back(std::sqrt(area_of(winding_of(level.polygons[index].corners))));
    }
    box = options.area ? box_of(*options.area) : box.expanded_by(world_to_units(margin));
    std::ranges::sort(sizes);
    const double length = units_to_world(std::max({box.high.x - box.low.x, box.high.y - box.low.y, 1}));
    const double for_numbers =
        options.has_numbers ? (width_of(std::to_string(polygons.back()), text_style::number) + number_padding) /
                                  (sizes[sizes.size() / 2] + 0.01)
                            : 0;
    const double scale = std::clamp(for_numbers, usual_length / length, max_length / length);
    return {SvgPage::origin, to_world(box.low), to_world(box.high), std::min(scale, max_scale)};
}

/// Polygons sorted into layers, lowest first, so that none overlaps another in its layer.
struct Storeys {
    std::vector<std::vector<Index>> layers;
    OccludingPolygons occluders;
};

Storeys storeys_of(const Level& level, std::vector<Index> polygons) {
    const auto height = [&](Index index) {
        return level.polygons[index].floor.surface.height_at(centre_of(level.polygons[index].corners));
    };
    std::ranges::stable_sort(polygons, {}, height);
    const PolygonTree tree(level);
    std::vector<Index> storey(level.polygons.size(), none);
    Storeys storeys;
    for (const Index index : polygons) {
        const Outline outline = level.polygons[index].corners;
        Index own = 0;
        for (const Index other : tree.near(bounds_of(outline))) {
            if (storey[other] == none || !interiors_overlap(outline, level.polygons[other].corners)) continue;
            own = std::max(own, storey[other] + 1);
            storeys.occluders[other].push_back(index);
        }
        storey[index] = own;
        storeys.layers.resize(std::max(count_of(storeys.layers), own + 1));
        storeys.layers[own].push_back(index);
    }
    return storeys;
}

}  // namespace

std::optional<std::string> plan_svg(const Level& level, const ScenarioSettings& settings,
                                    const PlanOptions& options, const std::string& source) {
    const std::vector<Index> polygons = chosen_polygons(level, options);
    if (polygons.empty()) return std::nullopt;
    const View view = view_of(level, polygons, options);
    const HeightColours colours(level, polygons, view.scale);
    const Storeys storeys = storeys_of(level, polygons);
    const int sloped = count_sloped_polygons(level);
    SvgPage page(level.name,
                 fmt::format("{}. Polygons: {}, of which {} sloped.{}", source, level.polygons.size(), sloped,
                             sloped == 0 ? "" : fmt::format(" Contours every {} WU.", colours.interval())));

    page.begin_clip(view);
    PlanDrawing plan{level, view, colours, storeys.occluders, page};
    std::vector<Index> top_first;
    for (const std::vector<Index>& layer : storeys.layers) {
        plan.draw_floors(layer);
        plan.draw_floor_overlays(layer);
        plan.draw_borders(layer);
        top_first.insert(top_first.begin(), layer.begin(), layer.end());
    }
    plan.draw_hidden_walls();
    page.end_clip();
    page.draw_grid(view, false);

    plan.mark_objects(polygons, settings);
    if (options.has_numbers) plan.mark_numbers(top_first);
    plan.mark_contours();
    plan.mark_downhill(top_first);

    const Pixel key{view.far_corner().x + SvgPage::origin.x, view.corner.y};
    const Pixel end = page.draw_legend(colours.draw_key(key, page), view.scale);
    return page.to_svg({key.x + SvgPage::legend_width, std::max(end.y, view.far_corner().y + 40)});
}

}  // namespace talus::plot
