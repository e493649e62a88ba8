#include "plan/Parser.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "Files/Encoding.h"
#include "Files/MapFormat.h"
#include "plan/Ground.h"
#include "plan/Machinery.h"
#include "plan/Objects.h"
#include "plan/Shapes.h"
#include "plan/TerminalText.h"

namespace talus::plan {
namespace {

class Parser {
public:
    explicit Parser(const std::string& file) { plan_.place = {file}; }

    Plan parse(std::string_view text) && {
        Place place = plan_.place;
        for (const std::string_view line : lines_of(text)) {
            ++place.line;
            if (trimmed(line).starts_with('|')) {
                add_terminal_text(place, line.substr(line.find('|') + 1));
                continue;
            }
            Statement statement(place, line);
            if (statement.is_blank()) continue;
            end_terminal();
            read(statement);
            statement.finish();
        }
        end_terminal();
        end_block();
        if (plan_.rooms.empty())
            throw InputError(plan_.place, "the plan has no rooms", "Add one, such as: room hall 0,0 6,0 6,4 0,4");
        return std::move(plan_);
    }

private:
    struct Rule {
        std::string_view keyword;
        void (*read)(Parser&, Statement&);
    };

    void read(Statement& statement) {
        static constexpr Rule rules[] = {
            {"plan", [](Parser& p, Statement& s) { p.read_version(s); }},
            {"level", [](Parser& p, Statement& s) { p.read_level(s); }},
            {"texture", [](Parser& p, Statement& s) { p.palette_.define_texture(s); }},
            {"light", [](Parser& p, Statement& s) { p.palette_.define_light(s); }},
            {"liquid", [](Parser& p, Statement& s) { p.palette_.define_liquid(s); }},
            {"start", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::player_start, p.plan_); }},
            {"monster", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::monster, p.plan_); }},
            {"item", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::item, p.plan_); }},
            {"scenery", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::scenery, p.plan_); }},
            {"goal", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::goal, p.plan_); }},
            {"supply", [](Parser& p, Statement& s) { read_supply(s, p.plan_); }},
            {"grip", [](Parser& p, Statement& s) { read_grip(s, p.plan_); }},
            {"label", [](Parser& p, Statement& s) { read_label(s, p.plan_); }},
            {"terminal", [](Parser& p, Statement& s) { p.begin_terminal(s); }},
            {"ambient", [](Parser& p, Statement& s) { p.style(s).ambient_sound = read_ambient(s, p.plan_.level); }},
            {"style", [](Parser& p, Statement& s) { p.begin_style(s); }},
            {"room", [](Parser& p, Statement& s) { p.begin_room(s); }},
            {"ground", [](Parser& p, Statement& s) { p.begin_ground(s); }},
            {"row", [](Parser& p, Statement& s) { p.read_row(s); }},
            {"floor", [](Parser& p, Statement& s) { p.read_cap(s, p.style(s).floor); }},
            {"ceiling", [](Parser& p, Statement& s) { p.read_cap(s, p.style(s).ceiling); }},
            {"arch", [](Parser& p, Statement& s) { p.read_arch(s); }},
            {"walls", [](Parser& p, Statement& s) { p.read_walls(s); }},
            {"sides", [](Parser& p, Statement& s) { p.read_sides(s); }},
            {"wall", [](Parser& p, Statement& s) { p.read_wall(s); }},
            {"pillar", [](Parser& p, Statement& s) { p.room(s).holes.push_back(take_outline(s)); }},
            {"flooded", [](Parser& p, Statement& s) { p.read_flooded(s); }},
            {"friction",
             [](Parser& p, Statement& s) {
                 p.style(s).friction = s.to_number(s.take_value("a coefficient"), 0, 1000);
             }},
            {"wave", [](Parser& p, Statement& s) { p.add_wave(s); }},
            {"motion", [](Parser& p, Statement& s) { p.add_motion(s); }},
            {"key", [](Parser& p, Statement& s) { p.add_key(s); }},
            {"platform", [](Parser& p, Statement& s) { p.room(s).platform = read_platform(s); }},
            {"trigger", [](Parser& p, Statement& s) { p.style(s).trigger = read_trigger(s, p.palette_); }},
        };
        std::vector<std::string_view> keywords;
        for (const Rule& rule : rules) keywords.push_back(rule.keyword);
        const int position = statement.to_choice(statement.keyword(), keywords);
        if (std::min(position, 2) != std::min(statements_++, 2)) {
            statement.refuse(
                fmt::format("`{}` is out of place", statement.keyword()),
                fmt::format("A plan holds one level. It starts with `plan {}` and then `level \"Its name\"`.",
                            plan_version));
        }
        rules[position].read(*this, statement);
    }

    static void read_version(Statement& statement) {
        const std::optional<std::int64_t> version = parse_integer(statement.take_value("the version, 1"));
        if (version > plan_version)
            statement.refuse("the plan is of a newer version than this Talus reads", "Get a newer Talus.");
        if (version != plan_version)
            statement.refuse("that is not a version of the plan language", "Write `plan 1`.");
    }

    void read_level(Statement& statement) {
        constexpr std::array<std::string_view, landscape_count> skies{"day", "dusk", "moon", "space"};
        constexpr std::array<std::string_view, texture_set_count> sets{"0", "1", "2", "3", "4"};
        plan_.place = statement.place();
        Level& level = plan_.level;
        level.name = trimmed(statement.take_value("its name, in quotes"));
        const std::string stored = to_mac_roman(level.name);
        if (count_of(stored) >= map_format::level_name_size || from_mac_roman(stored) != level.name) {
            statement.refuse("a map cannot hold this name",
                             "Use up to 65 characters of Mac Roman, which covers western European languages.");
        }
        level.landscape = statement.to_choice(statement.take_setting("sky").value_or("day"), skies);
        level.texture_set = statement.to_choice(statement.take_setting("texture-set").value_or("0"), sets);

        if (statement.take_boolean("vacuum")) level.environment |= Level::vacuum;
        if (statement.take_boolean("low-gravity")) level.environment |= Level::low_gravity;
        if (statement.take_boolean("exploration")) level.mission |= Level::exploration;
        if (statement.take_boolean("extermination")) level.mission |= Level::extermination;

        const auto paint = [&](int frame) {
            return Paint{.texture = ShapeId::of(first_wall_collection + level.texture_set, frame),
                         .light = palette_.steady_light(statement, 0.8)};
        };
        plain_ = {.floor = {{Equation{}}, {}, paint(6)}, .ceiling = {{}, 2, paint(7)}, .walls = {paint(5)}};
    }

    void begin_terminal(Statement& statement) {
        terminals_.define(statement, statement.take_value("a name"), count_of(plan_.level.terminals));
        terminal_.emplace(statement.place());
    }

    void add_terminal_text(const Place& place, std::string_view text) {
        if (!terminal_)
            throw InputError(place, "a line that starts with | belongs to a terminal",
                             "Put `terminal NAME` above it.");
        terminal_->add(text, place.line);
    }

    void end_terminal() {
        if (terminal_) plan_.level.terminals.push_back(terminal_->compile());
        terminal_.reset();
    }

    Style take_likeness(Statement& statement) {
        end_block();
        const std::optional<std::string> name = statement.take_setting("like");
        return name ? styles_.find(statement, *name) : plain_;
    }

    void begin_style(Statement& statement) {
        style_ = &styles_.define(statement, statement.take_value("a name"), take_likeness(statement));
    }

    void begin_room(Statement& statement) {
        Room added{.line = statement.place().line, .style = take_likeness(statement)};
        added.name = lower_case(statement.take_value("a name"));
        added.corners = take_outline(statement);
        if (const auto outer = statement.take_setting("inside"))
            plan_.rooms[rooms_.find(statement, *outer)].holes.push_back(added.corners);
        rooms_.define(statement, added.name, count_of(plan_.rooms));
        room_ = &plan_.rooms.emplace_back(std::move(added));
        style_ = &room_->style;
    }

    void begin_ground(Statement& statement) {
        Room model{.line = statement.place().line, .style = take_likeness(statement)};
        model.name = lower_case(statement.take_value("a name"));
        ground_ = {std::move(model), take_point(statement),
                   world_to_units(statement.take_number("cell", 0.125, 16).value_or(1))};
        style_ = &ground_->model.style;
    }

    void read_row(Statement& statement) {
        if (!ground_) statement.refuse("`row` belongs to a ground", "Put `ground NAME X,Y cell=SIZE` above it.");
        ground_->add_row(statement);
    }

    void end_block() {
        if (ground_) ground_->add_rooms_to(plan_);
        ground_.reset();
        room_ = nullptr;
        style_ = nullptr;
        motion_ = nullptr;
    }

    Style& style(const Statement& statement) const {
        if (style_ == nullptr) {
            statement.refuse(fmt::format("`{}` describes nothing here", statement.keyword()),
                             "Put it under a `room`, a `ground` or a `style`.");
        }
        return *style_;
    }

    Room& room(const Statement& statement) const {
        if (room_ == nullptr)
            statement.refuse(fmt::format("`{}` belongs to a room", statement.keyword()), "Put it under a `room`.");
        return *room_;
    }

    void read_cap(Statement& statement, CapPlan& cap) {
        cap.line = statement.place().line;
        if (statement.has_values()) {
            cap.shape = take_shape(statement);
            cap.above_floor.reset();
        } else if (const auto above = statement.keyword() == "ceiling"
                                          ? statement.take_number("above", 0, 2 * highest)
                                          : std::nullopt) {
            cap.shape = {};
            cap.above_floor = above;
        }
        palette_.read_paint(statement, cap.paint);
    }

    CapPlan& take_surface(Statement& statement) const {
        constexpr std::array<std::string_view, 3> names{"floor", "ceiling", "liquid"};
        constexpr std::array surfaces{&Style::floor, &Style::ceiling, &Style::liquid_surface};
        Style& owner = style(statement);
        return owner.*surfaces[statement.to_choice(statement.take_value("floor, ceiling or liquid"), names)];
    }

    void read_flooded(Statement& statement) {
        Style& owner = style(statement);
        owner.liquid = palette_.liquid_named(statement, statement.take_value("a liquid's name"));
        if (statement.has_values())
            owner.liquid_surface = {.shape = take_shape(statement), .line = statement.place().line};
    }

    void add_wave(Statement& statement) {
        CapPlan& cap = take_surface(statement);
        cap.shape.waves.push_back(read_wave(statement));
        cap.line = statement.place().line;
    }

    void add_motion(Statement& statement) {
        CapPlan& cap = take_surface(statement);
        motion_ = &cap.motion.emplace(read_motion(statement, palette_));
    }

    void add_key(Statement& statement) {
        if (motion_ == nullptr)
            statement.refuse("`key` belongs to a motion", "Put `motion floor` or the like above it.");
        motion_->slope.keys.push_back(read_key(statement));
    }

    void read_arch(Statement& statement) {
        CapPlan& cap = take_surface(statement);
        const WorldPoint from = to_world(take_point(statement));
        const WorldPoint to = to_world(take_point(statement));
        const std::optional<double> width = statement.take_number("width", 0, 2 * highest);
        const std::optional<double> rise = statement.take_number("rise", -highest, highest);
        if (!width || !rise)
            statement.refuse("the arch has no width or no rise", "Add both, such as width=4 rise=1.");
        cap.shape.arches.push_back({from, to, *width, *rise});
        cap.line = statement.place().line;
    }

    void read_walls(Statement& statement) {
        Style& owner = style(statement);
        palette_.read_wall(statement, owner.walls);
        owner.contrast = statement.take_number("contrast", 0, 1).value_or(owner.contrast);
    }

    void read_sides(Statement& statement) {
        Style& owner = style(statement);
        if (!owner.sides) owner.sides = WallStyle{owner.walls.paint};
        palette_.read_wall(statement, *owner.sides);
    }

    void read_wall(Statement& statement) {
        Room& owner = room(statement);
        WallRule rule{{take_point(statement), take_point(statement)}, owner.style.walls, statement.place().line};
        palette_.read_wall(statement, rule.style);
        rule.panel = read_panel(statement, palette_, terminals_, plan_.level.texture_set);
        owner.wall_rules.push_back(rule);
    }

    Plan plan_;
    Palette palette_{plan_.level};
    Names<Style> styles_{"style"};
    Names<Index> rooms_{"room"};
    Names<Index> terminals_{"terminal"};
    Style plain_;
    int statements_ = 0;

    // The block that statements now describe.
    Style* style_ = nullptr;
    Room* room_ = nullptr;
    MotionPlan* motion_ = nullptr;
    std::optional<Ground> ground_;
    std::optional<TerminalText> terminal_;
};

}  // namespace

Plan parse_plan(const std::string& file, std::string_view text) {
    return Parser(file).parse(text);
}

}  // namespace talus::plan
