#include "plan/Palette.h"

#include <array>

#include "plan/Shapes.h"

namespace talus::plan {
namespace {

Light steady(Fixed intensity) {
    Light light;
    for (LightRamp& ramp : light.ramps) ramp.target = 0;
    light.ramps[0].target = light.ramps[1].target = light.ramps[2].target = intensity;
    return light;
}

TransferMode to_mode(const Statement& statement, const std::string& text) {
    using enum TransferMode;
    constexpr std::array<std::string_view, 13> names{
        "normal",     "pulsate",         "wobble", "fast-wobble", "static", "slide-across", "fast-slide-across",
        "slide-down", "fast-slide-down", "wander", "fast-wander", "double", "quadruple"};
    constexpr std::array modes{normal,       pulsate,           wobble,        fast_wobble,     static_noise,
                               slide_across, fast_slide_across, slide_down,    fast_slide_down, wander,
                               fast_wander,  double_size,       quadruple_size};
    return modes[statement.to_choice(text, names)];
}

}  // namespace

void Palette::define_texture(Statement& statement) {
    const std::string name = statement.take_value("a name");
    textures_.define(statement, name,
                     to_shape(statement, statement.take_value("a collection and a frame, such as 17:5")));
}

void Palette::define_light(Statement& statement) {
    const std::string name = statement.take_value("a name");
    Light light = steady(to_fixed(statement.to_number(statement.take_value("an intensity from 0 to 1"), 0, 1)));
    if (statement.has_values()) {
        constexpr std::array<std::string_view, 6> functions{"constant", "linear", "smooth",
                                                            "flicker",  "random", "fluorescent"};
        const Fixed other = to_fixed(statement.to_number(statement.take_value("an intensity"), 0, 1));
        LightRamp& there = light.ramps[0];
        there.function = static_cast<LightFunction>(
            statement.to_choice(statement.take_setting("function").value_or("smooth"), functions));
        there.ticks = std::max(1, to_ticks(statement.take_number("seconds", 0, longest_seconds).value_or(2) / 2));
        light.ramps[1] = there;
        there.target = other;
        light.phase_ticks = to_ticks(statement.take_number("phase", 0, longest_seconds).value_or(0));
    }
    const Fixed off = to_fixed(statement.take_number("off", 0, 1).value_or(0));
    const int fade = std::max(1, to_ticks(statement.take_number("fade", 0, longest_seconds).value_or(0)));
    auto& [on_a, on_b, turning_on, off_a, off_b, turning_off] = light.ramps;
    off_a.target = off_b.target = off;
    turning_on = {.function = LightFunction::smooth, .ticks = fade, .target = on_b.target};
    turning_off = {.function = LightFunction::smooth, .ticks = fade, .target = off};
    light.starts_on = statement.take_boolean("on", true);
    light.tag = static_cast<int>(statement.take_number("tag", 0, most_records).value_or(0));
    lights_.define(statement, name, add_light(statement, light));
}

void Palette::define_liquid(Statement& statement) {
    constexpr std::array<std::string_view, liquid_kind_count> kinds{"water", "lava", "goo", "sewage", "jjaro"};

    const std::string name = statement.take_value("a name");
    Liquid liquid{
        static_cast<LiquidKind>(statement.to_choice(statement.take_value("a kind, such as water"), kinds))};
    liquid.low = liquid.high =
        world_to_units(statement.to_number(statement.take_value("the height of its surface"), -highest, highest));
    if (statement.has_values())
        liquid.high = world_to_units(statement.to_number(statement.take_value("a height"), -highest, highest));
    liquid.tide_light = to_light(statement, statement.take_setting("tide").value_or("1"));
    liquid.flow_per_tick = world_to_units(statement.take_number("flow", 0, 30).value_or(0) / ticks_per_second);
    // A liquid runs against its stored direction.
    liquid.flow_direction =
        whole_steps(wrapped(from_degrees(statement.take_number("direction", -360, 360).value_or(0) + 180)));
    liquids_.define(statement, name, count_of(level_.liquids));
    level_.liquids.push_back(liquid);
}

Index Palette::steady_light(const Statement& statement, double intensity) {
    const auto [entry, is_new] = steady_lights_.try_emplace(to_fixed(intensity), none);
    if (is_new) entry->second = add_light(statement, steady(entry->first));
    return entry->second;
}

void Palette::read_paint(Statement& statement, Paint& paint) {
    if (const auto text = statement.take_setting("texture")) set_texture(statement, *text, paint);
    if (const auto text = statement.take_setting("light")) paint.light = to_light(statement, *text);
    if (const auto text = statement.take_setting("mode")) paint.mode = to_mode(statement, *text);
    if (const auto text = statement.take_setting("offset"))
        paint.offset = world_to_units(statement.to_point(*text));
}

void Palette::read_wall(Statement& statement, WallStyle& wall) {
    read_paint(statement, wall.paint);
    if (const auto text = statement.take_setting("upper")) set_texture(statement, *text, wall.upper);
    if (const auto text = statement.take_setting("see-through")) set_texture(statement, *text, wall.see_through);
    wall.solid = statement.take_boolean("solid", wall.solid);
    wall.opaque = statement.take_boolean("opaque", wall.opaque);
    wall.upper.light = wall.see_through.light = wall.paint.light;
}

ShapeId Palette::to_shape(const Statement& statement, const std::string& text) const {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos) return textures_.find(statement, text);
    const std::int64_t collection = parse_integer(text.substr(0, colon)).value_or(-1);
    const std::int64_t frame = parse_integer(text.substr(colon + 1)).value_or(-1);
    if (collection < 0 || collection >= collection_count || frame < 0 || frame > 255) {
        statement.refuse(fmt::format("{} is not a texture", excerpt(text)),
                         "Write a collection from 0 to 31 and a frame from 0 to 255, such as 17:5.");
    }
    return ShapeId::of(static_cast<int>(collection), static_cast<int>(frame));
}

void Palette::set_texture(const Statement& statement, const std::string& text, Paint& paint) const {
    const bool is_sky = lower_case(text) == "sky";
    paint.texture =
        is_sky ? ShapeId::of(first_landscape_collection + level_.landscape, 0) : to_shape(statement, text);
    paint.mode = is_sky ? TransferMode::landscape : TransferMode::normal;
}

Index Palette::to_light(const Statement& statement, const std::string& text) {
    const bool is_number = text.find_first_of("+-.0123456789") == 0;
    return is_number ? steady_light(statement, statement.to_number(text, 0, 1)) : lights_.find(statement, text);
}

Index Palette::add_light(const Statement& statement, const Light& light) {
    if (count_of(level_.lights) == most_records) statement.refuse("the level has too many lights", "Share some.");
    level_.lights.push_back(light);
    return count_of(level_.lights) - 1;
}

}  // namespace talus::plan
