#pragma once

#include "MapEditing/Records/Subdivision.h"

namespace talus {

/// Cuts sloped floors along their contours, until each piece rises no more than `step`, and sloped ceilings where
/// their lowest point would shut a way. Floors that are too steep to climb stay whole, and so stay unclimbable.
/// Throws FormatError if there would be too many polygons.
void cut_into_strips(Subdivision& subdivision, Fine step);

}  // namespace talus
