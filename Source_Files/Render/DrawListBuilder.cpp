#include "Render/DrawListBuilder.h"

#include <algorithm>
#include <cassert>
#include <glm/ext/matrix_clip_space.hpp>
#include <tuple>

#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// Clip windows are widened by this fraction of a pixel, so that rounding opens no crack at their edges.
constexpr double clip_margin = 1.0 / 16;
/// Static has about this many grains from the top of the view to the bottom.
constexpr int noise_rows = 320;

/// Shade is lit by the sky and takes its hue, so sunlight takes the opposite hue.
glm::vec3 sunlight_under(glm::vec3 zenith) {
    // Adding 0.1 leaves a black sky without a hue.
    const float scale = 0.6F / (std::max({zenith.r, zenith.g, zenith.b}) + 0.1F);
    return 1.0F + ((zenith.r + zenith.g + zenith.b) / 3 - zenith) * scale;
}

glm::vec4 with_alpha(const Tint& colour, double alpha) {
    return {colour[0], colour[1], colour[2], alpha};
}

}  // namespace

glm::mat4 projection_for(const Camera& camera, Size size) {
    const ViewAxes axes(camera.yaw, camera.pitch);
    const glm::mat4 view(glm::transpose(glm::mat3(axes.right, axes.up, -axes.forward)));
    const float right = near_plane * static_cast<float>(camera.half_width(size.aspect()));
    const float top = near_plane * static_cast<float>(camera.half_height);
    return glm::frustum(-right, right, -top, top, near_plane, far_plane) * view;
}

DrawListBuilder::DrawListBuilder(const World& world, TextureLibrary& library, ViewSettings view_settings)
    : world_(world),
      library_(library),
      view_settings_(std::move(view_settings)),
      visibility_(world.level),
      mesh_(world),
      sprite_mesh_(library.shapes(), world.settings, view_settings_) {
    add_materials(0);
}

const DrawList& DrawListBuilder::build(const Scene& scene, Size size) {
    assert(size.width > 0 && size.height > 0 && scene.medias.size() == world_.level.medias.size());
    list_.size = size;
    list_.camera = scene.camera;
    list_.projection = projection_for(scene.camera, size);
    list_.medias = scene.medias;

    mesh_.pose(scene, 2 * scene.camera.half_height / size.height);
    visibility_.update(mesh_.level(), scene.camera, size.aspect());
    add_polygons();
    add_materials(scene.ticks);
    add_lighting(scene);

    sprite_mesh_.build(scene, mesh_.level(), visibility_, size);
    list_.sprites = sprite_mesh_.vertices();
    list_.first_weapon_vertex = sprite_mesh_.first_weapon_vertex();
    list_.atlas_uploads = sprite_mesh_.atlas().take_uploads();
    list_.atlas_side = sprite_mesh_.atlas().side();

    list_.fade = scene.fade;
    list_.noise_seed = static_cast<unsigned>(std::fmod(scene.ticks, 65536));
    list_.noise_grain = static_cast<float>(std::max(size.height / noise_rows, 1));
    return list_;
}

void DrawListBuilder::add_polygons() {
    for (DrawBatch& batch : list_.batches) batch.indices.clear();
    list_.clips.clear();
    const double margin = clip_margin * 2 * list_.camera.half_width(list_.size.aspect()) / list_.size.width;
    for (const Index polygon : visibility_.polygons()) {
        const bool is_clipped = visibility_.needs_clipping(polygon);
        if (is_clipped) {
            for (const ClipWindow& window : visibility_.clip_windows_of(polygon))
                list_.clips.push_back({polygon, {window.left - margin, window.right + margin}});
        }
        for (const MeshPart& part : mesh_.parts_of(polygon)) {
            if (part.is_media &&
                !mesh_.shows_media(polygon, list_.medias[world_.level.polygons[polygon].media].level))
                continue;
            if (part.mode >= SurfaceMode::cut_out) {
                see_through_.emplace_back(part, is_clipped);
            } else {
                add_to_batch(part, is_clipped);
            }
        }
    }
    // Opaque surfaces go near to far, so that hidden pixels are skipped. See-through ones go far to near.
    for (; !see_through_.empty(); see_through_.pop_back())
        add_to_batch(see_through_.back().first, see_through_.back().second);
    list_.vertices = mesh_.mesh().vertices;
    list_.static_vertex_count = mesh_.static_vertex_count();
}

void DrawListBuilder::add_to_batch(const MeshPart& part, bool is_clipped) {
    const auto key_of = [](const DrawBatch& batch) {
        return std::tuple(batch.mode, batch.landscape, batch.is_clipped);
    };
    const DrawBatch wanted{part.mode, part.landscape, is_clipped};
    auto batch = std::ranges::lower_bound(list_.batches, key_of(wanted), {}, key_of);
    if (batch == list_.batches.end() || key_of(*batch) != key_of(wanted))
        batch = list_.batches.insert(batch, wanted);
    const auto first = mesh_.mesh().indices.begin() + part.first_index;
    batch->indices.insert(batch->indices.end(), first, first + part.index_count);
}

void DrawListBuilder::add_materials(double ticks) {
    UsedTextures& used = mesh_.used_textures();
    list_.shown_materials.clear();
    for (Index i = 0; i < count_of(used.walls); ++i) {
        const WallTexture own = used.walls[i];
        const ShapeId shown = world_.settings.animated(own.shape, static_cast<std::int64_t>(ticks));
        list_.shown_materials.push_back(shown == own.shape ? i : used.add_wall({shown, own.has_holes}));
    }
    materials_.load(used, library_, world_.level, world_.settings);
    list_.materials = &materials_;
    for (int mode = 0; mode < transfer_mode_rows; ++mode)
        list_.texture_motions[mode] = motion_of(static_cast<TransferMode>(mode), ticks);
}

void DrawListBuilder::add_lighting(const Scene& scene) {
    list_.lights = scene.lights;
    list_.miners_light = static_cast<float>(scene.miners_light);
    list_.sunlight =
        sunlight_under(materials_.landscapes.empty() ? glm::vec3{} : materials_.landscapes.front().top);
    list_.fog = fog_of(scene, view_settings_);
    list_.fog.is_on = list_.fog.is_on && !scene.has_infravision;

    const std::vector<WallTexture>& walls = mesh_.used_textures().walls;
    const int collection = walls.empty() ? first_wall_collection : walls.front().shape.collection();
    list_.infravision = with_alpha(view_settings_.infravision_tint(collection), scene.has_infravision ? 1 : 0);

    const MediaTint tint =
        scene.submerged_in ? view_settings_.media_tints[static_cast<int>(*scene.submerged_in)] : MediaTint{};
    list_.media_tint =
        tint.fader == none ? glm::vec4{} : with_alpha(view_settings_.faders[tint.fader].colour, tint.strength);
}

}  // namespace talus
