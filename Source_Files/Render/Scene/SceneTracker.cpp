#include "Render/Scene/SceneTracker.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

// How much the view is stretched at the middle of a teleport.
constexpr double teleport_width = 5;
constexpr double teleport_height = 1.0 / 6;
constexpr ScreenFade death_tint{FadeKind::tint, {1, 0.1F, 0}, 0.25F};
constexpr int max_pickups = 5;

bool has_extravision(const Player& player) {
    return player.vitals.power_up_ticks[static_cast<int>(PowerUp::extravision)] > 0;
}

double teleport_strength(const World& world, const Player& player, const ViewSettings& settings) {
    constexpr int half_trip = teleport_duration / 2;
    if (player.teleport_ticks == 0) return 0;
    const bool is_arriving = player.teleport_ticks <= half_trip && world.ticks_in_level <= half_trip;
    const bool is_departing = player.teleport_ticks >= half_trip && player.teleport_to.level != none;
    if ((is_arriving && !settings.shows_arrival) || (is_departing && !settings.shows_departure)) return 0;
    return std::max(1 - std::abs(player.teleport_ticks - half_trip) / static_cast<double>(half_trip), 0.0);
}

}  // namespace

SceneTracker::SceneTracker(const World& world, Index player, ViewSettings settings)
    : world_(world), player_(player), settings_(std::move(settings)) {
    restart();
}

void SceneTracker::restart() {
    capture(has_extravision(world_.players[player_]) ? 1 : 0);
    before_ = after_;
    has_trajectory_ = false;
    fader_ = {};
    sensor_ = {};
    pickups_.clear();
}

void SceneTracker::capture(double extravision) {
    after_.scene = capture_scene(world_, player_, std::move(after_.scene));
    after_.extravision = std::clamp(extravision, 0.0, 1.0);
    after_.teleport = teleport_strength(world_, world_.players[player_], settings_);
    weapon_ = weapon_status_of(world_, player_, std::move(weapon_));
}

void SceneTracker::note_tick(const PlayerInput& input) {
    const FieldOfView& field = settings_.field_of_view;
    const double step = field.change_per_tick / std::max(std::abs(field.extravision - field.normal), 1.0);
    std::swap(before_, after_);
    capture(before_.extravision + (has_extravision(world_.players[player_]) ? step : -step));
    aim(input, before_.scene.camera);  // Earlier frames have shown the mouse's turn already.
    has_trajectory_ = false;
    fader_.note_tick(world_, player_, settings_);
    sensor_.note_tick(world_, player_, after_.scene.sprites, settings_.sensor);
    update_pickups();
}

void SceneTracker::add_trajectory() {
    if (!std::exchange(has_trajectory_, true)) after_.scene.trajectory = grenade_trajectory_of(world_, player_);
}

void SceneTracker::update_pickups() {
    std::erase_if(pickups_,
                  [this](const Pickup& pickup) { return world_.ticks - pickup.tick > ticks_to_show_pickup; });
    for (const Event& event : world_.events) {
        if (event.kind != EventKind::item_taken || event.player != player_) continue;
        const auto same = std::ranges::find(pickups_, event.subject, &Pickup::item);
        Pickup& pickup = same != pickups_.end() ? *same : pickups_.emplace_back();
        pickup = {event.subject, pickup.count + 1, world_.ticks};
        if (count_of(pickups_) > max_pickups) pickups_.erase(pickups_.begin());
    }
}

void SceneTracker::aim(const PlayerInput& input, Camera& camera) const {
    const Player& player = world_.players[player_];
    if (!player.is_alive() || player.teleport_ticks > 0 || player.reading.is_open()) return;
    const double limit = to_radians(world_.pitch_limit);
    camera.yaw += to_radians(input.mouse_turn);
    camera.pitch = std::clamp(camera.pitch + to_radians(input.mouse_look), -limit, limit);
}

Scene& SceneTracker::scene(double fraction, const PlayerInput& pending, const Lens& lens) {
    Scene& scene = interpolated_;
    scene = interpolate_scenes(world_, before_.scene, after_.scene, fraction, std::move(scene));
    Camera& camera = scene.camera;
    aim(pending, camera);

    const FieldOfView& field = settings_.field_of_view;
    const double usual = lens.field_of_view.value_or(field.normal);
    const double widest = lens.field_of_view ? std::max(usual, field.extravision) : field.extravision;
    const double degrees = std::lerp(usual, widest, std::lerp(before_.extravision, after_.extravision, fraction));
    camera.half_height = std::tan(degrees * std::numbers::pi / 360) / (field.is_across_any_width ? lens.aspect : 2);

    const double teleport = std::pow(std::lerp(before_.teleport, after_.teleport, fraction), 2);
    if (settings_.teleport_folds) {
        const double squeeze = std::lerp(1.0, 1 / teleport_height, teleport);
        camera.half_height *= squeeze;
        camera.stretch = squeeze * std::lerp(1.0, teleport_width, teleport);
    }

    scene.fade = fader_.at(scene.ticks, settings_);
    if (scene.fade.strength > 0) return scene;
    if (settings_.teleport_has_static) scene.fade = {FadeKind::noise, {}, static_cast<float>(teleport)};
    if (!world_.players[player_].is_alive()) scene.fade = death_tint;
    return scene;
}

}  // namespace talus
