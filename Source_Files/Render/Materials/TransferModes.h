// How each transfer mode moves its texture as time passes.
#pragma once

#include "Map/Level.h"

namespace talus {

/// The number of rows in a draw list's table of transfer modes.
constexpr int transfer_mode_rows = 28;

/// A mode's row in that table. Unknown modes use row 0, the normal mode.
int transfer_mode_row(TransferMode mode);

/// A texture's displacement in WU. It is periodic and bounded, so it keeps its precision however long the game
/// runs.
struct TextureMotion {
    /// Subtracted from a wall's x and y offsets, and added to a floor's.
    float slide_x = 0;
    float slide_y = 0;
    /// Parallax: how far the texture appears to stand off the surface.
    float depth = 0;
    /// Sway of a wall's texture; on a floor, added to `depth`.
    float wobble = 0;
    /// Texture repeats per WU.
    float scale = 1;
};

TextureMotion motion_of(TransferMode mode, double ticks);

}  // namespace talus
