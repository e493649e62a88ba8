#include "Render/Materials/TextureLibrary.h"

#include <algorithm>
#include <cassert>
#include <glm/gtc/type_precision.hpp>

namespace talus {
namespace {

constexpr int panel_frame_count = 5;
/// Bundled frames from this one on are signs, snow and the like, which do not suit an arbitrary wall.
constexpr int first_special_frame = 130;
constexpr int alien_ship_walls = 21;
constexpr int marathon_1_alien_ship_walls = 2;
constexpr int space_landscape = 30;

Pixel mean_of(const Image& image, int left, int top, int right, int bottom) {
    glm::i64vec4 sums{};
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Pixel& pixel = image.at(x, y);
            sums += glm::i64vec4(pixel.red, pixel.green, pixel.blue, pixel.alpha);
        }
    }
    const glm::u8vec4 mean(sums / std::int64_t{(right - left) * (bottom - top)});
    return {mean.r, mean.g, mean.b, mean.a};
}

/// Filtering bleeds a hole's colour into its neighbours, so holes take the mean of the solid texels.
Pixel colour_for_holes(const Bitmap& bitmap, const std::array<Pixel, 256>& colours) {
    constexpr std::size_t stride = 61;  // A prime stride keeps the samples off any one column.
    Image solid;
    for (std::size_t i = 0; i < bitmap.pixels.size(); i += stride) {
        if (bitmap.pixels[i] != 0) solid.pixels.push_back(colours[bitmap.pixels[i]]);
    }
    solid.width = count_of(solid.pixels);
    return solid.pixels.empty() ? Pixel{} : mean_of(solid, 0, 0, solid.width, 1);
}

/// Landscapes are stored on their side, with the top of the sky at the right.
Image turned_upright(const Image& stored) {
    Image upright({stored.height, stored.width});
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) upright.at(x, y) = stored.at(stored.width - 1 - y, x);
    }
    return upright;
}

/// The texture for a shape that no file has.
Image plain_grey() {
    Image image({1, 1});
    image.pixels = {{128, 128, 128, plain_alpha}};
    return image;
}

/// The equivalent frame in Marathon 2's wall sets, if `shape` is a control panel's texture.
std::optional<int> panel_frame_for(ShapeId shape, const ScenarioSettings& settings) {
    for (const ControlPanelType& panel : settings.panels) {
        if (panel.collection != shape.collection() ||
            (panel.on_frame != shape.number() && panel.off_frame != shape.number()))
            continue;
        // The fallback panels are a switch on and off, a recharger on and off, and a terminal.
        constexpr int switch_frame = 0;
        constexpr int recharger_frame = 2;
        constexpr int terminal_frame = 4;
        const int off = panel.on_frame == shape.number() ? 0 : 1;
        if (panel.panel_class <= ControlPanelClass::triple_shield) return recharger_frame + off;
        return panel.panel_class <= ControlPanelClass::tag_switch ? switch_frame + off : terminal_frame;
    }
    return std::nullopt;
}

std::optional<Image> decode_texture(PatchedShapes& source, ShapeId shape, bool with_holes) {
    const Collection* const shapes = source.without_bitmaps(shape.collection());
    const Bitmap* const bitmap = source.bitmap_of(shape.collection(), shape.number());
    if (bitmap == nullptr || shapes->colour_tables.empty()) return std::nullopt;

    const ColourTable& table =
        shapes->colour_tables[is_index_of(shape.colour_table(), shapes->colour_tables) ? shape.colour_table() : 0];
    std::array<Pixel, 256> colours{};
    std::ranges::transform(table, colours.begin(), [](const Colour& colour) {
        return Pixel{colour.red, colour.green, colour.blue, colour.glows ? glowing_alpha : plain_alpha};
    });
    if (bitmap->transparent || with_holes) colours[0] = colour_for_holes(*bitmap, colours);
    colours[0].alpha = with_holes ? hole_alpha : plain_alpha;

    return apply_palette(*bitmap, colours);
}

}  // namespace

Image TextureLibrary::wall(WallTexture texture, const Level& level, const ScenarioSettings& settings) {
    std::optional<Image> image = decode_texture(shapes_.own(), texture.shape, texture.has_holes);
    if (!image)
        image = decode_texture(shapes_.stand_ins(), fallback_for(texture, level, settings), texture.has_holes);
    return image ? std::move(*image) : plain_grey();
}

ShapeId TextureLibrary::fallback_for(WallTexture texture, const Level& level, const ScenarioSettings& settings) {
    const ShapeId wanted = texture.shape;
    const int set = wanted.collection() - first_wall_collection;
    const bool is_wall_set = set >= 0 && set < texture_set_count;
    if (const std::optional<int> frame = is_wall_set ? std::nullopt : panel_frame_for(wanted, settings)) {
        return ShapeId::of(first_wall_collection, *frame);
    }
    int number =
        is_wall_set ? wanted.collection() : first_wall_collection + wanted.collection() % texture_set_count;
    if (level.is_marathon_1 && wanted.collection() == marathon_1_alien_ship_walls) number = alien_ship_walls;
    const Collection* const collection = shapes_.stand_ins().without_bitmaps(number);
    if (collection == nullptr) return wanted;

    // Bundled frames use Marathon 2's numbers. For other numbers, or where transparency would differ, pick a
    // suitable one.
    const Bitmap* const same = shapes_.stand_ins().bitmap_of(number, wanted.number());
    if (same != nullptr && is_wall_set && !level.is_marathon_1 && same->transparent == texture.has_holes)
        return wanted;
    std::vector<int> fitting;
    for (int frame = panel_frame_count; frame < std::min(count_of(collection->frames), first_special_frame);
         ++frame) {
        const Bitmap* const bitmap = shapes_.stand_ins().bitmap_of(number, frame);
        const bool is_media = std::ranges::any_of(
            settings.medias, [&](const MediaType& media) { return media.texture == ShapeId::of(number, frame); });
        if (bitmap != nullptr && bitmap->transparent == texture.has_holes && !is_media) fitting.push_back(frame);
    }
    return fitting.empty() ? wanted : ShapeId::of(number, fitting[wanted.number() % fitting.size()]);
}

Landscape TextureLibrary::landscape(ShapeId shape, const Level& level, const ScenarioSettings& settings) {
    const bool has_own =
        settings.has_landscape_collections && level.landscape >= 0 && level.landscape < landscape_count;
    const ShapeId of_level =
        ShapeId::of(has_own ? first_landscape_collection + level.landscape : space_landscape, 0);
    for (const ShapeId candidate : {shape, has_own ? of_level : shape}) {
        if (const std::optional<Image> image = decode_texture(shapes_.own(), candidate, false)) {
            return {turned_upright(*image), settings.style_of_landscape(candidate)};
        }
    }
    const int number = shape.collection() - first_landscape_collection;
    const bool is_landscape = number >= 0 && number < landscape_count;
    std::optional<Image> image = decode_texture(shapes_.stand_ins(), is_landscape ? shape : of_level, false);
    if (!image) image = decode_texture(shapes_.stand_ins(), ShapeId::of(shape.collection(), 0), false);
    return {image ? turned_upright(*image) : plain_grey()};
}

Image apply_palette(const Bitmap& bitmap, const std::array<Pixel, 256>& palette) {
    Image image({bitmap.width, bitmap.height});
    assert(image.pixels.size() == bitmap.pixels.size());
    std::ranges::transform(bitmap.pixels, image.pixels.begin(), [&](std::uint8_t value) { return palette[value]; });
    return image;
}

Image resized(const Image& image, Size size) {
    Image result(size);
    const auto start = [](int position, int from, int to) {
        return static_cast<int>(std::int64_t{position} * from / to);
    };
    for (int y = 0; y < size.height; ++y) {
        const int top = start(y, image.height, size.height);
        const int bottom = std::max(start(y + 1, image.height, size.height), top + 1);
        for (int x = 0; x < size.width; ++x) {
            const int left = start(x, image.width, size.width);
            result.at(x, y) =
                mean_of(image, left, top, std::max(start(x + 1, image.width, size.width), left + 1), bottom);
        }
    }
    return result;
}

}  // namespace talus
