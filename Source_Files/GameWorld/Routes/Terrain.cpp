#include "GameWorld/Routes/Terrain.h"

#include <algorithm>
#include "GameWorld/Collision/Traverse.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// A line is judged this often, unless it is very long.
constexpr Units place_spacing = 32;
constexpr int most_places = 256;
/// Far enough from a line that rounding leaves no doubt which side a point is on.
constexpr Fine inset = to_fine(6);
/// A door that shuts sooner than this would catch a monster.
constexpr int least_door_pause = ticks_per_second;

/// The positions in which a polygon may be met, or left.
std::vector<Shift> shifts_of(const Lie& lie, Index polygon, const Traveller& traveller, bool is_aboard) {
    const Index index = platform_in(lie.level, polygon);
    if (index == none) return {{}};
    const Platform& platform = lie.level.platforms[index];
    const Polygon& own = lie.level.polygons[polygon];
    const auto shift_to = [&](Units floor, Units ceiling) {
        return Shift{platform.has(moves_floor) ? to_fine(floor - own.floor.nominal_height()) : 0,
                     platform.has(moves_ceiling) ? to_fine(ceiling - own.ceiling.nominal_height()) : 0};
    };
    const Shift open = shift_to(platform.floor.low, platform.ceiling.high);
    const PlatformState& state = lie.platforms[index];
    const bool is_spent = platform.has(runs_once) && state.has_run && !state.is_active;
    if (platform.has(is_door)) return {will_open(lie.level, index, traveller) && !is_spent ? open : Shift{}};
    if (!state.is_active && (!is_aboard || is_spent || !platform.has(monster_operates))) return {{}};
    return {open, shift_to(platform.floor.high, platform.ceiling.low)};
}

/// The ways in which two polygons may stand to each other.
class Crossing {
public:
    Crossing(const Lie& lie, Index near, Index far, const Traveller& traveller)
        : near_shifts_(shifts_of(lie, near, traveller, true)), far_shifts_(shifts_of(lie, far, traveller, false)) {}

    template <typename Test>
    bool ever(const Test& test) const {
        return std::any_of(near_shifts_.begin(), near_shifts_.end(), [&](Shift near) {
            return std::any_of(far_shifts_.begin(), far_shifts_.end(), [&](Shift far) { return test(near, far); });
        });
    }

private:
    std::vector<Shift> near_shifts_;
    std::vector<Shift> far_shifts_;
};

bool is_banned(const Level& level, Index polygon, const Traveller& traveller) {
    const PolygonType type = level.polygons[polygon].type;
    const bool harms = type == PolygonType::minor_harm || type == PolygonType::major_harm;
    return type == PolygonType::no_monsters || type == PolygonType::teleporter ||
           (traveller.shuns_harmful_floors && (harms || flooder_of(level, polygon) != none));
}

/// Whether a body must keep its distance from a corner of a polygon: a wall or a high step ends there.
bool is_in_the_way(const Lie& lie, const Polygon& polygon, Index point, const Traveller& traveller) {
    const Junction& junction = lie.junctions[point];
    const auto is_wall = [&](Index index) {
        const Line& line = lie.level.lines[index];
        return line.solid || line.polygons[0] == none || line.polygons[1] == none;
    };
    const auto is_step = [&](Index other) {
        return !can_cross(polygon, lie.level.polygons[other], to_fine(lie.level.points[point]), traveller);
    };
    return std::any_of(junction.lines.begin(), junction.lines.end(), is_wall) ||
           std::any_of(junction.polygons.begin(), junction.polygons.end(), is_step);
}

/// A floor's highest point or a ceiling's lowest, as a flattened map would store it.
Fine worst_height(const Cap& cap, Outline outline, bool is_floor) {
    if (cap.keeps_flat_height) return to_fine(cap.nominal_height());
    const HeightRange range = cap.surface.envelope_over(outline);
    return is_floor ? range.high : range.low;
}

bool is_all_level(const Polygon& polygon) {
    return polygon.floor.surface.is_level() && polygon.ceiling.surface.is_level();
}

enum class Passage : std::uint8_t { open, stepped, cramped };

}  // namespace

bool will_open(const Level& level, Index platform, const Traveller& traveller) {
    const Platform& rules = level.platforms[platform];
    return rules.has(is_door) && rules.has(monster_operates) && rules.pause_ticks >= least_door_pause &&
           traveller.opens_doors;
}

FinePoint beside(const Level& level, Index polygon, const Segment& edge, int places, int place) {
    const FinePoint at = edge.point_at(2 * place + 1, 2 * places);
    const FinePoint inward = fine_centre_of(level.polygons[polygon].corners) - at;
    // Toward the centre, so that it is inside even a sliver; and far enough to be `inset` from the line.
    const std::int64_t depth =
        std::abs(cross(to_fine(edge.direction()), inward)) / std::max(to_fine(length_of(edge.direction())), 1);
    const std::int64_t scale = std::max<std::int64_t>({depth, 2 * inset, length_of(inward) / 4});
    return at + scaled(inward, inset, scale);
}

Terrain::Terrain(const Level& level, const Traveller& traveller)
    : traveller_(traveller), interiors_(level.polygons.size()), gates_(level.polygons.size()) {}

void Terrain::forget(std::span<const Index> moved) {
    for (const Index polygon : moved) {
        interiors_[polygon].reset();
        gates_[polygon].reset();
    }
}

const Interior& Terrain::interior_of(const Lie& lie, Index polygon) {
    std::optional<Interior>& known = interiors_[polygon];
    if (!known) known.emplace(lie.level, polygon, traveller_);
    return *known;
}

const std::vector<Gate>& Terrain::gates_of(const Lie& lie, Index polygon) {
    std::optional<std::vector<Gate>>& known = gates_[polygon];
    if (known) return *known;
    std::vector<Gate> gates;
    for (Index i = 0; i < count_of(lie.level.polygons[polygon].edges); ++i) {
        const Edge& edge = lie.level.polygons[polygon].edges[i];
        const Line& line = lie.level.lines[edge.line];
        if (edge.neighbour == none || (line.solid && !line.follows_platform) ||
            is_banned(lie.level, edge.neighbour, traveller_))
            continue;
        if (lie.level.slope_rules.exact_pathing || passes_worst_case(lie, polygon, i))
            add_gates(lie, polygon, i, gates);
    }
    return known.emplace(std::move(gates));
}

bool Terrain::passes_worst_case(const Lie& lie, Index polygon, Index edge) {
    const Polygon& near = lie.level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const Polygon& far = lie.level.polygons[neighbour];
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    if (length < 2 * traveller_.radius || !interior_of(lie, neighbour).holds_everywhere()) return false;

    const int places =
        is_all_level(near) && is_all_level(far) ? 1 : std::clamp(length / place_spacing, 1, most_places);
    return Crossing(lie, polygon, neighbour, traveller_).ever([&](Shift near_shift, Shift far_shift) {
        const Fine from = worst_height(near.floor, near.corners, true) + near_shift.floor;
        const Fine to = worst_height(far.floor, far.corners, true) + far_shift.floor;
        const Fine lintel = std::min(worst_height(near.ceiling, near.corners, false) + near_shift.ceiling,
                                     worst_height(far.ceiling, far.corners, false) + far_shift.ceiling);
        if (to - from > to_fine(traveller_.highest_step) || from - to > to_fine(traveller_.deepest_drop) ||
            lintel - std::max(from, to) < to_fine(traveller_.height))
            return false;
        for (int place = 0; place <= places; ++place) {
            if (!can_cross(near, far, segment.point_at(place, places), traveller_, near_shift, far_shift))
                return false;
        }
        return true;
    });
}

void Terrain::add_gates(const Lie& lie, Index polygon, Index edge, std::vector<Gate>& gates) {
    const Level& level = lie.level;
    const Polygon& near = level.polygons[polygon];
    const Index neighbour = near.edges[edge].neighbour;
    const Polygon& far = level.polygons[neighbour];
    const Interior& inside = interior_of(lie, polygon);
    const Interior& beyond = interior_of(lie, neighbour);
    const Segment segment = edge_of(near.corners, edge);
    const Units length = length_of(segment.direction());
    // An odd number, so that one place is the middle of the line.
    const int places = std::min(length / place_spacing, most_places) | 1;
    const auto side_of = [&](Index side, int place) { return beside(level, side, segment, places, place); };

    const Crossing crossing(lie, polygon, neighbour, traveller_);
    const auto passage_at = [&](int place) {
        if (!inside.admits(level, side_of(polygon, place)) || !beyond.admits(level, side_of(neighbour, place)))
            return Passage::cramped;
        const FinePoint at = segment.point_at(2 * place + 1, 2 * places);
        const auto allows = [&](Shift from, Shift to) { return can_cross(near, far, at, traveller_, from, to); };
        return crossing.ever(allows) ? Passage::open : Passage::stepped;
    };
    std::vector<Passage> passages(places, passage_at(0));
    for (int place = 1; place < places && !(is_all_level(near) && is_all_level(far)); ++place)
        passages[place] = passage_at(place);

    // A body's rim keeps clear of walls and steps. Headroom and footing are judged at its centre.
    const int clearance = static_cast<int>(std::int64_t{traveller_.radius} * places / std::max(length, 1));
    const auto margin_before = [&](int place, Index corner) {
        const bool blocks = is_index_of(place, passages)
                                ? passages[place] == Passage::stepped
                                : is_in_the_way(lie, near, near.edges[corner].point, traveller_);
        return blocks ? clearance : 0;
    };
    for (int first = 0; first < places; ++first) {
        if (passages[first] != Passage::open) continue;
        int last = first;
        while (last + 1 < places && passages[last + 1] == Passage::open) ++last;
        Gate gate{edge, places, first + margin_before(first - 1, edge),
                  last - margin_before(last + 1, (edge + 1) % count_of(near.edges))};
        first = last;
        if (gate.first > gate.last) continue;
        const int middle = (gate.first + gate.last) / 2;
        if (!inside.is_convex() || !beyond.is_convex()) gate.first = gate.last = middle;
        gate.near_region = inside.region_at(level, side_of(polygon, middle));
        gate.far_region = beyond.region_at(level, side_of(neighbour, middle));
        if (gate.near_region != none && gate.far_region != none) gates.push_back(gate);
    }
}

}  // namespace talus
