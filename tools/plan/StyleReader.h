#pragma once

#include <string_view>
#include <vector>

#include "plan/LevelResources.h"

namespace talus::plan {

/// Reads the statements that any room, ground, spiral or style may hold.
class StyleReader {
public:
    StyleReader(RoomStyle& style, LevelResources& resources, Level& level)
        : style_(style), resources_(resources), level_(level) {}

    static std::vector<std::string_view> keywords();
    /// The statement's keyword must be one of `keywords()`.
    void read(Statement& line);

private:
    struct Rule {
        std::string_view keyword;
        void (*read)(StyleReader&, Statement&);
    };
    static std::span<const Rule> rules();

    void read_surface(Statement& line, SurfacePlan& surface);
    SurfacePlan& surface_named(const Statement& line, std::string_view name);
    SurfacePlan& take_surface(Statement& line);
    void add_curve(Statement& line, Equation (*take)(Statement&));
    void add_key(Statement& line);
    void read_flooded(Statement& line);
    void read_walls(Statement& line);
    void read_sides(Statement& line);

    RoomStyle& style_;
    LevelResources& resources_;
    Level& level_;
    /// The motion that `key` statements add to.
    MotionPlan* motion_ = nullptr;
};

}  // namespace talus::plan
