// Splits a level's lines and cuts its polygons. Every record keeps its number, and new records are appended.
#pragma once

#include <vector>

#include "Map/Level.h"
#include "MapEditing/Records/LevelRecords.h"

namespace talus {

class Subdivision {
public:
    explicit Subdivision(Level level);

    /// The level as cut so far. A piece has its parent's surfaces, and may be concave or have over eight corners
    /// until `make_valid`.
    const Level& level() const { return level_; }
    /// The original polygon that `polygon` was cut from.
    Index parent_of(Index polygon) const { return polygon_parents_[polygon]; }
    /// For each original polygon: its own number, and then those of its other pieces.
    std::vector<std::vector<Index>> pieces() const;
    bool has_changed(Index polygon) const { return changed_[polygon]; }

    /// False for platforms, and for other polygons whose meaning or motion would change if they were cut.
    bool may_cut(Index polygon) const { return !is_uncuttable_[parent_of(polygon)]; }
    /// Whether `line` may be split at `place`. Control panels and polygons that may not be cut can forbid it.
    bool may_split(Index line, Point place) const;

    /// Splits a line at `place`, copying its sides. Returns the new point.
    Index split_line(Index line, Point place);
    /// Whether the chord between two corners leaves the other corners clearly on its two sides.
    bool is_diagonal(Index polygon, Index first, Index second) const;
    /// Cuts a polygon along the diagonal between two corners, and returns the new polygon. The old number stays
    /// with the piece that holds the original centre.
    Index cut(Index polygon, Index first, Index second);
    /// Cuts each changed polygon that has too many corners, or that rounding has made concave, until none is left.
    /// Throws FormatError if one is too thin to cut.
    void make_valid();

    /// Writes the cuts into the level's own records, which must be unmerged. Throws FormatError if an array is
    /// full.
    void write_to(LevelRecords& records) const;

private:
    struct SideOrigin {
        Index parent = none;
        /// The distance along the parent side at which this side starts.
        Units shift = 0;
    };

    Index copy_side(Index side);
    void reconnect(Index polygon);
    void write_polygon(const Record& record, Index polygon) const;
    /// Moves each object or annotation in `array` to the piece of its polygon that is nearest to it.
    void reassign_polygons(LevelRecords& records, const map_format::RecordType& array, int polygon_field,
                           int place_field) const;

    Level level_;
    std::vector<Point> old_centres_;
    std::vector<bool> is_uncuttable_;
    /// Polygons that may not even gain a corner.
    std::vector<bool> is_frozen_;
    std::vector<Index> polygon_parents_;
    std::vector<bool> changed_;
    /// For each line, the original line that it was split from; `none` for a cut across a polygon.
    std::vector<Index> line_parents_;
    std::vector<SideOrigin> side_origins_;
};

}  // namespace talus
