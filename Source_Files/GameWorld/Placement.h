// Puts a level's scenery, items and monsters into it, and keeps their numbers up.
#pragma once

#include <vector>
#include "GameWorld/State/Spot.h"
#include "Map/Level.h"

namespace talus {

struct World;

struct PlacementState {
    bool has_monsters = true;
    /// How many more may arrive by chance, by type.
    std::vector<int> item_stocks;
    std::vector<int> monster_stocks;
    /// Something has gone in this tick, so the least numbers are to be checked.
    bool has_lost_one = false;
    /// Those killed by players, less those forgiven.
    int unforgiven_deaths = 0;
    int civilians = 0;
    int dead_civilians = 0;
};

/// Where a map's object is. Editors leave objects outside their polygons, and below their floors.
Spot spot_of(const Level& level, const MapObject& object);

/// Call it once, after the world has its difficulty, its sequences and its players. It also gives the players what
/// they start a game with.
void populate(World& world, bool with_monsters);
void advance_population(World& world);

}  // namespace talus
