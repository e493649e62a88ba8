#include "plan/Spiral.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "plan/GeometryValues.h"
#include "plan/MemoryBudget.h"

namespace talus::plan {
namespace {

Span take_pair(Statement& statement, std::string_view name, double least, double most, std::string_view example) {
    const std::optional<Span> span = statement.take_span(name, least, most);
    if (!span)
        statement.refuse(fmt::format("`spiral` needs {}=", name),
                         fmt::format("Add it, such as {}={}.", name, example));
    return *span;
}

/// Rooms join wherever their edges lie on one line, so no spoke may lie over one of an earlier turn. Even sectors,
/// of which a turn holds no whole number, see to that.
std::vector<double> staggered_headings(const Statement& statement, Span angles, int sides) {
    constexpr double least_apart = 0.5;
    const double sweep = std::abs(angles.second - angles.first);
    const auto fewest = static_cast<int>(std::ceil(sweep * sides / 360));
    for (int count = fewest; count <= 2 * fewest; ++count) {
        bool is_clear = true;
        for (int turn = 1; turn * 360 < sweep + least_apart; ++turn)
            is_clear = is_clear && std::abs(std::remainder(turn * 360.0, sweep / count)) >= least_apart;
        if (!is_clear) continue;
        std::vector<double> headings;
        for (int i = 0; i <= count; ++i)
            headings.push_back(angles.first + (angles.second - angles.first) * i / count);
        return headings;
    }
    statement.refuse("the spiral's turns would have edges in the same places",
                     "End it at least 5 degrees from a whole number of turns, or give it fewer sides.");
}

}  // namespace

Spiral::Spiral(Statement& statement, Room model) : model_(std::move(model)) {
    const WorldPoint centre = statement.to_point(statement.take_value("its centre, such as 4,-2.5"));
    const Span radii = take_pair(statement, "radii", 0.125, 2 * highest, "1,3");
    const Span angles = take_pair(statement, "angles", -most_turning, most_turning, "0,270");
    const Span heights = take_pair(statement, "heights", -highest, highest, "0,2");
    const double bank = statement.take_number("bank", -highest, highest).value_or(0);
    const int sides = statement.to_whole(statement.take_setting("sides").value_or("24"), 3, most_circle_sides);
    const double sweep = angles.second - angles.first;
    if (radii.second - radii.first < 1.0 / 16 || std::abs(sweep) < 1)
        statement.refuse("the spiral covers nothing", "Give the inner radius first, and two different angles.");

    const Circle inner{centre, radii.first, sides};
    const Circle outer{centre, radii.second, sides};
    const bool overlaps = std::abs(sweep) > 360;
    for (const double heading :
         overlaps ? staggered_headings(statement, angles, sides) : inner.headings(angles.first, angles.second)) {
        const double height = heights.first + (heights.second - heights.first) * (heading - angles.first) / sweep;
        const auto vertex = [&](const Circle& circle, double z) {
            const bool is_an_end = spokes_.empty() || std::abs(heading - angles.second) < 0.001;
            const WorldPoint place = overlaps && !is_an_end ? circle.polar(heading) : circle.at(heading);
            const WorldPoint corner = to_world(to_map_point(statement, place));
            return WorldVertex{corner.x, corner.y, units_to_world(world_to_units(z))};
        };
        spokes_.push_back({vertex(inner, height), vertex(outer, height + bank)});
    }
}

void Spiral::add_rooms_to(Plan& plan) const {
    for (Index i = 0; i + 1 < count_of(spokes_); ++i) {
        spend(plan, model_.line, parts_of(model_.style));
        Room room = model_;
        room.style.floor.take_vertices(
            {spokes_[i].inner, spokes_[i].outer, spokes_[i + 1].outer, spokes_[i + 1].inner});
        for (const WorldVertex& vertex : room.style.floor.shape.vertices)
            room.corners.push_back(world_to_units({vertex.x, vertex.y}));
        if (twice_the_area(room.corners) < 0) std::reverse(room.corners.begin(), room.corners.end());
        plan.rooms.push_back(std::move(room));
    }
}

}  // namespace talus::plan
