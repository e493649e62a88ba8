#include <fmt/core.h>

#include "Rules/Demonstration.h"
#include "Support/Walker.h"

namespace talus {
namespace {

using namespace test;

/// Where the player is after a script.
std::string place_after(const Level& level, const Rules& rules, WorldPoint start, std::string_view script) {
    Walker walker(Site{}, level, start, 0, {}, rules);
    const Step end = walker.run(script).back();
    return fmt::format("{},{},{}", end.u, end.v, end.z);
}

/// A ramp climbs over a low room, which is reached from the ramp's foot by a passage beside it.
std::string walk_over_a_room(const Rules& rules) {
    const Level level = build_level(Site{}, {{-2, 0, level_at(0), level_at(2), 0, 1},
                                             {0, 6, ramp(0.5), ramp(0.5, 2), 0, 1},
                                             {-2, 0, level_at(0), level_at(1), 1, 1.2},
                                             {-2, 0, level_at(0), level_at(1), 1.2, 2},
                                             {0, 4, level_at(0), level_at(1), 1.2, 2},
                                             {4, 5, level_at(0), level_at(1), 1.2, 2},
                                             {4, 5, level_at(0), level_at(1), 0.1, 1.2}});
    return place_after(level, rules, {-1, 0.5}, "150 forward");
}

/// An icy slope ends at a step onto another.
std::string slide_into_a_step(const Rules& rules) {
    Level level = build_level(Site{}, {{-3, 0, ramp(-0.4)}, {0, 3, ramp(0.4, 0.3)}});
    level.slope_settings.friction = fixed_one / 10;
    return place_after(level, rules, {-0.4, 0}, "600 -");
}

/// A gentle crease between two steep sides runs down to a wall. The player slides to its foot, and turns back.
std::string leave_the_foot_of_a_crease(const Rules& rules) {
    const auto side = [](double sign) { return [=](double u, double v) { return -0.5 * u + 2 * sign * v; }; };
    const Level level =
        build_level(Site{}, {{0, 8, side(1), level_at(30), 0, 2}, {0, 8, side(-1), level_at(30), -2, 0}});
    return place_after(level, rules, {7, 0.3}, "90 forward; 60 -; 90 backward");
}

/// A floor that is only just too steep falls away from a corner of its room.
std::string slide_out_of_a_corner(const Rules& rules) {
    const auto diagonal = [](double u, double v) { return 6 - 0.75 * (u + v); };
    // Turned, so that rounding leaves the player touching both walls.
    const Site site{.turn = 53};
    Walker walker(site, build_level(site, {{0, 6, diagonal, level_at(9), 0, 6}}), {0.249, 0.249}, 0, {}, rules);
    return fmt::format("{}", walker.run("150 -").back().u);
}

/// An icy ramp falls away from a firm one beside it. They are 1/64 WU apart at 0.39 WU from the top.
std::string slide_along_a_widening_seam(const Rules& rules) {
    Level level =
        build_level(Site{}, {{0, 5, ramp(-0.54), level_at(5), 0, 2}, {0, 5, ramp(-0.5), level_at(5), -2, 0}});
    level.polygons[0].friction = fixed_one / 10;
    return place_after(level, rules, {0.38, 0.12}, "60 -; 30 forward");
}

}  // namespace

std::vector<Demonstration> simulation_demonstrations() {
    return {{&Rules::walls_need_portal_path, walk_over_a_room},
            {&Rules::coasting_bodies_come_to_rest, slide_into_a_step},
            {&Rules::corners_open_along_both_sides, leave_the_foot_of_a_crease},
            {&Rules::grazing_keeps_fraction, slide_out_of_a_corner},
            {&Rules::seams_widen_into_steps, slide_along_a_widening_seam}};
}

}  // namespace talus
