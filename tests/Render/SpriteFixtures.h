// Helpers for drawing sprites in a RenderFixture.
#pragma once

#include <utility>
#include <vector>

#include "Render/RenderFixture.h"
#include "Support/Site.h"

namespace talus::test {

/// Focal length of the fixture's camera, in pixels.
constexpr double focal_length = fixture_size.height / (2 * default_half_height);

inline SpriteInstance sprite_at(Sprite sprite, Index polygon, glm::dvec3 place,
                                SpriteKind kind = SpriteKind::effect) {
    return {.kind = kind,
            .spot = {polygon, world_to_fine({place.x, place.y}), world_to_fine(place.z)},
            .shape = {shape_of(sprite)}};
}

inline Image draw(RenderFixture& fixture, const Camera& camera, std::vector<SpriteInstance> sprites) {
    Scene scene = fixture.scene_from(camera);
    scene.sprites = std::move(sprites);
    return fixture.draw(scene);
}

inline const Pixel& midpoint_of(const Image& image) {
    return image.at(image.width / 2, image.height / 2);
}

inline Level hall() {
    return painted_with_codes(build_level({}, {{-8, 8, level_at(0), level_at(8), -8, 8}}));
}

}  // namespace talus::test
