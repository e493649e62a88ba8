#include "Render/Materials/MaterialTable.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace talus {
namespace {

template <typename Item>
Index find_or_add(std::vector<Item>& items, const Item& item) {
    const auto index = static_cast<Index>(std::ranges::find(items, item) - items.begin());
    if (index == count_of(items)) items.push_back(item);
    return index;
}

glm::vec3 mean_of_row(const Image& image, int y) {
    glm::vec3 mean{};
    const float weight = 1.0F / (255.0F * static_cast<float>(image.width));
    for (const Pixel& pixel : std::span(&image.at(0, y), image.width))
        mean += weight * glm::vec3(pixel.red, pixel.green, pixel.blue);
    return mean;
}

}  // namespace

Index UsedTextures::add_wall(WallTexture texture) {
    return find_or_add(walls, texture);
}

Index UsedTextures::add_landscape(ShapeId shape) {
    return find_or_add(landscapes, shape);
}

void MaterialTable::load(const UsedTextures& used, TextureLibrary& library, const Level& level,
                         const ScenarioSettings& settings) {
    for (const WallTexture texture : std::span(used.walls).subspan(walls.size()))
        walls.push_back({library.wall(texture, level, settings), settings.opacity_of(texture.shape)});
    for (const ShapeId shape : std::span(used.landscapes).subspan(landscapes.size())) {
        auto [image, style] = library.landscape(shape, level, settings);
        const glm::dvec2 repeats(
            std::ldexp(1.0, style.horizontal_exponent),
            std::ldexp(static_cast<double>(image.width) / image.height, style.vertical_exponent));
        const glm::vec3 top = mean_of_row(image, 0);
        const glm::vec3 bottom = mean_of_row(image, image.height - 1);
        landscapes.push_back({std::move(image), repeats * (1 / (2 * std::numbers::pi)),
                              static_cast<float>(repeats.x * style.azimuth_degrees / 360), style.repeats_vertically,
                              top, bottom});
    }
}

}  // namespace talus
