#include "plan/StyleReader.h"

#include <fmt/core.h>

#include <array>

#include "Core/Text.h"
#include "plan/GeometryValues.h"
#include "plan/StatementReaders.h"

namespace talus::plan {
namespace {

FlatHeightPlan to_flat(const Statement& line, const std::string& text) {
    if (is_meant_as_number(text)) return {world_to_units(to_height(line, text))};
    if (lower_case(text) != "middle")
        line.fail(fmt::format("\"{}\" is not a flat height", excerpt(text)), "Write a height, or middle.");
    return {};
}

/// Returns the shape to change, and makes errors in it report this statement's line.
SurfaceShape& shape_to_change(const Statement& line, SurfacePlan& surface) {
    surface.line = line.number();
    return surface.shape;
}

}  // namespace

std::span<const StyleReader::Rule> StyleReader::rules() {
    static constexpr Rule all[] = {
        {"floor", [](auto& r, auto& s) { r.read_surface(s, r.style_.floor); }},
        {"ceiling", [](auto& r, auto& s) { r.read_surface(s, r.style_.ceiling); }},
        {"arch", [](auto& r, auto& s) { shape_to_change(s, r.take_surface(s)).arches.push_back(take_arch(s)); }},
        {"dome", [](auto& r, auto& s) { r.add_curve(s, take_dome); }},
        {"curve", [](auto& r, auto& s) { r.add_curve(s, take_curve); }},
        {"wave", [](auto& r, auto& s) { shape_to_change(s, r.take_surface(s)).waves.push_back(read_wave(s)); }},
        {"motion",
         [](auto& r, auto& s) { r.motion_ = &r.take_surface(s).motion.emplace(read_motion(s, r.resources_)); }},
        {"key", [](auto& r, auto& s) { r.add_key(s); }},
        {"walls", [](auto& r, auto& s) { r.read_walls(s); }},
        {"sides", [](auto& r, auto& s) { r.read_sides(s); }},
        {"flooded", [](auto& r, auto& s) { r.read_flooded(s); }},
        {"friction", [](auto& r, auto& s) { r.style_.friction = s.next_number("a coefficient", 0, 1000); }},
        {"ambient", [](auto& r, auto& s) { r.style_.ambient_sound = read_ambient(s, r.level_); }},
        {"random-sound", [](auto& r, auto& s) { r.style_.random_sound = read_random_sound(s, r.level_); }},
        {"trigger", [](auto& r, auto& s) { r.style_.trigger = read_trigger(s, r.resources_); }},
    };
    return all;
}

std::vector<std::string_view> StyleReader::keywords() {
    std::vector<std::string_view> all;
    for (const Rule& rule : rules()) all.push_back(rule.keyword);
    return all;
}

void StyleReader::read(Statement& line) {
    rules()[line.to_choice(line.keyword(), keywords())].read(*this, line);
}

void StyleReader::read_surface(Statement& line, SurfacePlan& surface) {
    surface.line = line.number();
    const bool may_follow = !line.has_values() && line.keyword() == "ceiling";
    const auto above = may_follow ? line.take_number("above", 0, 2 * max_height) : std::nullopt;
    if (line.has_values() || above) {
        surface.shape = above ? SurfaceShape{} : take_shape(line);
        surface.above_floor = above;
        surface.curve.reset();
        surface.flat.reset();
    }
    if (const auto flat = line.take_setting("flat")) surface.flat = to_flat(line, *flat);
    resources_.read_surface(line, surface);
}

SurfacePlan& StyleReader::surface_named(const Statement& line, std::string_view name) {
    constexpr std::string_view names[] = {"floor", "ceiling", "liquid"};
    constexpr std::array surfaces{&RoomStyle::floor, &RoomStyle::ceiling, &RoomStyle::media_surface};
    return style_.*surfaces[line.to_choice(name, names)];
}

SurfacePlan& StyleReader::take_surface(Statement& line) {
    return surface_named(line, line.next_value("floor, ceiling or liquid"));
}

void StyleReader::add_curve(Statement& line, Equation (*take)(Statement&)) {
    const auto add_to = [&](std::optional<Equation>& curve) {
        curve = sum_of(curve.value_or(Equation{}), take(line));
    };
    const std::string name = line.next_value("floor, ceiling, liquid or key");
    if (lower_case(name) != "key") {
        SurfacePlan& surface = surface_named(line, name);
        surface.line = line.number();
        add_to(surface.curve);
    } else if (motion_ != nullptr && !motion_->keys.empty()) {
        add_to(motion_->keys.back().curve);
    } else {
        line.fail("there is no key to curve", "Put this below a `key` of a `motion`.");
    }
}

void StyleReader::add_key(Statement& line) {
    if (motion_ == nullptr) line.fail("`key` belongs to a motion", "Put `motion floor` or the like above it.");
    motion_->keys.push_back(read_key(line));
}

void StyleReader::read_flooded(Statement& line) {
    style_.media = resources_.media_named(line, line.next_value("a liquid's name"));
    if (line.has_values()) style_.media_surface = {.shape = take_shape(line), .line = line.number()};
    if (const auto light = line.take_setting("light")) style_.media_light = resources_.to_light(line, *light);
}

void StyleReader::read_walls(Statement& line) {
    resources_.read_wall(line, style_.walls);
    style_.contrast = line.take_number("contrast", 0, 1, style_.contrast);
}

void StyleReader::read_sides(Statement& line) {
    if (!style_.sides) style_.sides = WallStyle{style_.walls.texturing};
    resources_.read_wall(line, *style_.sides);
}

}  // namespace talus::plan
