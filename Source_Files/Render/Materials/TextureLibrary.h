// Turns a level's texture numbers into pictures. What the scenario's Shapes file lacks, the bundled one stands in
// for.
#pragma once

#include <functional>
#include <optional>

#include "Core/Image.h"
#include "Files/Shapes/ShapeLibrary.h"
#include "Render/Level/Mesh.h"

namespace talus {

/// A wall texture's alpha says what each pixel is.
constexpr std::uint8_t hole_alpha = 0;
constexpr std::uint8_t plain_alpha = 128;
constexpr std::uint8_t glowing_alpha = 255;

struct Landscape {
    /// Upright.
    Image image;
    LandscapeStyle style;
};

class TextureLibrary {
public:
    /// `open_stand_ins` is called only if a stand-in is needed.
    TextureLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins)
        : shapes_(std::move(own), std::move(open_stand_ins)) {}
    explicit TextureLibrary(ShapeLibrary shapes) : shapes_(std::move(shapes)) {}

    /// For the sprites, which come from the same files.
    ShapeLibrary& shapes() { return shapes_; }

    // These throw InputError if a Shapes file is damaged.
    Image wall(WallTexture texture, const Level& level, const ScenarioSettings& settings);
    Landscape landscape(ShapeId shape, const Level& level, const ScenarioSettings& settings);

private:
    ShapeId stand_in_for(WallTexture texture, const Level& level, const ScenarioSettings& settings);

    ShapeLibrary shapes_;
};

/// The image at another size, taking the nearest pixel, or the mean where it shrinks.
Image resized(const Image& image, Size size);

}  // namespace talus
