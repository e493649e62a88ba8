// Puts figures in the studio.
#pragma once

#include <utility>
#include <vector>

#include "Render/Studio.h"
#include "Support/Site.h"

namespace talus::test {

/// In pixels.
constexpr double focal_length = studio_size.height / (2 * half_view_height);

inline Figure figure_at(Sprite sprite, Index polygon, WorldVertex place, FigureKind kind = FigureKind::effect) {
    return {.kind = kind,
            .spot = {polygon, world_to_fine({place.x, place.y}), world_to_fine(place.z)},
            .picture = {shape_of(sprite)}};
}

inline Image draw(Studio& studio, const Camera& camera, std::vector<Figure> figures) {
    Scene scene = studio.scene_from(camera);
    scene.figures = std::move(figures);
    return studio.draw(scene);
}

inline const Pixel& middle_of(const Image& image) {
    return image.at(image.width / 2, image.height / 2);
}

inline Level hall() {
    return painted_with_codes(build_level({}, {{-8, 8, level_at(0), level_at(8), -8, 8}}));
}

}  // namespace talus::test
