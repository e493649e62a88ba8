// Pictures and tables on the graphics card.
#pragma once

#include <array>
#include <span>

#include "Render/Materials/TextureLibrary.h"
#include "Render/OpenGL/Handle.h"

namespace talus::gl {

enum class TextureFilter : std::uint8_t {
    /// Square pixels near by, as in Marathon.
    crisp,
    smooth,
};

/// One array texture, so that all the walls take one draw call. Every picture is brought to the size of the
/// largest.
Handle upload_walls(std::span<const Image> images, TextureFilter filter);

struct Sky {
    Handle texture;
    /// As the fragment shader's `sky_mapping`, `sky_top` and `sky_bottom`.
    std::array<float, 4> mapping;
    std::array<float, 3> top;
    std::array<float, 3> bottom;
};

Sky upload_sky(const Landscape& landscape, TextureFilter filter);

/// Rows of four numbers that shaders look up, and that change each frame.
class Table {
public:
    using Row = std::array<float, 4>;

    void upload(int unit, std::span<const Row> rows) const;

private:
    Handle buffer_ = new_buffer();
    Handle texture_ = new_texture();
};

}  // namespace talus::gl
