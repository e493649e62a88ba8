#pragma once

#include "Support/Walker.h"

namespace talus::test {

// Types of the standard physics.
constexpr Index fighter = 8;
constexpr Index shooting_fighter = 10;
constexpr Index civilian = 12;
constexpr Index drone = 16;
constexpr Index enforcer = 25;
constexpr Index trooper = 29;

/// A Walker with the standard physics, among monsters and things. With no Shapes, every sequence is 3 frames of 4
/// ticks, with its key on the second.
class Arena : public Walker {
public:
    Arena(const Site& site, Level level, WorldPoint start, double facing_degrees = 0);
    Arena(const Site& site, const std::vector<Cell>& cells, WorldPoint start, double facing_degrees = 0)
        : Arena(site, build_level(site, cells), start, facing_degrees) {}
    Arena(const Site& site, std::initializer_list<Cell> cells, WorldPoint start, double facing_degrees = 0)
        : Arena(site, build_level(site, cells), start, facing_degrees) {}

    /// So far above the floor.
    Spot spot_at(WorldPoint local, double height = 0) const;
    WorldVertex place_of(const Spot& spot) const;
    Angle angle(double degrees) const;

    /// Asleep. It is valid until the next is added.
    Monster& monster(Index type, WorldPoint local, double facing_degrees = 180);
    /// Awake, and after the player.
    Index hunter(Index type, WorldPoint local);
    Player& player() { return world.players.front(); }

    /// Runs a script, and returns the events of that kind, each with its tick as its `amount`.
    std::vector<Event> watch(std::string_view script, EventKind kind);
    /// Returns whether it came true within that many ticks.
    bool run_until(int ticks, const std::function<bool()>& condition);
};

/// The player is at one end, looking along it.
Arena long_hall();
/// The same, with a weapon raised.
Arena armed_with(Index item);

Level exactly(Level level);
/// From the middle of one polygon to anywhere in another.
NavPath route_in(World& world, Index from, Index to, const NavAgent& agent = {});

/// Empty if every body and thing is inside its polygon, between floor and ceiling; otherwise says which is not.
std::string find_world_fault(const World& world);

}  // namespace talus::test
