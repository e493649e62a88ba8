#include "Render/Scene/SceneTracker.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "GameWorld/Mechanisms/PolygonTriggers.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

// At the middle of a teleporter's trip.
constexpr double folded_width = 5;
constexpr double folded_height = 1.0 / 6;
constexpr ScreenFade death_tint{FadeKind::tint, {1, 0.1F, 0}, 0.25F};
constexpr int most_pickups = 5;

bool has_extravision(const Player& player) {
    return player.vitals.power_up_ticks[static_cast<int>(PowerUp::extravision)] > 0;
}

double fold_of(const World& world, const Player& player, const ViewSettings& settings) {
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
    has_arc_ = false;
    flashes_ = {};
    sensor_ = {};
    pickups_.clear();
}

void SceneTracker::capture(double widening) {
    capture_scene(world_, player_, after_.scene);
    after_.widening = std::clamp(widening, 0.0, 1.0);
    after_.fold = fold_of(world_, world_.players[player_], settings_);
    weapon_ = weapon_status_of(world_, player_, std::move(weapon_));
}

void SceneTracker::note_tick(const PlayerInput& input) {
    const FieldOfView& field = settings_.field_of_view;
    const double step = field.change_per_tick / std::max(std::abs(field.extravision - field.normal), 1.0);
    std::swap(before_, after_);
    capture(before_.widening + (has_extravision(world_.players[player_]) ? step : -step));
    aim(input, before_.scene.camera);  // The mouse's part of the turn has been shown already.
    has_arc_ = false;
    flashes_.note_tick(world_, player_, settings_);
    sensor_.note_tick(world_, player_, after_.scene.sprites, settings_.sensor);
    note_pickups();
}

void SceneTracker::add_trajectory() {
    if (!std::exchange(has_arc_, true)) after_.scene.trajectory = grenade_trajectory_of(world_, player_);
}

void SceneTracker::note_pickups() {
    std::erase_if(pickups_,
                  [this](const Pickup& pickup) { return world_.ticks - pickup.tick > ticks_to_show_pickup; });
    for (const Event& event : world_.events) {
        if (event.kind != EventKind::item_taken || event.player != player_) continue;
        const auto same = std::find_if(pickups_.begin(), pickups_.end(),
                                       [&](const Pickup& pickup) { return pickup.item == event.subject; });
        Pickup& pickup = same != pickups_.end() ? *same : pickups_.emplace_back();
        pickup = {event.subject, pickup.count + 1, world_.ticks};
        if (count_of(pickups_) > most_pickups) pickups_.erase(pickups_.begin());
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
    Scene& scene = blended_;
    interpolate_scenes(world_, before_.scene, after_.scene, fraction, scene);
    Camera& camera = scene.camera;
    aim(pending, camera);

    const FieldOfView& field = settings_.field_of_view;
    const double usual = lens.field_of_view.value_or(field.normal);
    const double widest = lens.field_of_view ? std::max(usual, field.extravision) : field.extravision;
    const double degrees = std::lerp(usual, widest, std::lerp(before_.widening, after_.widening, fraction));
    camera.half_height = std::tan(degrees * std::numbers::pi / 360) / (field.is_across_any_width ? lens.aspect : 2);

    const double fold = std::pow(std::lerp(before_.fold, after_.fold, fraction), 2);
    if (settings_.teleport_folds) {
        const double squeeze = std::lerp(1.0, 1 / folded_height, fold);
        camera.half_height *= squeeze;
        camera.stretch = squeeze * std::lerp(1.0, folded_width, fold);
    }

    scene.fade = flashes_.at(scene.ticks, settings_);
    if (scene.fade.strength > 0) return scene;
    if (settings_.teleport_has_static) scene.fade = {FadeKind::noise, {}, static_cast<float>(fold)};
    if (!world_.players[player_].is_alive()) scene.fade = death_tint;
    return scene;
}

}  // namespace talus
