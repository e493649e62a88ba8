// Tells whether a game is being taken up with the same files as it was left with.
#pragma once

#include "Shell/Game.h"

namespace talus {

struct Provenance {
    /// Of the level's own data in the map file.
    std::uint32_t map = 0;
    /// Of its surfaces, their motions and their rules.
    std::uint32_t slopes = 0;
};

Provenance provenance_of(const Game& game);

/// Ends what a saved game has going on with a panel or a monster that is not there.
void drop_loose_ends(World& world);

/// Puts everything that stood on a floor back onto it, for slopes that have changed.
void reseat(World& world);

}  // namespace talus
