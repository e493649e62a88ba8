// The statements that put things in a level: starts, monsters, items, scenery, goals and labels.
#pragma once

#include <span>
#include <string_view>

#include "plan/Plan.h"
#include "plan/Statement.h"

namespace talus::plan {

/// `start`, `monster`, `item`, `scenery` or `goal`.
void read_objects(Statement& statement, ObjectKind kind, Plan& plan);
/// Reads the rest of the statement: its height, and a point for each copy of `model`.
void read_places(Statement& statement, MapObject model, Plan& plan);
void read_label(Statement& statement, Plan& plan);
void read_supply(Statement& statement, Plan& plan);
void read_grip(Statement& statement, Plan& plan);

/// Gives a level its objects, their placements and its labels. `rooms` names each polygon's room. Throws
/// InputError.
void place_objects(const Plan& plan, std::span<const std::string_view> rooms, Level& level);

}  // namespace talus::plan
