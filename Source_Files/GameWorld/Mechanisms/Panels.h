#pragma once

namespace talus {

struct World;

/// Sets each switch to the state of what it controls, and gives every panel the texture for its state.
void start_panels(World& world);

}  // namespace talus
