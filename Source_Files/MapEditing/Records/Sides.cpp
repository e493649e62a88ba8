#include "MapEditing/Records/Sides.h"

#include <algorithm>
#include <cassert>

#include "Files/Map/MapFormat.h"
#include "Map/FlatHeights.h"
#include "Map/SideTextures.h"

namespace talus {
namespace {

using namespace map_format;

/// The heights that a side's textures hang from.
struct TextureTops {
    Units upper = 0;
    Units lower = 0;
    Units transparent = 0;
};

TextureTops texture_tops_of(const Level& level, Index polygon, const Edge& edge) {
    const Polygon& near = level.polygons[polygon];
    const Polygon& far = edge.neighbour == none ? near : level.polygons[edge.neighbour];
    return {near.ceiling.current_flat_height(),
            std::max(near.floor.current_flat_height(), far.floor.current_flat_height()),
            std::min(near.ceiling.current_flat_height(), far.ceiling.current_flat_height())};
}

struct TravelRanges {
    TravelRange floor;
    TravelRange ceiling;
};

TravelRanges travel_ranges_of(const Level& flat, Index index) {
    const Polygon& polygon = flat.polygons[index];
    if (polygon.type == PolygonType::platform)
        return {flat.platforms[polygon.parameter].floor, flat.platforms[polygon.parameter].ceiling};
    return {{polygon.floor.flat_height, polygon.floor.flat_height},
            {polygon.ceiling.flat_height, polygon.ceiling.flat_height}};
}

void write_texture(const Record& side, side_field::Texture fields, const SurfaceTexture& texturing) {
    side.set(fields.offset, texturing.offset);
    side.set(fields.shape, texturing.texture.bits);
    side.set(fields.mode, static_cast<int>(texturing.mode));
    side.set(fields.light, std::max(texturing.light, 0));
}

/// Updates the side on one edge of one polygon.
class SideRefitter {
public:
    SideRefitter(LevelRecords& records, const HeightChange& change, Index polygon, Index edge)
        : records_(records),
          change_(change),
          polygon_(polygon),
          edge_index_(edge),
          edge_(change.flat.polygons[polygon].edges[edge]),
          tops_(texture_tops_of(change.after, polygon, edge_)) {}

    /// Shifts the side's textures by the change in the heights that they hang from.
    void realign_textures() const {
        if (edge_.side == none) return;
        const Record side = records_.at(map_format::sides, edge_.side);
        const TextureTops old = texture_tops_of(change_.before, polygon_, edge_);
        const auto shift = [&](side_field::Texture fields, Units distance) {
            if (ShapeId{static_cast<std::uint16_t>(side.get(fields.shape))}.exists())
                side.set(fields.offset + 2, side.get(fields.offset + 2) + distance);
        };
        const SideKind kind = change_.flat.sides[edge_.side].kind;
        shift(side_field::primary, kind == SideKind::low ? old.lower - tops_.lower : old.upper - tops_.upper);
        if (kind == SideKind::split) shift(side_field::secondary, old.lower - tops_.lower);
        if (!change_.flat.is_marathon_1) shift(side_field::transparent, old.transparent - tops_.transparent);
    }

    /// Textures any bare upper or lower step, adding a side if need be. Returns the number of textures added.
    int add_missing_textures() const {
        if (edge_.neighbour == none) return 0;
        const Side old = edge_.side == none ? Side{} : change_.flat.sides[edge_.side];
        // A full side with a texture is a false wall, which covers everything.
        if (old.kind == SideKind::full && old.primary.texture.exists()) return 0;
        const bool has_upper = old.kind != SideKind::low && old.primary.texture.exists();
        const bool has_lower = (old.kind == SideKind::low && old.primary.texture.exists()) ||
                               (old.kind == SideKind::split && old.secondary.texture.exists());
        const TravelRanges near = travel_ranges_of(change_.flat, polygon_);
        const TravelRanges far = travel_ranges_of(change_.flat, edge_.neighbour);
        const bool adds_upper = !has_upper && far.ceiling.low < near.ceiling.high;
        const bool adds_lower = !has_lower && far.floor.high > near.floor.low;
        if (!adds_upper && !adds_lower) return 0;

        const bool is_split = (has_upper || adds_upper) && (has_lower || adds_lower);
        const Record side = edge_.side == none ? add_side() : records_.at(map_format::sides, edge_.side);
        if (has_lower && old.kind == SideKind::low) {
            SurfaceTexture moved = old.primary;
            moved.offset = side.point(side_field::primary.offset);
            write_texture(side, side_field::secondary, moved);
        }
        side.set(side_field::kind, static_cast<int>(is_split     ? SideKind::split
                                                    : adds_upper ? SideKind::high
                                                                 : SideKind::low));
        if (adds_upper) write_texture(side, side_field::primary, texture_for(&Polygon::ceiling));
        if (adds_lower)
            write_texture(side, is_split ? side_field::secondary : side_field::primary,
                          texture_for(&Polygon::floor));
        if (static_cast<TransferMode>(side.get(side_field::primary.mode)) == TransferMode::landscape)
            records_.at(map_format::lines, edge_.line).set_flags(line_field::flags, line_has_landscape, true);
        return (adds_upper ? 1 : 0) + (adds_lower ? 1 : 0);
    }

private:
    Record add_side() const {
        const Index index = records_.count(map_format::sides);
        const Record side = records_.add(map_format::sides);
        for (const side_field::Texture fields :
             {side_field::primary, side_field::secondary, side_field::transparent})
            write_texture(side, fields, {});
        side.set(side_field::polygon, polygon_);
        side.set(side_field::line, edge_.line);
        const bool is_on_the_right = change_.flat.lines[edge_.line].polygons[0] == polygon_;
        records_.at(map_format::lines, edge_.line).set(line_field::sides + (is_on_the_right ? 0 : 2), index);
        records_.at(map_format::polygons, polygon_).set(polygon_field::sides + 2 * edge_index_, index);
        return side;
    }

    /// The texture for a new step. A step that also shows with slopes keeps the texture that Talus gave it there.
    /// One that shows only without them is the riser of a stair, and takes the texture of its tread.
    SurfaceTexture texture_for(FloorOrCeiling Polygon::*part) const {
        const Level& level = change_.before;
        const Polygon& near = level.polygons[polygon_];
        const Polygon& far = level.polygons[edge_.neighbour];
        const Segment segment = edge_of(near.corners, edge_index_);
        const ShapeId fallback = default_wall_texture(level.texture_set);
        const bool is_lower = part == &Polygon::floor;
        const bool shows = near.type == PolygonType::platform || far.type == PolygonType::platform ||
                           (near.*part).is_animated || (far.*part).is_animated ||
                           (is_lower ? rises_above(far.floor.surface, near.floor.surface, segment)
                                     : rises_above(near.ceiling.surface, far.ceiling.surface, segment));
        if (!shows) return floor_or_ceiling_texture(level, far, part, fallback);
        const SideTextures textures = side_textures(level, polygon_, edge_index_, fallback);
        SideTexture texture = is_lower ? textures.lower : textures.upper;
        texture.texturing.offset.y += texture.top - (is_lower ? tops_.lower : tops_.upper);
        return texture.texturing;
    }

    static ShapeId default_wall_texture(int texture_set) {
        // The first five frames of a wall collection are control panels.
        constexpr int first_plain_frame = 5;
        return ShapeId::of(first_wall_collection + std::clamp(texture_set, 0, texture_set_count - 1),
                           first_plain_frame);
    }

    LevelRecords& records_;
    const HeightChange& change_;
    Index polygon_;
    Index edge_index_;
    Edge edge_;
    TextureTops tops_;
};

void refit_line(const Record& record, const Polygon& near, const Polygon& far) {
    record.set(line_field::highest_floor, std::max(near.floor.flat_height, far.floor.flat_height));
    record.set(line_field::lowest_ceiling, std::min(near.ceiling.flat_height, far.ceiling.flat_height));
    record.set_flags(line_field::flags, line_changes_floor,
                     &near == &far || near.floor.flat_height != far.floor.flat_height);
}

}  // namespace

int refit_walls(LevelRecords& records, const HeightChange& change, const std::vector<bool>& touched) {
    const Level& flat = change.flat;
    assert(touched.size() == flat.lines.size());
    int added = 0;
    for (Index index = 0; index < count_of(flat.polygons); ++index) {
        const Polygon& polygon = flat.polygons[index];
        for (Index i = 0; !polygon.detached && i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (!touched[edge.line]) continue;
            refit_line(records.at(map_format::lines, edge.line), polygon,
                       edge.neighbour == none ? polygon : flat.polygons[edge.neighbour]);
            const SideRefitter refitter(records, change, index, i);
            refitter.realign_textures();
            added += refitter.add_missing_textures();
        }
    }
    return added;
}

}  // namespace talus
