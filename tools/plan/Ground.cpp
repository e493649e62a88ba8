#include "plan/Ground.h"

#include <fmt/core.h>

#include <limits>

#include "plan/Shapes.h"

namespace talus::plan {

void Ground::add_row(Statement& statement) {
    std::vector<std::optional<double>>& row = rows.emplace_back();
    while (statement.has_values()) {
        const std::string text = statement.take_value("a height");
        row.push_back(text == "." ? std::nullopt : std::optional(statement.to_number(text, -highest, highest)));
    }
    if (row.size() != rows.front().size()) {
        statement.refuse(
            fmt::format("this row has {} heights, and the first has {}", row.size(), rows.front().size()),
            "Give every row the same number; write . where there is no ground.");
    }
    const auto reaches_outside = [this](Units start, Index count) {
        return start + std::int64_t{cell} * (count - 1) > std::numeric_limits<std::int16_t>::max();
    };
    if (reaches_outside(origin.x, count_of(row)) || reaches_outside(origin.y, count_of(rows))) {
        statement.refuse("the ground reaches outside the world", "Keep it between -31.999 and 31.999 WU.");
    }
}

void Ground::add_rooms_to(Plan& plan) const {
    const std::size_t rooms_before = plan.rooms.size();
    for (Index y = 0; y + 1 < count_of(rows); ++y) {
        for (Index x = 0; x + 1 < count_of(rows[y]); ++x) {
            Room room = model;
            SurfaceShape& floor = room.style.floor.shape;
            floor.equation.reset();
            floor.vertices.clear();
            for (const Point corner : {Point{x, y}, Point{x + 1, y}, Point{x + 1, y + 1}, Point{x, y + 1}}) {
                const std::optional<double>& height = rows[corner.y][corner.x];
                if (!height) continue;
                const WorldPoint place = to_world(room.corners.emplace_back(origin + scaled(corner, cell, 1)));
                floor.vertices.push_back({place.x, place.y, *height});
            }
            if (room.corners.size() >= 3) plan.rooms.push_back(std::move(room));
        }
    }
    if (plan.rooms.size() == rooms_before) {
        throw InputError({plan.place.file, model.line}, "the ground has no cells",
                         "Give it two or more `row` lines of two or more heights.");
    }
}

}  // namespace talus::plan
