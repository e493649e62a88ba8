#include "Files/Physics/PhysicsReader.h"

#include <utility>

#include "Core/Limits.h"
#include "Files/Physics/PhysicsTable.h"
#include "Files/Physics/StandardPhysics.h"
#include "Platform/Disk.h"
#include "Platform/MacForks.h"

namespace talus {

Physics read_physics_file(const std::string& path) {
    return read_physics_file(path, read_file(path), LegacyEncoding::windows_1252, standard_physics());
}

Physics read_physics_file(const std::string& path, Bytes contents, LegacyEncoding legacy, const Physics& standard) {
    constexpr std::string_view remedy =
        "Name a physics file of Marathon 1, 2 or Infinity, or get a fresh copy of this one.";
    const Bytes file = with_file_name(path, remedy, [&] { return unwrap_mac_file(std::move(contents)).data; });
    check_size_limit(path, file.size(), 4 * mebibyte);
    if (const std::string text = decode_text(file, legacy); is_physics_table(text)) {
        PhysicsTable base = standard_physics_table();
        base.physics = fill_from_standard_physics(standard);
        return parse_physics_table(path, text, base).physics;
    }
    return with_file_name(path, remedy, [&] { return parse_physics(file); });
}

}  // namespace talus
