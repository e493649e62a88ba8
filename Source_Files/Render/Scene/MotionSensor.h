#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "GameWorld/Views/SpriteInstances.h"
#include "MML/Settings/ViewSettings.h"
#include "Render/Scene/Camera.h"

namespace talus {

struct Blip {
    BlipKind kind = BlipKind::alien;
    /// In shares of the sensor's range.
    double rightward = 0;
    double forward = 0;
    /// How many samples ago it was taken.
    int age = 0;
};

/// Tracks the bodies that move near a player, through walls and at any height.
class MotionSensor {
public:
    static constexpr int most_contacts = 12;
    static constexpr int samples_kept = 6;

    /// Call it after every tick, with the world's figures.
    void note_tick(const World& world, Index player, std::span<const SpriteInstance> sprites,
                   const MotionSensorSettings& settings);
    /// As they lie from a place and a heading, the oldest first.
    /// `room` is a list whose memory it may use.
    std::vector<Blip> blips(const Camera& from, const MotionSensorSettings& settings,
                            std::vector<Blip> room = {}) const;

private:
    struct Contact {
        std::int32_t id = 0;
        BlipKind kind = BlipKind::alien;
        Spot spot;
        Angle facing = 0;
        /// It has died or left, and only its trail is fading.
        bool is_lost = false;
        /// The newest first.
        std::array<std::optional<FinePoint>, samples_kept> trail;
    };

    void search(FinePoint centre, Index player, std::span<const SpriteInstance> sprites,
                const MotionSensorSettings& settings);
    void sample(const World& world, FinePoint centre, std::span<const SpriteInstance> sprites, Units range);

    std::vector<Contact> contacts_;
    std::int64_t ticks_ = 0;
};

}  // namespace talus
