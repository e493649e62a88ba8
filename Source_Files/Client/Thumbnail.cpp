#include "Client/Thumbnail.h"

#include <algorithm>
#include <cmath>

#include "Client/ImageCodecs.h"
#include "Game/State/GameState.h"

namespace talus {
namespace {

/// At this scale a thumbnail is 48 WU across.
constexpr Units units_per_pixel = units_per_world / 8;
constexpr Pixel unseen{14, 17, 23, 255};
constexpr Pixel marker{240, 170, 60, 255};
constexpr int marker_radius = 4;

/// Floors above the player are lighter, and those below darker.
Pixel shade_for(Fine height_above_player) {
    const double light = 0.55 + 0.4 * std::tanh(fine_to_world(height_above_player) / 3);
    const auto channel = [light](double full) { return static_cast<std::uint8_t>(full * light); };
    return {channel(150), channel(180), channel(205), 255};
}

}  // namespace

Image overhead_thumbnail(const GameState& game) {
    const Player& player = game.local_player();
    const Point middle{thumbnail_size.width / 2, thumbnail_size.height / 2};
    const Point corner = to_units(player.position) - Point{middle.x * units_per_pixel, middle.y * units_per_pixel};
    Image image(thumbnail_size);
    std::ranges::fill(image.pixels, unseen);
    for (Index index = 0; index < count_of(game.mapped); ++index) {
        if (!game.mapped[index]) continue;
        const Polygon& polygon = game.world.level.polygons[index];
        const Box box = bounds_of(polygon.corners);
        const Point low = box.low - corner;
        const Point high = box.high - corner;
        for (int y = std::max(low.y / units_per_pixel, 0);
             y <= std::min(high.y / units_per_pixel, image.height - 1); ++y) {
            for (int x = std::max(low.x / units_per_pixel, 0);
                 x <= std::min(high.x / units_per_pixel, image.width - 1); ++x) {
                const Point place = corner + Point{x * units_per_pixel, y * units_per_pixel};
                if (contains(polygon.corners, place))
                    image.at(x, y) = shade_for(polygon.floor.surface.height_at(place) - player.feet);
            }
        }
    }
    for (int y = -marker_radius; y <= marker_radius; ++y) {
        for (int x = -marker_radius; x <= marker_radius; ++x) {
            if (x * x + y * y < marker_radius * marker_radius) image.at(middle.x + x, middle.y + y) = marker;
        }
    }
    return image;
}

std::shared_ptr<const Image> decode_thumbnail(ByteView png) {
    // The size is checked before decoding, since a small file can describe a huge picture.
    constexpr int width_offset = 16;
    constexpr int height_offset = 20;
    constexpr std::uint32_t max_side = 1024;
    if (!png.holds(height_offset, 4) || png.tag(0) != "\x89PNG" || png.tag(width_offset - 4) != "IHDR" ||
        std::max(png.u32(width_offset), png.u32(height_offset)) > max_side)
        return nullptr;
    std::optional<Image> image = decode_image(png, ImageFormat::png);
    return image ? std::make_shared<const Image>(std::move(*image)) : nullptr;
}

}  // namespace talus
