// Decides where to cut sloped polygons so that their flat heights make stairs.
#pragma once

#include "MapEditing/Records/Subdivision.h"

namespace talus {

/// Cuts sloped floors along their contours until no piece rises more than `step`, and cuts sloped ceilings whose
/// lowest point would block the player. Floors that are too steep to climb stay whole, and so stay unclimbable.
/// Throws FormatError if there would be too many polygons.
void cut_into_strips(Subdivision& subdivision, Fine step);

}  // namespace talus
