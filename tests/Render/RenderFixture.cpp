#include "Render/RenderFixture.h"

#include <algorithm>
#include <cmath>

#include "Files/Shapes/ShapesWriter.h"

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

Collection coded_sprites(const ColourTable& table) {
    Collection sprites{CollectionKind::objects, {table, table}};
    constexpr int plain = reserved_colours + sprite_code;
    sprites.colour_tables[1][plain] = table[plain + 1];
    const auto add_frame = [&](ShapeFrame frame, const std::array<int, 4>& values) {
        frame.bitmap = count_of(sprites.bitmaps);
        sprites.bitmaps.push_back(quartered(values));
        sprites.frames.push_back(frame);
        return frame.bitmap;
    };
    const auto add = [&](const ShapeFrame& frame, const std::array<int, 4>& values) {
        sprites.sequences.push_back({.frames_per_view = 1, .frames = {add_frame(frame, values)}});
    };
    const auto all = [](int value) { return std::array{value, value, value, value}; };
    constexpr ShapeFrame square{.left = -512, .right = 512, .top = 512, .bottom = -512};

    // In the order of `Sprite`.
    add({.left = -256, .right = 256, .top = 1024}, all(plain));
    add(square, all(plain));
    add(square, {0, plain + 2, plain + 3, plain + 4});
    add({.flip_x = true, .left = -512, .right = 512, .top = 512, .bottom = -512},
        {0, plain + 2, plain + 3, plain + 4});
    add(square, all(white));
    add(square, all(white + 1));
    add({.minimum_light = 3 * fixed_one / 4, .left = -512, .right = 512, .top = 512, .bottom = -512}, all(white));
    add({.left = -256, .right = 256, .top = 512, .key_x = 512, .key_y = 256}, all(plain + 1));
    add({.left = -256, .right = 256, .top = 128}, {plain + 1, plain + 2, plain + 1, plain + 2});
    Sequence turning{.view_code = 5, .frames_per_view = 1};
    for (int view = 0; view < 8; ++view) turning.frames.push_back(add_frame(square, all(plain + view)));
    sprites.sequences.push_back(turning);
    return sprites;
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
    collections[sprite_collection] = coded_sprites(table);
    return {"coded shapes", {encode_shapes(collections)}};
}

ScenarioSettings coded_settings(const AdjustSettings& adjust) {
    ScenarioSettings settings = standard_settings(false);
    settings.medias.fill({ShapeId::of(17, media_code)});
    if (adjust) adjust(settings);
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

int count_wrong(const Image& image, const CodeAt& expected) {
    int wrong = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int code = code_of(image.at(x, y));
            bool found = code == expected(x + 0.5, y + 0.5);
            for (int i = 0; i < 81 && !found; ++i)
                found = code == expected(x - 0.5 + i % 9 / 4.0, y - 0.5 + std::floor(i / 9.0) / 4);
            wrong += found ? 0 : 1;
        }
    }
    return wrong;
}

int count_code(const Image& image, int code) {
    return static_cast<int>(std::count_if(image.pixels.begin(), image.pixels.end(),
                                          [code](const Pixel& p) { return code_of(p) == code; }));
}

int code_for(Part part, Index polygon) {
    if (part == Part::media) return media_code;
    return part == Part::nothing ? -2 : (3 * polygon + static_cast<int>(part)) % media_code;
}

Level painted_with_codes(Level level) {
    level.lights = {Light{}};
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        const auto texturing = [i](Part part) {
            return SurfaceTexture{.texture = ShapeId::of(17, code_for(part, i)), .light = 0};
        };
        Polygon& polygon = level.polygons[i];
        polygon.floor.texturing = texturing(Part::floor);
        polygon.ceiling.texturing = texturing(Part::ceiling);
        polygon.media_light = 0;
        for (Edge& edge : polygon.edges) {
            const bool is_full = edge.side != none && level.sides[edge.side].kind == SideKind::full &&
                                 level.sides[edge.side].primary.texture.exists();
            Line& line = level.lines[edge.line];
            edge.side = line.sides[line.polygons[0] == i ? 0 : 1] = count_of(level.sides);
            level.sides.push_back({.kind = is_full ? SideKind::full : SideKind::split,
                                   .primary = texturing(Part::wall),
                                   .secondary = texturing(Part::wall)});
        }
    }
    return level;
}

CodedWorld::CodedWorld(Level level, const AdjustSettings& adjust)
    : world(std::move(level), {}, coded_settings(adjust), 1), library(coded_shapes(), coded_shapes) {
    world.players.push_back(spawn_player(world, default_start(world.level)));
}

Scene CodedWorld::scene_from(const Camera& camera) const {
    Scene scene = capture_scene(world, 0);
    scene.camera = camera;
    scene.submerged_in.reset();
    scene.sprites.clear();
    scene.weapon_sprites.clear();
    scene.miners_light = 0.5;
    return scene;
}

RenderFixture::RenderFixture(Level level, const AdjustSettings& adjust, const ViewSettings& view_settings)
    : CodedWorld(std::move(level), adjust),
      renderer_(backend(), world, library, TextureFilter::crisp, view_settings) {}

Image RenderFixture::draw(const Scene& scene) {
    renderer_.draw(scene, fixture_size);
    return screen();
}

}  // namespace talus::test
