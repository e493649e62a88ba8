#include "Render/OverheadMap/OverheadMap.h"

#include <algorithm>
#include <cmath>

#include "GameWorld/Views/SpriteInstances.h"
#include "GameWorld/World/World.h"
#include "Render/OverheadMap/OverheadMapRelief.h"

namespace talus {
namespace {

// Sizes are in pixels of a screen this high.
constexpr float current_flat_height = 480;
constexpr std::array<float, map_zoom_count> pixels_per_world{8, 16, 32, 64};
constexpr std::array<double, map_zoom_count> contour_intervals{1, 0.5, 0.25, 0.125};
constexpr std::array<float, map_zoom_count> marker_radii{1.5F, 2, 3, 5};
constexpr std::array<float, map_zoom_count> label_sizes{0, 8, 11, 14};
constexpr double pixels_between_samples = 10;
constexpr int ticks_per_blink = 8;

constexpr Pixel backdrop{2, 7, 6, 255};
constexpr Pixel shadow{0, 0, 0, 220};
constexpr Pixel white{255, 255, 255, 255};
constexpr Pixel player_colour{255, 214, 74, 255};

/// Scales a colour by `light`. Above 1 it also adds white, so that saturated colours still brighten.
Pixel lit(Pixel colour, double light) {
    const auto part = [&](int value) {
        return static_cast<std::uint8_t>(std::min(value * light + 14 * std::max(light - 1, 0.0), 255.0));
    };
    return {part(colour.red), part(colour.green), part(colour.blue), colour.alpha};
}

/// Draws a level in a box, centred on one point.
class MapPainter {
public:
    MapPainter(Overlay& overlay, const World& world, const std::vector<bool>& shown, const OverheadMapStyle& style,
               ScreenBox box, float scale, const MapFocus& focus)
        : overlay_(overlay),
          world_(world),
          shown_(shown),
          style_(style),
          box_(box),
          scale_(scale),
          centre_(focus.position),
          zoom_(std::clamp(focus.zoom, 0, map_zoom_count - 1)) {}

    void draw_level() {
        overlay_.rectangle(box_, backdrop);
        draw_grid();
        draw_floors();
        draw_lines(OverheadMapColour::step, style_.step_widths[zoom_]);
        draw_lines(OverheadMapColour::wall, style_.wall_widths[zoom_]);
    }

    void draw_annotations() {
        if (label_sizes[zoom_] == 0) return;
        const TextStyle type{
            .size = label_sizes[zoom_] * scale_, .colour = style_.colour(OverheadMapColour::label), .bold = true};
        for (const Annotation& label : world_.level.annotations) {
            if (!is_drawn(label.polygon)) continue;
            // An annotation's position is the start of its baseline.
            const ScreenPoint at = on_screen(to_world(label.position)) - ScreenPoint{0, type.size};
            const float width = overlay_.text_width(label.text, type);
            overlay_.rectangle(ScreenBox{at.x, at.y, width, overlay_.line_height(type)}.inset(-scale_),
                               faded(backdrop, 0.7F));
            overlay_.text(at, label.text, type);
        }
    }

    void draw_objects() {
        for (const SpriteInstance& sprite : collect_sprites(world_)) {
            const std::optional<OverheadMapColour> role = colour_of(sprite);
            if (!role || !is_drawn(sprite.spot.polygon)) continue;
            const bool is_dim =
                role == OverheadMapColour::civilian && (world_.ticks + sprite.id) / ticks_per_blink % 2 == 1;
            const ScreenPoint at = on_screen(to_world(sprite.spot.position));
            const ScreenBox square = ScreenBox{at.x, at.y}.inset(-marker_radii[zoom_] * scale_);
            overlay_.rectangle(square.inset(-scale_), shadow);
            overlay_.rectangle(square, faded(style_.colour(*role), is_dim ? 0.45F : 1));
        }
    }

    void draw_player(double yaw) {
        const float length = (5 + 2 * static_cast<float>(zoom_)) * scale_;
        const ScreenPoint ahead{static_cast<float>(std::cos(yaw)), static_cast<float>(std::sin(yaw))};
        const auto at = [&](float forward, float right) {
            return box_.centre() + ahead * (forward * length) + ScreenPoint{-ahead.y, ahead.x} * (right * length);
        };
        overlay_.smooth_polygon(std::array{at(1.35F, 0), at(-0.85F, 0.9F), at(-0.85F, -0.9F)}, faded(shadow, 0.7F));
        overlay_.smooth_polygon(std::array{at(1, 0), at(-0.7F, 0.65F), at(-0.35F, 0)}, lit(player_colour, 0.8));
        overlay_.smooth_polygon(std::array{at(1, 0), at(-0.35F, 0), at(-0.7F, -0.65F)}, player_colour);
    }

    ScreenPoint on_screen(WorldPoint position) const {
        const ScreenPoint offset{static_cast<float>(position.x - centre_.x),
                                 static_cast<float>(position.y - centre_.y)};
        return box_.centre() + offset * pixels_per_unit();
    }

private:
    float pixels_per_unit() const { return pixels_per_world[zoom_] * scale_; }

    ScreenPoint on_screen(const ReliefPoint& point) const { return on_screen(WorldPoint{point.x, point.y}); }

    /// Polygons with a landscape for both floor and ceiling are scenery, and stay off the map.
    bool is_drawn(Index index) const {
        if (!is_index_of(index, shown_) || !shown_[index]) return false;
        const Polygon& polygon = world_.level.polygons[index];
        return !polygon.floor.texturing.is_landscape() || !polygon.ceiling.texturing.is_landscape();
    }

    bool has_line_of_sight(const Box& bounds) const {
        const ScreenPoint low = on_screen(to_world(bounds.low));
        const ScreenPoint high = on_screen(to_world(bounds.high));
        return high.x >= box_.x && low.x <= box_.right() && high.y >= box_.y && low.y <= box_.bottom();
    }

    /// The grid shows the player's movement where nothing is mapped yet.
    void draw_grid() {
        constexpr int worlds_apart = 4;
        const Pixel colour = faded(style_.colour(OverheadMapColour::step), 0.1F);
        const float width = std::max(std::floor(scale_ / 2), 1.0F);
        for (int i = -static_cast<int>(world_limit); i <= world_limit; i += worlds_apart) {
            const ScreenPoint at = on_screen(WorldPoint{1.0 * i, 1.0 * i});
            overlay_.rectangle({at.x, box_.y, width, box_.height}, colour);
            overlay_.rectangle({box_.x, at.y, box_.width, width}, colour);
        }
    }

    /// Higher ground is brighter, and deeper media darker.
    void draw_patch(const ReliefPatch& patch, Pixel colour, double middle_height) {
        std::vector<ColouredPoint> corners;
        for (const ReliefPoint& p : patch.corners) {
            const double light = patch.is_wet ? 0.75 + 0.55 * std::exp(-p.depth)
                                              : p.light * (1.05 + 0.3 * std::tanh((p.height - middle_height) / 3));
            corners.push_back({on_screen(p), lit(colour, light)});
        }
        overlay_.polygon(corners);
    }

    void draw_floors() {
        const Level& level = world_.level;
        double middle_height = 0;
        for (const Polygon& polygon : level.polygons)
            middle_height += units_to_world(polygon.floor.flat_height) / count_of(level.polygons);

        const ReliefDetail detail{contour_intervals[zoom_], pixels_between_samples / pixels_per_world[zoom_]};
        for (Index i = 0; i < count_of(level.polygons); ++i) {
            const Polygon& polygon = level.polygons[i];
            if (!is_drawn(i) || !has_line_of_sight(bounds_of(polygon.corners))) continue;
            const Pixel dry = style_.colour(map_colour_of_floor(level, i));
            const Pixel wet =
                polygon.media == none ? dry : style_.colour(map_colour_of_media(level.medias[polygon.media]));
            const Relief relief = relief_of(polygon, world_.medias, detail);
            for (const ReliefPatch& patch : relief.patches)
                draw_patch(patch, patch.is_wet ? wet : dry, middle_height);
            for (const auto& [from, to] : relief.contours)
                overlay_.line(on_screen(from), on_screen(to), 0.6F * scale_, faded(mixed(dry, white, 0.75F), 0.3F));
            for (const auto& [from, to] : relief.shores)
                overlay_.line(on_screen(from), on_screen(to), 0.8F * scale_, lit(wet, 2.2));
        }
    }

    void draw_lines(OverheadMapColour role, float width) {
        const Level& level = world_.level;
        for (Index i = 0; i < count_of(level.lines); ++i) {
            const Line& line = level.lines[i];
            if (!is_drawn(line.polygons[0]) && !is_drawn(line.polygons[1])) continue;
            const Segment segment = level.segment_of(line);
            if (!has_line_of_sight(bounds_of(segment)) || map_colour_of_line(level, i) != role) continue;
            overlay_.line(on_screen(to_world(segment.from)), on_screen(to_world(segment.to)), width * scale_,
                          style_.colour(role));
        }
    }

    std::optional<OverheadMapColour> colour_of(const SpriteInstance& sprite) const {
        MapMarker marker = MapMarker::unmarked;
        if (sprite.kind == SpriteKind::monster && is_index_of(sprite.type, style_.living))
            marker = style_.living[sprite.type];
        if (sprite.kind == SpriteKind::corpse && is_index_of(sprite.shape.sequence.collection(), style_.dead))
            marker = style_.dead[sprite.shape.sequence.collection()];
        if (marker == MapMarker::civilian) return OverheadMapColour::civilian;
        if (marker == MapMarker::alien && style_.shows_aliens) return OverheadMapColour::alien;
        if (sprite.kind == SpriteKind::item && style_.shows_items) return OverheadMapColour::item;
        if (sprite.kind == SpriteKind::projectile && style_.shows_projectiles) return OverheadMapColour::projectile;
        return std::nullopt;
    }

    Overlay& overlay_;
    const World& world_;
    const std::vector<bool>& shown_;
    const OverheadMapStyle& style_;
    ScreenBox box_;
    float scale_;
    WorldPoint centre_;
    int zoom_;
};

}  // namespace

void draw_overhead_map(Overlay& overlay, const World& world, const std::vector<bool>& mapped,
                       const OverheadMapStyle& style, const MapFocus& focus) {
    const ScreenBox box = overlay.bounds();
    const float scale = std::min(box.height, box.width) / current_flat_height;
    MapPainter painter(overlay, world, mapped, style, box, scale, focus);
    painter.draw_level();
    painter.draw_annotations();
    painter.draw_objects();
    painter.draw_player(focus.yaw);

    overlay.vertical_gradient({0, 0, box.width, 56 * scale}, backdrop, faded(backdrop, 0));
    overlay.label({0, 6 * scale, box.width, 26 * scale}, world.level.name,
                  {.size = 17 * scale,
                   .colour = style.colour(OverheadMapColour::level_name),
                   .bold = true,
                   .align = Align::centre,
                   .tracking = scale});
}

void draw_checkpoint(Overlay& overlay, ScreenBox box, float scale, const World& world, const Checkpoint& checkpoint,
                     const OverheadMapStyle& style, int ticks) {
    overlay.push_clip(box);
    const Point room = world_to_units(
        WorldPoint{box.width / (pixels_per_world[0] * scale), box.height / (pixels_per_world[0] * scale)});
    MapPainter painter(overlay, world, checkpoint.shown, style, box, scale,
                       {.position = to_world(centre_for(checkpoint, room)), .zoom = 0});
    painter.draw_level();
    const ScreenPoint goal = painter.on_screen(to_world(checkpoint.position));
    const Pixel colour = style.colour(OverheadMapColour::checkpoint);
    const float pulse = static_cast<float>(ticks % ticks_per_second) / ticks_per_second;
    overlay.circle(goal, (9 + 14 * pulse) * scale, scale, faded(colour, 1 - pulse));
    overlay.circle(goal, 9 * scale, 2 * scale, colour);
    overlay.pop_clip();
}

}  // namespace talus
