// Turns a level's texture numbers into pictures. What the scenario's Shapes file lacks, the bundled one stands in
// for.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "Files/ShapesReader.h"
#include "Render/Image.h"
#include "Render/Mesh.h"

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
    TextureLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins);

    // These throw InputError if a Shapes file is damaged.
    Image wall(WallTexture texture, const Level& level, const Settings& settings);
    Landscape landscape(ShapeId shape, const Level& level, const Settings& settings);

private:
    /// A Shapes file, with the collections decoded so far.
    class Source {
    public:
        explicit Source(ShapesFile file) : file_(std::move(file)) {}

        /// Null if the file lacks it.
        const Collection* collection(int number);
        std::optional<Image> picture(ShapeId shape, bool with_holes);

    private:
        ShapesFile file_;
        Collections collections_;
        std::array<bool, collection_count> looked_for_{};
    };

    Source& stand_ins();
    ShapeId stand_in_for(WallTexture texture, const Level& level, const Settings& settings);

    std::optional<Source> own_;
    std::function<ShapesFile()> open_stand_ins_;
    std::optional<Source> stand_ins_;
};

/// The image at another size, taking the nearest pixel, or the mean where it shrinks.
Image resized(const Image& image, Size size);

}  // namespace talus
