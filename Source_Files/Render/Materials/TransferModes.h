// How each transfer mode moves its texture as time passes.
#pragma once

#include "Map/Level.h"

namespace talus {

/// The size of the shaders' table of modes.
constexpr int shader_mode_count = 28;

/// The mode's row in that table.
int shader_mode(TransferMode mode);

/// In world units. It is periodic and bounded, so it keeps its precision however long the game runs.
struct TextureMotion {
    /// Subtracted from a wall's x and y offsets, and added to a floor's.
    float slide_x = 0;
    float slide_y = 0;
    /// How far the texture seems to stand off the surface.
    float depth = 0;
    /// How far a wall's texture sways; a floor's bobs by this instead.
    float wobble = 0;
    /// Repeats to the world unit.
    float scale = 1;
};

TextureMotion motion_of(TransferMode mode, double ticks);

}  // namespace talus
