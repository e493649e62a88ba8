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
    /// Offset from the player, as fractions of the sensor's range.
    double rightward = 0;
    double forward = 0;
    /// Age in samples.
    int age = 0;
};

/// Tracks the bodies that move near a player, through walls and at any height.
class MotionSensor {
public:
    static constexpr int max_contacts = 12;
    static constexpr int samples_kept = 6;

    /// Call after every tick, with the world's sprites.
    void note_tick(const World& world, Index player, std::span<const SpriteInstance> sprites,
                   const MotionSensorSettings& settings);
    /// The blips relative to a camera, oldest first. Pass an earlier result as `result` to reuse its memory.
    std::vector<Blip> blips(const Camera& from, const MotionSensorSettings& settings,
                            std::vector<Blip> result = {}) const;

private:
    struct Contact {
        std::int32_t id = 0;
        BlipKind kind = BlipKind::alien;
        Spot spot;
        Angle facing = 0;
        /// The body has died or gone out of range, and only its trail remains.
        bool is_lost = false;
        /// Sampled positions, newest first; empty where the body was not detected.
        std::array<std::optional<FinePoint>, samples_kept> trail;
    };

    void search(FinePoint centre, Index player, std::span<const SpriteInstance> sprites,
                const MotionSensorSettings& settings);
    void sample(const World& world, FinePoint centre, std::span<const SpriteInstance> sprites, Units range);

    std::vector<Contact> contacts_;
    std::int64_t ticks_ = 0;
};

}  // namespace talus
