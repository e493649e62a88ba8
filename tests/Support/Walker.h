#pragma once

#include <string_view>

#include "GameWorld/Simulation.h"
#include "Support/Site.h"

namespace talus::test {

/// The player after a tick, in the site's coordinates and world units.
struct Step {
    double u = 0;
    double v = 0;
    double z = 0;
    /// The true floor and ceiling at the player's centre.
    double floor = 0;
    double ceiling = 0;
    Player player;
};

/// A world with one player, driven by scripts such as "30 forward,run; 10 -". It is checked after every tick.
class Walker {
public:
    Walker(const Site& site, Level level, WorldPoint start, double facing_degrees = 0, Physics physics = {},
           const Rules& rules = marathon_rules);
    Walker(const Site& site, const std::vector<Cell>& cells, WorldPoint start, double facing_degrees = 0)
        : Walker(site, build_level(site, cells), start, facing_degrees) {}
    Walker(const Site& site, std::initializer_list<Cell> cells, WorldPoint start, double facing_degrees = 0)
        : Walker(site, build_level(site, cells), start, facing_degrees) {}

    std::vector<Step> run(std::string_view script);
    Step now() const;

    World world;
    TickHooks* hooks = nullptr;

protected:
    void play(std::string_view script, const std::function<void()>& after_tick);
    const Site& site() const { return site_; }

private:
    Site site_;
};

}  // namespace talus::test
