// Draws the floors of a plan: their heights, contours and overlays.
#pragma once

#include <span>
#include <string>
#include <vector>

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

struct ContourPoint {
    WorldPoint place;
    int band = 0;
};

/// The polygons must not overlap. Adds to `contour_points` the places where contours can be labelled.
void draw_floors(const Level& level, std::span<const Index> polygons, const HeightColours& colours,
                 const View& view, SvgPage& page, std::vector<ContourPoint>& contour_points);

/// Draws media, platforms, and the parts where the player cannot stand.
void draw_floor_overlays(const Level& level, std::span<const Index> polygons, const View& view, SvgPage& page);

/// The media's height at a point as the level starts. The polygon must have media.
double media_height_at(const Level& level, const Polygon& polygon, WorldPoint p);

}  // namespace talus::plot
