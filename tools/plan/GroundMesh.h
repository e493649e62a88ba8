#pragma once

#include "Core/Statement.h"
#include "plan/Plan.h"

namespace talus::plan {

/// A `ground` or `mesh` block: rows of points. Each cell between two rows becomes a room.
class GroundMesh {
public:
    /// A `ground`, whose rows hold only heights. Every cell starts as a copy of `model`.
    GroundMesh(Room model, Point north_west, Units cell) : model_(std::move(model)), grid_({north_west, cell}) {}
    /// A `mesh`, whose rows hold points.
    explicit GroundMesh(Room model) : model_(std::move(model)) {}

    RoomStyle& style() { return model_.style; }
    void add_row(Statement& line);
    void add_band(Statement& line, const RoomStyle& style);
    void add_rooms_to(Plan& plan) const;

private:
    struct Grid {
        Point origin;
        Units cell;
    };

    struct Corner {
        Point place;
        double floor = 0;
        std::optional<double> ceiling;
    };

    struct Row {
        /// Empty entries are gaps. A cell with fewer than three corners is left out.
        std::vector<std::optional<Corner>> corners;
        int line = 0;
    };

    /// A `band`: another style for a range of cells.
    struct Band {
        RoomStyle style;
        IndexRange columns;
        IndexRange rows;
        double least_grade = 0;
    };

    void add_heights(Statement& line, Row& row) const;
    void add_points(Statement& line, Row& row);
    void add_cell(const std::vector<Corner>& corners, Index column, Index row, Plan& plan) const;

    Room model_;
    std::optional<Grid> grid_;
    std::vector<Row> rows_;
    std::vector<Band> bands_;
    std::optional<bool> has_ceilings_;
};

}  // namespace talus::plan
