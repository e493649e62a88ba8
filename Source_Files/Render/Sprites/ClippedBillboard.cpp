#include "Render/Sprites/ClippedBillboard.h"

#include <algorithm>
#include <limits>

namespace talus {

Cutting::Cutting(const Card& card) : card_(card) {}

void Cutting::keep(const WorldVertex& normal, double least) {
    const auto margin = [&](WorldPoint corner) { return dot(normal, card_.at(corner.x, corner.y)) - least; };
    const auto old = corners_;
    const int old_count = count_;
    count_ = 0;
    for (int i = 0; i < old_count && count_ + 2 <= count_of(corners_); ++i) {
        const WorldPoint from = old[i];
        const WorldPoint to = old[(i + 1) % old_count];
        const double here = margin(from);
        const double there = margin(to);
        if (here >= 0) corners_[count_++] = from;
        if ((here >= 0) == (there >= 0)) continue;
        const double part = here / (here - there);
        corners_[count_++] = {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
    }
}

Strip Cutting::directions(const Axes& plan) const {
    Strip range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (int i = 0; i < count_; ++i) {
        const WorldVertex offset = card_.at(corners_[i].x, corners_[i].y);
        const double direction = dot(offset, plan.right) / dot(offset, plan.forward);
        range.left = std::min(range.left, direction);
        range.right = std::max(range.right, direction);
    }
    return range;
}

void Cutting::write(const Paint& paint, const Strip& strip, std::vector<SpriteVertex>& vertices) const {
    write_layer(paint, strip, vertices);
    const float glow = paint.look.glow;
    if (!paint.picture.glow || glow <= 0) return;
    write_layer({{*paint.picture.glow}, {.gain = {glow, glow, glow}, .opacity = 0}, paint.floor, paint.ceiling},
                strip, vertices);
}

void Cutting::write_layer(const Paint& paint, const Strip& strip, std::vector<SpriteVertex>& vertices) const {
    const SpriteAtlas::Region& region = paint.picture.whole;
    const auto vertex = [&](WorldPoint corner) {
        const WorldVertex offset = card_.at(corner.x, corner.y);
        const auto past = [&](const Plane& plane) { return static_cast<float>(dot(plane, offset)); };
        return SpriteVertex{
            {static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)},
            {static_cast<float>(region.left + corner.x * region.size.width),
             static_cast<float>(region.top + corner.y * region.size.height)},
            {past(paint.floor), past(paint.ceiling), past(strip.wall)},
            {past(strip.floor_fence), past(strip.ceiling_fence)},
            paint.look.gain,
            paint.look.opacity,
            paint.look.veil,
            paint.look.static_share};
    };
    for (int i = 2; i < count_; ++i)
        vertices.insert(vertices.end(), {vertex(corners_[0]), vertex(corners_[i - 1]), vertex(corners_[i])});
}

}  // namespace talus
