#include "plan/Spiral.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "plan/MemoryBudget.h"

namespace talus::plan {
namespace {

NumberPair take_required_pair(Statement& line, std::string_view name, double least, double most,
                              std::string_view example) {
    const auto span = take_pair(line, name, least, most);
    if (!span)
        line.fail(fmt::format("`spiral` needs {}=", name), fmt::format("Add it, such as {}={}.", name, example));
    return *span;
}

/// Rooms join wherever their edges coincide, so no cross-section may lie over one of an earlier turn. Equal sectors
/// that do not divide a turn ensure that.
std::vector<double> staggered_headings(const Statement& line, NumberPair angles, int sides) {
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
    line.fail("the spiral's turns would have edges in the same places",
              "End it at least 5 degrees from a whole number of turns, or give it fewer sides.");
}

}  // namespace

Spiral::Spiral(Statement& line, Room model) : model_(std::move(model)) {
    const WorldPoint centre = to_point(line, line.next_value("its centre, such as 4,-2.5"));
    const NumberPair radii = take_required_pair(line, "radii", 0.125, 2 * max_height, "1,3");
    const NumberPair angles = take_required_pair(line, "angles", -max_spiral_degrees, max_spiral_degrees, "0,270");
    const NumberPair heights = take_required_pair(line, "heights", -max_height, max_height, "0,2");
    const double bank = take_height(line, "bank").value_or(0);
    const int sides = line.take_integer("sides", 3, max_circle_sides, 24);
    const double sweep = angles.second - angles.first;
    if (radii.second - radii.first < 1.0 / 16 || std::abs(sweep) < 1)
        line.fail("the spiral covers nothing", "Give the inner radius first, and two different angles.");

    const Circle inner{centre, radii.first, sides};
    const Circle outer{centre, radii.second, sides};
    const bool overlaps = std::abs(sweep) > 360;
    for (const double heading :
         overlaps ? staggered_headings(line, angles, sides) : inner.angles_between(angles.first, angles.second)) {
        const double height = heights.first + (heights.second - heights.first) * (heading - angles.first) / sweep;
        const auto vertex = [&](const Circle& circle, double z) {
            const bool is_an_end = sections_.empty() || std::abs(heading - angles.second) < 0.001;
            const WorldPoint place = overlaps && !is_an_end ? circle.polar(heading) : circle.at(heading);
            const WorldPoint corner = to_world(to_map_point(line, place));
            return WorldVertex{corner.x, corner.y, units_to_world(world_to_units(z))};
        };
        sections_.push_back({vertex(inner, height), vertex(outer, height + bank)});
    }
}

void Spiral::add_rooms_to(Plan& plan) const {
    for (Index i = 0; i + 1 < count_of(sections_); ++i) {
        add_cost(plan, model_.line, cost_of(model_.style));
        Room room = model_;
        room.style.floor.take_vertices(
            {sections_[i].inner, sections_[i].outer, sections_[i + 1].outer, sections_[i + 1].inner});
        for (const WorldVertex& vertex : room.style.floor.shape.vertices)
            room.corners.push_back(world_to_units({vertex.x, vertex.y}));
        if (twice_the_area(room.corners) < 0) std::ranges::reverse(room.corners);
        plan.rooms.push_back(std::move(room));
    }
}

}  // namespace talus::plan
