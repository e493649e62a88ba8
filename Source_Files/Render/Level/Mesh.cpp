#include "Render/Level/Mesh.h"

#include <algorithm>

#include "Render/Level/MeshWriter.h"
#include "Render/Materials/TransferModes.h"

namespace talus {
namespace {

template <typename Item>
Index slot_for(std::vector<Item>& used_textures, const Item& item) {
    const auto found = std::find(used_textures.begin(), used_textures.end(), item);
    if (found != used_textures.end()) return static_cast<Index>(found - used_textures.begin());
    used_textures.push_back(item);
    return count_of(used_textures) - 1;
}

ShapeId last_resort_of(const MeshSource& source) {
    constexpr int first_plain_frame = 5;
    const Index walls =
        source.settings.texture_sets[std::clamp(source.level.texture_set, 0, texture_set_count - 1)].front();
    return ShapeId::of(walls == none ? first_wall_collection : walls, first_plain_frame);
}

}  // namespace

Index UsedTextures::layer_for(WallTexture texture) {
    return slot_for(walls, texture);
}

void MeshWriter::use(const SurfaceTexture& texturing, Fixed ambient_delta, bool has_holes, Index media) {
    paint_ = texturing;
    part_ = {.material = has_holes ? Material::cut_out : Material::solid, .is_liquid = media != none};
    if (media != none &&
        subject_.source.settings.opacity_of(texturing.texture).measure != TextureOpacity::Measure::opaque) {
        part_.material = Material::translucent;
    }
    if (texturing.mode == TransferMode::static_noise) part_.material = Material::noise;
    if (texturing.is_landscape() && !has_holes) part_.material = Material::sky;
    model_ = {.ambient_delta = static_cast<float>(ambient_delta) / fixed_one,
              .layer = none,
              .transfer_mode = static_cast<std::int16_t>(shader_mode(texturing.mode)),
              .light = static_cast<std::int16_t>(
                  is_index_of(texturing.light, subject_.source.level.lights) ? texturing.light : none),
              .media = static_cast<std::int16_t>(media),
              .polygon = subject_.index};
}

void MeshWriter::add_vertex(const std::array<float, 3>& position, const std::array<double, 2>& texture,
                            const Normal& normal, float wall_distance) {
    // A slot is taken only now, so that the texture of a piece with no area is never loaded.
    if (model_.layer == none) {
        const bool is_sky = part_.material == Material::sky;
        part_.sky = is_sky ? slot_for(slots_.landscapes, paint_.texture) : 0;
        model_.layer = static_cast<std::int16_t>(
            is_sky ? 0 : slots_.layer_for({paint_.texture, part_.material == Material::cut_out}));
    }
    LevelVertex& vertex = mesh_.vertices.emplace_back(model_);
    vertex.position = position;
    vertex.texture = {static_cast<float>(texture[0]), static_cast<float>(texture[1])};
    vertex.normal = normal;
    vertex.wall_distance = wall_distance;
}

void MeshWriter::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto continues = [this](const MeshPart& last) {
        return last.material == part_.material && last.sky == part_.sky && last.is_liquid == part_.is_liquid;
    };
    if (count_of(mesh_.parts) == first_part_ || !continues(mesh_.parts.back())) {
        mesh_.parts.emplace_back(part_).first_index = count_of(mesh_.indices);
    }
    mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    mesh_.parts.back().index_count += 3;
}

void add_polygon(const MeshSource& source, Index polygon, UsedTextures& used_textures, Mesh& mesh) {
    // Moving polygons are meshed in every frame. Only one with hundreds of stations overflows this to the heap.
    std::array<std::byte, std::size_t{128} * 1024> room;
    std::pmr::monotonic_buffer_resource scratch(room.data(), room.size());
    MeshSubject subject{source, polygon, source.level.polygons[polygon], std::pmr::vector<Profile>(&scratch),
                        last_resort_of(source)};
    const Index edges = count_of(subject.polygon.edges);
    subject.profiles.reserve(edges);
    for (Index i = 0; i < edges; ++i) {
        const Index line = subject.polygon.edges[i].line;
        // An edge whose line does not know the polygon has no heights to build from.
        if (source.level.lines[line].polygons[subject.face_of(i)] != polygon) return;
        const std::span stations = source.profiles.of_line(source.level, source.junctions, line, source.detail);
        Profile& profile = subject.profiles.emplace_back(stations.begin(), stations.end());
        if (subject.face_of(i) == 1) std::reverse(profile.begin(), profile.end());
    }
    MeshWriter out(subject, used_textures, mesh);
    for (Index i = 0; i < edges; ++i) add_wall(subject, i, out);
    add_cap(subject, &Polygon::floor, out);
    add_cap(subject, &Polygon::ceiling, out);
    if (subject.polygon.media != none) add_liquid(subject, out);
}

}  // namespace talus
