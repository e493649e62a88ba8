// Physics as editable text. docs/physics-tables.md has the syntax.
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

/// Whether the text starts, after any comments, with a physics table's version line.
bool is_physics_table(std::string_view text);

/// Parses text with LF line ends. A table whose first record is a `change` starts from `base`. Throws InputError.
PhysicsTable parse_physics_table(const std::string& file, std::string_view text, const PhysicsTable& base = {});

}  // namespace talus
