#include "Editor/Viewport/Preview.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>

#include "Client/GameView.h"
#include "MapEditing/Release/Release.h"

namespace talus::editor {
namespace {

/// With more changed polygons than this, a new renderer costs less than rebuilding them in each frame.
constexpr std::size_t max_changed_polygons = 96;
constexpr float min_brightened_light = 0.55F;

GameState preview_game(Level level, const GameState& base) {
    const PlayerStart start = default_start(level);
    return game_in(std::move(level), base, start, !base.options.without_monsters);
}

int ticks_to_key(const Motion& motion, Index key) {
    return std::accumulate(motion.key_ticks.begin(),
                           motion.key_ticks.begin() + std::min(key, count_of(motion.key_ticks)), 0);
}

}  // namespace

GameState game_in(Level level, const GameState& base, const PlayerStart& start, bool has_monsters) {
    GameState game = base;
    game.world = World(std::move(level), base.world.physics, base.world.settings,
                       static_cast<std::uint64_t>(base.options.seed), marathon_rules, base.world.sequences);
    game.world.difficulty = base.world.difficulty;
    game.world.players.push_back(spawn_player(game.world, start));
    populate(game.world, has_monsters);
    return game;
}

Preview::Preview(const EditorState& state, const GameState& base, RenderBackend& backend, TextureFilter filter)
    : state_(state),
      backend_(backend),
      game_(preview_game(state.session.level(), base)),
      filter_(filter),
      settings_(read_view_settings(*game_.mml, game_.world.level.is_marathon_1)),
      textures_(open_textures(game_)),
      version_(state.session.document().sloped()) {
    // Fog would hide what is being edited.
    for (Fog* const fog : {&settings_.fog_in_air, &settings_.fog_in_media}) fog->is_on = false;
}

bool Preview::is_animated() const {
    return std::ranges::any_of(world().level.motions, [this](const Motion& motion) {
        return state_.options.animates_motions || motion.targets.front().poses.front().has_waves();
    });
}

const std::vector<std::vector<Winding>>& Preview::overlay(OverlayKind kind) {
    auto& cached = overlays_[static_cast<int>(kind)];
    if (!cached) cached = overlay_windings(kind, world().level, world().physics);
    return *cached;
}

bool Preview::sync() {
    if (is_current() && is_flat_ == state_.options.shows_flat) return false;
    version_ = state_.session.document().sloped();
    is_flat_ = state_.options.shows_flat;
    show(is_flat_ ? preview_flattened(version_->level()) : version_->level());
    if (changed_.size() > max_changed_polygons) renderer_.reset();
    overlays_ = {};
    return true;
}

void Preview::show_drag(Level level) {
    show(std::move(level));
    // The monsters' overlay is too slow to follow a drag.
    for (const OverlayKind kind : {OverlayKind::steep, OverlayKind::pinched})
        overlays_[static_cast<int>(kind)].reset();
}

void Preview::show(Level level) {
    assert(level.polygons.size() == world().level.polygons.size());
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        for (const SurfaceKind kind : all_surface_kinds) {
            if (level.polygons[i].surface_of(kind) != world().level.polygons[i].surface_of(kind))
                changed_.insert(i);
        }
    }
    changed_.insert(world().moving_polygons.begin(), world().moving_polygons.end());
    game_.world = preview_game(std::move(level), game_).world;
    for (const Index polygon : world().moving_polygons) changed_.erase(polygon);
}

void Preview::advance(double seconds) {
    const bool animates_motions = state_.options.animates_motions;
    const Index pose = state_.session.pose();
    ticks_ += seconds * ticks_per_second;
    motion_ticks_ = animates_motions ? motion_ticks_ + seconds * ticks_per_second : 0;
    World& world = game_.world;
    for (Index i = 0; i < count_of(world.motions); ++i) {
        const Motion& motion = world.level.motions[i];
        const bool is_selected = pose > 0 && std::ranges::any_of(motion.targets, [&](const MotionTarget& target) {
                                     return state_.session.selection().holds({target.polygon, motion.surface});
                                 });
        const double length = ticks_to_key(motion, max_records);
        const double animated = length > 0 ? std::abs(std::remainder(motion_ticks_, 2 * length)) : 0;
        const double progress = animates_motions ? animated : ticks_to_key(motion, is_selected ? pose : 0);
        world.motions[i].progress = round_to_integer(progress * fixed_one);
        world.motions[i].wave_ticks = static_cast<std::int64_t>(ticks_);
    }
    pose_motions(world);
}

Camera Preview::draw(const Camera& camera, Size size) {
    if (!renderer_) {
        renderer_ = std::make_unique<SceneRenderer>(backend_, world(), textures_, filter_, settings_);
        changed_.clear();
    }
    Scene scene = capture_scene(world(), 0);
    scene.camera = camera;
    scene.ticks = ticks_;
    scene.weapon_sprites.clear();
    for (const Index index : changed_) {
        const Polygon& polygon = world().level.polygons[index];
        scene.poses.push_back({index, polygon.floor, polygon.ceiling, polygon.media_surface});
    }
    for (float& light : scene.lights)
        light = state_.options.brightens ? std::lerp(min_brightened_light, 1.0F, light) : light;
    clamp_camera(world(), scene);
    renderer_->draw(scene, size);
    return scene.camera;
}

}  // namespace talus::editor
