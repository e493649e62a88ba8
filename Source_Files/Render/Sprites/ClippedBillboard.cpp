#include "Render/Sprites/ClippedBillboard.h"

#include <algorithm>
#include <limits>

namespace talus {

void ClippedBillboard::clip(const glm::dvec3& normal, double least) {
    const auto margin = [&](glm::dvec2 corner) { return dot(normal, quad_.at(corner.x, corner.y)) - least; };
    const auto old = corners_;
    const int old_count = count_;
    count_ = 0;
    for (int i = 0; i < old_count && count_ + 2 <= count_of(corners_); ++i) {
        const glm::dvec2 from = old[i];
        const glm::dvec2 to = old[(i + 1) % old_count];
        const double here = margin(from);
        const double there = margin(to);
        if (here >= 0) corners_[count_++] = from;
        if ((here >= 0) == (there >= 0)) continue;
        corners_[count_++] = from + (to - from) * (here / (here - there));
    }
}

Strip ClippedBillboard::directions(const ViewAxes& flat) const {
    Strip range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (int i = 0; i < count_; ++i) {
        const glm::dvec3 offset = quad_.at(corners_[i].x, corners_[i].y);
        const double direction = dot(offset, flat.right) / dot(offset, flat.forward);
        range.left = std::min(range.left, direction);
        range.right = std::max(range.right, direction);
    }
    return range;
}

void ClippedBillboard::write(const Style& style, const Strip& strip, std::vector<SpriteVertex>& vertices) const {
    const SpriteAtlas::Region& region = style.picture.whole;
    const auto vertex = [&](glm::dvec2 corner) {
        const glm::dvec3 offset = quad_.at(corner.x, corner.y);
        const auto past = [&](const Plane& plane) { return dot(plane, offset); };
        const SpriteShading& shading = style.shading;
        return SpriteVertex{
            offset,
            {region.left + corner.x * region.size.width, region.top + corner.y * region.size.height},
            {past(style.floor), past(style.ceiling), past(strip.wall)},
            {past(strip.floor_occluder), past(strip.ceiling_occluder)},
            shading.gain,
            shading.opacity,
            shading.bias,
            shading.static_density};
    };
    for (int i = 2; i < count_; ++i)
        vertices.insert(vertices.end(), {vertex(corners_[0]), vertex(corners_[i - 1]), vertex(corners_[i])});

    const float glow = style.shading.glow;
    if (!style.picture.glow || glow <= 0) return;
    write({{*style.picture.glow}, {.gain = {glow, glow, glow}, .opacity = 0}, style.floor, style.ceiling}, strip,
          vertices);
}

}  // namespace talus
