// The steps that draw a plan of a level.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "MML/Settings/ScenarioSettings.h"
#include "MapEditing/Geometry/Winding.h"
#include "map/plot/SvgPage.h"

namespace talus::plot {

/// The colours of heights, in bands that change at the contours.
class HeightColours {
public:
    HeightColours(const Level& level, std::span<const Index> polygons, double scale);

    double interval() const { return interval_; }
    /// Band n is from n intervals up to the next contour.
    int band_of(double height) const;
    std::string colour_of(double height) const;
    /// Draws the colour key. Returns the position below it.
    Pixel draw_key(Pixel at, SvgPage& page) const;

private:
    double low_ = 0;
    double high_ = 0;
    double interval_ = 1;
    /// The sorted heights at the centres of the floors.
    std::vector<double> heights_;
};

/// For each polygon, the polygons that are drawn over it.
using OccludingPolygons = std::map<Index, std::vector<Index>>;

struct PlanDrawing {
    using Polygons = std::span<const Index>;
    struct ContourPoint {
        WorldPoint place;
        int band = 0;
    };

    const Level& level;
    const View& view;
    const HeightColours& colours;
    const OccludingPolygons& occluders;
    SvgPage& page;
    /// Where contours can be labelled. `draw_floors` adds to it.
    std::vector<ContourPoint> contour_points;

    // Floors.cpp. The polygons of one call must not overlap.
    void draw_floors(Polygons polygons);
    /// Draws media, platforms, and the parts where the player cannot stand.
    void draw_floor_overlays(Polygons polygons) const;

    // Borders.cpp
    /// Draws each part of each line as a wall, a ledge or a step. A ledge has ticks on its low side.
    void draw_borders(Polygons polygons) const;
    /// Redraws the walls of occluded polygons dashed, so that they show through the storeys above.
    void draw_hidden_walls() const;

    // Labels.cpp. A label is skipped if an earlier one has taken its space.
    /// Marks objects, control panels, annotations, and where teleporters lead.
    void mark_objects(Polygons polygons, const ScenarioSettings& settings) const;
    /// Writes polygon numbers, in brackets if hidden, and the heights of level floors where they fit.
    void mark_numbers(Polygons polygons) const;
    void mark_contours() const;
    void mark_downhill(Polygons polygons) const;
};

/// The media's height at a point as the level starts. The polygon must have media.
double media_height_at(const Level& level, const Polygon& polygon, WorldPoint p);

}  // namespace talus::plot
