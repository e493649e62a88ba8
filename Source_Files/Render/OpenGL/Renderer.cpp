#include "Render/OpenGL/Renderer.h"

#include <GL/glew.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/mat4x4.hpp>

#include "GameWorld/World.h"
#include "Render/OpenGL/Program.h"
#include "Render/TransferModes.h"

namespace talus::gl {
namespace {

// In world units. The far plane is beyond the map's longest diagonal.
constexpr float near_plane = 1.0F / 64;
constexpr float far_plane = 128;
/// Wedges are widened by this much of a pixel, so that rounding opens no crack at their edges.
constexpr double wedge_margin = 1.0 / 16;

constexpr std::array<std::array<float, 4>, liquid_kind_count> liquid_tints{
    {{0, 0, 1, 0.75F}, {1, 0.25F, 0, 0.75F}, {0.54F, 0, 0.54F, 0.75F}, {0.5F, 1, 0, 0.75F}, {0.5F, 1, 0, 0.75F}}};

/// From offsets in Marathon's left-handed axes to clip space.
glm::mat4 projection_for(const Camera& camera, Size size) {
    const glm::dvec3 ahead(std::cos(camera.yaw), std::sin(camera.yaw), 0);
    const glm::dvec3 right(-ahead.y, ahead.x, 0);
    const glm::dvec3 forward = ahead * std::cos(camera.pitch) + glm::dvec3(0, 0, std::sin(camera.pitch));
    const glm::dvec3 up = -ahead * std::sin(camera.pitch) + glm::dvec3(0, 0, std::cos(camera.pitch));
    const glm::mat4 view = glm::transpose(
        glm::mat4(glm::vec4(right, 0), glm::vec4(up, 0), glm::vec4(-forward, 0), glm::vec4(0, 0, 0, 1)));
    const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
    return glm::perspective(static_cast<float>(2 * std::atan(half_view_height)), aspect, near_plane, far_plane) *
           view;
}

void describe_vertices() {
    const auto at = [](std::size_t offset) {
        return reinterpret_cast<const void*>(offset);
    };  // NOLINT(performance-no-int-to-ptr)
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, position)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, texture)));
    glVertexAttribPointer(2, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, normal)));
    glVertexAttribPointer(3, 1, GL_FLOAT, GL_FALSE, sizeof(Vertex), at(offsetof(Vertex, extra_light)));
    glVertexAttribIPointer(4, 4, GL_SHORT, sizeof(Vertex), at(offsetof(Vertex, layer)));
    glVertexAttribIPointer(5, 1, GL_INT, sizeof(Vertex), at(offsetof(Vertex, polygon)));
    for (GLuint attribute = 0; attribute <= 5; ++attribute) glEnableVertexAttribArray(attribute);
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

}  // namespace

Renderer::Renderer(const World& world, TextureLibrary& library, Filter filter)
    : world_(world), visibility_(world.level) {
    upload_mesh();
    std::vector<Image> images;
    images.reserve(slots_.layers.size());
    for (const WallTexture texture : slots_.layers)
        images.push_back(library.wall(texture, world.level, world.settings));
    walls_ = upload_walls(images, filter);
    for (const ShapeId sky : slots_.skies)
        skies_.push_back(upload_sky(library.landscape(sky, world.level, world.settings), filter));
}

void Renderer::upload_mesh() {
    const MeshSource source{world_.level, world_.settings, world_.collision.junctions};
    for (const Polygon& polygon : world_.level.polygons) {
        const Index first = count_of(mesh_.parts);
        add_polygon(source, count_of(polygons_), slots_, mesh_);
        const HeightRange ripple = polygon.liquid_surface.range_over(polygon.corners);
        polygons_.push_back({first,
                             count_of(mesh_.parts) - first,
                             {polygon.floor.surface.range_over(polygon.corners).low - ripple.high,
                              polygon.ceiling.surface.range_over(polygon.corners).high - ripple.low}});
    }
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    upload(GL_ARRAY_BUFFER, std::exchange(mesh_.vertices, {}), GL_STATIC_DRAW);
    describe_vertices();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

int Renderer::draw(const Scene& scene, Size size) {
    visibility_.look(world_.level, scene.camera, static_cast<double>(size.width) / size.height);
    fill_batches(scene);
    upload_changing(scene);
    if (!clipped_.empty()) upload_wedges(size);

    glViewport(0, 0, size.width, size.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);  // A see-through texture may lie on a wall.
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    glBindVertexArray(vertex_array_);
    glActiveTexture(GL_TEXTURE0 + walls_unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, walls_);

    int calls = 0;
    for (const Batch& batch : batches_) {
        if (batch.indices.empty()) continue;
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
        const PolygonParts& parts = polygons_[polygon];
        const bool clipped = visibility_.needs_clipping(polygon);
        if (clipped) clipped_.push_back(polygon);
        for (const MeshPart& part : std::span(mesh_.parts).subspan(parts.first, parts.count)) {
            if (part.is_liquid) {
                const double level = scene.liquids[world_.level.polygons[polygon].liquid].level;
                if (level <= fine_to_world(parts.liquid_range.low) ||
                    level >= fine_to_world(parts.liquid_range.high))
                    continue;
            }
            const std::span indices = std::span(mesh_.indices).subspan(part.first_index, part.index_count);
            std::vector<std::uint32_t>& list = batch_for(part, clipped).indices;
            // Solid things go near to far, so that hidden pixels are skipped. Of cut-outs in one plane, the nearest
            // goes last.
            list.insert(part.material == Material::cut_out ? list.begin() : list.end(), indices.begin(),
                        indices.end());
        }
    }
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
    for (const LiquidView& liquid : scene.liquids) {
        rows_.push_back({static_cast<float>(liquid.level), static_cast<float>(liquid.drift.x),
                         static_cast<float>(liquid.drift.y)});
    }
    rows_.emplace_back();  // A table may not be empty.
    changing_.upload(changing_unit, rows_);
}

/// The table starts with a row for each polygon, which gives the range of rows that hold its wedges.
void Renderer::upload_wedges(Size size) {
    const double margin = wedge_margin * 2 * half_view_height / size.height;
    rows_.assign(polygons_.size(), {});
    for (const Index polygon : clipped_) {
        const auto first = static_cast<float>(rows_.size());
        for (const Wedge& wedge : visibility_.wedges_of(polygon)) {
            rows_.push_back({static_cast<float>(wedge.left - margin), static_cast<float>(wedge.right + margin)});
        }
        rows_[polygon] = {first, static_cast<float>(rows_.size())};
    }
    wedges_.upload(wedges_unit, rows_);
}

void Renderer::use_program(const Batch& batch, const Scene& scene, Size size) {
    Handle& program = programs_[static_cast<int>(batch.material)][batch.clipped ? 1 : 0];
    if (program == 0) program = world_program(batch.material, batch.clipped);
    glUseProgram(program);
    const auto uniform = [&program](const char* name) { return glGetUniformLocation(program, name); };

    const Camera& camera = scene.camera;
    const glm::mat4 projection = projection_for(camera, size);
    const glm::vec3 eye(camera.x, camera.y, camera.z);
    const Table::Row tint = scene.submerged_in ? liquid_tints[static_cast<int>(*scene.submerged_in)] : Table::Row{};
    glUniformMatrix4fv(uniform("projection"), 1, GL_FALSE, &projection[0][0]);
    glUniform3f(uniform("eye"), eye.x, eye.y, eye.z);
    glUniform2f(uniform("ahead"), static_cast<float>(std::cos(camera.yaw)),
                static_cast<float>(std::sin(camera.yaw)));
    glUniform4fv(uniform("tint"), 1, tint.data());
    glUniform1i(uniform("first_liquid"), count_of(scene.lights));
    glUniform1ui(uniform("noise_seed"), static_cast<GLuint>(std::fmod(scene.ticks, 65536)));
    set_transfer_modes(program, scene.ticks);
    if (batch.material != Material::sky) return;

    const Sky& sky = skies_[batch.sky];
    glActiveTexture(GL_TEXTURE0 + sky_unit);
    glBindTexture(GL_TEXTURE_2D, sky.texture);
    glUniform4fv(uniform("sky_mapping"), 1, sky.mapping.data());
    glUniform3fv(uniform("sky_top"), 1, sky.top.data());
    glUniform3fv(uniform("sky_bottom"), 1, sky.bottom.data());
}

}  // namespace talus::gl
