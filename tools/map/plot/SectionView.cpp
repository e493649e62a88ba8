// Draws the cross-section of a level along a line.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "GameWorld/Navigation/NavAgent.h"
#include "GameWorld/State/Platform.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"
#include "map/plot/PlanDrawing.h"
#include "map/plot/Plot.h"

namespace talus::plot {
namespace {

// In pixels.
constexpr double max_width = 1300;
constexpr double max_height = 520;
constexpr double sample_spacing = 3;
constexpr double room_for_numbers = 24;
/// In WU.
constexpr double section_margin = 0.5;
/// A line that runs along an edge is moved this far to one side, in WU, to be in one polygon only.
constexpr double nudge = 1.0 / 8192;
constexpr double shortest_span = 16 * nudge;

/// The part of the section line that is in one polygon, as distances along the line.
struct SectionSpan {
    Index polygon = none;
    double from = 0;
    double to = 0;
    /// The edges at its two ends, unless the line ends first.
    std::array<Index, 2> edges{none, none};
    /// The polygons beyond those two edges.
    std::array<Index, 2> beyond{none, none};
};

struct SectionLine {
    WorldPoint start;
    /// A unit vector.
    WorldPoint heading;
    double length = 0;

    WorldPoint at(double distance) const {
        return {start.x + heading.x * distance, start.y + heading.y * distance};
    }
};

std::vector<SectionSpan> spans_of(const Level& level, const SectionLine& line) {
    std::vector<SectionSpan> spans;
    for (Index index = 0; index < count_of(level.polygons); ++index) {
        const Outline outline = level.polygons[index].corners;
        SectionSpan part{index, 0, line.length};
        for (Index i = 0; i < count_of(outline); ++i) {
            const WorldPoint corner = to_world(outline[i]);
            const WorldPoint along = to_world(edge_of(outline, i).direction());
            const double depth = along.x * (line.start.y - corner.y) - along.y * (line.start.x - corner.x);
            const double rate = along.x * line.heading.y - along.y * line.heading.x;
            if (rate == 0 && depth < 0) part.to = -1;
            if (rate > 0 && -depth / rate > part.from) part = {index, -depth / rate, part.to, {i, part.edges[1]}};
            if (rate < 0 && -depth / rate < part.to) part = {index, part.from, -depth / rate, {part.edges[0], i}};
        }
        if (part.to - part.from > shortest_span) spans.push_back(part);
    }
    return spans;
}

/// Fills in `beyond`. Where the line passes through a corner, the next span need not be the neighbour across the
/// edge.
void link_spans(const Level& level, std::vector<SectionSpan>& spans) {
    for (SectionSpan& part : spans) {
        for (const int end : {0, 1}) {
            if (part.edges[end] == none) continue;
            const Edge& edge = level.polygons[part.polygon].edges[part.edges[end]];
            const Line& line = level.lines[edge.line];
            if (!is_portal(level, edge)) continue;
            const auto is_on_line = [&](const Edge& other) {
                return other.point == line.points[0] || other.point == line.points[1];
            };
            for (const SectionSpan& other : spans) {
                const std::vector<Edge>& edges = level.polygons[other.polygon].edges;
                if (std::abs(end == 0 ? part.from - other.to : part.to - other.from) < 4 * shortest_span &&
                    part.beyond[end] != edge.neighbour && std::ranges::any_of(edges, is_on_line))
                    part.beyond[end] = other.polygon;
            }
        }
    }
}

/// Draws one level's cross-section. In its points, x is the distance along the line and y is minus the height.
class Profile {
public:
    Profile(const Level& level, const SectionLine& line, const View& view)
        : level_(level), line_(line), view_(view) {}

    void add(const SectionSpan& part) {
        const Polygon& polygon = level_.polygons[part.polygon];
        const bool is_straight = !polygon.is_sloped() && polygon.media_surface.is_level();
        const int parts =
            is_straight ? 1 : static_cast<int>((part.to - part.from) * view_.scale / sample_spacing) + 1;
        for (int i = 0; i < parts; ++i) {
            add_slice(part.polygon, std::lerp(part.from, part.to, 1.0 * i / parts),
                      std::lerp(part.from, part.to, (i + 1.0) / parts));
        }
        if (part.edges[0] != none) add_end(polygon, part.beyond[0], part.from);
        if (part.edges[1] != none) add_end(polygon, part.beyond[1], part.to);
    }

    void draw(SvgPage& page) const {
        SvgPath rock;
        rock.add_box(view_.corner, view_.far_corner());
        page.draw(rock, style::rock);
        page.draw(air_, style::air);
        page.draw(platforms_, style::lift);
        for (int kind = 0; kind < media_kind_count; ++kind) page.draw(media_[kind], style::medias[kind]);
        page.draw(low_, style::low);
        page.draw(openings_, {"opening", "", Shape::line, style::seam.css});
        page.draw(sky_, style::sky);
        page.draw(ceilings_, style::ceiling);
        page.draw(floors_, style::floor);
        page.draw(steep_floors_, style::steep_floor);
    }

    void draw_outline(SvgPage& page) const {
        page.draw(sloped_floors_, style::true_surface);
        page.draw(sloped_ceilings_, style::true_surface);
    }

private:
    WorldPoint on(const FloorOrCeiling& floor_or_ceiling, double distance) const {
        return {distance, -height_of(floor_or_ceiling.surface, line_.at(distance))};
    }

    void add_slice(Index index, double from, double to) {
        const Polygon& polygon = level_.polygons[index];
        const Winding slice{on(polygon.ceiling, from), on(polygon.ceiling, to), on(polygon.floor, to),
                            on(polygon.floor, from)};
        const FinePoint middle = world_to_fine(line_.at((from + to) / 2));
        const bool is_platform = platform_in(level_, index) != none;
        if (is_platform)
            platforms_.add_box(view_({from, slice[3].y}), view_({to, slice[3].y + section_margin / 4}));
        if (polygon.headroom_at(middle) <= 0) return;

        air_.add_area(view_, slice);
        if (!is_platform && polygon.headroom_at(middle) < to_fine(player_height)) low_.add_area(view_, slice);
        if (polygon.media != none) {
            const ScalarField depth = [&](WorldPoint p) {
                return p.y + media_height_at(level_, polygon, line_.at(p.x));
            };
            media_[static_cast<int>(level_.medias[polygon.media].kind)].add_area(view_, clip_winding(slice, depth));
        }
        const bool holds = has_footing(level_, polygon, middle, {.grip = level_.slope_settings.grip_of(0)});
        (holds ? floors_ : steep_floors_).add_line(view_(slice[3]), view_(slice[2]));
        (polygon.ceiling.texturing.is_landscape() ? sky_ : ceilings_).add_line(view_(slice[0]), view_(slice[1]));
        if (polygon.floor.is_sloped()) sloped_floors_.add_line(view_(slice[3]), view_(slice[2]));
        if (polygon.ceiling.is_sloped()) sloped_ceilings_.add_line(view_(slice[0]), view_(slice[1]));
    }

    /// Draws the end of a span: a wall, or a step, an opening and a lintel.
    void add_end(const Polygon& polygon, Index beyond, double distance) {
        const double floor = on(polygon.floor, distance).y;
        const double ceiling = on(polygon.ceiling, distance).y;
        if (ceiling >= floor) return;
        double sill = ceiling;
        double lintel = ceiling;
        if (beyond != none) {
            sill = std::clamp(on(level_.polygons[beyond].floor, distance).y, ceiling, floor);
            lintel = std::clamp(on(level_.polygons[beyond].ceiling, distance).y, ceiling, sill);
        }
        const auto add_upright = [&](SvgPath& path, double from, double to) {
            if (from - to > nudge) path.add_line(view_({distance, from}), view_({distance, to}));
        };
        add_upright(ceilings_, floor, sill);
        add_upright(openings_, sill, lintel);
        add_upright(ceilings_, lintel, ceiling);
    }

    const Level& level_;
    const SectionLine& line_;
    const View& view_;
    SvgPath air_;
    SvgPath platforms_;
    SvgPath low_;
    SvgPath openings_;
    SvgPath sky_;
    SvgPath ceilings_;
    SvgPath floors_;
    SvgPath steep_floors_;
    SvgPath sloped_floors_;
    SvgPath sloped_ceilings_;
    std::array<SvgPath, media_kind_count> media_;
};

View section_view_of(const Level& level, const Level& flat, const SectionLine& line,
                     std::span<const SectionSpan> spans) {
    constexpr int samples = 16;
    std::vector<double> heights;
    double from = line.length;
    double to = 0;
    for (const SectionSpan& part : spans) {
        from = std::min(from, part.from);
        to = std::max(to, part.to);
        for (const Polygon* polygon : {&level.polygons[part.polygon], &flat.polygons[part.polygon]}) {
            for (int i = 0; i <= samples; ++i) {
                const WorldPoint p = line.at(std::lerp(part.from, part.to, 1.0 * i / samples));
                heights.push_back(height_of(polygon->floor.surface, p));
                heights.push_back(height_of(polygon->ceiling.surface, p));
            }
        }
    }
    const auto [lowest, highest] = std::ranges::minmax_element(heights);
    View view{{SvgPage::origin.x, SvgPage::origin.y + 8},
              {std::max(from - section_margin, 0.0), -*highest - section_margin},
              {std::min(to + section_margin, line.length), -*lowest + section_margin}};
    view.scale = std::min(max_width / (view.high.x - view.low.x), max_height / (view.high.y - view.low.y));
    view.high.y += room_for_numbers / view.scale;
    return view;
}

/// Writes each polygon's number and grade under its floor, and draws the player where there is room.
void annotate(const Level& level, const SectionLine& line, std::span<const SectionSpan> spans, const View& view,
              SvgPage& page) {
    constexpr double width = 0.5;
    SvgPath figure;
    for (const SectionSpan& part : spans) {
        const Polygon& polygon = level.polygons[part.polygon];
        const auto floor_at = [&](double distance) { return height_of(polygon.floor.surface, line.at(distance)); };
        const double middle = (part.from + part.to) / 2;
        const double grade = std::abs(floor_at(part.to) - floor_at(part.from)) / (part.to - part.from);
        const Pixel foot = view({middle, -floor_at(middle)});
        const double drop = 13 + 16 * std::min(grade, 2.0);
        if (page.write_if_room(std::to_string(part.polygon), {foot.x, foot.y + drop}, text_style::number) &&
            grade >= 0.01 && !polygon.floor.surface.is_curved())
            page.write_if_room("grade " + short_number(grade), {foot.x, foot.y + drop + 13}, text_style::height);
        if (figure.data().empty() && part.to - part.from >= width && grade < 0.3 &&
            polygon.headroom_at(world_to_fine(line.at(middle))) >= to_fine(player_height))
            figure.add_box(view({middle - width / 2, -floor_at(middle) - units_to_world(player_height)}),
                           view({middle + width / 2, -floor_at(middle)}));
    }
    page.draw(figure, style::figure);
}

}  // namespace

std::optional<std::string> section_svg(const Level& level, const Level& flat, const TwoPoints& line,
                                       const std::string& source) {
    const double length = distance_between(line[0], line[1]);
    if (length == 0) return std::nullopt;
    SectionLine section_line{line[0], {(line[1].x - line[0].x) / length, (line[1].y - line[0].y) / length}, length};
    std::vector<SectionSpan> spans;
    for (const double side : {nudge, -nudge}) {
        if (!spans.empty()) break;
        section_line.start = {line[0].x - section_line.heading.y * side, line[0].y + section_line.heading.x * side};
        spans = spans_of(level, section_line);
    }
    if (spans.empty()) return std::nullopt;
    std::ranges::sort(spans, {}, &SectionSpan::from);

    link_spans(level, spans);

    SvgPage page(level.name, fmt::format("{}. Section from {},{} to {},{}; distances and heights in WU.", source,
                                         line[0].x, line[0].y, line[1].x, line[1].y));
    const View upper = section_view_of(level, flat, section_line, spans);
    View lower = upper;
    lower.corner.y = upper.far_corner().y + 64;
    const auto profile_of = [&](const Level& shown, const View& view) {
        Profile profile(shown, section_line, view);
        for (const SectionSpan& part : spans) profile.add(part);
        return profile;
    };
    const auto draw_panel = [&](const Level& shown, const View& view, std::string_view heading) {
        page.write(heading, {view.corner.x, view.corner.y - 15}, text_style::heading, Anchor::start);
        profile_of(shown, view).draw(page);
        page.draw_grid(view, true);
        annotate(shown, section_line, spans, view, page);
    };
    draw_panel(level, upper, "True surfaces");
    draw_panel(flat, lower, "Flat heights, as an older engine has them");
    profile_of(level, lower).draw_outline(page);

    const Pixel key{std::max(upper.far_corner().x, 420.0) + SvgPage::origin.x, upper.corner.y};
    const Pixel end = page.draw_legend(key, upper.scale);
    return page.to_svg({key.x + SvgPage::legend_width, std::max(end.y, lower.far_corner().y + 40)});
}

}  // namespace talus::plot
