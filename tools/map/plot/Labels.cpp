#include "map/plot/Labels.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace talus::plot {
namespace {

// In pixels.
constexpr double arrow_size = 7;
constexpr double arrow_spacing = 46;
constexpr double contour_label_spacing = 210;
constexpr double line_pitch = 12;
/// A gentler floor gets no arrow.
constexpr Fixed least_grade = fixed_one / 50;

Pixel moved(Pixel p, double x, double y) {
    return {p.x + x, p.y + y};
}

void mark(const Ink& ink, Pixel at, double size, double turn, const std::string& tip, Sheet& sheet) {
    Path path;
    path.add_marker(ink.shape, at, size, turn);
    sheet.draw(path, ink, tip);
    sheet.take_room(at, size, size);
}

void mark_object(const MapObject& object, Index index, const View& view, double size, Sheet& sheet) {
    // By `ObjectKind`. Sounds are left out.
    constexpr std::array inks{ink::monster, ink::scenery, ink::item, ink::start, ink::goal};
    const auto kind = static_cast<Index>(object.kind);
    const WorldPoint place = to_world(object.position);
    if (!is_index_of(kind, inks) || !view.shows(place)) return;
    const Ink& ink = inks[kind];
    mark(ink, view(place), object.kind == ObjectKind::player_start ? 1.6 * size : size,
         ink.shape == Shape::dart ? 2 * std::numbers::pi * object.facing / full_turn : 0,
         fmt::format("Object {}: {} of type {} at {},{}", index, ink.name, object.type, short_number(place.x),
                     short_number(place.y)),
         sheet);
}

const Ink& ink_of(ControlPanelClass panel) {
    if (panel == ControlPanelClass::terminal) return ink::terminal;
    if (panel == ControlPanelClass::pattern_buffer) return ink::buffer;
    return panel <= ControlPanelClass::triple_shield ? ink::recharger : ink::toggle;
}

void mark_panels(const Level& level, const ScenarioSettings& settings, const Polygon& polygon, const View& view,
                 double size, Sheet& sheet) {
    for (Index i = 0; i < count_of(polygon.edges); ++i) {
        if (polygon.edges[i].side == none) continue;
        const Side& side = level.sides[polygon.edges[i].side];
        const WorldPoint place = to_world(edge_of(polygon.corners, i).point_at(1, 2));
        if ((side.flags & Side::is_control_panel) == 0 || !is_index_of(side.panel_type, settings.panels) ||
            !view.shows(place))
            continue;
        const Ink& ink = ink_of(settings.panels[side.panel_type].panel_class);
        mark(ink, view(place), size, 0, fmt::format("{} on line {}", ink.legend, polygon.edges[i].line), sheet);
    }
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

/// The middle of what the view shows of a polygon, and then places half-way from there to its corners.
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

bool is_hidden(const Level& level, const Covers& covers, Index polygon, WorldPoint place) {
    const auto found = covers.find(polygon);
    return found != covers.end() && std::any_of(found->second.begin(), found->second.end(), [&](Index above) {
               return contains(level.polygons[above].corners, world_to_units(place));
           });
}

}  // namespace

void mark_things(const Level& level, const ScenarioSettings& settings, std::span<const Index> polygons,
                 const View& view, Sheet& sheet) {
    const std::set<Index> shown(polygons.begin(), polygons.end());
    const double size = std::clamp(0.2 * view.scale, 5.5, 9.0);
    for (Index i = 0; i < count_of(level.objects); ++i) {
        if (shown.contains(level.objects[i].polygon)) mark_object(level.objects[i], i, view, size, sheet);
    }
    const auto write_near = [&](const std::string& text, WorldPoint place, const Lettering& lettering) {
        for (const double down : {0.0, -line_pitch, line_pitch, -2 * line_pitch, 2 * line_pitch}) {
            if (!view.shows(place) || sheet.write_if_clear(text, moved(view(place), 0, down), lettering)) return;
        }
    };
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        mark_panels(level, settings, polygon, view, size, sheet);
        if (polygon.type != PolygonType::teleporter && polygon.type != PolygonType::exit) continue;
        write_near(fmt::format("to {}{}", polygon.type == PolygonType::exit ? "level " : "", polygon.parameter),
                   to_world(centre_of(polygon.corners)), lettering::contour);
    }
    for (const Annotation& label : level.annotations) {
        if (shown.contains(label.polygon)) write_near(label.text, to_world(label.position), lettering::place);
    }
}

void mark_numbers(const Level& level, std::span<const Index> polygons, const Covers& covers, const View& view,
                  Sheet& sheet) {
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        std::vector<WorldPoint> places = places_in(polygon, view);
        const auto is_seen = [&](WorldPoint place) { return !is_hidden(level, covers, index, place); };
        std::stable_partition(places.begin(), places.end(), is_seen);
        for (const WorldPoint place : places) {
            const std::string number = is_seen(place) ? std::to_string(index) : fmt::format("({})", index);
            // A number may spill over a little, since a thin polygon needs one too.
            const Pixel at = view(place);
            if (!has_room(polygon, view, at, 0.4 * width_of(number, lettering::number), 4) ||
                !sheet.write_if_clear(number, at, lettering::number))
                continue;
            const std::string height = short_number(height_of(polygon.floor.surface, place));
            const Pixel below = moved(at, 0, line_pitch);
            if (polygon.floor.surface.is_level() && is_seen(place) &&
                has_room(polygon, view, below, width_of(height, lettering::height) + 6, line_pitch))
                sheet.write_if_clear(height, below, lettering::height);
            break;
        }
    }
}

void mark_contours(std::span<const SpotHeight> spots, double interval, const View& view, Sheet& sheet) {
    std::map<int, std::vector<WorldPoint>> labelled;
    for (const SpotHeight& spot : spots) {
        if (spot.band % 2 != 0 || !view.shows(spot.place)) continue;
        std::vector<WorldPoint>& others = labelled[spot.band];
        const auto is_near = [&](WorldPoint other) {
            return distance_between(other, spot.place) * view.scale < contour_label_spacing;
        };
        if (std::none_of(others.begin(), others.end(), is_near) &&
            sheet.write_if_clear(short_number(spot.band * interval), view(spot.place), lettering::contour))
            others.push_back(spot.place);
    }
}

void mark_downhill(const Level& level, std::span<const Index> polygons, const Covers& covers, const View& view,
                   Sheet& sheet) {
    Path arrows;
    std::set<std::pair<long, long>> squares;
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        if (polygon.floor.surface.is_level()) continue;
        for (const WorldPoint place : places_in(polygon, view)) {
            const Gradient grade = polygon.floor.surface.gradient_at(world_to_fine(place));
            const Pixel at = view(place);
            const std::pair square{std::lround(at.x / arrow_spacing), std::lround(at.y / arrow_spacing)};
            if (length_of(grade) < least_grade || squares.contains(square) ||
                is_hidden(level, covers, index, place) || !sheet.take_room(at, 1.4 * arrow_size, 1.4 * arrow_size))
                continue;
            squares.insert(square);
            arrows.add_marker(Shape::arrow, at, arrow_size, std::atan2(-grade.y, -grade.x));
        }
    }
    sheet.draw(arrows, ink::downhill);
}

}  // namespace talus::plot
