#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "GameWorld/Movement/Footing.h"
#include "GameWorld/State/Platform.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"
#include "map/plot/Floors.h"
#include "map/plot/Plot.h"

namespace talus::plot {
namespace {

// In pixels.
constexpr double greatest_width = 1300;
constexpr double greatest_height = 520;
constexpr double sample_spacing = 3;
constexpr double room_for_numbers = 24;
/// In WU.
constexpr double section_margin = 0.5;
/// A line that runs along an edge is moved this far to one side, in WU, to be in one polygon only.
constexpr double nudge = 1.0 / 8192;
constexpr double shortest_stretch = 16 * nudge;

/// The part of the line that is in one polygon, by distance along it.
struct Stretch {
    Index polygon = none;
    double from = 0;
    double to = 0;
    /// The edges at its two ends, unless the line ends first.
    std::array<Index, 2> edges{none, none};
    /// The polygons that it opens into there.
    std::array<Index, 2> beyond{none, none};
};

struct Cutting {
    WorldPoint start;
    /// With a length of 1.
    WorldPoint heading;
    double length = 0;

    WorldPoint at(double distance) const {
        return {start.x + heading.x * distance, start.y + heading.y * distance};
    }
};

std::vector<Stretch> stretches_of(const Level& level, const Cutting& line) {
    std::vector<Stretch> stretches;
    for (Index index = 0; index < count_of(level.polygons); ++index) {
        const Outline outline = level.polygons[index].corners;
        Stretch stretch{index, 0, line.length};
        for (Index i = 0; i < count_of(outline); ++i) {
            const WorldPoint corner = to_world(outline[i]);
            const WorldPoint along = to_world(edge_of(outline, i).direction());
            const double depth = along.x * (line.start.y - corner.y) - along.y * (line.start.x - corner.x);
            const double rate = along.x * line.heading.y - along.y * line.heading.x;
            if (rate == 0 && depth < 0) stretch.to = -1;
            if (rate > 0 && -depth / rate > stretch.from)
                stretch = {index, -depth / rate, stretch.to, {i, stretch.edges[1]}};
            if (rate < 0 && -depth / rate < stretch.to)
                stretch = {index, stretch.from, -depth / rate, {stretch.edges[0], i}};
        }
        if (stretch.to - stretch.from > shortest_stretch) stretches.push_back(stretch);
    }
    return stretches;
}

/// Where the line goes through a corner, what follows a stretch need not be the neighbour across its edge.
void join_up(const Level& level, std::vector<Stretch>& stretches) {
    for (Stretch& stretch : stretches) {
        for (const int end : {0, 1}) {
            if (stretch.edges[end] == none) continue;
            const Edge& edge = level.polygons[stretch.polygon].edges[stretch.edges[end]];
            const Line& line = level.lines[edge.line];
            if (!is_portal(level, edge)) continue;
            const auto is_on_line = [&](const Edge& other) {
                return other.point == line.points[0] || other.point == line.points[1];
            };
            for (const Stretch& other : stretches) {
                const std::vector<Edge>& edges = level.polygons[other.polygon].edges;
                if (std::abs(end == 0 ? stretch.from - other.to : stretch.to - other.from) < 4 * shortest_stretch &&
                    stretch.beyond[end] != edge.neighbour && std::any_of(edges.begin(), edges.end(), is_on_line))
                    stretch.beyond[end] = other.polygon;
            }
        }
    }
}

/// Draws one level's cross-section. Its points are a distance along the line, and a height with its sign changed.
class Profile {
public:
    Profile(const Level& level, const Cutting& line, const View& view) : level_(level), line_(line), view_(view) {}

    void add(const Stretch& stretch) {
        const Polygon& polygon = level_.polygons[stretch.polygon];
        const bool is_straight = !polygon.is_sloped() && polygon.media_surface.is_level();
        const int parts =
            is_straight ? 1 : static_cast<int>((stretch.to - stretch.from) * view_.scale / sample_spacing) + 1;
        for (int i = 0; i < parts; ++i) {
            add_slice(stretch.polygon, std::lerp(stretch.from, stretch.to, 1.0 * i / parts),
                      std::lerp(stretch.from, stretch.to, (i + 1.0) / parts));
        }
        if (stretch.edges[0] != none) add_end(polygon, stretch.beyond[0], stretch.from);
        if (stretch.edges[1] != none) add_end(polygon, stretch.beyond[1], stretch.to);
    }

    void draw(Sheet& sheet) const {
        Path rock;
        rock.add_box(view_.corner, view_.far_corner());
        sheet.draw(rock, ink::rock);
        sheet.draw(air_, ink::air);
        sheet.draw(platforms_, ink::lift);
        for (int kind = 0; kind < media_kind_count; ++kind) sheet.draw(liquids_[kind], ink::medias[kind]);
        sheet.draw(low_, ink::low);
        sheet.draw(openings_, {"opening", "", Shape::line, ink::seam.style});
        sheet.draw(sky_, ink::sky);
        sheet.draw(ceilings_, ink::ceiling);
        sheet.draw(floors_, ink::floor);
        sheet.draw(slides_, ink::slide);
    }

    void draw_outline(Sheet& sheet) const {
        sheet.draw(sloped_floors_, ink::truth);
        sheet.draw(sloped_ceilings_, ink::truth);
    }

private:
    WorldPoint on(const FloorOrCeiling& cap, double distance) const {
        return {distance, -height_of(cap.surface, line_.at(distance))};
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
                return p.y + liquid_height_of(level_, polygon, line_.at(p.x));
            };
            liquids_[static_cast<int>(level_.medias[polygon.media].kind)].add_area(view_,
                                                                                   clip_winding(slice, depth));
        }
        const bool holds = !level_.slope_settings.gravity ||
                           can_stand_on(polygon.floor.surface.gradient_at(middle),
                                        traction_in(level_, polygon, level_.slope_settings.grip_of(0)));
        (holds ? floors_ : slides_).add_line(view_(slice[3]), view_(slice[2]));
        (polygon.ceiling.texturing.is_landscape() ? sky_ : ceilings_).add_line(view_(slice[0]), view_(slice[1]));
        if (polygon.floor.is_sloped()) sloped_floors_.add_line(view_(slice[3]), view_(slice[2]));
        if (polygon.ceiling.is_sloped()) sloped_ceilings_.add_line(view_(slice[0]), view_(slice[1]));
    }

    /// The wall, or the step, the opening and the lintel.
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
        const auto add_upright = [&](Path& path, double from, double to) {
            if (from - to > nudge) path.add_line(view_({distance, from}), view_({distance, to}));
        };
        add_upright(ceilings_, floor, sill);
        add_upright(openings_, sill, lintel);
        add_upright(ceilings_, lintel, ceiling);
    }

    const Level& level_;
    const Cutting& line_;
    const View& view_;
    Path air_;
    Path platforms_;
    Path low_;
    Path openings_;
    Path sky_;
    Path ceilings_;
    Path floors_;
    Path slides_;
    Path sloped_floors_;
    Path sloped_ceilings_;
    std::array<Path, media_kind_count> liquids_;
};

View section_view_of(const Level& level, const Level& flat, const Cutting& line,
                     std::span<const Stretch> stretches) {
    constexpr int samples = 16;
    std::vector<double> heights;
    double from = line.length;
    double to = 0;
    for (const Stretch& stretch : stretches) {
        from = std::min(from, stretch.from);
        to = std::max(to, stretch.to);
        for (const Polygon* polygon : {&level.polygons[stretch.polygon], &flat.polygons[stretch.polygon]}) {
            for (int i = 0; i <= samples; ++i) {
                const WorldPoint p = line.at(std::lerp(stretch.from, stretch.to, 1.0 * i / samples));
                heights.push_back(height_of(polygon->floor.surface, p));
                heights.push_back(height_of(polygon->ceiling.surface, p));
            }
        }
    }
    const auto [lowest, highest] = std::minmax_element(heights.begin(), heights.end());
    View view{{Sheet::origin.x, Sheet::origin.y + 8},
              {std::max(from - section_margin, 0.0), -*highest - section_margin},
              {std::min(to + section_margin, line.length), -*lowest + section_margin}};
    view.scale =
        std::min(greatest_width / (view.high.x - view.low.x), greatest_height / (view.high.y - view.low.y));
    view.high.y += room_for_numbers / view.scale;
    return view;
}

/// Each polygon's number under its floor, with its grade along the line; and the player, where there is room.
void annotate(const Level& level, const Cutting& line, std::span<const Stretch> stretches, const View& view,
              Sheet& sheet) {
    constexpr double width = 0.5;
    Path figure;
    for (const Stretch& stretch : stretches) {
        const Polygon& polygon = level.polygons[stretch.polygon];
        const auto floor_at = [&](double distance) { return height_of(polygon.floor.surface, line.at(distance)); };
        const double middle = (stretch.from + stretch.to) / 2;
        const double grade = std::abs(floor_at(stretch.to) - floor_at(stretch.from)) / (stretch.to - stretch.from);
        const Pixel foot = view({middle, -floor_at(middle)});
        const double drop = 13 + 16 * std::min(grade, 2.0);
        if (sheet.write_if_clear(std::to_string(stretch.polygon), {foot.x, foot.y + drop}, lettering::number) &&
            grade >= 0.01 && !polygon.floor.surface.is_curved())
            sheet.write_if_clear("grade " + short_number(grade), {foot.x, foot.y + drop + 13}, lettering::height);
        if (figure.data().empty() && stretch.to - stretch.from >= width && grade < 0.3 &&
            polygon.headroom_at(world_to_fine(line.at(middle))) >= to_fine(player_height))
            figure.add_box(view({middle - width / 2, -floor_at(middle) - units_to_world(player_height)}),
                           view({middle + width / 2, -floor_at(middle)}));
    }
    sheet.draw(figure, ink::figure);
}

}  // namespace

std::optional<std::string> section_of(const Level& level, const Level& flat, const TwoPoints& line,
                                      const std::string& source) {
    const double length = distance_between(line[0], line[1]);
    if (length == 0) return std::nullopt;
    Cutting cutting{line[0], {(line[1].x - line[0].x) / length, (line[1].y - line[0].y) / length}, length};
    std::vector<Stretch> stretches;
    for (const double side : {nudge, -nudge}) {
        if (!stretches.empty()) break;
        cutting.start = {line[0].x - cutting.heading.y * side, line[0].y + cutting.heading.x * side};
        stretches = stretches_of(level, cutting);
    }
    if (stretches.empty()) return std::nullopt;
    std::sort(stretches.begin(), stretches.end(),
              [](const Stretch& a, const Stretch& b) { return a.from < b.from; });

    join_up(level, stretches);

    Sheet sheet(level.name, fmt::format("{}. Section from {},{} to {},{}; distances and heights in WU.", source,
                                        line[0].x, line[0].y, line[1].x, line[1].y));
    const View upper = section_view_of(level, flat, cutting, stretches);
    View lower = upper;
    lower.corner.y = upper.far_corner().y + 64;
    const auto profile_of = [&](const Level& shown, const View& view) {
        Profile profile(shown, cutting, view);
        for (const Stretch& stretch : stretches) profile.add(stretch);
        return profile;
    };
    const auto draw_panel = [&](const Level& shown, const View& view, std::string_view heading) {
        sheet.write(heading, {view.corner.x, view.corner.y - 15}, lettering::heading, Anchor::start);
        profile_of(shown, view).draw(sheet);
        sheet.draw_grid(view, true);
        annotate(shown, cutting, stretches, view, sheet);
    };
    draw_panel(level, upper, "True surfaces");
    draw_panel(flat, lower, "Flat heights, as an older engine has them");
    profile_of(level, lower).draw_outline(sheet);

    const Pixel key{std::max(upper.far_corner().x, 420.0) + Sheet::origin.x, upper.corner.y};
    const Pixel end = sheet.draw_legend(key, upper.scale);
    return sheet.finished({key.x + Sheet::legend_width, std::max(end.y, lower.far_corner().y + 40)});
}

}  // namespace talus::plot
