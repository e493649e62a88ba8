#include "Render/Sprites/SpriteMesh.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

// Near limits, in WU, for a sprite's centre and for its corners.
constexpr double nearest_sprite = units_to_world(51);
constexpr double nearest_corner = 1.0 / 256;

/// A sprite can overhang into a neighbouring polygon, so it may show even if its own is hidden.
bool may_be_seen(const Level& level, const Visibility& visibility, Index polygon) {
    if (!is_index_of(polygon, level.polygons)) return false;
    const auto is_seen = [&](Index one) { return one != none && !visibility.clip_windows_of(one).empty(); };
    return is_seen(polygon) || std::ranges::any_of(level.polygons[polygon].edges, is_seen, &Edge::neighbour);
}

}  // namespace

/// Writes the sprites of one frame into a mesh.
class SpriteMesh::FrameBuilder {
public:
    FrameBuilder(SpriteMesh& mesh, const Scene& scene, const Level& level, Size size)
        : mesh_(mesh), scene_(scene), level_(level), size_(size) {}

    void queue_visible(const Visibility& visibility) {
        mesh_.queue_.clear();
        const auto add = [&](const Spot& spot, const SpriteInstance* instance, const TrajectoryMarker* marker) {
            const double depth = dot(to_vec3(spot.position, spot.z) - camera_.position(), flat_.forward);
            if (may_be_seen(level_, visibility, spot.polygon))
                mesh_.queue_.push_back({depth, count_of(mesh_.queue_), instance, marker});
        };
        for (const SpriteInstance& instance : scene_.sprites) {
            if (instance.kind != SpriteKind::player || instance.type != scene_.hidden_player)
                add(instance.spot, &instance, nullptr);
        }
        for (const TrajectoryMarker& marker : mesh_.trajectory_.lay_out(scene_.trajectory, level_, camera_))
            add(marker.spot, nullptr, &marker);
        std::ranges::sort(mesh_.queue_, [](const Queued& a, const Queued& b) {
            return a.depth != b.depth ? a.depth > b.depth : a.order < b.order;
        });
    }

    void add_instance(const SpriteInstance& instance) {
        const std::optional<SpriteFrame> body = sprite_of(instance.shape, instance);
        if (!body) return;
        const SpriteBasis basis =
            basis_for(instance, *body->frame, level_.polygons[instance.spot.polygon].floor.surface, camera_);
        const std::optional<SpriteFrame> torso = sprite_of(instance.torso, instance);
        const bool is_torso_in_front = body->frame->is_behind_attachment;
        if (is_torso_in_front) add_part(instance, instance.shape, *body, basis);
        if (torso) add_part(instance, instance.torso, *torso, basis.at_key_point(*body->frame));
        if (!is_torso_in_front) add_part(instance, instance.shape, *body, basis);
    }

    void add_marker(const TrajectoryMarker& marker) {
        constexpr float opacity = 0.85F;
        add_quad(marker.spot, marker.quad, marker.image, {.gain = {opacity, opacity, opacity}, .opacity = opacity});
    }

    void add_weapon(const WeaponSprite& weapon) {
        const Sequence* const sequence = mesh_.shapes_.sequence(weapon.shape.sequence);
        if (sequence == nullptr) return;
        const auto sprite = mesh_.shapes_.sprite(weapon.shape.sequence,
                                                 std::min(weapon.shape.frame, sequence->frames_per_view - 1));
        if (!sprite) return;
        const SpriteShading shading =
            shade_sprite(inputs_for(weapon.shape, *sprite->frame, camera_.polygon, weapon.mode, fixed_one / 2),
                         scene_, mesh_.view_settings_);

        // The screen runs from -1 to 1 each way, and a world unit spans its height.
        const SpriteBasis basis{{2.0 * weapon.across / fixed_one - 1, 1 - 2.0 * weapon.down / fixed_one, 0},
                                {(weapon.is_mirrored ? -2.0 : 2.0) * size_.height / size_.width, 0, 0},
                                {0, 2, 0}};
        const Billboard quad = basis.quad_for(*sprite->frame);
        if (const auto entry = mesh_.atlas_.find(*sprite, glm::length(quad.down) * size_.height / 2))
            ClippedBillboard(quad).write({*entry, shading}, {}, mesh_.vertices_);
    }

private:
    std::optional<SpriteFrame> sprite_of(const SequenceFrame& shape, const SpriteInstance& instance) {
        const Sequence* const sequence = mesh_.shapes_.sequence(shape.sequence);
        if (sequence == nullptr) return std::nullopt;
        return mesh_.shapes_.sprite(shape.sequence, view_index(*sequence, shape.frame, instance, camera_));
    }

    ShadingInputs inputs_for(const SequenceFrame& shape, const ShapeFrame& frame, Index polygon, TransferMode mode,
                             Fixed phase) {
        const Index light = level_.polygons[polygon].floor.texturing.light;
        ShadingInputs inputs{.collection = shape.sequence.collection(),
                             .ambient = std::max(is_index_of(light, scene_.lights) ? scene_.lights[light] : 0.0,
                                                 static_cast<double>(frame.minimum_light) / fixed_one),
                             .mode = mode,
                             .phase = static_cast<double>(phase) / fixed_one};
        // The sequence's transfer mode overrides the object's.
        const Sequence& sequence = *mesh_.shapes_.sequence(shape.sequence);
        const auto own_mode = static_cast<TransferMode>(sequence.transfer_mode);
        if (own_mode != TransferMode::normal && own_mode != mode) {
            const double ticks = sequence.frames_per_view > 1
                                     ? shape.frame * sequence.ticks_per_frame + std::fmod(scene_.ticks, 1)
                                     : scene_.ticks;
            inputs.mode = own_mode;
            inputs.phase = std::fmod(ticks / std::max(sequence.transfer_ticks, 1), 1);
        }
        return inputs;
    }

    void add_part(const SpriteInstance& instance, const SequenceFrame& shape, const SpriteFrame& sprite,
                  SpriteBasis basis) {
        const glm::dvec3 position = to_vec3(instance.spot.position, instance.spot.z);
        ShadingInputs inputs =
            inputs_for(shape, *sprite.frame, instance.spot.polygon, instance.mode, instance.mode_phase);
        inputs.depth = depth_of(position);
        inputs.distance = glm::length(position - camera_.position());
        const SpriteShading shading = shade_sprite(inputs, scene_, mesh_.view_settings_);
        basis.right *= shading.width;
        add_quad(instance.spot, basis.quad_for(*sprite.frame), sprite, shading);
    }

    void add_quad(const Spot& spot, const Billboard& quad, const SpriteFrame& sprite,
                  const SpriteShading& shading) {
        const double depth = depth_of(quad.at(0.5, 0.5));
        if (depth < nearest_sprite) return;
        ClippedBillboard clipped({quad.corner - camera_.position(), quad.across, quad.down});
        const glm::dvec3 half_view = view_.forward * camera_.half_width(size_.aspect());
        clipped.clip(flat_.forward, nearest_corner);
        clipped.clip(half_view + view_.right);
        clipped.clip(half_view - view_.right);
        clip_to_media(spot, clipped);
        if (clipped.is_empty()) return;

        const Strip range = clipped.directions(flat_);
        const std::span<const Strip> strips = mesh_.occlusion_.trace(spot, quad, range.left, range.right);
        if (strips.empty()) return;
        const auto entry =
            mesh_.atlas_.find(sprite, glm::length(quad.down) / depth * size_.height / (2 * camera_.half_height));
        if (!entry) return;
        for (const Strip& strip : strips) {
            ClippedBillboard part = clipped;
            if (strip.left > range.left) part.clip(flat_.right - flat_.forward * strip.left);
            if (strip.right < range.right) part.clip(flat_.forward * strip.right - flat_.right);
            part.write({*entry, shading, mesh_.occlusion_.floor(), mesh_.occlusion_.ceiling()}, strip,
                       mesh_.vertices_);
        }
    }

    /// Clips a billboard at opaque media. The depth buffer cannot, since a pixel may be tested at a wall above the
    /// surface.
    void clip_to_media(const Spot& spot, ClippedBillboard& clipped) const {
        const Polygon& polygon = level_.polygons[spot.polygon];
        if (polygon.media == none) return;
        const ShapeId texture = mesh_.settings_.medias[static_cast<int>(level_.medias[polygon.media].kind)].texture;
        if (!polygon.media_surface.is_level() ||
            mesh_.settings_.opacity_of(texture).measure != TextureOpacity::Measure::opaque)
            return;
        const double surface =
            scene_.medias[polygon.media].level + fine_to_world(polygon.media_surface.height_at(spot.position));
        if (surface <= fine_to_world(polygon.floor.surface.height_at(spot.position))) return;
        const double above_eye = surface - camera_.z;
        if (above_eye < 0 && !scene_.submerged_in) clipped.clip({0, 0, 1}, above_eye);
        if (above_eye > 0 && scene_.submerged_in) clipped.clip({0, 0, -1}, -above_eye);
    }

    double depth_of(const glm::dvec3& point) const { return dot(point - camera_.position(), view_.forward); }

    SpriteMesh& mesh_;
    const Scene& scene_;
    const Level& level_;
    Size size_;
    const Camera& camera_ = scene_.camera;
    ViewAxes view_{camera_.yaw, camera_.pitch};
    /// The camera's axes with no pitch.
    ViewAxes flat_{camera_.yaw, 0};
};

void SpriteMesh::build(const Scene& scene, const Level& level, const Visibility& visibility, Size size) {
    FrameBuilder frame(*this, scene, level, size);
    occlusion_.begin_frame(level, scene.camera);
    frame.queue_visible(visibility);

    // The atlas can grow twice and be emptied once. Sprites that still do not fit are skipped.
    constexpr int max_tries = 4;
    for (int tries = 1;; ++tries) {
        vertices_.clear();
        for (const Queued& queued : queue_)
            queued.instance != nullptr ? frame.add_instance(*queued.instance) : frame.add_marker(*queued.marker);
        first_weapon_vertex_ = count_of(vertices_);
        for (const WeaponSprite& weapon : scene.weapon_sprites) frame.add_weapon(weapon);
        if (tries == max_tries || !atlas_.make_room()) return;
    }
}

}  // namespace talus
