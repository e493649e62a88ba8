// Readers for the statements of a plan, with a source file for each group.
#pragma once

#include "plan/LevelResources.h"

namespace talus::plan {

// MechanismStatements.cpp: platforms, triggers, control panels, motions and waves.
Platform read_platform(Statement& line);
TriggerPlan read_trigger(Statement& line, const LevelResources& resources);
/// Returns nothing if the statement has no `panel=`.
std::optional<PanelPlan> read_panel(Statement& line, const LevelResources& resources,
                                    const SymbolTable<Index>& terminals, int texture_set);
MotionPlan read_motion(Statement& line, const LevelResources& resources);
KeyPlan read_key(Statement& line);
Wave read_wave(Statement& line);

// SoundStatements.cpp. The first two return an index into the level's sounds of that kind.
Index read_ambient(Statement& line, Level& level);
Index read_random_sound(Statement& line, Level& level);
MapObject read_sound_source(Statement& line, const LevelResources& resources);

// ObjectStatements.cpp
/// Reads a `start`, `monster`, `item`, `scenery` or `goal` statement.
void read_objects(Statement& line, ObjectKind kind, Plan& plan);
/// Reads a height and points, and adds a copy of `model` at each point.
void read_places(Statement& line, MapObject model, Plan& plan);
void read_label(Statement& line, Plan& plan);
void read_supply(Statement& line, Plan& plan);
void read_grip(Statement& line, Plan& plan);

/// Adds the objects, placements and labels to `level`. `rooms` names each polygon's room. Throws InputError.
void place_objects(const Plan& plan, std::span<const std::string_view> rooms, Level& level);

}  // namespace talus::plan
