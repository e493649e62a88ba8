#pragma once

#include <optional>
#include <vector>

#include "GameWorld/State/PlayerInput.h"
#include "Render/Scene/MotionSensor.h"
#include "Render/Scene/ScreenFader.h"

namespace talus {

/// A recent item pickup, for the HUD.
struct Pickup {
    Index item = none;
    int count = 0;
    /// World time of the latest pickup of this item.
    std::int64_t tick = 0;
};

/// One player's view of a level: the last two ticks' scenes, with the fader, motion sensor and recent pickups.
class SceneTracker {
public:
    static constexpr int ticks_to_show_pickup = 3 * ticks_per_second;

    /// `world` must outlive the tracker.
    SceneTracker(const World& world, Index player, ViewSettings settings);

    /// Call after every tick, with the input that the tick used.
    void note_tick(const PlayerInput& input);
    /// Discards all history. Call when the world has jumped to another moment.
    void restart();
    /// Adds the grenade trajectory to the last tick's scene. It is costly, so it is computed on request.
    void add_trajectory();

    struct Lens {
        /// Overrides the scenario's field of view, in degrees.
        std::optional<double> field_of_view;
        double aspect = 2;
    };
    /// The scene `fraction` of the way through the last tick, turned by the `pending` mouse movement. Valid until
    /// the next call.
    Scene& scene(double fraction, const PlayerInput& pending, const Lens& lens);

    const World& world() const { return world_; }
    Index player() const { return player_; }
    const ViewSettings& settings() const { return settings_; }
    const Scene& latest() const { return after_.scene; }
    const WeaponStatus& weapon() const { return weapon_; }
    const MotionSensor& sensor() const { return sensor_; }
    /// Recent pickups, oldest first.
    const std::vector<Pickup>& pickups() const { return pickups_; }

private:
    struct Snapshot {
        Scene scene;
        // Strength of the extravision and teleport effects, from 0 to 1.
        double extravision = 0;
        double teleport = 0;
    };

    void capture(double extravision);
    void aim(const PlayerInput& input, Camera& camera) const;
    void update_pickups();

    const World& world_;
    Index player_;
    ViewSettings settings_;
    Snapshot after_;
    Snapshot before_;
    Scene interpolated_;
    WeaponStatus weapon_;
    bool has_trajectory_ = false;
    ScreenFader fader_;
    MotionSensor sensor_;
    std::vector<Pickup> pickups_;
};

}  // namespace talus
