#include "Render/Materials/SpriteAtlas.h"

#include <algorithm>
#include <array>
#include <utility>

#include "Render/Materials/TextureLibrary.h"

namespace talus {
namespace {

/// The least that OpenGL 3.3 drivers offer in practice.
constexpr int largest_side = 4096;
constexpr int largest_sprite = 1022;
/// Shelves come in heights of a multiple of this, so that the frames of a sequence share one.
constexpr int shelf_step = 16;

int halvings_for(const Bitmap& bitmap, double pixels_tall) {
    int halvings = 0;
    while (std::max(bitmap.width, bitmap.height) >> halvings > largest_sprite ||
           bitmap.height >> halvings > std::max(1.75 * pixels_tall, 8.0))
        ++halvings;
    return halvings;
}

/// Nothing if no pixel is left.
std::optional<Image> paint(const SpriteFrame& sprite, bool only_glowing, int halvings) {
    std::array<Pixel, 256> colours{};
    for (int value = sprite.bitmap->transparent ? 1 : 0; value < count_of(colours); ++value) {
        const Colour& colour = (*sprite.colours)[value];
        if (colour.glows || !only_glowing) colours[value] = {colour.red, colour.green, colour.blue, 255};
    }
    const std::vector<std::uint8_t>& values = sprite.bitmap->pixels;
    if (only_glowing &&
        std::none_of(values.begin(), values.end(), [&](std::uint8_t value) { return colours[value].alpha > 0; }))
        return std::nullopt;

    Image image({sprite.bitmap->width, sprite.bitmap->height});
    std::transform(values.begin(), values.end(), image.pixels.begin(),
                   [&](std::uint8_t value) { return colours[value]; });
    if (halvings == 0) return image;
    return resized(image, {std::max(image.width >> halvings, 1), std::max(image.height >> halvings, 1)});
}

/// With its edges repeated once, so that filtering takes nothing from its neighbours.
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
    const int halvings = halvings_for(*sprite.bitmap, pixels_tall);
    const std::tuple key(sprite.bitmap, sprite.colours, halvings);
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
    if (is_full_) return std::nullopt;

    const std::optional<Region> whole = add(*paint(sprite, false, halvings));
    const std::optional<Image> glowing = paint(sprite, true, halvings);
    const std::optional<Region> glow = glowing ? add(*glowing) : std::nullopt;
    if (is_full_) return std::nullopt;
    return entries_[key] = {*whole, glow};
}

std::optional<SpriteAtlas::Region> SpriteAtlas::add(const Image& image) {
    const int width = image.width + 2;
    const int height = (image.height + 2 + shelf_step - 1) / shelf_step * shelf_step;
    auto shelf = std::find_if(shelves_.begin(), shelves_.end(), [&](const Shelf& one) {
        return one.height >= height && 2 * one.height <= 3 * height && one.used + width <= side_;
    });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + height > side_) {
            is_full_ = true;
            return std::nullopt;
        }
        shelf = shelves_.insert(shelves_.end(), {top, height, 0});
    }
    const int left = std::exchange(shelf->used, shelf->used + width);
    additions_.push_back({left, shelf->top, bordered(image)});
    return Region{left + 1, shelf->top + 1, {image.width, image.height}};
}

bool SpriteAtlas::make_room() {
    if (!std::exchange(is_full_, false)) return false;
    side_ = std::min(2 * side_, largest_side);
    shelves_.clear();
    entries_.clear();
    additions_.clear();
    return true;
}

std::vector<SpriteAtlas::Addition> SpriteAtlas::take_additions() {
    return std::exchange(additions_, {});
}

}  // namespace talus
