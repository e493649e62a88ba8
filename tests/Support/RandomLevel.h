#pragma once

#include "Core/Random.h"
#include "GameWorld/State/PlayerInput.h"
#include "Map/Level.h"

namespace talus::test {

/// From `least` to `most`, in steps of 1/1024 of the range.
double between(Random& random, double least, double most);

/// A crooked grid of polygons with a few left out. Their floors and ceilings are flat, tilted, twisted and curved;
/// some meet their neighbours, some cross them, and some pinch shut. Polygon 0 is flat and roomy.
Level random_level(Random& random);

/// Unbroken hills inside a wall, steep and icy in places.
Level random_hills(Random& random);

/// A crooked grid of icy planes inside a wall, some level and some steep, with steps, lips and cliffs between them.
Level random_terraces(Random& random);

/// Makes some floors icy, and sets some floors and ceilings moving or waving. It leaves polygon 0 alone.
void enliven(Level& level, Random& random);

/// Random movement, mostly running forward.
PlayerInput random_input(Random& random);
/// As `random_input`, and also fires, changes weapons and uses doors.
PlayerInput random_fighting(Random& random);

/// A corridor that winds twice round a pillar before it joins itself, so that every place is in two polygons.
Level double_loop(Random& random);

}  // namespace talus::test
