// Reads or writes the fields that a map record and its value have in common. LevelReader validates what is read,
// and MapWriter adds the redundant fields that other engines expect.
#pragma once

#include "Files/RecordFields.h"
#include "Map/Level.h"

namespace talus {

/// The map info record, without its game types, which old files lack.
void transfer(RecordFields& fields, Level& level);
void transfer(RecordFields& fields, Point& point);
void transfer(RecordFields& fields, Line& line);
void transfer(RecordFields& fields, Side& side);
/// Leaves out the edges, whose number varies.
void transfer(RecordFields& fields, Polygon& polygon);
void transfer(RecordFields& fields, Light& light);
void transfer(RecordFields& fields, Media& media);
/// Uses the merged record if `platform.is_merged`, and the editor's record otherwise.
void transfer(RecordFields& fields, Platform& platform);
void transfer(RecordFields& fields, MapObject& object);
void transfer(RecordFields& fields, Placement& placement);
void transfer(RecordFields& fields, AmbientSound& sound);
void transfer(RecordFields& fields, RandomSound& sound);
void transfer(RecordFields& fields, Annotation& annotation);

}  // namespace talus
