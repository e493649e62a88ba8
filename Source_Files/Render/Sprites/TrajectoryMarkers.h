#pragma once

#include <span>
#include <vector>

#include "Files/Shapes/ShapeLibrary.h"
#include "Render/Sprites/Billboard.h"

namespace talus {

struct ArcMark {
    Spot spot;
    Card card;
    /// It has no `frame`.
    SpriteFrame picture;
};

/// Shows a grenade's flight as a dotted curve, with a ring where it bursts.
class ArcMarks {
public:
    ArcMarks();

    /// The span lasts until the next call.
    std::span<const ArcMark> lay_out(std::span<const Spot> flight, const Level& level, const Camera& camera);

private:
    Bitmap dot_;
    Bitmap ring_;
    ColourTable colours_{};
    std::vector<ArcMark> marks_;
};

}  // namespace talus
