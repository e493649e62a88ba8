#include "Support/Walker.h"

#include <algorithm>

#include "Game/InputScript.h"
#include "Scenario/Locate.h"
#include "Support/WorldCheck.h"

namespace talus::test {

Walker::Walker(const Site& site, Level level, WorldPoint start, double facing_degrees, Physics physics,
               const Rules& rules)
    : world(std::move(level), std::move(physics), standard_settings(false), 1, rules), site_(site) {
    Warnings warnings;
    const Location location = locate(world.level, site.to_map(start), std::nullopt, "test", warnings);
    world.players.push_back(spawn_player(
        world, {.polygon = location.polygon, .position = location.position, .yaw = site.yaw(facing_degrees)}));
}

void Walker::play(std::string_view script, const std::function<void()>& after_tick) {
    std::string lines(script);
    std::replace(lines.begin(), lines.end(), ';', '\n');
    for (const ScriptStep& step : parse_script("test", lines)) {
        for (std::int64_t i = 0; i < step.ticks; ++i) {
            checked_tick(world, {&step.input, 1}, hooks);
            after_tick();
        }
    }
}

std::vector<Step> Walker::run(std::string_view script) {
    std::vector<Step> steps;
    play(script, [&] { steps.push_back(now()); });
    return steps;
}

Step Walker::now() const {
    const Player& player = world.players.front();
    const Polygon& polygon = world.level.polygons[player.polygon];
    const WorldPoint local = site_.to_local(to_world(player.position));
    return {local.x,
            local.y,
            fine_to_world(player.feet),
            fine_to_world(polygon.floor.surface.height_at(player.position)),
            fine_to_world(polygon.ceiling.surface.height_at(player.position)),
            player};
}

}  // namespace talus::test
