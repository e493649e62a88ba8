#include "plan/Parser.h"

#include <algorithm>
#include <array>

#include "Platform/Encoding.h"
#include "plan/GeometryValues.h"
#include "plan/GroundMesh.h"
#include "plan/LevelStatements.h"
#include "plan/MechanismStatements.h"
#include "plan/MemoryBudget.h"
#include "plan/ObjectStatements.h"
#include "plan/SoundStatements.h"
#include "plan/Spiral.h"
#include "plan/StyleReader.h"
#include "plan/TextBlock.h"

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
    limit(level.medias, max_records, "liquids");
    limit(level.ambient_sounds, max_records, "ambient sounds");
    limit(level.terminals, max_records, "terminals");
    limit(plan.annotations, max_records, "labels");
    limit(plan.scripts, most_scripts, "pieces of MML");
}

class PlanParser {
public:
    explicit PlanParser(const std::string& file) { plan_.place = {file}; }

    Plan parse(std::string_view text) && {
        SourceLocation place = plan_.place;
        check_size_limit(place.file, text.size(), largest_plan);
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
        void (*read)(PlanParser&, Statement&);
    };

    void read(Statement& statement) {
        static constexpr Rule rules[] = {
            {"plan", [](PlanParser&, Statement& s) { read_version(s); }},
            {"level", [](PlanParser& p, Statement& s) { p.begin_level(s); }},
            {"physics", [](PlanParser& p, Statement& s) { read_physics(s, p.plan_.rules); }},
            {"fog", [](PlanParser& p, Statement& s) { p.plan_.scripts.push_back(fog_to_mml(read_fog(s))); }},
            {"mml", [](PlanParser& p, Statement& s) { p.mml_.emplace(s.place()); }},
            {"accept", [](PlanParser& p, Statement& s) { read_acceptance(s, p.plan_); }},
            {"texture", [](PlanParser& p, Statement& s) { p.palette_.define_texture(s); }},
            {"light", [](PlanParser& p, Statement& s) { p.palette_.define_light(s); }},
            {"stage", [](PlanParser& p, Statement& s) { p.palette_.read_stage(s); }},
            {"liquid", [](PlanParser& p, Statement& s) { p.palette_.define_liquid(s); }},
            {"start", [](PlanParser& p, Statement& s) { read_objects(s, ObjectKind::player_start, p.plan_); }},
            {"monster", [](PlanParser& p, Statement& s) { read_objects(s, ObjectKind::monster, p.plan_); }},
            {"item", [](PlanParser& p, Statement& s) { read_objects(s, ObjectKind::item, p.plan_); }},
            {"scenery", [](PlanParser& p, Statement& s) { read_objects(s, ObjectKind::scenery, p.plan_); }},
            {"goal", [](PlanParser& p, Statement& s) { read_objects(s, ObjectKind::goal, p.plan_); }},
            {"sound",
             [](PlanParser& p, Statement& s) { read_places(s, read_sound_source(s, p.palette_), p.plan_); }},
            {"supply", [](PlanParser& p, Statement& s) { read_supply(s, p.plan_); }},
            {"grip", [](PlanParser& p, Statement& s) { read_grip(s, p.plan_); }},
            {"label", [](PlanParser& p, Statement& s) { read_label(s, p.plan_); }},
            {"terminal", [](PlanParser& p, Statement& s) { p.begin_terminal(s); }},
            {"style", [](PlanParser& p, Statement& s) { p.begin_style(s); }},
            {"room", [](PlanParser& p, Statement& s) { p.begin_room(s); }},
            {"ground", [](PlanParser& p, Statement& s) { p.begin_ground(s); }},
            {"mesh", [](PlanParser& p, Statement& s) { p.describe(p.ground_.emplace(p.take_model(s)).style()); }},
            {"spiral", [](PlanParser& p, Statement& s) { p.begin_spiral(s); }},
            {"row", [](PlanParser& p, Statement& s) { p.ground(s).add_row(s); }},
            {"band", [](PlanParser& p, Statement& s) { p.add_band(s); }},
            {"wall", [](PlanParser& p, Statement& s) { p.read_wall(s); }},
            {"pillar",
             [](PlanParser& p, Statement& s) { p.room(s).holes.push_back(p.counted(s, take_outline(s))); }},
            {"platform", [](PlanParser& p, Statement& s) { p.room(s).platform = read_platform(s); }},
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
        const auto texturing = [&](int frame) {
            return SurfaceTexture{.texture = ShapeId::of(first_wall_collection + plan_.level.texture_set, frame),
                                  .light = palette_.steady_light(statement, 0.8)};
        };
        plain_ = {
            .floor = {{Equation{}}, {}, texturing(6)}, .ceiling = {{}, 2, texturing(7)}, .walls = {texturing(5)}};
    }

    void begin_terminal(Statement& statement) {
        terminals_.define(statement, statement.take_value("a name"), count_of(plan_.level.terminals));
        terminal_.emplace(statement.place());
    }

    void add_to_passage(const SourceLocation& place, std::string_view text) {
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

    RoomStyle take_likeness(Statement& statement) {
        end_block();
        const std::optional<std::string> name = statement.take_setting("like");
        return counted(statement, name ? styles_.find(statement, *name) : plain_);
    }

    RoomStyle counted(const Statement& statement, const RoomStyle& style) {
        spend(plan_, statement.place().line, parts_of(style));
        return style;
    }

    std::vector<Point> counted(const Statement& statement, std::vector<Point> points) {
        spend(plan_, statement.place().line, count_of(points));
        return points;
    }

    void describe(RoomStyle& style) { reader_.emplace(style, palette_, plan_.level); }

    void begin_style(Statement& statement) {
        describe(styles_.define(statement, statement.take_value("a name"), take_likeness(statement)));
    }

    Room take_model(Statement& statement) {
        Room model{.line = statement.place().line, .style = take_likeness(statement)};
        model.name = case_folded(statement.take_value("a name"));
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

    GroundMesh& ground(const Statement& statement) {
        if (!ground_) {
            statement.refuse(fmt::format("`{}` belongs to a ground or a mesh", statement.keyword()),
                             "Put `ground NAME X,Y cell=SIZE` or `mesh NAME` above it.");
        }
        return *ground_;
    }

    void add_band(Statement& statement) {
        GroundMesh& owner = ground(statement);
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
    LevelResources palette_{plan_.level};
    SymbolTable<RoomStyle> styles_{"style"};
    SymbolTable<Index> rooms_{"room"};
    SymbolTable<Index> terminals_{"terminal"};
    RoomStyle plain_;
    int statements_ = 0;

    // The block that statements now describe.
    std::optional<StyleReader> reader_;
    Room* room_ = nullptr;
    std::optional<GroundMesh> ground_;
    std::optional<Spiral> spiral_;
    std::optional<TextBlock> terminal_;
    std::optional<TextBlock> mml_;
};

}  // namespace

Plan parse_plan(const std::string& file, std::string_view text) {
    return PlanParser(file).parse(text);
}

}  // namespace talus::plan
