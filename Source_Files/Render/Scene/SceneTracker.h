#pragma once

#include <optional>
#include <vector>

#include "GameWorld/State/PlayerInput.h"
#include "Render/Scene/MotionSensor.h"
#include "Render/Scene/ScreenFader.h"

namespace talus {

struct Pickup {
    Index item = none;
    int count = 0;
    /// Of the last one, on the world's clock.
    std::int64_t tick = 0;
};

/// What one player's screen remembers from tick to tick, and the scenes between the last two.
class SceneTracker {
public:
    static constexpr int ticks_to_show_pickup = 3 * ticks_per_second;

    /// `world` must outlive it.
    SceneTracker(const World& world, Index player, ViewSettings settings);

    /// Call it after every tick, with the input that the tick took.
    void note_tick(const PlayerInput& input);
    /// Forgets all that it has seen, for a world that has jumped to another moment.
    void restart();
    /// Gives the last tick's scene a grenade's arc, which costs too much to work out unasked.
    void add_trajectory();

    struct Lens {
        /// Instead of the scenario's usual one.
        std::optional<double> field_of_view;
        double aspect = 2;
    };
    /// `fraction` of the way from the tick before the last to the last, turned by the mouse's `pending` movement.
    /// It lasts until the next call.
    Scene& scene(double fraction, const PlayerInput& pending, const Lens& lens);

    const World& world() const { return world_; }
    Index player() const { return player_; }
    const ViewSettings& settings() const { return settings_; }
    const Scene& latest() const { return after_.scene; }
    const WeaponStatus& weapon() const { return weapon_; }
    const MotionSensor& sensor() const { return sensor_; }
    /// The oldest first.
    const std::vector<Pickup>& pickups() const { return pickups_; }

private:
    struct Moment {
        Scene scene;
        // From 0 to 1: how far extravision has widened the view, and how far a teleporter has folded it.
        double widening = 0;
        double fold = 0;
    };

    void capture(double widening);
    void aim(const PlayerInput& input, Camera& camera) const;
    void note_pickups();

    const World& world_;
    Index player_;
    ViewSettings settings_;
    Moment after_;
    Moment before_;
    Scene blended_;
    WeaponStatus weapon_;
    bool has_arc_ = false;
    ScreenFader flashes_;
    MotionSensor sensor_;
    std::vector<Pickup> pickups_;
};

}  // namespace talus
