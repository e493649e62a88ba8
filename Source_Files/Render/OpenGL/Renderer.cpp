#include "Render/OpenGL/Renderer.h"

#include <GL/glew.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <tuple>
#include <utility>

#include "GameWorld/Simulation.h"
#include "Render/Materials/TransferModes.h"

namespace talus::gl {
namespace {

/// Room in the vertex buffer for polygons that have moved, so that it seldom has to grow.
constexpr Index spare_vertices = 4096;
/// Wedges are widened by this much of a pixel, so that rounding opens no crack at their edges.
constexpr double wedge_margin = 1.0 / 16;

void describe_vertices() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    const auto at = [](std::size_t offset) { return reinterpret_cast<const void*>(offset); };
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(LevelVertex), at(offsetof(LevelVertex, position)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(LevelVertex), at(offsetof(LevelVertex, texture)));
    glVertexAttribPointer(2, 3, GL_FLOAT, GL_FALSE, sizeof(LevelVertex), at(offsetof(LevelVertex, normal)));
    glVertexAttribPointer(3, 1, GL_FLOAT, GL_FALSE, sizeof(LevelVertex), at(offsetof(LevelVertex, ambient_delta)));
    glVertexAttribIPointer(4, 4, GL_SHORT, sizeof(LevelVertex), at(offsetof(LevelVertex, layer)));
    glVertexAttribIPointer(5, 1, GL_INT, sizeof(LevelVertex), at(offsetof(LevelVertex, polygon)));
    glVertexAttribPointer(6, 1, GL_FLOAT, GL_FALSE, sizeof(LevelVertex), at(offsetof(LevelVertex, wall_distance)));
    for (GLuint attribute = 0; attribute <= 6; ++attribute) glEnableVertexAttribArray(attribute);
}

template <typename Item>
void upload(GLenum target, const std::vector<Item>& items, GLenum usage) {
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

void set_transfer_modes(GLuint program, double ticks) {
    std::array<Table::Row, shader_mode_count> motions{};
    std::array<float, shader_mode_count> scales{};
    for (int mode = 0; mode < shader_mode_count; ++mode) {
        const TextureMotion motion = motion_of(static_cast<TransferMode>(mode), ticks);
        motions[mode] = {motion.slide_x, motion.slide_y, motion.depth, motion.wobble};
        scales[mode] = motion.scale;
    }
    glUniform4fv(glGetUniformLocation(program, "mode_motions"), shader_mode_count, motions.front().data());
    glUniform1fv(glGetUniformLocation(program, "mode_scales"), shader_mode_count, scales.data());
}

void set_fog(GLuint program, const Fog& fog, bool is_on) {
    const auto uniform = [program](const char* name) { return glGetUniformLocation(program, name); };
    glUniform4f(uniform("fog"), fog.colour[0], fog.colour[1], fog.colour[2], is_on ? 1 : 0);
    glUniform4f(uniform("fog_shape"), static_cast<float>(fog.falloff), static_cast<float>(1 / fog.depth),
                static_cast<float>(fog.start), fog.hides_sky ? static_cast<float>(fog.over_sky) : 0);
}

/// Shade is lit by the sky, and so takes its hue; the sun's light takes the opposite one.
void set_sunlight(GLuint program, const std::array<float, 3>& zenith) {
    constexpr float strength = 0.6F;
    // The small addition leaves a black sky without a hue.
    const float scale = strength / (std::max({zenith[0], zenith[1], zenith[2]}) + 0.1F);
    const float mean = (zenith[0] + zenith[1] + zenith[2]) / 3;
    const auto share = [&](int channel) { return 1 + (mean - zenith[channel]) * scale; };
    glUniform3f(glGetUniformLocation(program, "sunlight"), share(0), share(1), share(2));
}

}  // namespace

Renderer::Renderer(const World& world, TextureLibrary& library, TextureFilter filter, ViewSettings view_settings)
    : world_(world),
      library_(library),
      filter_(filter),
      view_settings_(std::move(view_settings)),
      visibility_(world.level),
      mesh_(world),
      sprite_mesh_(library.shapes(), world.settings, view_settings_),
      sprites_(filter) {
    glBindVertexArray(vertex_array_);
    upload_vertices();
    describe_vertices();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    upload_new_textures();
}

void Renderer::upload_vertices() {
    const std::vector<LevelVertex>& vertices = mesh_.mesh().vertices;
    const auto bytes = [](Index count) { return static_cast<GLsizeiptr>(count * sizeof(LevelVertex)); };
    Index first = mesh_.fixed_vertex_count();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    if (count_of(vertices) > vertex_capacity_) {
        vertex_capacity_ = count_of(vertices) + (count_of(vertices) - first) + spare_vertices;
        glBufferData(GL_ARRAY_BUFFER, bytes(vertex_capacity_), nullptr, GL_DYNAMIC_DRAW);
        first = 0;
    }
    if (first < count_of(vertices))
        glBufferSubData(GL_ARRAY_BUFFER, bytes(first), bytes(count_of(vertices) - first), &vertices[first]);
}

void Renderer::upload_new_textures() {
    const UsedTextures& used_textures = mesh_.used_textures();
    while (skies_.size() < used_textures.landscapes.size()) {
        skies_.push_back(upload_sky(
            library_.landscape(used_textures.landscapes[skies_.size()], world_.level, world_.settings), filter_));
    }
    if (std::exchange(wall_count_, count_of(used_textures.walls)) == count_of(used_textures.walls)) return;
    std::vector<Image> images;
    images.reserve(used_textures.walls.size());
    for (const WallTexture texture : used_textures.walls)
        images.push_back(library_.wall(texture, world_.level, world_.settings));
    walls_ = upload_walls(images, filter_);
}

int Renderer::draw(const Scene& scene, Size size) {
    mesh_.pose(scene, 2 * scene.camera.half_height / size.height);
    visibility_.update(mesh_.level(), scene.camera, static_cast<double>(size.width) / size.height);
    fill_batches(scene);
    upload_changing(scene);
    upload_vertices();
    upload_new_textures();
    if (!clipped_.empty()) upload_wedges(scene.camera, size);
    sprite_mesh_.build(scene, mesh_.level(), visibility_, size);
    sprites_.prepare(sprite_mesh_, scene, liquid_tint(scene), size);

    glViewport(0, 0, size.width, size.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);  // A see-through texture may lie on a wall.

    const bool has_translucent = std::any_of(batches_.begin(), batches_.end(), [](const Batch& batch) {
        return batch.material == Material::translucent && !batch.indices.empty();
    });
    int calls = draw_batches(false, scene, size);
    calls += sprites_.draw_figures(has_translucent);
    calls += draw_batches(true, scene, size);
    calls += sprites_.draw_hands();
    return calls + flash_.draw(scene.fade, scene.ticks, size);
}

int Renderer::draw_batches(bool translucent, const Scene& scene, Size size) {
    (translucent ? glEnable : glDisable)(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(vertex_array_);
    glActiveTexture(GL_TEXTURE0 + walls_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, walls_);

    int calls = 0;
    for (const Batch& batch : batches_) {
        if (batch.indices.empty() || (batch.material == Material::translucent) != translucent) continue;
        use_program(batch, scene, size);
        upload(GL_ELEMENT_ARRAY_BUFFER, batch.indices, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, count_of(batch.indices), GL_UNSIGNED_INT, nullptr);
        ++calls;
    }
    return calls;
}

void Renderer::fill_batches(const Scene& scene) {
    for (Batch& batch : batches_) batch.indices.clear();
    clipped_.clear();
    for (const Index polygon : visibility_.polygons()) {
        const bool clipped = visibility_.needs_clipping(polygon);
        if (clipped) clipped_.push_back(polygon);
        for (const MeshPart& part : mesh_.parts_of(polygon)) {
            if (part.is_liquid &&
                !mesh_.shows_liquid(polygon, scene.medias[world_.level.polygons[polygon].media].level))
                continue;
            if (part.material >= Material::cut_out) {
                see_through_.emplace_back(part, clipped);
            } else {
                add_to_batch(part, clipped);
            }
        }
    }
    // Solid things go near to far, so that hidden pixels are skipped; what can be seen through, far to near.
    for (; !see_through_.empty(); see_through_.pop_back())
        add_to_batch(see_through_.back().first, see_through_.back().second);
}

void Renderer::add_to_batch(const MeshPart& part, bool clipped) {
    const std::span indices = std::span(mesh_.mesh().indices).subspan(part.first_index, part.index_count);
    std::vector<std::uint32_t>& list = batch_for(part, clipped).indices;
    list.insert(list.end(), indices.begin(), indices.end());
}

Renderer::Batch& Renderer::batch_for(const MeshPart& part, bool clipped) {
    const auto key = [](const Batch& batch) { return std::tuple(batch.material, batch.sky, batch.clipped); };
    Batch wanted{part.material, part.sky, clipped};
    const auto place = std::find_if(batches_.begin(), batches_.end(),
                                    [&](const Batch& batch) { return key(batch) >= key(wanted); });
    return place != batches_.end() && key(*place) == key(wanted) ? *place
                                                                 : *batches_.insert(place, std::move(wanted));
}

void Renderer::upload_changing(const Scene& scene) {
    rows_.clear();
    for (const float intensity : scene.lights) rows_.push_back({intensity});
    const ScenarioSettings& settings = world_.settings;
    for (Index i = 0; i < count_of(scene.medias); ++i) {
        const LiquidView& media = scene.medias[i];
        const TextureOpacity update =
            settings.opacity_of(settings.medias[static_cast<int>(world_.level.medias[i].kind)].texture);
        rows_.push_back({static_cast<float>(media.level), static_cast<float>(media.drift.x),
                         static_cast<float>(media.drift.y)});
        rows_.push_back({static_cast<float>(update.measure), static_cast<float>(update.scale),
                         static_cast<float>(update.shift)});
    }
    UsedTextures& used_textures = mesh_.used_textures();
    for (Index i = 0; i < count_of(used_textures.walls); ++i) {
        const WallTexture own = used_textures.walls[i];
        const ShapeId shown = settings.animated(own.shape, static_cast<std::int64_t>(scene.ticks));
        rows_.push_back(
            {static_cast<float>(shown == own.shape ? i : used_textures.layer_for({shown, own.has_holes}))});
    }
    rows_.emplace_back();  // A table may not be empty.
    changing_.upload(changing_unit, rows_);
}

/// The table starts with a row for each polygon, which gives the range of rows that hold its wedges.
void Renderer::upload_wedges(const Camera& camera, Size size) {
    const double margin =
        wedge_margin * 2 * camera.half_width(static_cast<double>(size.width) / size.height) / size.width;
    rows_.assign(world_.level.polygons.size(), {});
    for (const Index polygon : clipped_) {
        const auto first = static_cast<float>(rows_.size());
        for (const ClipWindow& wedge : visibility_.clip_windows_of(polygon)) {
            rows_.push_back({static_cast<float>(wedge.left - margin), static_cast<float>(wedge.right + margin)});
        }
        rows_[polygon] = {first, static_cast<float>(rows_.size())};
    }
    wedges_.upload(wedges_unit, rows_);
}

Table::Row Renderer::liquid_tint(const Scene& scene) const {
    if (!scene.submerged_in) return {};
    const MediaTint& tint = view_settings_.media_tints[static_cast<int>(*scene.submerged_in)];
    if (tint.fader == none) return {};
    const Tint& colour = view_settings_.faders[tint.fader].colour;
    return {colour[0], colour[1], colour[2], static_cast<float>(tint.strength)};
}

void Renderer::use_program(const Batch& batch, const Scene& scene, Size size) {
    const Fog& fog = fog_of(scene, view_settings_);
    Air air = fog.is_on ? Air::foggy : Air::clear;
    if (scene.submerged_in || scene.has_infravision) air = Air::tinted;
    Handle& program = programs_[static_cast<int>(batch.material)][static_cast<int>(air)][batch.clipped ? 1 : 0];
    if (program == 0) program = world_program(batch.material, batch.clipped, air);
    glUseProgram(program);
    const auto uniform = [&program](const char* name) { return glGetUniformLocation(program, name); };

    const Camera& camera = scene.camera;
    glUniformMatrix4fv(uniform("projection"), 1, GL_FALSE, projection_for(camera, size).data());
    glUniform3f(uniform("eye"), static_cast<float>(camera.x), static_cast<float>(camera.y),
                static_cast<float>(camera.z));
    glUniform2f(uniform("ahead"), static_cast<float>(std::cos(camera.yaw)),
                static_cast<float>(std::sin(camera.yaw)));
    glUniform1f(uniform("miners_light"), static_cast<float>(scene.own_light));
    if (air != Air::clear) set_fog(program, fog, fog.is_on && !scene.has_infravision);
    if (air == Air::tinted) {
        const std::vector<WallTexture>& walls = mesh_.used_textures().walls;
        const Tint& heat = view_settings_.infravision_tint(walls.empty() ? first_wall_collection
                                                                         : walls.front().shape.collection());
        glUniform4f(uniform("infravision"), heat[0], heat[1], heat[2], scene.has_infravision ? 1 : 0);
        glUniform4fv(uniform("tint"), 1, liquid_tint(scene).data());
    }
    glUniform1i(uniform("first_liquid"), count_of(scene.lights));
    glUniform1i(uniform("first_layer"), count_of(scene.lights) + 2 * count_of(scene.medias));
    glUniform1ui(uniform("noise_seed"), noise_seed_for(scene.ticks));
    set_transfer_modes(program, scene.ticks);
    set_sunlight(program, skies_.empty() ? std::array<float, 3>{} : skies_.front().top);
    if (batch.material != Material::sky) return;

    const Sky& sky = skies_[batch.sky];
    glActiveTexture(GL_TEXTURE0 + sky_unit);
    glBindTexture(GL_TEXTURE_2D, sky.texture);
    glUniform4fv(uniform("sky_mapping"), 1, sky.mapping.data());
    glUniform3fv(uniform("sky_top"), 1, sky.top.data());
    glUniform3fv(uniform("sky_bottom"), 1, sky.bottom.data());
}

}  // namespace talus::gl
