#pragma once

#include "Support/Walker.h"
#include "Support/WorldCheck.h"
#include "Support/WorldEdits.h"

namespace talus::test {

// Monster types in the standard physics.
constexpr Index fighter = 8;
constexpr Index shooting_fighter = 10;
constexpr Index civilian = 12;
constexpr Index drone = 16;
constexpr Index enforcer = 25;
constexpr Index trooper = 29;

/// A Walker with the standard physics, for tests with monsters and objects. There are no Shapes, so every sequence
/// has 3 frames of 4 ticks, and the second is its key frame.
class Arena : public Walker {
public:
    Arena(const Site& site, Level level, WorldPoint start, double facing_degrees = 0);
    Arena(const Site& site, const std::vector<Cell>& cells, WorldPoint start, double facing_degrees = 0)
        : Arena(site, build_level(site, cells), start, facing_degrees) {}
    Arena(const Site& site, std::initializer_list<Cell> cells, WorldPoint start, double facing_degrees = 0)
        : Arena(site, build_level(site, cells), start, facing_degrees) {}

    /// `height` is measured from the floor.
    Spot spot_at(WorldPoint local, double height = 0) const;
    WorldVertex place_of(const Spot& spot) const;
    Angle angle(double degrees) const;

    /// Adds an inactive monster. The reference is valid until another is added.
    Monster& monster(Index type, WorldPoint local, double facing_degrees = 180);
    /// Adds a monster that is locked on to the player.
    Index hunter(Index type, WorldPoint local);
    Player& player() { return world.players.front(); }

    /// Runs a script, and returns the events of that kind, each with its tick as its `amount`.
    std::vector<Event> watch(std::string_view script, EventKind kind);
    /// Ticks with no input until `condition` holds, and returns whether it did within `ticks`.
    bool run_until(int ticks, const std::function<bool()>& condition);
};

/// A flat hall, with the player at one end looking along it.
Arena long_hall();
/// The long hall, with a weapon raised.
Arena armed_with(Index item);

/// Turns on exact path finding.
Level exactly(Level level);
/// The path from the centre of one polygon to anywhere in another.
NavPath route_in(World& world, Index from, Index to, const NavAgent& agent = {});

}  // namespace talus::test
