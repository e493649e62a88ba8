// The two drawings of `talus-map plot`, each as the text of an SVG file.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "MML/Settings/ScenarioSettings.h"
#include "Map/Level.h"

namespace talus::plot {

using TwoPoints = std::array<WorldPoint, 2>;

struct PlanOptions {
    /// Opposite corners of the part to draw.
    std::optional<TwoPoints> area;
    /// Only polygons with some floor between these heights are drawn.
    std::optional<std::array<double, 2>> floors;
    bool has_numbers = true;
};

/// Empty if the options select no polygon. `source` goes in the subtitle.
std::optional<std::string> plan_svg(const Level& level, const ScenarioSettings& settings,
                                    const PlanOptions& options, const std::string& source);

/// `flat` is the same level without its slopes. Empty if the line crosses no polygon.
std::optional<std::string> section_svg(const Level& level, const Level& flat, const TwoPoints& line,
                                       const std::string& source);

}  // namespace talus::plot
