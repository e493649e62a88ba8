// Cuts a level's lines and polygons into smaller ones. Every record keeps its number, and new ones go at the end.
#pragma once

#include <vector>
#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

class Subdivision {
public:
    explicit Subdivision(Level level);

    /// A piece has its parent's surfaces, which carry on beyond it. For a while it may have over eight corners.
    const Level& level() const { return level_; }
    /// The original polygon that this one is part of.
    Index parent_of(Index polygon) const { return polygon_parents_[polygon]; }
    /// By original polygon: itself, and then its other pieces.
    std::vector<std::vector<Index>> pieces() const;
    bool has_changed(Index polygon) const { return changed_[polygon]; }

    /// Platforms, and polygons whose meaning or motion would change if they were two, stay whole.
    bool may_cut(Index polygon) const { return !kept_whole_[parent_of(polygon)]; }
    /// Whether the line may have a new point here, for all that its sides and its polygons care.
    bool may_split(Index line, Point place) const;

    /// Returns the new point.
    Index split_line(Index line, Point place);
    /// Whether the diagonal between two corners has the polygon's other corners clearly to its two sides.
    bool is_diagonal(Index polygon, Index first, Index second) const;
    /// Returns the new polygon. The old number stays with the piece that holds the old centre.
    Index cut(Index polygon, Index first, Index second);
    /// Cuts what has too many corners, or has been dented by rounding, until all is valid again.
    void make_valid();

    /// To the records that the level came from, which are not merged. Throws FormatError if an array is full.
    void write_to(LevelRecords& records) const;

private:
    struct SideOrigin {
        Index parent = none;
        /// How far along the parent it starts.
        Units shift = 0;
    };

    Index copy_side(Index side);
    void reconnect(Index polygon);
    void write_polygon(const Record& record, Index polygon) const;
    void rehouse(LevelRecords& records, const RecordArray& array, int polygon_field, int place_field) const;

    Level level_;
    std::vector<Point> old_centres_;
    std::vector<bool> kept_whole_;
    /// Not even given a corner.
    std::vector<bool> kept_as_it_is_;
    std::vector<Index> polygon_parents_;
    std::vector<bool> changed_;
    /// `none` for a line across a polygon.
    std::vector<Index> line_parents_;
    std::vector<SideOrigin> side_origins_;
};

}  // namespace talus
