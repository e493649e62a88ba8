// Decodes wall and landscape textures from the scenario's Shapes file, or else from the bundled one.
#pragma once

#include <functional>
#include <optional>

#include "Core/Image.h"
#include "Files/Shapes/ShapeLibrary.h"
#include "MML/Settings/ScenarioSettings.h"
#include "Map/Level.h"

namespace talus {

/// A wall image's alpha marks each texel as a hole, plain or glowing.
constexpr std::uint8_t hole_alpha = 0;
constexpr std::uint8_t plain_alpha = 128;
constexpr std::uint8_t glowing_alpha = 255;

/// A texture for a wall, floor, ceiling or media surface.
struct WallTexture {
    ShapeId shape;
    /// Colour 0 is transparent.
    bool has_holes = false;

    friend bool operator==(const WallTexture&, const WallTexture&) = default;
};

struct Landscape {
    Image image;
    LandscapeStyle style;
};

class TextureLibrary {
public:
    /// `open_stand_ins` opens the bundled file, and is called only if that is needed.
    TextureLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins)
        : shapes_(std::move(own), std::move(open_stand_ins)) {}
    explicit TextureLibrary(ShapeLibrary shapes) : shapes_(std::move(shapes)) {}

    /// The underlying Shapes files, which also hold the sprites.
    ShapeLibrary& shapes() { return shapes_; }

    // These throw InputError if a Shapes file is damaged.
    Image wall(WallTexture texture, const Level& level, const ScenarioSettings& settings);
    Landscape landscape(ShapeId shape, const Level& level, const ScenarioSettings& settings);

private:
    ShapeId fallback_for(WallTexture texture, const Level& level, const ScenarioSettings& settings);

    ShapeLibrary shapes_;
};

Image apply_palette(const Bitmap& bitmap, const std::array<Pixel, 256>& palette);
/// Scales an image: nearest pixel when enlarging, box filter when shrinking.
Image resized(const Image& image, Size size);

}  // namespace talus
