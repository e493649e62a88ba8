#include "Render/Materials/SpriteAtlas.h"

#include <algorithm>
#include <array>

#include "Render/Materials/TextureLibrary.h"

namespace talus {
namespace {

/// The largest texture that all OpenGL 3.3 drivers accept in practice.
constexpr int largest_side = 4096;
constexpr int largest_sprite = 1022;

int mip_level_for(const Bitmap& bitmap, double pixels_tall) {
    int mip_level = 0;
    while (std::max(bitmap.width, bitmap.height) >> mip_level > largest_sprite ||
           bitmap.height >> mip_level > std::max(1.75 * pixels_tall, 8.0))
        ++mip_level;
    return mip_level;
}

/// The sprite's image at a mip level. Empty if `only_glowing` leaves no pixel.
std::optional<Image> sprite_image(const SpriteFrame& sprite, bool only_glowing, int mip_level) {
    std::array<Pixel, 256> colours{};
    for (int value = sprite.bitmap->transparent ? 1 : 0; value < count_of(colours); ++value) {
        const Colour& colour = (*sprite.colours)[value];
        if (colour.glows || !only_glowing) colours[value] = {colour.red, colour.green, colour.blue, 255};
    }
    const auto is_opaque = [&](std::uint8_t value) { return colours[value].alpha > 0; };
    if (only_glowing && std::ranges::none_of(sprite.bitmap->pixels, is_opaque)) return std::nullopt;

    Image image = apply_palette(*sprite.bitmap, colours);
    if (mip_level == 0) return image;
    return resized(image, {std::max(image.width >> mip_level, 1), std::max(image.height >> mip_level, 1)});
}

/// Repeats the image's edge pixels once, so that filtering takes nothing from neighbours in the atlas.
Image bordered(const Image& image) {
    Image result({image.width + 2, image.height + 2});
    for (int y = 0; y < result.height; ++y) {
        const Pixel* const row = &image.at(0, std::clamp(y - 1, 0, image.height - 1));
        std::copy_n(row, image.width, &result.at(1, y));
        result.at(0, y) = row[0];
        result.at(image.width + 1, y) = row[image.width - 1];
    }
    return result;
}

}  // namespace

std::optional<SpriteAtlas::Entry> SpriteAtlas::find(const SpriteFrame& sprite, double pixels_tall) {
    const int mip_level = mip_level_for(*sprite.bitmap, pixels_tall);
    const std::tuple key(sprite.bitmap, sprite.colours, mip_level);
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
    if (is_full_) return std::nullopt;

    const std::optional<Region> whole = add(*sprite_image(sprite, false, mip_level));
    const std::optional<Image> glowing = sprite_image(sprite, true, mip_level);
    const std::optional<Region> glow = glowing ? add(*glowing) : std::nullopt;
    if (is_full_) return std::nullopt;
    return entries_[key] = {*whole, glow};
}

std::optional<SpriteAtlas::Region> SpriteAtlas::add(const Image& image) {
    const auto [left, top] = packer_.add({image.width + 2, image.height + 2});
    is_full_ = packer_.height() > side_;
    if (is_full_) return std::nullopt;
    uploads_.push_back({left, top, bordered(image)});
    return Region{left + 1, top + 1, {image.width, image.height}};
}

bool SpriteAtlas::make_room() {
    if (!std::exchange(is_full_, false)) return false;
    side_ = std::min(2 * side_, largest_side);
    packer_ = {side_, shelf_step};
    entries_.clear();
    uploads_.clear();
    return true;
}

}  // namespace talus
