#include "Render/Sprites/SpriteMesh.h"

#include <algorithm>
#include <cmath>

namespace talus {
namespace {

// In world units.
constexpr double nearest_sprite = units_to_world(51);
constexpr double nearest_corner = 1.0 / 256;

/// A sprite may overhang a neighbour, so it is not enough that its own polygon is out of sight.
bool may_be_seen(const Level& level, const Visibility& visibility, Index polygon) {
    if (!is_index_of(polygon, level.polygons)) return false;
    const auto is_seen = [&](Index one) { return one != none && !visibility.clip_windows_of(one).empty(); };
    const std::vector<Edge>& edges = level.polygons[polygon].edges;
    return is_seen(polygon) ||
           std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) { return is_seen(edge.neighbour); });
}

}  // namespace

SpriteMesh::SpriteMesh(ShapeLibrary& shapes, const ScenarioSettings& settings, const ViewSettings& view_settings)
    : shapes_(shapes), settings_(settings), view_settings_(view_settings) {}

void SpriteMesh::build(const Scene& scene, const Level& level, const Visibility& visibility, Size size) {
    scene_ = &scene;
    level_ = &level;
    size_ = size;
    view_ = {scene.camera.yaw, scene.camera.pitch};
    plan_ = {scene.camera.yaw, 0};
    sight_.look(level, scene.camera);
    queue_what_may_be_seen(visibility);

    // The atlas can grow twice, and be emptied once. What does not fit even then is left out.
    constexpr int most_tries = 4;
    for (int tries = 1;; ++tries) {
        vertices_.clear();
        for (const Queued& queued : queue_)
            queued.figure != nullptr ? add_figure(*queued.figure) : add_mark(*queued.mark);
        first_in_hand_ = count_of(vertices_);
        for (const WeaponSprite& hand : scene.weapon_sprites) add_hand(hand);
        if (tries == most_tries || !atlas_.make_room()) return;
    }
}

void SpriteMesh::queue_what_may_be_seen(const Visibility& visibility) {
    queue_.clear();
    const auto add = [&](const Spot& spot, const SpriteInstance* figure, const ArcMark* mark) {
        const double depth = dot(world_vertex(spot.position, spot.z) - scene_->camera.eye(), plan_.forward);
        if (may_be_seen(*level_, visibility, spot.polygon))
            queue_.push_back({depth, count_of(queue_), figure, mark});
    };
    for (const SpriteInstance& figure : scene_->sprites) {
        if (figure.kind != SpriteKind::player || figure.type != scene_->hidden_player)
            add(figure.spot, &figure, nullptr);
    }
    for (const ArcMark& mark : arc_.lay_out(scene_->trajectory, *level_, scene_->camera))
        add(mark.spot, nullptr, &mark);
    std::sort(queue_.begin(), queue_.end(), [](const Queued& a, const Queued& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.turn < b.turn;
    });
}

std::optional<SpriteFrame> SpriteMesh::sprite_of(const SequenceFrame& picture, const SpriteInstance& figure) {
    const Sequence* const sequence = shapes_.sequence(picture.sequence);
    if (sequence == nullptr) return std::nullopt;
    return shapes_.sprite(picture.sequence, entry_for(*sequence, picture.frame, figure, scene_->camera));
}

void SpriteMesh::add_figure(const SpriteInstance& figure) {
    const std::optional<SpriteFrame> body = sprite_of(figure.picture, figure);
    if (!body) return;
    const Stand stand =
        stand_for(figure, *body->frame, level_->polygons[figure.spot.polygon].floor.surface, scene_->camera);
    const std::optional<SpriteFrame> torso = sprite_of(figure.torso, figure);
    const bool is_torso_in_front = body->frame->is_behind_attachment;
    if (is_torso_in_front) add_part(figure, figure.picture, *body, stand);
    if (torso) add_part(figure, figure.torso, *torso, stand.on_key_of(*body->frame));
    if (!is_torso_in_front) add_part(figure, figure.picture, *body, stand);
}

SpriteSetting SpriteMesh::setting_for(const SequenceFrame& picture, const ShapeFrame& frame, Index polygon,
                                      TransferMode mode, Fixed phase) {
    const Index light = level_->polygons[polygon].floor.texturing.light;
    SpriteSetting setting{.collection = picture.sequence.collection(),
                          .ambient = std::max(is_index_of(light, scene_->lights) ? scene_->lights[light] : 0.0,
                                              static_cast<double>(frame.minimum_light) / fixed_one),
                          .mode = mode,
                          .phase = static_cast<double>(phase) / fixed_one};
    // A sequence's own mode comes before the figure's.
    const Sequence& sequence = *shapes_.sequence(picture.sequence);
    const auto own_mode = static_cast<TransferMode>(sequence.transfer_mode);
    if (own_mode != TransferMode::normal && own_mode != mode) {
        const double ticks = sequence.frames_per_view > 1
                                 ? picture.frame * sequence.ticks_per_frame + std::fmod(scene_->ticks, 1)
                                 : scene_->ticks;
        setting.mode = own_mode;
        setting.phase = std::fmod(ticks / std::max(sequence.transfer_ticks, 1), 1);
    }
    return setting;
}

void SpriteMesh::add_part(const SpriteInstance& figure, const SequenceFrame& picture, const SpriteFrame& sprite,
                          Stand stand) {
    const WorldVertex place = world_vertex(figure.spot.position, figure.spot.z);
    SpriteSetting setting =
        setting_for(picture, *sprite.frame, figure.spot.polygon, figure.mode, figure.mode_phase);
    setting.depth = depth_of(place);
    setting.distance = length_of(place - scene_->camera.eye());
    const SpriteLook look = look_of(setting, *scene_, view_settings_);
    stand.right = stand.right * look.width;
    add_card(figure.spot, stand.card_for(*sprite.frame), sprite, look);
}

void SpriteMesh::add_mark(const ArcMark& mark) {
    constexpr float opacity = 0.85F;
    add_card(mark.spot, mark.card, mark.picture, {.gain = {opacity, opacity, opacity}, .opacity = opacity});
}

void SpriteMesh::add_card(const Spot& spot, const Card& card, const SpriteFrame& sprite, const SpriteLook& look) {
    const Camera& camera = scene_->camera;
    const double depth = depth_of(card.at(0.5, 0.5));
    if (depth < nearest_sprite) return;
    Cutting cutting({card.corner - camera.eye(), card.across, card.down});
    const WorldVertex half_view =
        view_.forward * camera.half_width(static_cast<double>(size_.width) / size_.height);
    cutting.keep(plan_.forward, nearest_corner);
    cutting.keep(half_view + view_.right);
    cutting.keep(half_view - view_.right);
    cut_at_liquid(spot, cutting);
    if (cutting.is_empty()) return;

    const Strip range = cutting.directions(plan_);
    const std::span<const Strip> strips = sight_.trace(spot, card, range.left, range.right);
    if (strips.empty()) return;
    const auto picture =
        atlas_.find(sprite, length_of(card.down) / depth * size_.height / (2 * camera.half_height));
    if (!picture) return;
    for (const Strip& strip : strips) {
        Cutting part = cutting;
        if (strip.left > range.left) part.keep(plan_.right - plan_.forward * strip.left);
        if (strip.right < range.right) part.keep(plan_.forward * strip.right - plan_.right);
        part.write({*picture, look, sight_.floor(), sight_.ceiling()}, strip, vertices_);
    }
}

/// The depth buffer cannot be left to do it, since a pixel may be tested at a wall that is above the surface.
void SpriteMesh::cut_at_liquid(const Spot& spot, Cutting& cutting) const {
    const Polygon& polygon = level_->polygons[spot.polygon];
    if (polygon.media == none) return;
    const ShapeId texture = settings_.medias[static_cast<int>(level_->medias[polygon.media].kind)].texture;
    if (!polygon.media_surface.is_level() ||
        settings_.opacity_of(texture).measure != TextureOpacity::Measure::opaque)
        return;
    const double surface =
        scene_->medias[polygon.media].level + fine_to_world(polygon.media_surface.height_at(spot.position));
    if (surface <= fine_to_world(polygon.floor.surface.height_at(spot.position))) return;
    const double above_eye = surface - scene_->camera.z;
    if (above_eye < 0 && !scene_->submerged_in) cutting.keep({0, 0, 1}, above_eye);
    if (above_eye > 0 && scene_->submerged_in) cutting.keep({0, 0, -1}, -above_eye);
}

void SpriteMesh::add_hand(const WeaponSprite& hand) {
    const Sequence* const sequence = shapes_.sequence(hand.picture.sequence);
    if (sequence == nullptr) return;
    const auto sprite =
        shapes_.sprite(hand.picture.sequence, std::min(hand.picture.frame, sequence->frames_per_view - 1));
    if (!sprite) return;
    const SpriteLook look =
        look_of(setting_for(hand.picture, *sprite->frame, scene_->camera.polygon, hand.mode, fixed_one / 2),
                *scene_, view_settings_);

    // The screen runs from -1 to 1 each way, and a world unit spans its height.
    const Stand stand{{2.0 * hand.across / fixed_one - 1, 1 - 2.0 * hand.down / fixed_one, 0},
                      {(hand.is_mirrored ? -2.0 : 2.0) * size_.height / size_.width, 0, 0},
                      {0, 2, 0}};
    const Card card = stand.card_for(*sprite->frame);
    if (const auto picture = atlas_.find(*sprite, length_of(card.down) * size_.height / 2))
        Cutting(card).write({*picture, look}, {}, vertices_);
}

double SpriteMesh::depth_of(const WorldVertex& point) const {
    return dot(point - scene_->camera.eye(), view_.forward);
}

}  // namespace talus
