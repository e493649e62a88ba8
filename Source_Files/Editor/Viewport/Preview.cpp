#include "Editor/Viewport/Preview.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "Editor/Session/TestGame.h"

namespace talus::editor {
namespace {

/// With more changed polygons than this, a new renderer costs less than building them in each frame.
constexpr std::size_t most_changed = 96;
constexpr float dimmest_bright_light = 0.55F;

GameState staged(Level level, const GameState& blank) {
    const PlayerStart start = default_start(level);
    return game_in(std::move(level), blank, start, !blank.options.without_monsters);
}

int ticks_to_key(const Motion& motion, Index key) {
    return std::accumulate(motion.key_ticks.begin(),
                           motion.key_ticks.begin() + std::min(key, count_of(motion.key_ticks)), 0);
}

}  // namespace

Preview::Preview(const GameState& blank, Level level, gl::TextureFilter filter)
    : game_(staged(std::move(level), blank)),
      filter_(filter),
      settings_(read_view_settings(*game_.mml, game_.world.level.is_marathon_1)),
      textures_(open_textures(game_)) {
    // Fog would hide the work.
    for (Fog* const fog : {&settings_.fog_in_air, &settings_.fog_in_media}) fog->is_on = false;
}

bool Preview::is_lively(bool is_watching) const {
    const std::vector<Motion>& motions = world().level.motions;
    return std::any_of(motions.begin(), motions.end(), [is_watching](const Motion& motion) {
        return is_watching || motion.targets.front().poses.front().has_waves();
    });
}

void Preview::show(Level level, bool is_passing) {
    for (Index i = 0; i < count_of(level.polygons); ++i) {
        for (const SurfaceKind kind : {SurfaceKind::floor, SurfaceKind::ceiling, SurfaceKind::media}) {
            if (level.polygons[i].surface_of(kind) != world().level.polygons[i].surface_of(kind))
                changed_.insert(i);
        }
    }
    changed_.insert(world().moving_polygons.begin(), world().moving_polygons.end());
    game_.world = staged(std::move(level), game_).world;
    for (const Index polygon : world().moving_polygons) changed_.erase(polygon);
    if (!is_passing && changed_.size() > most_changed) renderer_.reset();
}

void Preview::advance(double seconds, bool is_watching, const Selection& selection, Index pose) {
    ticks_ += seconds * ticks_per_second;
    ticks_watched_ = is_watching ? ticks_watched_ + seconds * ticks_per_second : 0;
    World& world = game_.world;
    for (Index i = 0; i < count_of(world.motions); ++i) {
        const Motion& motion = world.level.motions[i];
        const bool is_selected =
            pose > 0 && std::any_of(motion.targets.begin(), motion.targets.end(), [&](const MotionTarget& target) {
                return selection.holds({target.polygon, motion.surface});
            });
        const double length = ticks_to_key(motion, max_records);
        const double watched = length > 0 ? std::abs(std::remainder(ticks_watched_, 2 * length)) : 0;
        const double progress = is_watching ? watched : ticks_to_key(motion, is_selected ? pose : 0);
        world.motions[i].progress = round_to_integer(progress * fixed_one);
        world.motions[i].wave_ticks = static_cast<std::int64_t>(ticks_);
    }
    pose_motions(world);
}

Camera Preview::draw(const Camera& camera, Size size, bool is_bright) {
    if (!renderer_) {
        renderer_ = std::make_unique<gl::Renderer>(world(), textures_, filter_, settings_);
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
    for (float& light : scene.lights) light = is_bright ? std::lerp(dimmest_bright_light, 1.0F, light) : light;
    clamp_camera(world(), scene);
    renderer_->draw(scene, size);
    return scene.camera;
}

}  // namespace talus::editor
