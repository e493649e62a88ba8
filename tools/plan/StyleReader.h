#pragma once

#include <string_view>
#include <vector>

#include "plan/LevelResources.h"
#include "plan/Plan.h"

namespace talus::plan {

/// Reads the statements that any block may hold.
class StyleReader {
public:
    StyleReader(RoomStyle& style, LevelResources& palette, Level& level)
        : style_(style), palette_(palette), level_(level) {}

    static std::vector<std::string_view> keywords();
    /// Its keyword is one of those.
    void read(Statement& statement);

private:
    struct Rule {
        std::string_view keyword;
        void (*read)(StyleReader&, Statement&);
    };
    static std::span<const Rule> rules();

    void read_cap(Statement& statement, SurfacePlan& cap);
    SurfacePlan& surface_named(const Statement& statement, std::string_view name);
    SurfacePlan& take_surface(Statement& statement);
    void add_curve(Statement& statement, Equation (*take)(Statement&));
    void add_key(Statement& statement);
    void read_flooded(Statement& statement);
    void read_walls(Statement& statement);
    void read_sides(Statement& statement);

    RoomStyle& style_;
    LevelResources& palette_;
    Level& level_;
    /// The one that keys now belong to.
    MotionPlan* motion_ = nullptr;
};

}  // namespace talus::plan
