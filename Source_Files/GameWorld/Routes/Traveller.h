// Where one kind of body can stand and step. Planning and walking both ask here, so they agree.
#pragma once

#include "GameWorld/Player/Footing.h"
#include "GameWorld/Spot.h"
#include "Map/Level.h"

namespace talus {

struct Traveller {
    Units radius = 204;
    Units height = 819;
    Units highest_step = 341;
    Units deepest_drop = 341;
    Fixed grip = fixed_one;
    /// It flies or floats, so no floor is too steep for it.
    bool is_airborne = false;
    bool opens_doors = true;
    bool shuns_harmful_floors = false;

    friend bool operator==(const Traveller&, const Traveller&) = default;
};

inline bool has_footing(const Level& level, const Polygon& polygon, FinePoint p, const Traveller& traveller) {
    return polygon.floor.surface.is_level() || traveller.is_airborne || !level.slope_rules.gravity ||
           holds_on(polygon.floor.surface.gradient_at(p), hold_in(level, polygon, traveller.grip));
}

/// How far a platform is imagined to have moved.
struct Shift {
    Fine floor = 0;
    Fine ceiling = 0;
};

/// Whether the step and the opening between two polygons allow a crossing at a point of their line.
bool can_cross(const Polygon& near, const Polygon& far, FinePoint at, const Traveller& traveller,
               Shift near_shift = {}, Shift far_shift = {});

enum class Hindrance : std::uint8_t { nothing, wall, step, pinch, steepness };

struct Stride {
    Hindrance hindrance = Hindrance::nothing;
    /// Where it ends; or, if it is hindered, the last polygon that it is in and the one that it could not enter.
    Index polygon = none;
    Index beyond = none;
    /// The sum of the real steps in the floor. The rest of any change in height is slope.
    Fine steps = 0;
    /// Under its end, if it is not hindered.
    Fine floor = 0;
};

/// Tries a short, straight move of a body's centre. One that is in a pinch may go anywhere that is no tighter, and
/// one on a floor that is too steep may go down it.
Stride try_any_stride(const Level& level, const Traveller& traveller, const Spot& from, FinePoint to);

/// The same, and quick for most strides: those that stay in one polygon, and end where there is room to stand.
inline Stride try_stride(const Level& level, const Traveller& traveller, const Spot& from, FinePoint to) {
    const Polygon& home = level.polygons[from.polygon];
    if (is_within_every_edge(home.corners, to_units(to))) {
        const Fine floor = home.floor.surface.height_at(to);
        if (home.is_level() || (home.ceiling.surface.height_at(to) - floor >= to_fine(traveller.height) &&
                                has_footing(level, home, to, traveller)))
            return {.polygon = from.polygon, .floor = floor};
    }
    return try_any_stride(level, traveller, from, to);
}

}  // namespace talus
