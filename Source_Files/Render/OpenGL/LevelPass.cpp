#include "Render/OpenGL/LevelPass.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace talus::gl {
namespace {

constexpr ShaderSources level_shaders{
#include "level.vert.inc"
    ,
#include "level.frag.inc"
};

/// Extra room in the vertex buffer for polygons that have moved, so that it seldom has to grow.
constexpr Index spare_vertices = 4096;
/// All layers of an array texture have one size, so one large wall would multiply the memory of all the others.
constexpr int max_wall_side = 512;
/// The largest texture that all OpenGL 3.3 drivers accept in practice.
constexpr int max_landscape_side = 4096;

bool is_software_driver() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

/// The image's pixels at `size`. If that needs scaling, they are held in `scratch`.
const Pixel* pixels_at(const Image& image, Size size, Image& scratch) {
    return (image.size() == size ? image : scratch = resized(image, size)).pixels.data();
}

void set_uniforms(const Program& program, const DrawList& list) {
    program.set("walls", walls_unit);
    program.set("landscape", landscape_unit);
    program.set("frame_table", frame_table_unit);
    program.set("clips", clips_unit);
    program.set("first_media", count_of(list.lights));
    program.set("first_material", count_of(list.lights) + count_of(list.medias));
    program.set("projection", list.projection);
    program.set("eye", glm::vec3(list.camera.position()));
    program.set("ahead", glm::vec2(std::cos(list.camera.yaw), std::sin(list.camera.yaw)));
    program.set("miners_light", list.miners_light);
    program.set("sunlight", list.sunlight);
    program.set("noise_seed", list.noise_seed);
    program.set("infravision", list.infravision);
    program.set("media_tint", list.media_tint);
    const Fog& fog = list.fog;
    program.set("fog", glm::vec4(fog.colour[0], fog.colour[1], fog.colour[2], fog.is_on));
    program.set("fog_shape", glm::vec4(fog.falloff, 1 / fog.depth, fog.start, fog.hides_sky ? fog.over_sky : 0));

    std::array<glm::vec4, transfer_mode_rows> motions{};
    std::array<float, transfer_mode_rows> scales{};
    for (int mode = 0; mode < transfer_mode_rows; ++mode) {
        const TextureMotion& motion = list.texture_motions[mode];
        motions[mode] = {motion.slide_x, motion.slide_y, motion.depth, motion.wobble};
        scales[mode] = motion.scale;
    }
    glUniform4fv(program.location("mode_motions"), transfer_mode_rows, &motions[0].x);
    glUniform1fv(program.location("mode_scales"), transfer_mode_rows, scales.data());
}

}  // namespace

LevelPass::LevelPass(TextureFilter filter, int max_layers)
    : filter_(filter),
      max_layers_(max_layers),
      vertices_(sizeof(LevelVertex), {{offsetof(LevelVertex, position), 3},
                                      {offsetof(LevelVertex, texture), 2},
                                      {offsetof(LevelVertex, normal), 3},
                                      {offsetof(LevelVertex, ambient_delta), 1},
                                      {offsetof(LevelVertex, material), 4, GL_SHORT},
                                      {offsetof(LevelVertex, polygon), 1, GL_INT},
                                      {offsetof(LevelVertex, wall_distance), 1}}) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void LevelPass::upload(const DrawList& list) {
    const auto& [walls, landscapes] = *list.materials;
    upload_vertices(list);
    if (std::exchange(wall_count_, count_of(walls)) != count_of(walls)) upload_walls(walls);
    while (landscapes_.size() < landscapes.size()) upload_landscape(landscapes[landscapes_.size()]);
    upload_tables(list);
}

void LevelPass::upload_vertices(const DrawList& list) {
    const auto bytes = [](Index count) { return static_cast<GLsizeiptr>(count * sizeof(LevelVertex)); };
    const Index count = count_of(list.vertices);
    Index first = list.static_vertex_count;
    vertices_.bind();
    if (count > vertex_capacity_) {
        vertex_capacity_ = count + (count - first) + spare_vertices;
        glBufferData(GL_ARRAY_BUFFER, bytes(vertex_capacity_), nullptr, GL_DYNAMIC_DRAW);
        first = 0;
    }
    if (first < count) glBufferSubData(GL_ARRAY_BUFFER, bytes(first), bytes(count - first), &list.vertices[first]);
}

void LevelPass::upload_walls(std::span<const WallMaterial> walls) {
    int side = 1;
    for (const WallMaterial& wall : walls) side = std::max({side, wall.image.width, wall.image.height});
    side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(side, max_wall_side))));
    // In a software driver, blending mipmaps halves the frame rate, and anisotropy does far worse.
    const bool has_gpu = !is_software_driver();
    const bool is_smooth = filter_ == TextureFilter::smooth;
    const GLint cheap_minify = is_smooth ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;

    wall_pages_.clear();
    Image scratch;
    for (Index first = 0; first < count_of(walls); first += max_layers_) {
        const Texture& page = wall_pages_.emplace_back(walls_unit, GL_TEXTURE_2D_ARRAY);
        const int layers = std::min(count_of(walls) - first, max_layers_);
        page.bind();
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        for (int layer = 0; layer < layers; ++layer) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            pixels_at(walls[first + layer].image, {side, side}, scratch));
        }
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        page.set_filter(has_gpu ? GL_LINEAR_MIPMAP_LINEAR : cheap_minify, is_smooth ? GL_LINEAR : GL_NEAREST);
        if (has_gpu && is_smooth && glewIsSupported("GL_EXT_texture_filter_anisotropic") == GL_TRUE)
            page.set(GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

void LevelPass::upload_landscape(const LandscapeMaterial& landscape) {
    const Image& image = landscape.image;
    const Size size{std::min(image.width, max_landscape_side), std::min(image.height, max_landscape_side)};
    const GLint filter = filter_ == TextureFilter::smooth ? GL_LINEAR : GL_NEAREST;
    Image scratch;
    const Texture& texture = landscapes_.emplace_back(landscape_unit);
    texture.bind();
    texture.upload(size, pixels_at(image, size, scratch));
    texture.set_filter(filter, filter);
    texture.set(GL_TEXTURE_WRAP_T, landscape.repeats_vertically ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

/// level.vert describes the layout of both tables.
void LevelPass::upload_tables(const DrawList& list) {
    for (const float intensity : list.lights) rows_.emplace_back(intensity);
    for (const MediaPose& media : list.medias) rows_.emplace_back(media.level, media.drift.x, media.drift.y, 0);
    for (Index i = 0; i < count_of(list.shown_materials); ++i) {
        const TextureOpacity& opacity = list.materials->walls[i].opacity;
        rows_.emplace_back(list.shown_materials[i], opacity.measure, opacity.scale, opacity.shift);
    }
    rows_.emplace_back();  // A buffer texture may not be empty.
    upload_rows(frame_table_);

    if (list.clips.empty()) return;
    rows_.resize(std::ranges::max(list.clips, {}, &PolygonClip::polygon).polygon + 1);
    for (const auto& [polygon, window] : list.clips) {
        rows_.emplace_back(window.left, window.right, 0, 0);
        glm::vec4& range = rows_[polygon];
        range.y = static_cast<float>(rows_.size());
        if (range.x == 0) range.x = range.y - 1;
    }
    upload_rows(clip_table_);
}

/// Moves `rows_` into a table.
void LevelPass::upload_rows(const Table& table) {
    glBindBuffer(GL_TEXTURE_BUFFER, table.buffer);
    stream(GL_TEXTURE_BUFFER, rows_);
    table.texture.bind();
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, table.buffer);
    rows_.clear();
}

int LevelPass::draw(const DrawList& list, bool translucent) {
    translucent ? enable_blending(GL_SRC_ALPHA) : glDisable(GL_BLEND);
    vertices_.bind();
    int calls = 0;
    for (const DrawBatch& batch : list.batches) {
        if (batch.indices.empty() || (batch.mode == SurfaceMode::translucent) != translucent) continue;
        const Program& program = use_program(list, batch);
        stream(GL_ELEMENT_ARRAY_BUFFER, batch.indices);
        // A textured batch is drawn once per page, and the vertex shader drops the other pages' triangles.
        const bool is_paged = batch.mode != SurfaceMode::landscape && batch.mode != SurfaceMode::static_noise;
        for (Index page = 0; page < (is_paged ? count_of(wall_pages_) : 1); ++page, ++calls) {
            if (is_paged) wall_pages_[page].bind();
            program.set("page", glm::vec2(page * max_layers_, is_paged ? max_layers_ : wall_count_ + 1));
            glDrawElements(GL_TRIANGLES, count_of(batch.indices), GL_UNSIGNED_INT, nullptr);
        }
    }
    return calls;
}

Program& LevelPass::use_program(const DrawList& list, const DrawBatch& batch) {
    constexpr std::array mode_names{"OPAQUE", "STATIC_NOISE", "LANDSCAPE", "CUT_OUT", "TRANSLUCENT"};
    std::string_view atmosphere = list.fog.is_on ? "FOGGY" : "CLEAR";
    if (list.infravision.a > 0 || list.media_tint.a > 0) atmosphere = "TINTED";
    const std::tuple key(batch.mode, batch.is_clipped, atmosphere);
    if (!programs_.contains(key)) {
        programs_.try_emplace(key, level_shaders,
                              fmt::format("#define MODE_COUNT {}\n#define {}\n#define {}\n#define {}\n",
                                          transfer_mode_rows, mode_names[static_cast<int>(batch.mode)],
                                          batch.is_clipped ? "CLIPPED" : "WHOLE", atmosphere));
    }
    Program& program = programs_.at(key);
    program.use();
    set_uniforms(program, list);
    if (batch.mode != SurfaceMode::landscape) return program;

    const LandscapeMaterial& landscape = list.materials->landscapes[batch.landscape];
    landscapes_[batch.landscape].bind();
    program.set("landscape_mapping", glm::vec4(landscape.scale, landscape.offset, landscape.repeats_vertically));
    program.set("landscape_top", landscape.top);
    program.set("landscape_bottom", landscape.bottom);
    return program;
}

}  // namespace talus::gl
