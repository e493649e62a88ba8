#pragma once

namespace talus {

struct World;

void advance_monsters(World& world);

}  // namespace talus
