#include "Render/Level/Mesh.h"

#include <algorithm>
#include <cassert>

#include "Render/Level/MeshWriter.h"
#include "Render/Materials/TransferModes.h"

namespace talus {
namespace {

ShapeId fallback_texture_of(const MeshSource& source) {
    constexpr int first_plain_frame = 5;
    const Index walls =
        source.settings.texture_sets[std::clamp(source.level.texture_set, 0, texture_set_count - 1)].front();
    return ShapeId::of(walls == none ? first_wall_collection : walls, first_plain_frame);
}

}  // namespace

void MeshWriter::set_texture(const SurfaceTexture& texturing, Fixed ambient_delta, bool has_holes, Index media) {
    texturing_ = texturing;
    part_ = {.mode = has_holes ? SurfaceMode::cut_out : SurfaceMode::opaque, .is_media = media != none};
    if (part_.is_media &&
        context_.settings.opacity_of(texturing.texture).measure != TextureOpacity::Measure::opaque)
        part_.mode = SurfaceMode::translucent;
    if (texturing.mode == TransferMode::static_noise) part_.mode = SurfaceMode::static_noise;
    if (texturing.is_landscape() && !has_holes) part_.mode = SurfaceMode::landscape;
    prototype_ = {.ambient_delta = static_cast<float>(ambient_delta) / fixed_one,
                  .material = none,
                  .transfer_mode = static_cast<std::int16_t>(transfer_mode_row(texturing.mode)),
                  .light = static_cast<std::int16_t>(
                      is_index_of(texturing.light, context_.level.lights) ? texturing.light : none),
                  .media = static_cast<std::int16_t>(media),
                  .polygon = context_.index};
}

std::uint32_t MeshWriter::add_vertex(glm::vec3 position, glm::vec2 texture, glm::vec3 normal, float wall_distance) {
    // The texture is registered only now, so that one on a piece with no area is never loaded.
    if (prototype_.material == none) {
        const bool is_landscape = part_.mode == SurfaceMode::landscape;
        part_.landscape = is_landscape ? used_textures_.add_landscape(texturing_.texture) : 0;
        prototype_.material = static_cast<std::int16_t>(
            is_landscape ? 0 : used_textures_.add_wall({texturing_.texture, part_.mode == SurfaceMode::cut_out}));
    }
    LevelVertex& vertex = mesh_.vertices.emplace_back(prototype_);
    vertex.position = position;
    vertex.texture = texture;
    vertex.normal = normal;
    vertex.wall_distance = wall_distance;
    return next_vertex() - 1;
}

void MeshWriter::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    assert(std::max({a, b, c}) < next_vertex());
    const auto continues = [this](const MeshPart& last) {
        return last.mode == part_.mode && last.landscape == part_.landscape && last.is_media == part_.is_media;
    };
    if (count_of(mesh_.parts) == first_part_ || !continues(mesh_.parts.back())) {
        mesh_.parts.emplace_back(part_).first_index = count_of(mesh_.indices);
    }
    mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    mesh_.parts.back().index_count += 3;
}

void add_polygon(const MeshSource& source, Index polygon, UsedTextures& used_textures, Mesh& mesh) {
    // Moving polygons are meshed in every frame, so scratch memory is on the stack. Only hundreds of samples
    // overflow it.
    std::array<std::byte, std::size_t{128} * 1024> buffer;
    std::pmr::monotonic_buffer_resource scratch(buffer.data(), buffer.size());
    MeshContext context{source, polygon, source.level.polygons[polygon], std::pmr::vector<LineProfile>(&scratch),
                        fallback_texture_of(source)};
    const Index edges = count_of(context.polygon.edges);
    context.edge_profiles.reserve(edges);
    for (Index i = 0; i < edges; ++i) {
        const Index line = context.polygon.edges[i].line;
        // In a malformed level, a line that does not list this polygon has no heights to build from.
        if (source.level.lines[line].polygons[context.face_of(i)] != polygon) return;
        const std::span samples = source.profiles.of_line(source.level, source.junctions, line, source.detail);
        LineProfile& profile = context.edge_profiles.emplace_back(samples.begin(), samples.end());
        if (context.face_of(i) == 1) std::ranges::reverse(profile);
    }
    MeshWriter out(context, used_textures, mesh);
    for (Index i = 0; i < edges; ++i) add_wall(context, i, out);
    add_floor_or_ceiling(context, &Polygon::floor, out);
    add_floor_or_ceiling(context, &Polygon::ceiling, out);
    if (context.polygon.media != none) add_media(context, out);
}

}  // namespace talus
