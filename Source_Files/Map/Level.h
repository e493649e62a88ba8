// A level as plain data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "Core/ShapeId.h"
#include "Map/Entities.h"
#include "Map/Motion.h"
#include "Map/Terminal.h"

namespace talus {

constexpr int max_corners = 8;
/// Indices are 16-bit in map files.
constexpr int max_records = 32767;

/// How a texture is drawn. Values not listed are drawn as `normal`.
enum class TransferMode : std::int16_t {
    normal = 0,
    invisible = 2,
    faintly_visible = 3,
    pulsate = 4,
    wobble = 5,
    fast_wobble = 6,
    static_noise = 7,
    half_static = 8,
    landscape = 9,
    smear = 10,
    fading_static = 11,
    pulsing_static = 12,
    fold_in = 13,
    fold_out = 14,
    horizontal_slide = 15,
    fast_horizontal_slide = 16,
    vertical_slide = 17,
    fast_vertical_slide = 18,
    wander = 19,
    fast_wander = 20,
    big_landscape = 21,
    reverse_horizontal_slide = 22,
    fast_reverse_horizontal_slide = 23,
    reverse_vertical_slide = 24,
    fast_reverse_vertical_slide = 25,
    double_size = 26,
    quadruple_size = 27,
};

/// How a floor, a ceiling or a section of wall is textured and lit.
struct SurfaceTexture {
    ShapeId texture;
    Point offset;
    TransferMode mode = TransferMode::normal;
    /// An invalid light index gives darkness.
    Index light = none;

    bool is_landscape() const { return mode == TransferMode::landscape || mode == TransferMode::big_landscape; }
};

enum class SideKind : std::int16_t { full = 0, high = 1, low = 2, split = 4 };

/// The textures on one face of a line.
struct Side {
    static constexpr std::uint16_t switch_is_on = 0x01;
    static constexpr std::uint16_t is_control_panel = 0x02;
    static constexpr std::uint16_t is_repair_objective = 0x04;
    static constexpr std::uint16_t needs_bright_light = 0x10;
    static constexpr std::uint16_t works_once = 0x20;
    static constexpr std::uint16_t only_projectiles_toggle = 0x40;
    static constexpr std::uint16_t item_is_optional = 0x80;
    static constexpr std::uint16_t needs_half_light = 0x100;

    SideKind kind = SideKind::full;
    std::uint16_t flags = 0;
    SurfaceTexture primary;
    /// The lower section of a split side.
    SurfaceTexture secondary;
    SurfaceTexture transparent_texture;
    Fixed ambient_delta = 0;
    int panel_type = 0;
    int panel_parameter = 0;
};

/// Element 0 of `sides` and `polygons` is on the right, looking from the first point to the second.
struct Line {
    std::array<Index, 2> points{none, none};
    std::array<Index, 2> sides{none, none};
    std::array<Index, 2> polygons{none, none};
    bool solid = false;
    bool transparent = false;
    /// The line is solid and opaque exactly when a platform closes its gap (Marathon's "variable elevation").
    bool follows_platform = false;
};

struct FloorOrCeiling {
    Surface surface;
    /// The height in the map file. For a slope, this is its worst case.
    Units flat_height = 0;
    /// How far a platform has moved the surface from `flat_height`.
    Units travel = 0;
    /// The value of `travel` when the level started.
    Units starting_travel = 0;
    /// The surface has a motion or a wave.
    bool is_animated = false;
    /// The surface comes from a slopes file.
    bool is_shaped = false;
    /// The flat height is deliberate, as a stair's is, and counts as the worst case.
    bool keeps_flat_height = false;
    SurfaceTexture texturing;

    /// The current height without slopes. Wall textures hang from it, so that slopes crop and never shear them.
    Units current_flat_height() const { return flat_height + travel; }
    /// Whether the surface differs from the flat height in the map file.
    bool is_sloped() const {
        return is_animated || !surface.is_level() || surface.height_at(Point{}) != to_fine(current_flat_height());
    }
};

/// Edge i runs from corner i to the next.
struct Edge {
    Index point = none;
    Index line = none;
    Index side = none;
    Index neighbour = none;
};

/// Values not listed keep their number from the file.
enum class PolygonType : std::int16_t {
    normal = 0,
    item_impassable = 1,
    monster_impassable = 2,
    platform = 5,
    light_on_trigger = 6,
    platform_on_trigger = 7,
    light_off_trigger = 8,
    platform_off_trigger = 9,
    teleporter = 10,
    zone_border = 11,
    goal = 12,
    visible_monster_trigger = 13,
    invisible_monster_trigger = 14,
    dual_monster_trigger = 15,
    item_trigger = 16,
    must_be_explored = 17,
    exit = 18,
    minor_ouch = 19,
    major_ouch = 20,
    // Marathon 1's monster activation types.
    glue = 21,
    glue_trigger = 22,
    superglue = 23,
};

struct Polygon {
    PolygonType type = PolygonType::normal;
    int parameter = 0;
    /// A leftover from editing, in which nothing is placed.
    bool detached = false;
    std::vector<Point> corners;
    std::vector<Edge> edges;
    FloorOrCeiling floor;
    FloorOrCeiling ceiling;
    Index media = none;
    Index media_light = none;
    /// Added to the media's height.
    Surface media_surface;
    /// Overrides the level's friction.
    std::optional<Fixed> friction;
    /// Indices into the level's sound lists, or `none`.
    Index ambient_sound = none;
    Index random_sound = none;

    Surface& surface_of(SurfaceKind kind);
    const Surface& surface_of(SurfaceKind kind) const;

    bool is_harmful() const { return type == PolygonType::minor_ouch || type == PolygonType::major_ouch; }
    bool borders(Index other) const;
    bool is_level() const { return floor.surface.is_level() && ceiling.surface.is_level(); }
    bool is_planar() const { return floor.surface.is_plane() && ceiling.surface.is_plane(); }
    bool is_sloped() const { return floor.is_sloped() || ceiling.is_sloped(); }
    /// Ceiling height minus floor height. Where it is negative, the space is solid.
    Fine headroom_at(FinePoint p) const { return ceiling.surface.height_at(p) - floor.surface.height_at(p); }
};

/// How slopes act on bodies and shots. docs/movement.md has the formulas.
struct SlopeSettings {
    Fixed friction = fixed_one;
    /// Whether gravity pulls bodies down slopes and slows them uphill.
    bool gravity = true;
    /// Whether speed is measured along the surface, rather than on the map.
    bool runs_along_surface = true;
    /// Whether a shot is swept along its whole path, rather than tested where it ends.
    bool exact_projectiles = true;
    /// Whether monsters plan on the true surfaces, rather than on the worst case.
    bool exact_pathing = false;
    /// Multiplies friction, by monster type; 0 is the player. Types beyond the end have 1.
    std::vector<Fixed> grips;

    Fixed grip_of(Index monster) const { return is_index_of(monster, grips) ? grips[monster] : fixed_one; }
};

struct Level {
    // Bits of `mission`.
    static constexpr std::uint16_t extermination = 0x01;
    static constexpr std::uint16_t exploration = 0x02;
    static constexpr std::uint16_t retrieval = 0x04;
    static constexpr std::uint16_t repair = 0x08;
    static constexpr std::uint16_t rescue = 0x10;
    static constexpr std::uint16_t exploration_by_sight = 0x20;
    static constexpr std::uint16_t marathon_1_rescue = 0x40;
    static constexpr std::uint16_t repair_of_last_switch = 0x80;
    // Bits of `environment`.
    static constexpr std::uint16_t vacuum = 0x01;
    static constexpr std::uint16_t magnetic = 0x02;
    static constexpr std::uint16_t rebellion = 0x04;
    static constexpr std::uint16_t low_gravity = 0x08;
    static constexpr std::uint16_t marathon_1_rebellion = 0x40;

    std::string name;
    bool is_marathon_1 = false;
    int texture_set = 0;
    /// In Marathon 1, this is the music's number.
    int landscape = 0;
    std::uint16_t mission = 0;
    std::uint16_t environment = 0;
    std::uint32_t game_types = 1;

    std::vector<Point> points;
    std::vector<Line> lines;
    std::vector<Side> sides;
    std::vector<Polygon> polygons;
    std::vector<Light> lights;
    std::vector<Media> medias;
    std::vector<Platform> platforms;
    std::vector<MapObject> objects;
    /// Indexed by item or monster type. Types beyond the end never spawn.
    std::vector<Placement> item_placements;
    std::vector<Placement> monster_placements;
    std::vector<AmbientSound> ambient_sounds;
    std::vector<RandomSound> random_sounds;
    std::vector<Annotation> annotations;
    /// Indexed by a control panel's parameter. A missing terminal has no pages.
    std::vector<Terminal> terminals;
    std::vector<Motion> motions;
    SlopeSettings slope_settings;

    Segment segment_of(const Line& line) const { return {points[line.points[0]], points[line.points[1]]}; }
};

/// Derives a polygon's corners, sides and neighbours from its lines, the only fields that editors keep correct.
void rebuild_polygon_edges(Level& level, Index polygon);

/// Whether there is a gap between two polygons anywhere along a segment.
bool is_open_between(const Polygon& a, const Polygon& b, const Segment& segment);

/// Makes a line that follows a platform solid or open, according to its current gap.
void update_line_solidity(Level& level, Index line);

int count_sloped_polygons(const Level& level);

}  // namespace talus
