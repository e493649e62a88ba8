#include "Render/OpenGL/Textures.h"

#include <GL/glew.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "Render/OpenGL/Program.h"

namespace talus::gl {
namespace {

/// One large picture would otherwise multiply the memory of all the others.
constexpr int largest_wall = 512;
/// The least that OpenGL 3.3 drivers offer in practice.
constexpr int largest_sky = 4096;

std::array<float, 3> mean_of_row(const Image& image, int y) {
    std::array<float, 3> mean{};
    const float share = 1.0F / (255.0F * static_cast<float>(image.width));
    for (int x = 0; x < image.width; ++x) {
        const Pixel& pixel = image.at(x, y);
        mean = {mean[0] + share * pixel.red, mean[1] + share * pixel.green, mean[2] + share * pixel.blue};
    }
    return mean;
}

}  // namespace

Handle upload_walls(std::span<const Image> images, TextureFilter filter) {
    int side = 1;
    for (const Image& image : images) side = std::max({side, image.width, image.height});
    side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(side, largest_wall))));
    GLint most_layers = 0;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &most_layers);
    const int layers = std::min(count_of(images), most_layers);

    Handle texture = new_texture();
    glActiveTexture(GL_TEXTURE0 + walls_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, std::max(layers, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    for (int layer = 0; layer < layers; ++layer) {
        const Image& image = images[layer];
        const Image fitted = image.width == side && image.height == side ? Image{} : resized(image, {side, side});
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        (fitted.pixels.empty() ? image : fitted).pixels.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);

    // On the processor, blending mipmaps halves the frame rate, and anisotropy does far worse.
    const bool has_chip = !is_software_renderer();
    const GLint smooth_far = has_chip ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    const GLint crisp_far = has_chip ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    filter == TextureFilter::smooth ? smooth_far : crisp_far);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER,
                    filter == TextureFilter::smooth ? GL_LINEAR : GL_NEAREST);
    if (has_chip && filter == TextureFilter::smooth &&
        glewIsSupported("GL_EXT_texture_filter_anisotropic") == GL_TRUE) {
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    return texture;
}

Sky upload_sky(const Landscape& landscape, TextureFilter filter) {
    const LandscapeStyle& style = landscape.style;
    const Image& whole = landscape.image;
    const double per_radian = 1 / (2 * std::numbers::pi);
    const double across = std::ldexp(1.0, style.horizontal_exponent);
    const double up = std::ldexp(static_cast<double>(whole.width) / whole.height, style.vertical_exponent);
    Sky sky{new_texture(),
            {static_cast<float>(across * per_radian), static_cast<float>(up * per_radian),
             static_cast<float>(across * style.azimuth_degrees / 360), style.repeats_vertically ? 1.0F : 0.0F},
            mean_of_row(whole, 0),
            mean_of_row(whole, whole.height - 1)};

    const Size size{std::min(whole.width, largest_sky), std::min(whole.height, largest_sky)};
    const Image fitted = size.width == whole.width && size.height == whole.height ? Image{} : resized(whole, size);
    glActiveTexture(GL_TEXTURE0 + sky_unit);
    glBindTexture(GL_TEXTURE_2D, sky.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (fitted.pixels.empty() ? whole : fitted).pixels.data());
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
        glTexParameteri(GL_TEXTURE_2D, which, filter == TextureFilter::smooth ? GL_LINEAR : GL_NEAREST);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, style.repeats_vertically ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    return sky;
}

void Table::upload(int unit, std::span<const Row> rows) const {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(rows.size_bytes()), rows.data(), GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_);
}

}  // namespace talus::gl
