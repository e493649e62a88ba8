#include "Render/Studio.h"

#include <cmath>

#include "Files/ShapesWriter.h"

namespace talus::test {
namespace {

constexpr int shades = 15;
constexpr int white = reserved_colours + code_count;

Bitmap quartered(std::array<int, 4> values) {
    constexpr int side = 32;
    Bitmap bitmap{side, side, values[0] == 0};
    for (int i = 0; i < side * side; ++i) {
        bitmap.pixels.push_back(
            static_cast<std::uint8_t>(values[i % side / (side / 2) + i / (side * side / 2) * 2]));
    }
    return bitmap;
}

ShapesFile coded_shapes() {
    ColourTable table{};
    for (int code = 0; code < code_count; ++code) {
        table[reserved_colours + code] = {static_cast<std::uint8_t>(code % shades * 17),
                                          static_cast<std::uint8_t>(code / shades * 17), 255};
    }
    table[white] = {255, 255, 255};
    table[white + 1] = {255, 255, 255, true};

    Collections collections;
    const auto add = [&](int number, const std::array<int, 4>& values) {
        Collection& collection = collections[number]
                                     ? *collections[number]
                                     : collections[number].emplace(Collection{.colour_tables = {table}});
        collection.frames.push_back({count_of(collection.bitmaps)});
        collection.bitmaps.push_back(quartered(values));
    };
    constexpr int first = reserved_colours;
    for (int value = first; value < first + code_count; ++value) add(17, {value, value, value, value});
    add(18, {first + 1, first + 2, first + 3, first + 4});
    add(18, {0, first + 2, first + 3, first + 4});
    for (const int value : {white, white + 1}) add(18, {value, value, value, value});
    return {"coded shapes", {encode_shapes(collections)}};
}

Settings coded_settings() {
    Settings settings = standard_settings(false);
    settings.liquids.fill({ShapeId::of(17, liquid_code)});
    return settings;
}

}  // namespace

int code_of(const Pixel& pixel) {
    if (pixel.blue < 64) return -1;
    const auto digit = [&](int channel) {
        return static_cast<int>(std::lround(channel * 255.0 / 17 / pixel.blue));
    };
    return digit(pixel.red) + shades * digit(pixel.green);
}

int code_for(Part part, Index polygon) {
    if (part == Part::liquid) return liquid_code;
    return part == Part::nothing ? -2 : (3 * polygon + static_cast<int>(part)) % liquid_code;
}

Level painted_with_codes(Level level) {
    level.lights = {Light{}};
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const auto paint = [i](Part part) {
            return Paint{.texture = ShapeId::of(17, code_for(part, i)), .light = 0};
        };
        Polygon& polygon = level.polygons[i];
        polygon.floor.paint = paint(Part::floor);
        polygon.ceiling.paint = paint(Part::ceiling);
        polygon.liquid_light = 0;
        for (Edge& edge : polygon.edges) {
            const bool is_full = edge.side != none && level.sides[edge.side].kind == SideKind::full &&
                                 level.sides[edge.side].primary.texture.exists();
            edge.side = count_of(level.sides);
            level.sides.push_back({.kind = is_full ? SideKind::full : SideKind::split,
                                   .primary = paint(Part::wall),
                                   .secondary = paint(Part::wall)});
        }
    }
    return level;
}

Studio::Studio(Level level, const std::function<void(Settings&)>& adjust)
    : world(std::move(level), {}, coded_settings(), 1), library_(coded_shapes(), coded_shapes) {
    adjust(world.settings);
    world.players.push_back(spawn_player(world, default_start(world.level)));

    renderer_ = std::make_unique<gl::Renderer>(world, library_, gl::Filter::crisp);
}

Scene Studio::scene_from(const Camera& camera) const {
    Scene scene = capture_scene(world, 0);
    scene.camera = camera;
    scene.submerged_in.reset();
    return scene;
}

Image Studio::draw(const Scene& scene) {
    renderer_->draw(scene, studio_size);
    return canvas_.read();
}

}  // namespace talus::test
