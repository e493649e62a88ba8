#include "map/plot/PlanDrawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "GameWorld/Mechanisms/Media.h"
#include "GameWorld/State/Platform.h"
#include "MapEditing/Geometry/Unwalkable.h"

namespace talus::plot {
namespace {

/// Contours lie this far below their heights, in WU, so that rounding cannot split a floor that is level with one.
constexpr double contour_offset = 1.0 / 512;
constexpr int max_bands = 32;
/// The least distance between contours on a typical slope, in pixels.
constexpr double closest_contours = 9;

/// The colour ramp, low to high. It is pale, so that black text is legible on it.
constexpr std::array<std::array<double, 3>, 6> ramp{
    {{128, 184, 160}, {176, 211, 165}, {226, 233, 180}, {246, 226, 168}, {232, 190, 144}, {212, 160, 140}}};

/// One path for each style, drawn in order of first use.
class Layers {
public:
    explicit Layers(const View& view) : view_(view) {}

    void add(const PathStyle& style, const std::vector<Winding>& windings) {
        auto layer =
            std::ranges::find_if(layers_, [&](const auto& other) { return other.first.name == style.name; });
        if (layer == layers_.end()) layer = layers_.emplace(layer, style, SvgPath{});
        for (const Winding& winding : windings) layer->second.add_area(view_, winding);
    }

    void draw(SvgPage& page) const {
        for (const auto& [style, path] : layers_) page.draw(path, style);
    }

private:
    const View& view_;
    std::vector<std::pair<PathStyle, SvgPath>> layers_;
};

std::vector<Winding> wet_parts(const Level& level, const Polygon& polygon) {
    std::vector<Winding> parts = planar_windings(polygon.corners, {&polygon.floor.surface, &polygon.media_surface});
    for (Winding& part : parts) {
        part = clip_winding(part, [&](WorldPoint p) {
            return media_height_at(level, polygon, p) - height_of(polygon.floor.surface, p) - contour_offset;
        });
    }
    return parts;
}

}  // namespace

HeightColours::HeightColours(const Level& level, std::span<const Index> polygons, double scale) {
    std::optional<HeightRange> all;
    std::vector<double> grades;
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        const FinePoint centre = fine_centre_of(polygon.corners);
        if (polygon.headroom_at(centre) <= 0) continue;
        const HeightRange range = polygon.floor.surface.range_over(polygon.corners);
        all = all.value_or(range);
        all->include(range);
        heights_.push_back(fine_to_world(polygon.floor.surface.height_at(centre)));
        if (!polygon.floor.surface.is_level())
            grades.push_back(static_cast<double>(length_of(polygon.floor.surface.gradient_at(centre))) / fixed_one);
    }
    low_ = fine_to_world(all.value_or(HeightRange{}).low);
    high_ = fine_to_world(all.value_or(HeightRange{}).high);
    std::ranges::sort(heights_);
    std::ranges::sort(grades);
    const double typical_grade = grades.empty() ? 0 : std::min(grades[grades.size() / 2], 1.0);
    interval_ = round_step(std::max({(high_ - low_) / max_bands, typical_grade * closest_contours / scale, 0.1}));
}

int HeightColours::band_of(double height) const {
    return static_cast<int>(std::floor((height + contour_offset) / interval_));
}

std::string HeightColours::colour_of(double height) const {
    const int first = band_of(low_);
    const int bands = band_of(high_) - first;
    const double share = bands == 0 ? 0.4 : std::clamp(1.0 * (band_of(height) - first) / bands, 0.0, 1.0);
    // Common heights get more of the colour ramp, so that one cliff does not leave the rest all one colour.
    const auto lower = std::ranges::lower_bound(heights_, band_of(height) * interval_ - contour_offset);
    const double rank = static_cast<double>(lower - heights_.begin()) / std::max(count_of(heights_), 1);
    const double along = (share + rank) / 2 * (ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
    const auto channel = [&](int i) {
        return std::lround(std::lerp(ramp[stop][i], ramp[stop + 1][i], along - static_cast<double>(stop)));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

Pixel HeightColours::draw_key(Pixel at, SvgPage& page) const {
    page.write("Floor height", {at.x, at.y + 7}, text_style::heading, Anchor::start);
    const int bands = band_of(high_) - band_of(low_) + 1;
    const double pitch = std::min(16.0, 208.0 / bands);
    const int bands_per_number = bands <= 13 ? 1 : (bands <= 26 ? 2 : 4);
    at.y += 26;
    for (int band = band_of(high_); band >= band_of(low_); --band) {
        SvgPath box;
        box.add_box(at, {at.x + 26, at.y + pitch + 0.5});
        page.fill(box, colour_of(band * interval_));
        at.y += pitch;
        if (band % bands_per_number == 0)
            page.write(short_number(band * interval_), {at.x + 35, at.y}, text_style::note, Anchor::start);
    }
    return {at.x, at.y + 24};
}

void PlanDrawing::draw_floors(Polygons polygons) {
    std::map<int, SvgPath> bands;
    SvgPath contours;
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        const Surface& floor = polygon.floor.surface;
        for (Winding winding : planar_windings(polygon.corners, {&floor})) {
            HeightRange range{world_to_fine(world_limit * 8), world_to_fine(-world_limit * 8)};
            for (const WorldPoint corner : winding) range.include(floor.height_at(world_to_fine(corner)));
            const int top = colours.band_of(fine_to_world(range.high));
            // Each band lies whole under the higher ones, which leaves no crack between them.
            for (int band = colours.band_of(fine_to_world(range.low)); band <= top; ++band) {
                bands[band].add_area(view, winding);
                const double contour = (band + 1) * colours.interval() - contour_offset;
                const ScalarField above = [&](WorldPoint p) { return height_of(floor, p) - contour; };
                if (const auto line = zero_contour(winding, above)) {
                    contours.add_line(view((*line)[0]), view((*line)[1]));
                    contour_points.push_back({point_between((*line)[0], (*line)[1], 0.3), band + 1});
                }
                winding = clip_winding(winding, above);
            }
        }
    }
    for (const auto& [band, path] : bands) page.fill(path, colours.colour_of(band * colours.interval()));
    page.draw(contours, style::contour);
}

void PlanDrawing::draw_floor_overlays(Polygons polygons) const {
    Layers under(view);
    Layers over(view);
    for (const Index index : polygons) {
        const Polygon& polygon = level.polygons[index];
        const std::vector<Winding> whole{winding_of(polygon.corners)};
        if (polygon.media != none)
            under.add(style::medias[static_cast<int>(level.medias[polygon.media].kind)], wet_parts(level, polygon));
        if (polygon.friction.value_or(level.slope_settings.friction) < fixed_one / 2) under.add(style::ice, whole);
        if (polygon.type == PolygonType::minor_ouch || polygon.type == PolygonType::major_ouch)
            under.add(style::harm, whole);
        if (polygon.type == PolygonType::teleporter || polygon.type == PolygonType::exit)
            under.add(style::teleporter, whole);
        over.add(style::steep, steep_parts(level, index, level.slope_settings.grip_of(0)));
        if (const Index platform = platform_in(level, index); platform != none) {
            under.add(level.platforms[platform].has(PlatformFlag::is_door) ? style::door : style::lift, whole);
            continue;
        }
        over.add(style::low, low_headroom_parts(polygon));
        over.add(style::solid, low_headroom_parts(polygon, 1));
        if (polygon.floor.is_animated || polygon.ceiling.is_animated) over.add(style::motion, whole);
    }
    under.draw(page);
    over.draw(page);
}

double media_height_at(const Level& level, const Polygon& polygon, WorldPoint p) {
    Media media = level.medias[polygon.media];
    std::vector<LightState> light_states;
    Random random;
    if (is_index_of(media.height_light, level.lights))
        light_states.push_back(start_light(level.lights[media.height_light], random));
    media.height_light = 0;
    return fine_to_world(level_of(media, light_states)) + height_of(polygon.media_surface, p);
}

}  // namespace talus::plot
