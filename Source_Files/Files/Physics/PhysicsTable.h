// Physics as text that people can read and edit. docs/scenarios.md has the syntax.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Files/Physics/Physics.h"

namespace talus {

struct PhysicsTable {
    Physics physics;
    std::vector<std::string> effect_names;
    std::vector<std::string> projectile_names;
    std::vector<std::string> monster_names;
    std::vector<std::string> weapon_names;
};

/// Whether the first thing in a text, after any comments, is a table's version line.
bool is_physics_table(std::string_view text);

/// Takes text whose lines end in LF. One whose first record is a `change` starts from `base`. Throws InputError,
/// with the line.
PhysicsTable parse_physics_table(const std::string& file, std::string_view text, const PhysicsTable& base = {});

}  // namespace talus
