// What a plan shows of floors: their heights, and what covers or moves them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "MapEditing/Geometry/Winding.h"
#include "map/plot/SvgPage.h"

namespace talus::plot {

/// The colours of heights, in bands that change at the contours.
class Tints {
public:
    Tints(const Level& level, std::span<const Index> polygons, double scale);

    double interval() const { return interval_; }
    /// Band n is from n intervals up to the next contour.
    int band_of(double height) const;
    std::string colour_of(double height) const;
    /// Returns where there is room below.
    Pixel draw_key(Pixel at, Sheet& sheet) const;

private:
    double low_ = 0;
    double high_ = 0;
    double interval_ = 1;
    /// At the middle of each floor, in order.
    std::vector<double> heights_;
};

/// A place on a contour.
struct SpotHeight {
    WorldPoint place;
    int band = 0;
};

/// Draws polygons that do not overlap, and adds to the places where their contours can be labelled.
void draw_floors(const Level& level, std::span<const Index> polygons, const Tints& tints, const View& view,
                 Sheet& sheet, std::vector<SpotHeight>& spots);

/// Liquids, platforms, and where the player cannot stand.
void draw_cover(const Level& level, std::span<const Index> polygons, const View& view, Sheet& sheet);

/// Above a point of a polygon that has a liquid, as the level starts.
double liquid_height_of(const Level& level, const Polygon& polygon, WorldPoint p);

}  // namespace talus::plot
