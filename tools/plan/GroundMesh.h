#pragma once

#include "plan/Plan.h"
#include "plan/Statement.h"

namespace talus::plan {

/// Uneven ground, given as rows of points. Each cell between two rows becomes a room.
class GroundMesh {
public:
    /// A `ground`, whose rows hold only heights. `model` is what the cells have in common.
    GroundMesh(Room model, Point north_west, Units cell) : model_(std::move(model)), grid_({north_west, cell}) {}
    /// A `mesh`, whose rows hold points.
    explicit GroundMesh(Room model) : model_(std::move(model)) {}

    RoomStyle& style() { return model_.style; }
    void add_row(Statement& statement);
    void add_band(Statement& statement, const RoomStyle& style);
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
        /// A cell with fewer than three corners is left out.
        std::vector<std::optional<Corner>> corners;
        int line = 0;
    };

    /// Another style for some of the cells.
    struct Band {
        RoomStyle style;
        IndexRange columns;
        IndexRange rows;
        double least_grade = 0;
    };

    void add_heights(Statement& statement, Row& row) const;
    void add_points(Statement& statement, Row& row);
    void add_cell(const std::vector<Corner>& corners, Index column, Index row, Plan& plan) const;

    Room model_;
    std::optional<Grid> grid_;
    std::vector<Row> rows_;
    std::vector<Band> bands_;
    std::optional<bool> has_ceilings_;
};

}  // namespace talus::plan
