#include "map/plot/PlanDrawing.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "GameWorld/Collision/Limits.h"
#include "GameWorld/Collision/LineWalk.h"

namespace talus::plot {
namespace {

/// In drawing order.
enum class Border : std::uint8_t { seam, step, ledge, window, wall };
constexpr std::array border_styles{style::seam, style::step, style::ledge, style::window, style::wall};

// In pixels.
constexpr double tick_spacing = 6;
constexpr double tick_length = 3.5;

Border border_at(const Level& level, const Line& line, FinePoint at) {
    if (line.polygons[0] == none || line.polygons[1] == none) return Border::wall;
    if (line.solid && !line.follows_platform) return line.transparent ? Border::window : Border::wall;
    const Polygon& right = level.polygons[line.polygons[0]];
    const Polygon& left = level.polygons[line.polygons[1]];
    if (right.type == PolygonType::platform || left.type == PolygonType::platform) return Border::step;
    if (!right.ceiling.is_animated && !left.ceiling.is_animated &&
        std::min(right.ceiling.surface.height_at(at), left.ceiling.surface.height_at(at)) <=
            std::max(right.floor.surface.height_at(at), left.floor.surface.height_at(at)))
        return Border::wall;
    const Fine step = std::abs(step_between(right.floor, left.floor, at));
    if (step == 0) return Border::seam;
    return step <= to_fine(max_step_height) ? Border::step : Border::ledge;
}

void add_tick(const Level& level, const Line& line, FinePoint at, const View& view, SvgPath& ticks) {
    const Point along = level.segment_of(line).direction();
    const bool falls_to_right =
        step_between(level.polygons[line.polygons[0]].floor, level.polygons[line.polygons[1]].floor, at) > 0;
    const double reach = (falls_to_right ? tick_length : -tick_length) / std::max(length_of(along), 1);
    const Pixel root = view(to_world(at));
    ticks.add_line(root, {root.x - along.y * reach, root.y + along.x * reach});
}

std::set<Index> lines_of_polygons(const Level& level, std::span<const Index> polygons) {
    std::set<Index> lines;
    for (const Index polygon : polygons) {
        for (const Edge& edge : level.polygons[polygon].edges) lines.insert(edge.line);
    }
    return lines;
}

}  // namespace

void PlanDrawing::draw_borders(Polygons polygons) const {
    std::array<SvgPath, border_styles.size()> paths;
    SvgPath ticks;
    for (const Index index : lines_of_polygons(level, polygons)) {
        const Line& line = level.lines[index];
        const Segment segment = level.segment_of(line);
        const double pixels = units_to_world(length_of(segment.direction())) * view.scale;
        const int parts = static_cast<int>(pixels / tick_spacing) + 1;
        const auto middle_of_part = [&](int part) { return segment.point_at(2 * part + 1, 2 * parts); };
        for (int part = 0, first = 0; part < parts; ++part) {
            const Border border = border_at(level, line, middle_of_part(part));
            if (border == Border::ledge) add_tick(level, line, middle_of_part(part), view, ticks);
            if (part + 1 < parts && border_at(level, line, middle_of_part(part + 1)) == border) continue;
            paths[static_cast<int>(border)].add_line(view(to_world(segment.point_at(first, parts))),
                                                     view(to_world(segment.point_at(part + 1, parts))));
            first = part + 1;
        }
    }
    page.draw(ticks, style::ledge_ticks);
    for (std::size_t i = 0; i < paths.size(); ++i) page.draw(paths[i], border_styles[i]);
}

void PlanDrawing::draw_hidden_walls() const {
    std::vector<Index> polygons;
    for (const auto& entry : occluders) polygons.push_back(entry.first);
    SvgPath walls;
    for (const Index index : lines_of_polygons(level, polygons)) {
        const Segment segment = level.segment_of(level.lines[index]);
        if (border_at(level, level.lines[index], segment.point_at(1, 2)) >= Border::window)
            walls.add_line(view(to_world(segment.from)), view(to_world(segment.to)));
    }
    page.draw(walls, style::hidden_wall);
}

}  // namespace talus::plot
