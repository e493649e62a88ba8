#include "MML/Slopes/SlopesApplier.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "Core/Limits.h"
#include "Core/Text.h"
#include "MML/Slopes/SurfaceShaping.h"
#include "Map/PlatformSetup.h"
#include "Map/PolygonTree.h"

namespace talus {
namespace {

constexpr std::string_view rebase_remedy =
    "The map has changed since the slopes were written. Correct index and corners, or carry the slopes over with "
    "`talus-map rebase`.";

/// Without this limit, a range of polygons times a list of keys would let a few lines ask for gigabytes.
constexpr std::int64_t max_surfaces = 1'000'000;

/// Ignores the order of the corners, since editors may start an outline at any of them.
bool has_corners(const Polygon& polygon, const std::vector<WorldPoint>& corners) {
    const auto same = [](Point corner, WorldPoint given) {
        return std::abs(to_world(corner).x - given.x) <= vertex_tolerance &&
               std::abs(to_world(corner).y - given.y) <= vertex_tolerance;
    };
    const auto is_given = [&](Point corner) {
        return std::ranges::any_of(corners, [&](WorldPoint given) { return same(corner, given); });
    };
    const auto is_corner = [&](WorldPoint given) {
        return std::ranges::any_of(polygon.corners, [&](Point corner) { return same(corner, given); });
    };
    return std::ranges::all_of(polygon.corners, is_given) && std::ranges::all_of(corners, is_corner);
}

/// Converts friction to fixed point. The cap is enough to hold a body on the steepest possible surface.
Fixed to_coefficient(double friction) {
    return to_fixed(std::min(friction, 16384.0));
}

void apply_settings(const SlopeSettingChanges& changes, SlopeSettings& settings) {
    if (changes.friction) settings.friction = to_coefficient(*changes.friction);
    settings.gravity = changes.gravity.value_or(settings.gravity);
    settings.runs_along_surface = changes.runs_along_surface.value_or(settings.runs_along_surface);
    settings.exact_projectiles = changes.exact_projectiles.value_or(settings.exact_projectiles);
    settings.exact_pathing = changes.exact_pathing.value_or(settings.exact_pathing);
    for (const auto& [monster, grip] : changes.grips) {
        settings.grips.resize(std::max(count_of(settings.grips), monster + 1), fixed_one);
        settings.grips[monster] = to_coefficient(grip);
    }
}

class SlopesApplier {
public:
    SlopesApplier(const std::string& file, Level& level, Warnings& warnings, std::int64_t& surfaces)
        : file_(file), level_(level), warnings_(warnings), surfaces_(surfaces), shaper_(level) {}

    std::vector<Index> apply(const PolygonSlopes& slopes) {
        std::vector<Index> polygons = polygons_named_by(slopes);
        for (const SurfaceKind kind : all_surface_kinds) {
            if (const auto& slope = slopes.surface(kind)) shaper_.shape(*slope, kind, polygons, file_);
        }
        for (const Index index : polygons) {
            if (slopes.friction) level_.polygons[index].friction = to_coefficient(*slopes.friction);
            if (slopes.media && level_.polygons[index].media == none) {
                warnings_.add({file_, slopes.media->line}, fmt::format("polygon {} has no liquid to slope", index));
            }
        }
        return polygons;
    }

    /// `line` is that of the `<slopes>` element.
    void finish(int line) {
        shaper_.drop_replaced_motions();
        // Initialising a platform takes about as long as building a surface.
        count_surfaces(count_of(level_.platforms), line);
        initialize_platforms(level_);
    }

private:
    void count_surfaces(std::int64_t more, int line) {
        surfaces_ += more;
        if (surfaces_ <= max_surfaces) return;
        throw LimitError({file_, line},
                         fmt::format("by here, the level is given more than {} surfaces, counting one for each key",
                                     max_surfaces),
                         "Use fewer keys, or give them to fewer polygons.");
    }

    std::vector<Index> polygons_named_by(const PolygonSlopes& slopes) {
        const std::int64_t each = surface_cost(slopes, true);
        if (!slopes.corners.empty()) {
            count_surfaces(each, slopes.line);
            return {polygon_with_corners(slopes)};
        }
        std::vector<Index> indices;
        for (const IndexRange& range : slopes.indices) {
            if (range.last >= count_of(level_.polygons)) {
                throw InputError(
                    {file_, slopes.line},
                    fmt::format("<polygon> has index {}, and the level has no such polygon", range.last),
                    fmt::format("Its polygons are numbered from 0 to {}.", level_.polygons.size() - 1));
            }
            count_surfaces(each * (range.last - range.first + 1), slopes.line);
            for (std::int64_t i = range.first; i <= range.last; ++i) indices.push_back(static_cast<Index>(i));
        }
        std::ranges::sort(indices);
        indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
        return indices;
    }

    Index polygon_with_corners(const PolygonSlopes& slopes) {
        const std::int64_t stated = slopes.indices.front().first;
        if (stated < count_of(level_.polygons) && has_corners(level_.polygons[stated], slopes.corners)) {
            return static_cast<Index>(stated);
        }
        if (!tree_) tree_.emplace(level_);
        const auto on_the_map = [](double value) {
            return world_to_units(std::clamp(value, -world_limit, world_limit));
        };
        const Point corner{on_the_map(slopes.corners.front().x), on_the_map(slopes.corners.front().y)};

        std::vector<Index> found = tree_->near(Box{corner, corner}.expanded_by(world_to_units(vertex_tolerance)));
        std::erase_if(found, [&](Index polygon) { return !has_corners(level_.polygons[polygon], slopes.corners); });
        if (found.size() != 1) {
            throw InputError(
                {file_, slopes.line},
                fmt::format("polygon {} does not have these corners, and {}", stated,
                            found.empty() ? "no other has" : fmt::format("{} others have", found.size())),
                rebase_remedy);
        }
        warnings_.add({file_, slopes.line},
                      fmt::format("polygon {} is now polygon {}, by its corners", stated, found.front()));
        return found.front();
    }

    const std::string& file_;
    Level& level_;
    Warnings& warnings_;
    std::int64_t& surfaces_;
    SurfaceShaper shaper_;
    /// Built only when a polygon has to be found by its corners.
    std::optional<PolygonTree> tree_;
};

}  // namespace

std::int64_t surface_cost(const PolygonSlopes& slopes, bool weighs_shapes) {
    constexpr Index vertices_per_surface = 16;
    constexpr Index terms_per_surface = 4;
    std::int64_t cost = 0;
    for (const SurfaceKind kind : all_surface_kinds) {
        const std::optional<SurfaceSlope>& slope = slopes.surface(kind);
        if (!slope) continue;
        const std::span keys = slope->motion ? slope->motion->keys : std::span<const MotionKey>{};
        Index vertices = count_of(slope->shape.vertices);
        for (const MotionKey& key : keys) vertices = std::max(vertices, count_of(key.vertices));
        const Index terms = count_of(slope->shape.arches) + count_of(slope->shape.waves);
        const Index extra = weighs_shapes ? vertices / vertices_per_surface + terms / terms_per_surface : 0;
        cost += std::int64_t{1 + count_of(keys)} * (1 + extra);
    }
    return std::max<std::int64_t>(cost, 1);
}

std::optional<std::vector<int>> target_levels(const LevelSlopes& block, SlopesSource source, const MapFile& map,
                                              NameMatch loosest) {
    const bool is_only_level = map.level_numbers().size() == 1;
    const bool is_unlabelled = !block.name && !block.index;
    if (source == SlopesSource::embedded || (is_only_level && (source == SlopesSource::side_file || is_unlabelled)))
        return std::nullopt;
    if (block.name) return map.levels_named(*block.name, loosest);
    const bool exists = block.index && *block.index <= max_records && map.has_level(static_cast<int>(*block.index));
    return exists ? std::vector{static_cast<int>(*block.index)} : std::vector<int>{};
}

std::string describe_unmatched_level(const LevelSlopes& block, const MapFile& map) {
    if (block.name) return fmt::format("<level name=\"{}\"> is not a level of the map", excerpt(*block.name));
    if (!block.index) return "<level> has no name or index, and the map has several levels";
    return fmt::format("<level index=\"{}\"> is not among the map's {} levels", *block.index,
                       map.level_numbers().size());
}

bool is_for_another_map(const Slopes& slopes, SlopesSource source, const MapFile& map) {
    return source != SlopesSource::embedded && slopes.map_checksum && *slopes.map_checksum != map.checksum();
}

AppliedSlopes apply_slopes(const Slopes& slopes, SlopesSource source, const MapFile& map, int number, Level& level,
                           Warnings& warnings, std::int64_t earlier_surfaces) {
    AppliedSlopes applied{.surfaces = earlier_surfaces};
    if (is_for_another_map(slopes, source, map)) {
        if (source == SlopesSource::scenario) return applied;
        throw InputError({slopes.file, slopes.line},
                         fmt::format("<slopes map=\"{}\"> is for another map: this one's checksum is {}",
                                     *slopes.map_checksum, map.checksum()),
                         "If the map was only saved again, correct or remove the map attribute.");
    }
    SlopesApplier applier(slopes.file, level, warnings, applied.surfaces);
    apply_settings(slopes.settings, level.slope_settings);
    for (Index i = 0; i < count_of(slopes.levels); ++i) {
        const LevelSlopes& block = slopes.levels[i];
        const std::optional<std::vector<int>> meant = target_levels(block, source, map);
        if (meant && meant->empty() && source == SlopesSource::side_file) {
            throw InputError({slopes.file, block.line}, describe_unmatched_level(block, map),
                             "Give a name or an index that `talus-map info` lists.");
        }
        if (meant && !std::binary_search(meant->begin(), meant->end(), number)) continue;
        apply_settings(block.settings, level.slope_settings);
        applied.blocks.push_back(i);
        for (Index entry = 0; entry < count_of(block.polygons); ++entry)
            applied.entries.push_back({i, entry, applier.apply(block.polygons[entry])});
    }
    applier.finish(slopes.line);
    return applied;
}

}  // namespace talus
