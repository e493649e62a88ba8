#include "plan/Parser.h"

#include <algorithm>

#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "plan/GeometryValues.h"
#include "plan/GroundMesh.h"
#include "plan/LevelStatements.h"
#include "plan/MemoryBudget.h"
#include "plan/PlanFile.h"
#include "plan/Spiral.h"
#include "plan/StatementReaders.h"
#include "plan/StyleReader.h"
#include "plan/TextBlock.h"

namespace talus::plan {
namespace {

constexpr std::size_t max_plan_bytes = 4 * mebibyte;
constexpr std::size_t max_line_length = 65536;
/// Each piece of MML is padded with blank lines so that errors give the plan's line, which costs time.
constexpr Index max_scripts = 1000;

void check_counts(const Plan& plan, const Statement& line) {
    const Level& level = plan.level;
    const auto limit = [&](const auto& list, Index most, std::string_view what) {
        if (count_of(list) > most)
            line.fail(fmt::format("a level holds {} {} at most", most, what), "Remove some.");
    };
    limit(level.medias, max_records, "liquids");
    limit(level.ambient_sounds, max_records, "ambient sounds");
    limit(level.terminals, max_records, "terminals");
    limit(plan.annotations, max_records, "labels");
    limit(plan.scripts, max_scripts, "pieces of MML");
}

class PlanParser {
public:
    explicit PlanParser(const std::string& file) { plan_.place = {file}; }

    Plan parse(std::string_view text) && {
        check_size_limit(plan_.place.file, text.size(), max_plan_bytes);
        for (Lexer lexer(plan_.place.file, text); lexer.next_line();) {
            const SourceLocation& place = lexer.place();
            if (trimmed(lexer.line()).starts_with('|')) {
                add_to_text_block(place, lexer.line().substr(lexer.line().find('|') + 1));
                continue;
            }
            if (lexer.line().size() > max_line_length)
                throw LimitError(place, fmt::format("the line has more than {} characters", max_line_length),
                                 "Divide it among several statements.");
            Statement line(place, lexer.line());
            if (line.is_blank()) continue;
            end_text_block();
            read(line);
            line.finish();
            check_counts(plan_, line);
        }
        end_text_block();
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

    void read(Statement& line) {
        static constexpr Rule rules[] = {
            {"plan", [](auto&, auto& s) { read_version(s); }},
            {"level", [](auto& p, auto& s) { p.begin_level(s); }},
            {"physics", [](auto& p, auto& s) { read_physics(s, p.plan_.settings); }},
            {"fog", [](auto& p, auto& s) { p.plan_.scripts.push_back(fog_to_mml(read_fog(s))); }},
            {"mml", [](auto& p, auto& s) { p.mml_.emplace(s.place()); }},
            {"accept", [](auto& p, auto& s) { read_acceptance(s, p.plan_); }},
            {"texture", [](auto& p, auto& s) { p.resources_.define_texture(s); }},
            {"light", [](auto& p, auto& s) { p.resources_.define_light(s); }},
            {"stage", [](auto& p, auto& s) { p.resources_.read_stage(s); }},
            {"liquid", [](auto& p, auto& s) { p.resources_.define_media(s); }},
            {"start", [](auto& p, auto& s) { read_objects(s, ObjectKind::player_start, p.plan_); }},
            {"monster", [](auto& p, auto& s) { read_objects(s, ObjectKind::monster, p.plan_); }},
            {"item", [](auto& p, auto& s) { read_objects(s, ObjectKind::item, p.plan_); }},
            {"scenery", [](auto& p, auto& s) { read_objects(s, ObjectKind::scenery, p.plan_); }},
            {"goal", [](auto& p, auto& s) { read_objects(s, ObjectKind::goal, p.plan_); }},
            {"sound", [](auto& p, auto& s) { read_places(s, read_sound_source(s, p.resources_), p.plan_); }},
            {"supply", [](auto& p, auto& s) { read_supply(s, p.plan_); }},
            {"grip", [](auto& p, auto& s) { read_grip(s, p.plan_); }},
            {"label", [](auto& p, auto& s) { read_label(s, p.plan_); }},
            {"terminal", [](auto& p, auto& s) { p.begin_terminal(s); }},
            {"style", [](auto& p, auto& s) { p.begin_style(s); }},
            {"room", [](auto& p, auto& s) { p.begin_room(s); }},
            {"ground", [](auto& p, auto& s) { p.begin_ground(s); }},
            {"mesh", [](auto& p, auto& s) { p.begin_block(p.ground_.emplace(p.take_room(s)).style()); }},
            {"spiral", [](auto& p, auto& s) { p.begin_block(p.spiral_.emplace(s, p.take_room(s)).style()); }},
            {"row", [](auto& p, auto& s) { p.ground(s).add_row(s); }},
            {"band", [](auto& p, auto& s) { p.add_band(s); }},
            {"wall", [](auto& p, auto& s) { p.read_wall(s); }},
            {"pillar", [](auto& p, auto& s) { p.room(s).holes.push_back(p.counted(s, take_outline(s))); }},
            {"platform", [](auto& p, auto& s) { p.room(s).platform = read_platform(s); }},
        };
        std::vector<std::string_view> keywords;
        for (const Rule& rule : rules) keywords.push_back(rule.keyword);
        for (const std::string_view keyword : StyleReader::keywords()) keywords.push_back(keyword);
        const int position = line.to_choice(line.keyword(), keywords);
        if (std::min(position, 2) != std::min(statements_++, 2)) {
            line.fail(fmt::format("`{}` is out of place", line.keyword()),
                      fmt::format("A plan holds one level. It starts with `plan {}` and then `level \"Its name\"`.",
                                  plan_version));
        }
        if (is_index_of(position, std::span(rules))) {
            rules[position].read(*this, line);
        } else {
            reader(line).read(line);
        }
    }

    void begin_level(Statement& line) {
        plan_.place = line.place();
        resources_.set_sky(read_level(line, plan_.level));
        const auto texturing = [&](int frame) {
            return SurfaceTexture{.texture = ShapeId::of(first_wall_collection + plan_.level.texture_set, frame),
                                  .light = resources_.shared_light(line, 0.8)};
        };
        default_style_ = {
            .floor = {{Equation{}}, {}, texturing(6)}, .ceiling = {{}, 2, texturing(7)}, .walls = {texturing(5)}};
    }

    void begin_terminal(Statement& line) {
        terminals_.define(line, line.next_value("a name"), count_of(plan_.level.terminals));
        terminal_.emplace(line.place());
    }

    void add_to_text_block(const SourceLocation& place, std::string_view text) {
        if (!terminal_ && !mml_)
            throw InputError(place, "a line that starts with | belongs to a terminal or to MML",
                             "Put `terminal NAME` or `mml` above it.");
        (terminal_ ? terminal_ : mml_)->add(text, place.line);
    }

    void end_text_block() {
        if (terminal_) plan_.level.terminals.push_back(terminal_->as_terminal());
        if (mml_) plan_.scripts.push_back(mml_->as_mml());
        terminal_.reset();
        mml_.reset();
    }

    RoomStyle take_base_style(Statement& line) {
        end_block();
        const auto name = line.take_setting("like");
        return counted(line, name ? styles_.find(line, *name) : default_style_);
    }

    RoomStyle counted(const Statement& line, const RoomStyle& style) {
        add_cost(plan_, line.number(), cost_of(style));
        return style;
    }

    std::vector<Point> counted(const Statement& line, std::vector<Point> points) {
        add_cost(plan_, line.number(), count_of(points));
        return points;
    }

    void begin_block(RoomStyle& style) { reader_.emplace(style, resources_, plan_.level); }

    void begin_style(Statement& line) {
        begin_block(styles_.define(line, line.next_value("a name"), take_base_style(line)));
    }

    Room take_room(Statement& line) {
        Room model{.line = line.number(), .style = take_base_style(line)};
        model.name = case_folded(line.next_value("a name"));
        return model;
    }

    void begin_room(Statement& line) {
        Room added = take_room(line);
        added.corners = counted(line, take_outline(line));
        if (const auto outer = line.take_setting("inside"))
            plan_.rooms[rooms_.find(line, *outer)].holes.push_back(added.corners);
        rooms_.define(line, added.name, count_of(plan_.rooms));
        room_ = &plan_.rooms.emplace_back(std::move(added));
        begin_block(room_->style);
    }

    void begin_ground(Statement& line) {
        Room model = take_room(line);
        const Point north_west = take_point(line);
        const Units cell = world_to_units(line.take_number("cell", 0.125, 16, 1));
        begin_block(ground_.emplace(std::move(model), north_west, cell).style());
    }

    GroundMesh& ground(const Statement& line) {
        if (!ground_) {
            line.fail(fmt::format("`{}` belongs to a ground or a mesh", line.keyword()),
                      "Put `ground NAME X,Y cell=SIZE` or `mesh NAME` above it.");
        }
        return *ground_;
    }

    void add_band(Statement& line) {
        GroundMesh& owner = ground(line);
        const auto name = line.take_setting("like");
        if (!name) line.fail("the band has no style", "Add like=STYLE.");
        owner.add_band(line, counted(line, styles_.find(line, *name)));
    }

    void end_block() {
        if (ground_) ground_->add_rooms_to(plan_);
        if (spiral_) spiral_->add_rooms_to(plan_);
        ground_.reset();
        spiral_.reset();
        room_ = nullptr;
        reader_.reset();
    }

    Room& room(const Statement& line) const {
        if (room_ == nullptr)
            line.fail(fmt::format("`{}` belongs to a room", line.keyword()), "Put it under a `room`.");
        return *room_;
    }

    StyleReader& reader(const Statement& line) {
        if (!reader_) {
            line.fail(fmt::format("`{}` describes nothing here", line.keyword()),
                      "Put it under a `room`, a `ground`, a `mesh`, a `spiral` or a `style`.");
        }
        return *reader_;
    }

    void read_wall(Statement& line) {
        Room& owner = room(line);
        WallRule rule{counted(line, take_polyline(line)), owner.style.walls, line.number()};
        resources_.read_wall(line, rule.style);
        rule.panel = read_panel(line, resources_, terminals_, plan_.level.texture_set);
        owner.wall_rules.push_back(rule);
    }

    Plan plan_;
    LevelResources resources_{plan_.level};
    SymbolTable<RoomStyle> styles_{"style"};
    SymbolTable<Index> rooms_{"room"};
    SymbolTable<Index> terminals_{"terminal"};
    RoomStyle default_style_;
    int statements_ = 0;

    // The block that the current statement belongs to.
    std::optional<StyleReader> reader_;
    Room* room_ = nullptr;
    std::optional<GroundMesh> ground_;
    std::optional<Spiral> spiral_;
    std::optional<TextBlock> terminal_;
    std::optional<TextBlock> mml_;
};

/// Version 0.1.0 read every plan that was not Unicode as Mac Roman, and those plans must still build. Mac Roman's
/// accented letters are bytes 0x80 to 0x9F, which are symbols and punctuation in windows-1252; its dashes and
/// quotes are 0xD0 to 0xD5, which are capitals there.
bool has_mac_roman_words(std::string_view bytes) {
    const auto is_lower = [&](std::size_t i) { return i < bytes.size() && bytes[i] >= 'a' && bytes[i] <= 'z'; };
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        const auto byte = static_cast<std::uint8_t>(bytes[i]);
        const bool is_windows_punctuation = byte == 0x85 || (byte >= 0x91 && byte <= 0x97);
        // Windows' punctuation touches words too, but only its apostrophe, 0x92, is usual inside one.
        if (is_windows_punctuation && byte != 0x92 && is_lower(i - 1) && is_lower(i + 1)) return true;
        if (!is_windows_punctuation && byte >= 0x80 && byte <= 0x9F && (is_lower(i - 1) || is_lower(i + 1)))
            return true;
        if (byte >= 0xD0 && byte <= 0xD5 && is_lower(i - 1)) return true;
    }
    return false;
}

}  // namespace

Plan parse_plan(const std::string& file, std::string_view text) {
    return PlanParser(file).parse(text);
}

Plan read_plan(const std::string& path, Warnings& warnings) {
    const Bytes bytes = read_file(path);
    check_size_limit(path, bytes.size(), max_text_size);
    const bool is_mac_roman = has_mac_roman_words(ByteView(bytes).chars());
    if (is_legacy_text(bytes))
        warnings.add(
            {path}, fmt::format("it is not UTF-8, so it is read as {}; if accents come out wrong, save it as UTF-8",
                                is_mac_roman ? "Mac Roman" : "windows-1252"));
    return parse_plan(
        path, to_nfc(decode_text(bytes, is_mac_roman ? LegacyEncoding::mac_roman : LegacyEncoding::windows_1252)));
}

}  // namespace talus::plan
