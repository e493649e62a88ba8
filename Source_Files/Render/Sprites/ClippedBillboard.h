// Cuts cards to what can be seen of them, and writes their triangles.
#pragma once

#include <array>
#include <vector>

#include "Render/Materials/SpriteAtlas.h"
#include "Render/Sprites/SpriteOcclusion.h"
#include "Render/Sprites/SpriteShading.h"

namespace talus {

struct SpriteVertex {
    /// From the eye; for what is in hand, on the screen, from -1 to 1.
    std::array<float, 3> position;
    /// In the atlas's pixels.
    std::array<float, 2> texture;
    /// How many times as far it is as the sprite's floor, ceiling and wall; and as its two fences.
    std::array<float, 3> beyond;
    std::array<float, 2> fences;
    /// As in `SpriteLook`.
    Tint gain;
    float opacity;
    Tint veil;
    float static_share;
};

/// A convex part of a card, in the card's own coordinates.
class Cutting {
public:
    /// The whole of it. Its corner is an offset from the eye.
    explicit Cutting(const Card& card);

    /// Keeps the part where `dot(normal, offset)` is at least `least`.
    void keep(const WorldVertex& normal, double least = 0);
    bool is_empty() const { return count_ < 3; }
    /// The range of its directions. It must be wholly ahead of the eye.
    Strip directions(const Axes& plan) const;

    struct Paint {
        SpriteAtlas::Entry picture;
        SpriteLook look;
        Plane floor;
        Plane ceiling;
    };
    void write(const Paint& paint, const Strip& strip, std::vector<SpriteVertex>& vertices) const;

private:
    void write_layer(const Paint& paint, const Strip& strip, std::vector<SpriteVertex>& vertices) const;

    Card card_;
    /// Each cut adds at most one.
    std::array<WorldPoint, 16> corners_{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    int count_ = 4;
};

}  // namespace talus
