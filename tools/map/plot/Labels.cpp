#include "map/plot/PlanDrawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <span>

#include "MapEditing/Reachability/UseRange.h"

namespace talus::plot {
namespace {

// In pixels.
constexpr double arrow_size = 7;
constexpr double arrow_spacing = 46;
constexpr double contour_label_spacing = 210;
constexpr double line_pitch = 12;
/// A gentler floor gets no arrow.
constexpr Fixed min_arrow_grade = fixed_one / 50;

Pixel moved(Pixel p, double x, double y) {
    return {p.x + x, p.y + y};
}

void mark(const PathStyle& style, Pixel at, double size, double turn, const std::string& tip, SvgPage& page) {
    SvgPath path;
    path.add_marker(style.shape, at, size, turn);
    page.draw(path, style, tip);
    page.reserve_space(at, size, size);
}

void mark_object(const MapObject& object, Index index, const View& view, double size, SvgPage& page) {
    // Indexed by `ObjectKind`. Sounds are left out.
    constexpr std::array styles{style::monster, style::scenery, style::item, style::start, style::goal};
    const auto kind = static_cast<Index>(object.kind);
    const WorldPoint place = to_world(object.position);
    if (!is_index_of(kind, styles) || !view.shows(place)) return;
    const PathStyle& style = styles[kind];
    mark(style, view(place), object.kind == ObjectKind::player_start ? 1.6 * size : size,
         style.shape == Shape::arrowhead ? 2 * std::numbers::pi * object.facing / full_turn : 0,
         fmt::format("Object {}: {} of type {} at {},{}", index, style.name, object.type, short_number(place.x),
                     short_number(place.y)),
         page);
}

const PathStyle& style_of(ControlPanelClass panel) {
    if (panel == ControlPanelClass::terminal) return style::terminal;
    if (panel == ControlPanelClass::pattern_buffer) return style::buffer;
    return panel <= ControlPanelClass::triple_shield ? style::recharger : style::switch_panel;
}

/// Whether a box round a point is inside a polygon.
bool has_room(const Polygon& polygon, const View& view, Pixel at, double width, double height) {
    const auto holds = [&](double x, double y) {
        const WorldPoint p{view.low.x + (at.x + x / 2 - view.corner.x) / view.scale,
                           view.low.y + (at.y + y / 2 - view.corner.y) / view.scale};
        return view.shows(p) && contains(polygon.corners, world_to_units(p));
    };
    return holds(-width, -height) && holds(width, -height) && holds(width, height) && holds(-width, height);
}

/// Candidate label positions: the middle of a polygon's visible part, then points toward its corners.
std::vector<WorldPoint> places_in(const Polygon& polygon, const View& view) {
    Winding shown = clip_winding(winding_of(polygon.corners), [&](WorldPoint p) { return p.x - view.low.x; });
    shown = clip_winding(shown, [&](WorldPoint p) { return p.y - view.low.y; });
    shown = clip_winding(shown, [&](WorldPoint p) { return view.high.x - p.x; });
    shown = clip_winding(shown, [&](WorldPoint p) { return view.high.y - p.y; });
    if (shown.empty()) return {};
    std::vector<WorldPoint> places{midpoint_of(shown)};
    for (const WorldPoint corner : shown) places.push_back(point_between(places.front(), corner, 0.45));
    return places;
}

bool is_hidden(const Level& level, const OccludingPolygons& occluders, Index polygon, WorldPoint place) {
    const auto found = occluders.find(polygon);
    return found != occluders.end() && std::ranges::any_of(found->second, [&](Index above) {
               return contains(level.polygons[above].corners, world_to_units(place));
           });
}

}  // namespace

void PlanDrawing::mark_objects(Polygons polygons, const ScenarioSettings& settings) const {
    const std::set<Index> shown(polygons.begin(), polygons.end());
    const double size = std::clamp(0.2 * view.scale, 5.5, 9.0);
    for (Index i = 0; i < count_of(level.objects); ++i) {
        if (shown.contains(level.objects[i].polygon)) mark_object(level.objects[i], i, view, size, page);
    }
    const auto write_near = [&](const std::string& text, WorldPoint place, const TextStyle& text_style) {
        for (const double down : {0.0, -line_pitch, line_pitch, -2 * line_pitch, 2 * line_pitch}) {
            if (!view.shows(place) || page.write_if_room(text, moved(view(place), 0, down), text_style)) return;
        }
    };
    const std::vector<PanelLocation> panels = panels_in(level, settings);
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        for (const PanelLocation& panel :
             std::span(std::ranges::lower_bound(panels, index, {}, &PanelLocation::polygon),
                       std::ranges::upper_bound(panels, index, {}, &PanelLocation::polygon))) {
            const PathStyle& style = style_of(panel.type->panel_class);
            const std::string tip = fmt::format("{} on line {}", style.legend, polygon.edges[panel.edge].line);
            if (view.shows(panel.middle)) mark(style, view(panel.middle), size, 0, tip, page);
        }
        if (polygon.type != PolygonType::teleporter && polygon.type != PolygonType::exit) continue;
        write_near(fmt::format("to {}{}", polygon.type == PolygonType::exit ? "level " : "", polygon.parameter),
                   to_world(centre_of(polygon.corners)), text_style::contour);
    }
    for (const Annotation& label : level.annotations) {
        if (shown.contains(label.polygon)) write_near(label.text, to_world(label.position), text_style::place);
    }
}

void PlanDrawing::mark_numbers(Polygons polygons) const {
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        std::vector<WorldPoint> places = places_in(polygon, view);
        const auto is_seen = [&](WorldPoint place) { return !is_hidden(level, occluders, index, place); };
        std::stable_partition(places.begin(), places.end(), is_seen);
        for (const WorldPoint place : places) {
            const std::string number = is_seen(place) ? std::to_string(index) : fmt::format("({})", index);
            // A number may spill over a little, since a thin polygon needs one too.
            const Pixel at = view(place);
            if (!has_room(polygon, view, at, 0.4 * width_of(number, text_style::number), 4) ||
                !page.write_if_room(number, at, text_style::number))
                continue;
            const std::string height = short_number(height_of(polygon.floor.surface, place));
            const Pixel below = moved(at, 0, line_pitch);
            if (polygon.floor.surface.is_level() && is_seen(place) &&
                has_room(polygon, view, below, width_of(height, text_style::height) + 6, line_pitch))
                page.write_if_room(height, below, text_style::height);
            break;
        }
    }
}

void PlanDrawing::mark_contours() const {
    std::map<int, std::vector<WorldPoint>> labelled;
    for (const ContourPoint& point : contour_points) {
        if (point.band % 2 != 0 || !view.shows(point.place)) continue;
        std::vector<WorldPoint>& others = labelled[point.band];
        const auto is_near = [&](WorldPoint other) {
            return distance_between(other, point.place) * view.scale < contour_label_spacing;
        };
        if (std::ranges::none_of(others, is_near) &&
            page.write_if_room(short_number(point.band * colours.interval()), view(point.place),
                               text_style::contour))
            others.push_back(point.place);
    }
}

void PlanDrawing::mark_downhill(Polygons polygons) const {
    SvgPath arrows;
    std::set<std::pair<long, long>> squares;
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        if (polygon.floor.surface.is_level()) continue;
        for (const WorldPoint place : places_in(polygon, view)) {
            const Gradient grade = polygon.floor.surface.gradient_at(world_to_fine(place));
            const Pixel at = view(place);
            const std::pair square{std::lround(at.x / arrow_spacing), std::lround(at.y / arrow_spacing)};
            if (length_of(grade) < min_arrow_grade || squares.contains(square) ||
                is_hidden(level, occluders, index, place) ||
                !page.reserve_space(at, 1.4 * arrow_size, 1.4 * arrow_size))
                continue;
            squares.insert(square);
            arrows.add_marker(Shape::arrow, at, arrow_size, std::atan2(-grade.y, -grade.x));
        }
    }
    page.draw(arrows, style::downhill);
}

}  // namespace talus::plot
