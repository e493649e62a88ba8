#include "plan/StyleReader.h"

#include <fmt/core.h>

#include <array>

#include "Core/Text.h"
#include "plan/GeometryValues.h"
#include "plan/MechanismStatements.h"
#include "plan/SoundStatements.h"

namespace talus::plan {
namespace {

FlatHeightPlan to_flat(const Statement& statement, const std::string& text) {
    if (is_meant_as_number(text)) return {world_to_units(statement.to_number(text, -highest, highest))};
    if (lower_case(text) != "middle")
        statement.refuse(fmt::format("\"{}\" is not a flat height", excerpt(text)), "Write a height, or middle.");
    return {};
}

/// So that a fault in the surface is reported at this statement.
SurfaceShape& changed_by(const Statement& statement, SurfacePlan& cap) {
    cap.line = statement.place().line;
    return cap.shape;
}

}  // namespace

std::span<const StyleReader::Rule> StyleReader::rules() {
    using Reader = StyleReader;
    static constexpr Rule all[] = {
        {"floor", [](Reader& r, Statement& s) { r.read_cap(s, r.style_.floor); }},
        {"ceiling", [](Reader& r, Statement& s) { r.read_cap(s, r.style_.ceiling); }},
        {"arch", [](Reader& r, Statement& s) { changed_by(s, r.take_surface(s)).arches.push_back(take_arch(s)); }},
        {"dome", [](Reader& r, Statement& s) { r.add_curve(s, take_dome); }},
        {"curve", [](Reader& r, Statement& s) { r.add_curve(s, take_curve); }},
        {"wave", [](Reader& r, Statement& s) { changed_by(s, r.take_surface(s)).waves.push_back(read_wave(s)); }},
        {"motion", [](Reader& r,
                      Statement& s) { r.motion_ = &r.take_surface(s).motion.emplace(read_motion(s, r.palette_)); }},
        {"key", [](Reader& r, Statement& s) { r.add_key(s); }},
        {"walls", [](Reader& r, Statement& s) { r.read_walls(s); }},
        {"sides", [](Reader& r, Statement& s) { r.read_sides(s); }},
        {"flooded", [](Reader& r, Statement& s) { r.read_flooded(s); }},
        {"friction",
         [](Reader& r, Statement& s) { r.style_.friction = s.to_number(s.take_value("a coefficient"), 0, 1000); }},
        {"ambient", [](Reader& r, Statement& s) { r.style_.ambient_sound = read_ambient(s, r.level_); }},
        {"random-sound", [](Reader& r, Statement& s) { r.style_.random_sound = read_random_sound(s, r.level_); }},
        {"trigger", [](Reader& r, Statement& s) { r.style_.trigger = read_trigger(s, r.palette_); }},
    };
    return all;
}

std::vector<std::string_view> StyleReader::keywords() {
    std::vector<std::string_view> all;
    for (const Rule& rule : rules()) all.push_back(rule.keyword);
    return all;
}

void StyleReader::read(Statement& statement) {
    rules()[statement.to_choice(statement.keyword(), keywords())].read(*this, statement);
}

void StyleReader::read_cap(Statement& statement, SurfacePlan& cap) {
    cap.line = statement.place().line;
    const bool may_follow = !statement.has_values() && statement.keyword() == "ceiling";
    const auto above = may_follow ? statement.take_number("above", 0, 2 * highest) : std::nullopt;
    if (statement.has_values() || above) {
        cap.shape = above ? SurfaceShape{} : take_shape(statement);
        cap.above_floor = above;
        cap.curve.reset();
        cap.flat.reset();
    }
    if (const auto flat = statement.take_setting("flat")) cap.flat = to_flat(statement, *flat);
    palette_.read_cap(statement, cap);
}

SurfacePlan& StyleReader::surface_named(const Statement& statement, std::string_view name) {
    constexpr std::array<std::string_view, 3> names{"floor", "ceiling", "liquid"};
    constexpr std::array surfaces{&RoomStyle::floor, &RoomStyle::ceiling, &RoomStyle::media_surface};
    return style_.*surfaces[statement.to_choice(name, names)];
}

SurfacePlan& StyleReader::take_surface(Statement& statement) {
    return surface_named(statement, statement.take_value("floor, ceiling or liquid"));
}

void StyleReader::add_curve(Statement& statement, Equation (*take)(Statement&)) {
    const auto add_to = [&](std::optional<Equation>& curve) {
        curve = sum_of(curve.value_or(Equation{}), take(statement));
    };
    const std::string name = statement.take_value("floor, ceiling, liquid or key");
    if (lower_case(name) != "key") {
        SurfacePlan& cap = surface_named(statement, name);
        cap.line = statement.place().line;
        add_to(cap.curve);
    } else if (motion_ != nullptr && !motion_->keys.empty()) {
        add_to(motion_->keys.back().curve);
    } else {
        statement.refuse("there is no key to curve", "Put this below a `key` of a `motion`.");
    }
}

void StyleReader::add_key(Statement& statement) {
    if (motion_ == nullptr)
        statement.refuse("`key` belongs to a motion", "Put `motion floor` or the like above it.");
    motion_->keys.push_back(read_key(statement));
}

void StyleReader::read_flooded(Statement& statement) {
    style_.media = palette_.liquid_named(statement, statement.take_value("a liquid's name"));
    if (statement.has_values())
        style_.media_surface = {.shape = take_shape(statement), .line = statement.place().line};
    if (const auto light = statement.take_setting("light"))
        style_.media_light = palette_.to_light(statement, *light);
}

void StyleReader::read_walls(Statement& statement) {
    palette_.read_wall(statement, style_.walls);
    style_.contrast = statement.take_number("contrast", 0, 1).value_or(style_.contrast);
}

void StyleReader::read_sides(Statement& statement) {
    if (!style_.sides) style_.sides = WallStyle{style_.walls.texturing};
    palette_.read_wall(statement, *style_.sides);
}

}  // namespace talus::plan
