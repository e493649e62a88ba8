// What a place offers the player at best: with every door, lift, motion and tide wherever suits.
#pragma once

#include <optional>
#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {

/// The player, in world units and ticks. The defaults are Marathon's.
struct PlayerMetrics {
    double height = fine_to_world(standard_running.height);
    double eye_height = fine_to_world(standard_running.height - standard_running.eye_below_top);
    double speed = fine_to_world(standard_running.max_forward_speed);
    double acceleration = fine_to_world(standard_running.acceleration);
    double gravity = fine_to_world(standard_running.gravity);
    bool can_swim = true;
    /// If set, this gap is enough wherever there is a slope. It shows what lies beyond a pinch.
    std::optional<double> squeezes_through;
    /// The motions that stay in their rest pose, in order of number.
    std::vector<Index> idle_motions;
};

PlayerMetrics player_metrics(const Level& level, const Physics& physics, const ScenarioSettings& settings);

/// In world units.
struct HeightSample {
    /// The lowest that the floor gets, and the highest that it or a liquid carries the feet.
    double low = 0;
    double high = 0;
    /// The highest and the lowest that the ceiling gets.
    double ceiling = 0;
    double lowest_ceiling = 0;
    /// Uphill, when the floor is at its gentlest.
    WorldPoint grade;
    /// The player can stand or swim there without sliding.
    bool is_standable = true;

    double headroom() const { return ceiling - low; }
};

/// A way from one polygon to the next, at a point of their line.
struct Opening {
    /// The least that must be climbed; negative for a drop.
    double step = 0;
    double headroom = 0;

    Opening(const HeightSample& from, const HeightSample& to);
    bool is_step_climbable() const;
};

class HeightSampler {
public:
    /// The level must outlive it.
    HeightSampler(const Level& level, PlayerMetrics explorer);

    const Level& level() const { return level_; }
    const PlayerMetrics& explorer() const { return explorer_; }

    HeightSample at(Index polygon, WorldPoint p) const;
    /// The highest that a polygon's liquid gets at a point.
    double high_water_at(Index polygon, WorldPoint p) const;
    /// How many surfaces a sounding there looks at.
    Index cost_in(Index polygon) const {
        return 2 + count_of(poses_[polygon].floors) + count_of(poses_[polygon].ceilings);
    }
    /// The steepest grade that holds the player there.
    double traction_in(Index polygon) const;
    /// The headroom that the explorer needs there.
    double height_in(Index polygon) const;
    bool passes(Index from, Index to, const Opening& opening) const;

private:
    /// Of a surface that moves, as many as give a fair idea of them all.
    struct Poses {
        std::vector<Surface> floors;
        std::vector<Surface> ceilings;
        /// Of a liquid, the most that it gets above its rest pose, and the highest that it gets.
        Fine swell = 0;
        Fine crest = 0;
    };

    const Level& level_;
    PlayerMetrics explorer_;
    std::vector<Poses> poses_;
};

}  // namespace talus
