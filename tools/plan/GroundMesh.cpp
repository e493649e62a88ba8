#include "plan/GroundMesh.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "Core/Text.h"
#include "plan/GeometryValues.h"
#include "plan/MemoryBudget.h"

namespace talus::plan {
namespace {

/// Twice the points that a map holds, since some may be left out or repeated.
constexpr std::int64_t max_mesh_points = 65536;
/// Every band is tested against every cell.
constexpr Index max_bands = 1000;

/// Parses `N` or `FIRST-LAST`; absent text means everything.
IndexRange to_range(const Statement& line, const std::optional<std::string>& text) {
    if (!text) return {0, max_records};
    const std::size_t dash = text->find('-', 1);
    const int first = line.to_integer(text->substr(0, dash), 0, max_records);
    return {first, dash == std::string::npos ? first : line.to_integer(text->substr(dash + 1), first, max_records)};
}

bool holds(IndexRange range, Index index) {
    return index >= range.first && index <= range.last;
}

/// Whether the best-fitting plane has at least this grade. A sliver counts as level.
bool is_as_steep_as(double grade, const std::vector<WorldVertex>& vertices) {
    try {
        const Equation plane = plane_through(vertices);
        return plane.sx * plane.sx + plane.sy * plane.sy >= grade * grade;
    } catch (const ShapeError&) {
        return grade == 0;
    }
}

}  // namespace

void GroundMesh::add_row(Statement& line) {
    Row row{.line = line.number()};
    if (grid_) {
        add_heights(line, row);
    } else {
        add_points(line, row);
    }
    if (!rows_.empty() && row.corners.size() != rows_.front().corners.size()) {
        line.fail(fmt::format("this row has {} {}, and the first has {}", row.corners.size(),
                              grid_ ? "heights" : "points", rows_.front().corners.size()),
                  "Give every row the same number; write . where there is no ground.");
    }
    if (std::int64_t{count_of(rows_) + 1} * count_of(row.corners) > max_mesh_points)
        line.fail(fmt::format("the rows have more than {} points", max_mesh_points), "Use larger cells.");
    rows_.push_back(std::move(row));
}

void GroundMesh::add_heights(Statement& line, Row& row) const {
    while (line.has_values()) {
        const std::string text = line.next_value("a height");
        const Point place = grid_->origin + scaled(Point{count_of(row.corners), count_of(rows_)}, grid_->cell, 1);
        if (std::max(place.x, place.y) > std::numeric_limits<std::int16_t>::max())
            line.fail("the ground reaches outside the world", "Keep it between -31.999 and 31.999 WU.");
        std::optional<Corner>& corner = row.corners.emplace_back();
        if (text != ".") corner = {place, to_height(line, text)};
    }
}

void GroundMesh::add_points(Statement& line, Row& row) {
    while (line.has_values()) {
        const std::string text = line.next_value("a point");
        if (text == ".") {
            row.corners.emplace_back();
            continue;
        }
        const std::size_t bracket = text.find("),");
        const std::size_t comma = bracket != std::string::npos ? bracket + 1 : text.find(',', text.find(',') + 1);
        if (comma == std::string::npos)
            line.fail(fmt::format("\"{}\" has no height", excerpt(text)), "Write X,Y,FLOOR or X,Y,FLOOR,CEILING.");
        const bool has_ceiling = text.find(',', comma + 1) != std::string::npos;
        if (has_ceilings_.value_or(has_ceiling) != has_ceiling) {
            line.fail(fmt::format("\"{}\" is not of the form of the mesh's first point", excerpt(text)),
                      "Give every point a ceiling, or none.");
        }
        has_ceilings_ = has_ceiling;
        const NumberPair heights = to_pair(line, text.substr(comma + 1), -max_height, max_height);
        for (const Point place : to_points(line, text.substr(0, comma))) {
            row.corners.emplace_back(
                Corner{place, heights.first, has_ceiling ? std::optional(heights.second) : std::nullopt});
        }
    }
}

void GroundMesh::add_band(Statement& line, const RoomStyle& style) {
    if (count_of(bands_) == max_bands)
        line.fail(fmt::format("there are more than {} bands", max_bands), "Give each a range of cells.");
    const auto columns = line.has_values() ? std::optional(line.next_value("its columns")) : std::nullopt;
    bands_.push_back({style, to_range(line, columns), to_range(line, line.take_setting("rows")),
                      line.take_number("steeper", 0, 1000, 0)});
}

void GroundMesh::add_cell(const std::vector<Corner>& corners, Index column, Index row, Plan& plan) const {
    std::vector<Point> outline;
    std::vector<WorldVertex> floor;
    std::vector<WorldVertex> ceiling;
    for (const Corner& corner : corners) {
        const WorldPoint place = to_world(outline.emplace_back(corner.place));
        floor.push_back({place.x, place.y, corner.floor});
        if (corner.ceiling) ceiling.push_back({place.x, place.y, *corner.ceiling});
    }
    if (outline.size() < 3 || twice_the_area(outline) == 0) return;
    if (twice_the_area(outline) < 0) std::ranges::reverse(outline);
    if (corners.size() == 4 && !is_convex(outline)) {
        // Split a concave cell along the diagonal from its reflex corner.
        const Segment diagonal{corners[0].place, corners[2].place};
        const Index from =
            (diagonal.side_of(corners[1].place) > 0) != (diagonal.side_of(corners[3].place) > 0) ? 0 : 1;
        add_cell({corners[from], corners[from + 1], corners[from + 2]}, column, row, plan);
        add_cell({corners[from + 2], corners[(from + 3) % 4], corners[from]}, column, row, plan);
        return;
    }
    Room& room = plan.rooms.emplace_back(model_);
    room.corners = std::move(outline);
    if (!grid_) room.line = rows_[row + 1].line;
    const auto band = std::find_if(bands_.rbegin(), bands_.rend(), [&](const Band& one) {
        return holds(one.columns, column) && holds(one.rows, row) && is_as_steep_as(one.least_grade, floor);
    });
    if (band != bands_.rend()) room.style = band->style;
    add_cost(plan, model_.line, cost_of(model_.style) + (band != bands_.rend() ? cost_of(band->style) : 0));
    room.style.floor.take_vertices(std::move(floor));
    if (!ceiling.empty()) room.style.ceiling.take_vertices(std::move(ceiling));
}

void GroundMesh::add_rooms_to(Plan& plan) const {
    const std::size_t rooms_before = plan.rooms.size();
    for (Index y = 0; y + 1 < count_of(rows_); ++y) {
        for (Index x = 0; x + 1 < count_of(rows_[y].corners); ++x) {
            std::vector<Corner> corners;
            for (const Point at : {Point{x, y}, Point{x + 1, y}, Point{x + 1, y + 1}, Point{x, y + 1}}) {
                const std::optional<Corner>& corner = rows_[at.y].corners[at.x];
                const auto is_there = [&](const Corner& other) { return other.place == corner->place; };
                if (corner && std::ranges::none_of(corners, is_there)) corners.push_back(*corner);
            }
            add_cell(corners, x, y, plan);
        }
    }
    if (plan.rooms.size() == rooms_before) {
        throw InputError(
            {plan.place.file, model_.line}, fmt::format("the {} has no cells", grid_ ? "ground" : "mesh"),
            fmt::format("Give it two or more `row` lines of two or more {}.", grid_ ? "heights" : "points"));
    }
}

}  // namespace talus::plan
