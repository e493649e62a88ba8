#include "MapEditing/Records/Sides.h"

#include <algorithm>
#include "Files/Map/MapFormat.h"
#include "Map/FlatHeights.h"
#include "Map/SideTextures.h"

namespace talus {
namespace {

using side_records::TextureFields;

/// The heights that a side's textures hang from.
struct Tops {
    Units upper = 0;
    Units lower = 0;
    Units transparent_texture = 0;
};

Tops tops_of(const Level& level, Index polygon, const Edge& edge) {
    const Polygon& near = level.polygons[polygon];
    const Polygon& far = edge.neighbour == none ? near : level.polygons[edge.neighbour];
    return {near.ceiling.nominal_height(), std::max(near.floor.nominal_height(), far.floor.nominal_height()),
            std::min(near.ceiling.nominal_height(), far.ceiling.nominal_height())};
}

struct TravelRanges {
    TravelRange floor;
    TravelRange ceiling;
};

TravelRanges extent_of(const Level& flat, Index index) {
    const Polygon& polygon = flat.polygons[index];
    if (polygon.type == PolygonType::platform)
        return {flat.platforms[polygon.parameter].floor, flat.platforms[polygon.parameter].ceiling};
    return {{polygon.floor.flat_height, polygon.floor.flat_height},
            {polygon.ceiling.flat_height, polygon.ceiling.flat_height}};
}

void write_piece(const Record& side, TextureFields piece, const SurfaceTexture& texturing) {
    side.set(piece.offset, texturing.offset);
    side.set(piece.texture, texturing.texture.bits);
    side.set(piece.mode, static_cast<int>(texturing.mode));
    side.set(piece.light, std::max(texturing.light, 0));
}

/// One face of one line.
class SideRefitter {
public:
    SideRefitter(LevelRecords& records, const HeightChange& change, Index polygon, Index edge)
        : records_(records),
          change_(change),
          polygon_(polygon),
          edge_index_(edge),
          edge_(change.flat.polygons[polygon].edges[edge]),
          tops_(tops_of(change.after, polygon, edge_)) {}

    void rehang() const {
        if (edge_.side == none) return;
        const Record side = records_.at(side_records::array, edge_.side);
        const Tops old = tops_of(change_.before, polygon_, edge_);
        const auto shift = [&](TextureFields piece, Units distance) {
            if (ShapeId{static_cast<std::uint16_t>(side.get(piece.texture))}.exists())
                side.set(piece.offset + 2, side.get(piece.offset + 2) + distance);
        };
        const SideKind kind = change_.flat.sides[edge_.side].kind;
        shift(side_records::primary, kind == SideKind::low ? old.lower - tops_.lower : old.upper - tops_.upper);
        if (kind == SideKind::split) shift(side_records::secondary, old.lower - tops_.lower);
        if (!change_.flat.is_marathon_1)
            shift(side_records::transparent_texture, old.transparent_texture - tops_.transparent_texture);
    }

    int add_missing_pieces() const {
        if (edge_.neighbour == none) return 0;
        const Side old = edge_.side == none ? Side{} : change_.flat.sides[edge_.side];
        // A full side with a texture is a false wall, which covers everything.
        if (old.kind == SideKind::full && old.primary.texture.exists()) return 0;
        const bool has_upper = old.kind != SideKind::low && old.primary.texture.exists();
        const bool has_lower = (old.kind == SideKind::low && old.primary.texture.exists()) ||
                               (old.kind == SideKind::split && old.secondary.texture.exists());
        const TravelRanges near = extent_of(change_.flat, polygon_);
        const TravelRanges far = extent_of(change_.flat, edge_.neighbour);
        const bool adds_upper = !has_upper && far.ceiling.low < near.ceiling.high;
        const bool adds_lower = !has_lower && far.floor.high > near.floor.low;
        if (!adds_upper && !adds_lower) return 0;

        const bool is_split = (has_upper || adds_upper) && (has_lower || adds_lower);
        const Record side = edge_.side == none ? add_side() : records_.at(side_records::array, edge_.side);
        if (has_lower && old.kind == SideKind::low) {
            SurfaceTexture moved = old.primary;
            moved.offset = side.point(side_records::primary.offset);
            write_piece(side, side_records::secondary, moved);
        }
        side.set(side_records::kind, static_cast<int>(is_split     ? SideKind::split
                                                      : adds_upper ? SideKind::high
                                                                   : SideKind::low));
        if (adds_upper) write_piece(side, side_records::primary, paint_for(&Polygon::ceiling));
        if (adds_lower)
            write_piece(side, is_split ? side_records::secondary : side_records::primary,
                        paint_for(&Polygon::floor));
        if (static_cast<TransferMode>(side.get(side_records::primary.mode)) == TransferMode::landscape)
            records_.at(line_records::array, edge_.line)
                .set_flags(line_records::flags, map_format::line_has_landscape, true);
        return (adds_upper ? 1 : 0) + (adds_lower ? 1 : 0);
    }

private:
    Record add_side() const {
        const Index index = records_.count(side_records::array);
        const Record side = records_.add(side_records::array);
        for (const TextureFields piece :
             {side_records::primary, side_records::secondary, side_records::transparent_texture})
            write_piece(side, piece, {});
        side.set(side_records::polygon, polygon_);
        side.set(side_records::line, edge_.line);
        const bool is_on_the_right = change_.flat.lines[edge_.line].polygons[0] == polygon_;
        records_.at(line_records::array, edge_.line).set(line_records::sides + (is_on_the_right ? 0 : 2), index);
        records_.at(polygon_records::array, polygon_).set(polygon_records::sides + 2 * edge_index_, index);
        return side;
    }

    /// A piece that shows with the slopes keeps the texture that Talus has lent it. One that shows only without
    /// them is the edge of a tread, and looks best as more of that tread.
    SurfaceTexture paint_for(FloorOrCeiling Polygon::*cap) const {
        const Level& level = change_.before;
        const Polygon& near = level.polygons[polygon_];
        const Polygon& far = level.polygons[edge_.neighbour];
        const Segment segment = edge_of(near.corners, edge_index_);
        const ShapeId last_resort = plain_wall_of(level.texture_set);
        const bool is_lower = cap == &Polygon::floor;
        const bool shows = near.type == PolygonType::platform || far.type == PolygonType::platform ||
                           (near.*cap).is_animated || (far.*cap).is_animated ||
                           (is_lower ? rises_above(far.floor.surface, near.floor.surface, segment)
                                     : rises_above(near.ceiling.surface, far.ceiling.surface, segment));
        if (!shows) return floor_or_ceiling_texture(level, far, cap, last_resort);
        const SideTextures dressings = side_textures(level, polygon_, edge_index_, last_resort);
        SideTexture dressing = is_lower ? dressings.lower : dressings.upper;
        dressing.texturing.offset.y += dressing.top - (is_lower ? tops_.lower : tops_.upper);
        return dressing.texturing;
    }

    static ShapeId plain_wall_of(int texture_set) {
        // The frames before it are panels.
        constexpr int first_plain_frame = 5;
        return ShapeId::of(first_wall_collection + std::clamp(texture_set, 0, texture_set_count - 1),
                           first_plain_frame);
    }

    LevelRecords& records_;
    const HeightChange& change_;
    Index polygon_;
    Index edge_index_;
    Edge edge_;
    Tops tops_;
};

void refit_line(const Record& record, const Polygon& near, const Polygon& far) {
    record.set(line_records::highest_floor, std::max(near.floor.flat_height, far.floor.flat_height));
    record.set(line_records::lowest_ceiling, std::min(near.ceiling.flat_height, far.ceiling.flat_height));
    record.set_flags(line_records::flags, map_format::line_changes_floor,
                     &near == &far || near.floor.flat_height != far.floor.flat_height);
}

}  // namespace

int refit_walls(LevelRecords& records, const HeightChange& change, const std::vector<bool>& touched) {
    const Level& flat = change.flat;
    int added = 0;
    for (Index index = 0; index < count_of(flat.polygons); ++index) {
        const Polygon& polygon = flat.polygons[index];
        for (Index i = 0; !polygon.detached && i < count_of(polygon.edges); ++i) {
            const Edge& edge = polygon.edges[i];
            if (!touched[edge.line]) continue;
            refit_line(records.at(line_records::array, edge.line), polygon,
                       edge.neighbour == none ? polygon : flat.polygons[edge.neighbour]);
            const SideRefitter face(records, change, index, i);
            face.rehang();
            added += face.add_missing_pieces();
        }
    }
    return added;
}

}  // namespace talus
