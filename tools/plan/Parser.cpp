#include "plan/Parser.h"

#include <algorithm>
#include <array>

#include "Files/Encoding.h"
#include "plan/Budget.h"
#include "plan/Ground.h"
#include "plan/Heading.h"
#include "plan/Machinery.h"
#include "plan/Objects.h"
#include "plan/Passage.h"
#include "plan/Shapes.h"
#include "plan/Sounds.h"
#include "plan/Spiral.h"
#include "plan/StyleReader.h"

namespace talus::plan {
namespace {

constexpr std::size_t largest_plan = 4 * mebibyte;
constexpr std::size_t longest_line = 65536;
/// Each is parsed with as many blank lines before it as the plan has, so that errors give the plan's line.
constexpr Index most_scripts = 1000;

void check_counts(const Plan& plan, const Statement& statement) {
    const Level& level = plan.level;
    const auto limit = [&](const auto& list, Index most, std::string_view what) {
        if (count_of(list) > most)
            statement.refuse(fmt::format("a level holds {} {} at most", most, what), "Remove some.");
    };
    limit(level.liquids, most_records, "liquids");
    limit(level.ambient_sounds, most_records, "ambient sounds");
    limit(level.terminals, most_records, "terminals");
    limit(plan.labels, most_records, "labels");
    limit(plan.scripts, most_scripts, "pieces of MML");
}

class Parser {
public:
    explicit Parser(const std::string& file) { plan_.place = {file}; }

    Plan parse(std::string_view text) && {
        Place place = plan_.place;
        limit_size(place.file, text.size(), largest_plan);
        for (const std::string_view line : lines_of(text)) {
            ++place.line;
            if (trimmed(line).starts_with('|')) {
                add_to_passage(place, line.substr(line.find('|') + 1));
                continue;
            }
            if (line.size() > longest_line)
                throw LimitError(place, fmt::format("the line has more than {} characters", longest_line),
                                 "Divide it among several statements.");
            Statement statement(place, line);
            if (statement.is_blank()) continue;
            end_passage();
            read(statement);
            statement.finish();
            check_counts(plan_, statement);
        }
        end_passage();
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
            {"plan", [](Parser&, Statement& s) { read_version(s); }},
            {"level", [](Parser& p, Statement& s) { p.begin_level(s); }},
            {"physics", [](Parser& p, Statement& s) { read_physics(s, p.plan_.rules); }},
            {"fog", [](Parser& p, Statement& s) { p.plan_.scripts.push_back(mml_for(read_fog(s))); }},
            {"mml", [](Parser& p, Statement& s) { p.mml_.emplace(s.place()); }},
            {"accept", [](Parser& p, Statement& s) { read_acceptance(s, p.plan_); }},
            {"texture", [](Parser& p, Statement& s) { p.palette_.define_texture(s); }},
            {"light", [](Parser& p, Statement& s) { p.palette_.define_light(s); }},
            {"stage", [](Parser& p, Statement& s) { p.palette_.read_stage(s); }},
            {"liquid", [](Parser& p, Statement& s) { p.palette_.define_liquid(s); }},
            {"start", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::player_start, p.plan_); }},
            {"monster", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::monster, p.plan_); }},
            {"item", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::item, p.plan_); }},
            {"scenery", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::scenery, p.plan_); }},
            {"goal", [](Parser& p, Statement& s) { read_objects(s, ObjectKind::goal, p.plan_); }},
            {"sound", [](Parser& p, Statement& s) { read_places(s, read_sound_source(s, p.palette_), p.plan_); }},
            {"supply", [](Parser& p, Statement& s) { read_supply(s, p.plan_); }},
            {"grip", [](Parser& p, Statement& s) { read_grip(s, p.plan_); }},
            {"label", [](Parser& p, Statement& s) { read_label(s, p.plan_); }},
            {"terminal", [](Parser& p, Statement& s) { p.begin_terminal(s); }},
            {"style", [](Parser& p, Statement& s) { p.begin_style(s); }},
            {"room", [](Parser& p, Statement& s) { p.begin_room(s); }},
            {"ground", [](Parser& p, Statement& s) { p.begin_ground(s); }},
            {"mesh", [](Parser& p, Statement& s) { p.describe(p.ground_.emplace(p.take_model(s)).style()); }},
            {"spiral", [](Parser& p, Statement& s) { p.begin_spiral(s); }},
            {"row", [](Parser& p, Statement& s) { p.ground(s).add_row(s); }},
            {"band", [](Parser& p, Statement& s) { p.add_band(s); }},
            {"wall", [](Parser& p, Statement& s) { p.read_wall(s); }},
            {"pillar", [](Parser& p, Statement& s) { p.room(s).holes.push_back(p.counted(s, take_outline(s))); }},
            {"platform", [](Parser& p, Statement& s) { p.room(s).platform = read_platform(s); }},
        };
        std::vector<std::string_view> keywords;
        for (const Rule& rule : rules) keywords.push_back(rule.keyword);
        for (const std::string_view keyword : StyleReader::keywords()) keywords.push_back(keyword);
        const int position = statement.to_choice(statement.keyword(), keywords);
        if (std::min(position, 2) != std::min(statements_++, 2)) {
            statement.refuse(
                fmt::format("`{}` is out of place", statement.keyword()),
                fmt::format("A plan holds one level. It starts with `plan {}` and then `level \"Its name\"`.",
                            plan_version));
        }
        if (is_index_of(position, std::span(rules))) {
            rules[position].read(*this, statement);
        } else {
            reader(statement).read(statement);
        }
    }

    void begin_level(Statement& statement) {
        plan_.place = statement.place();
        palette_.set_sky(read_level(statement, plan_.level));
        const auto paint = [&](int frame) {
            return Paint{.texture = ShapeId::of(first_wall_collection + plan_.level.texture_set, frame),
                         .light = palette_.steady_light(statement, 0.8)};
        };
        plain_ = {.floor = {{Equation{}}, {}, paint(6)}, .ceiling = {{}, 2, paint(7)}, .walls = {paint(5)}};
    }

    void begin_terminal(Statement& statement) {
        terminals_.define(statement, statement.take_value("a name"), count_of(plan_.level.terminals));
        terminal_.emplace(statement.place());
    }

    void add_to_passage(const Place& place, std::string_view text) {
        if (!terminal_ && !mml_)
            throw InputError(place, "a line that starts with | belongs to a terminal or to MML",
                             "Put `terminal NAME` or `mml` above it.");
        (terminal_ ? terminal_ : mml_)->add(text, place.line);
    }

    void end_passage() {
        if (terminal_) plan_.level.terminals.push_back(terminal_->as_terminal());
        if (mml_) plan_.scripts.push_back(mml_->as_mml());
        terminal_.reset();
        mml_.reset();
    }

    Style take_likeness(Statement& statement) {
        end_block();
        const std::optional<std::string> name = statement.take_setting("like");
        return counted(statement, name ? styles_.find(statement, *name) : plain_);
    }

    Style counted(const Statement& statement, const Style& style) {
        spend(plan_, statement.place().line, parts_of(style));
        return style;
    }

    std::vector<Point> counted(const Statement& statement, std::vector<Point> points) {
        spend(plan_, statement.place().line, count_of(points));
        return points;
    }

    void describe(Style& style) { reader_.emplace(style, palette_, plan_.level); }

    void begin_style(Statement& statement) {
        describe(styles_.define(statement, statement.take_value("a name"), take_likeness(statement)));
    }

    Room take_model(Statement& statement) {
        Room model{.line = statement.place().line, .style = take_likeness(statement)};
        model.name = folded(statement.take_value("a name"));
        return model;
    }

    void begin_room(Statement& statement) {
        Room added = take_model(statement);
        added.corners = counted(statement, take_outline(statement));
        if (const auto outer = statement.take_setting("inside"))
            plan_.rooms[rooms_.find(statement, *outer)].holes.push_back(added.corners);
        rooms_.define(statement, added.name, count_of(plan_.rooms));
        room_ = &plan_.rooms.emplace_back(std::move(added));
        describe(room_->style);
    }

    void begin_spiral(Statement& statement) { describe(spiral_.emplace(statement, take_model(statement)).style()); }

    void begin_ground(Statement& statement) {
        Room model = take_model(statement);
        const Point north_west = take_point(statement);
        const Units cell = world_to_units(statement.take_number("cell", 0.125, 16).value_or(1));
        describe(ground_.emplace(std::move(model), north_west, cell).style());
    }

    Ground& ground(const Statement& statement) {
        if (!ground_) {
            statement.refuse(fmt::format("`{}` belongs to a ground or a mesh", statement.keyword()),
                             "Put `ground NAME X,Y cell=SIZE` or `mesh NAME` above it.");
        }
        return *ground_;
    }

    void add_band(Statement& statement) {
        Ground& owner = ground(statement);
        const std::optional<std::string> name = statement.take_setting("like");
        if (!name) statement.refuse("the band has no style", "Add like=STYLE.");
        owner.add_band(statement, counted(statement, styles_.find(statement, *name)));
    }

    void end_block() {
        if (ground_) ground_->add_rooms_to(plan_);
        if (spiral_) spiral_->add_rooms_to(plan_);
        ground_.reset();
        spiral_.reset();
        room_ = nullptr;
        reader_.reset();
    }

    Room& room(const Statement& statement) const {
        if (room_ == nullptr)
            statement.refuse(fmt::format("`{}` belongs to a room", statement.keyword()), "Put it under a `room`.");
        return *room_;
    }

    StyleReader& reader(const Statement& statement) {
        if (!reader_) {
            statement.refuse(fmt::format("`{}` describes nothing here", statement.keyword()),
                             "Put it under a `room`, a `ground`, a `mesh`, a `spiral` or a `style`.");
        }
        return *reader_;
    }

    void read_wall(Statement& statement) {
        Room& owner = room(statement);
        WallRule rule{counted(statement, take_stretch(statement)), owner.style.walls, statement.place().line};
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
    std::optional<StyleReader> reader_;
    Room* room_ = nullptr;
    std::optional<Ground> ground_;
    std::optional<Spiral> spiral_;
    std::optional<Passage> terminal_;
    std::optional<Passage> mml_;
};

}  // namespace

Plan parse_plan(const std::string& file, std::string_view text) {
    return Parser(file).parse(text);
}

}  // namespace talus::plan
