// Floor and ceiling heights at a point, over every position of the platforms, motions and media there.
#pragma once

#include <optional>
#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "MapEditing/Geometry/Regions.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus {

/// The player's size and movement, in WU and ticks. The defaults are Marathon's.
struct PlayerMetrics {
    double height = fine_to_world(standard_running.height);
    double eye_height = fine_to_world(standard_running.height - standard_running.eye_below_top);
    double speed = fine_to_world(standard_running.max_forward_speed);
    double acceleration = fine_to_world(standard_running.acceleration);
    double gravity = fine_to_world(standard_running.gravity);
    bool can_swim = true;
    /// If set, the headroom needed in sloped polygons. It lets a search see past a pinch.
    std::optional<double> min_sloped_headroom;
    /// The sorted motions that stay in their rest pose.
    std::vector<Index> idle_motions;
};

PlayerMetrics player_metrics(const Level& level, const Physics& physics, const ScenarioSettings& settings);

/// The heights at one point, in WU.
struct HeightSample {
    /// The lowest that the floor gets, and the highest that the floor or media lifts the feet.
    double low = 0;
    double high = 0;
    /// The highest and the lowest that the ceiling gets.
    double ceiling = 0;
    double lowest_ceiling = 0;
    /// The floor's gradient, in its gentlest pose.
    WorldPoint grade;
    /// The player can stand or swim there without sliding.
    bool is_standable = true;

    double headroom() const { return ceiling - low; }
};

/// The step and the headroom between two polygons, at one point of their line.
struct Opening {
    /// The lowest step that must be climbed; negative for a drop.
    double step = 0;
    double headroom = 0;

    Opening(const HeightSample& from, const HeightSample& to);
    bool is_step_climbable() const;
};

class HeightSampler {
public:
    /// The level must outlive the sampler.
    HeightSampler(const Level& level, PlayerMetrics metrics);

    const Level& level() const { return level_; }
    const PlayerMetrics& metrics() const { return metrics_; }

    HeightSample at(Index polygon, WorldPoint p) const;
    double max_media_height(Index polygon, WorldPoint p) const;
    /// The relative cost of one sample in the polygon: the surfaces evaluated, weighted by their arches and waves.
    Index sample_cost(Index polygon) const;
    /// The steepest grade that the player can stand on in the polygon.
    double traction_in(Index polygon) const;
    double headroom_needed_in(Index polygon) const;
    bool passes(Index from, Index to, const Opening& opening) const;

private:
    /// A representative set of the poses of a polygon's moving surfaces.
    struct Poses {
        std::vector<Surface> floors;
        std::vector<Surface> ceilings;
        /// How far the media rises above its rest pose, and the greatest height of its surface.
        Fine max_media_rise = 0;
        Fine max_media_top = 0;
    };

    const Level& level_;
    PlayerMetrics metrics_;
    std::vector<Poses> poses_;
};

}  // namespace talus
