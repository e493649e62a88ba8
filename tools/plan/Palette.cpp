#include "plan/Palette.h"

#include <algorithm>
#include <array>
#include <utility>

#include "plan/Circles.h"
#include "plan/Shapes.h"

namespace talus::plan {
namespace {

LightFunction take_function(Statement& statement) {
    constexpr std::array<std::string_view, 6> functions{"constant", "linear", "smooth",
                                                        "flicker",  "random", "fluorescent"};
    return static_cast<LightFunction>(
        statement.to_choice(statement.take_setting("function").value_or("smooth"), functions));
}

TransferMode to_mode(const Statement& statement, const std::string& text) {
    using enum TransferMode;
    constexpr auto names = std::to_array<std::string_view>({"normal",
                                                            "pulsate",
                                                            "wobble",
                                                            "fast-wobble",
                                                            "static",
                                                            "slide-across",
                                                            "fast-slide-across",
                                                            "slide-down",
                                                            "fast-slide-down",
                                                            "wander",
                                                            "fast-wander",
                                                            "double",
                                                            "quadruple",
                                                            "reverse-slide-across",
                                                            "fast-reverse-slide-across",
                                                            "slide-up",
                                                            "fast-slide-up",
                                                            "smear",
                                                            "landscape",
                                                            "big-landscape"});
    constexpr std::array modes{normal,
                               pulsate,
                               wobble,
                               fast_wobble,
                               static_noise,
                               slide_across,
                               fast_slide_across,
                               slide_down,
                               fast_slide_down,
                               wander,
                               fast_wander,
                               double_size,
                               quadruple_size,
                               reverse_slide_across,
                               fast_reverse_slide_across,
                               reverse_slide_down,
                               fast_reverse_slide_down,
                               smear,
                               landscape,
                               big_landscape};
    return modes[statement.to_choice(text, names)];
}

}  // namespace

Light steady(Fixed intensity) {
    Light light;
    for (LightRamp& ramp : light.ramps) ramp.target = 0;
    light.ramps[0].target = light.ramps[1].target = light.ramps[2].target = intensity;
    return light;
}

std::optional<ShapeId> parse_texture(std::string_view text) {
    const auto number_in = [](std::string_view part, int limit) {
        const std::int64_t number = parse_integer(part).value_or(none);
        return number >= 0 && number < limit ? static_cast<int>(number) : none;
    };
    const std::vector<std::string_view> parts = split(text, ":");
    if (parts.size() < 2 || parts.size() > 3 || std::count(text.begin(), text.end(), ':') >= count_of(parts))
        return std::nullopt;
    const int collection = number_in(parts[0], collection_count);
    const int frame = number_in(parts[1], 256);
    const int table = parts.size() == 3 ? number_in(parts[2], 8) : 0;
    if (std::min({collection, frame, table}) == none) return std::nullopt;
    return ShapeId::of(collection, frame, table);
}

void Palette::define_texture(Statement& statement) {
    const std::string name = statement.take_value("a name");
    textures_.define(statement, name,
                     to_shape(statement, statement.take_value("a collection and a frame, such as 17:5")));
}

void Palette::define_light(Statement& statement) {
    const std::string name = statement.take_value("a name");
    Light light = steady(to_fixed(statement.to_number(statement.take_value("an intensity from 0 to 1"), 0, 1)));
    if (statement.has_values()) {
        const Fixed other = to_fixed(statement.to_number(statement.take_value("an intensity"), 0, 1));
        LightRamp& there = light.ramps[0];
        there.function = take_function(statement);
        there.ticks = std::max(1, to_ticks(statement.take_number("seconds", 0, longest_seconds).value_or(2) / 2));
        light.ramps[1] = there;
        there.target = other;
    }
    light.phase_ticks = to_ticks(statement.take_number("phase", 0, longest_seconds).value_or(0));
    const Fixed off = to_fixed(statement.take_number("off", 0, 1).value_or(0));
    const int fade = std::max(1, to_ticks(statement.take_number("fade", 0, longest_seconds).value_or(0)));
    auto& [on_a, on_b, turning_on, off_a, off_b, turning_off] = light.ramps;
    off_a.target = off_b.target = off;
    turning_on = {.function = LightFunction::smooth, .ticks = fade, .target = on_b.target};
    turning_off = {.function = LightFunction::smooth, .ticks = fade, .target = off};
    light.starts_on = statement.take_boolean("on", true);
    light.free_running = statement.take_boolean("free-running");
    light.tag = static_cast<int>(statement.take_number("tag", 0, most_records).value_or(0));
    lights_.define(statement, name, add_light(statement, light));
}

void Palette::read_stage(Statement& statement) {
    // In the order of `LightStage`.
    constexpr std::array<std::string_view, 6> stages{"on-a", "on-b", "turning-on", "off-a", "off-b", "turning-off"};
    Light& light = level_.lights[lights_.find(statement, statement.take_value("a light's name"))];
    LightRamp& ramp = light.ramps[statement.to_choice(statement.take_value("a stage, such as on-a"), stages)];
    ramp.target = to_fixed(statement.to_number(statement.take_value("an intensity from 0 to 1"), 0, 1));
    ramp.function = take_function(statement);
    ramp.ticks = std::max(1, to_ticks(statement.take_number("seconds", 0, longest_seconds).value_or(1)));
    ramp.extra_target = to_fixed(statement.take_number("extra", 0, 1).value_or(0));
    ramp.extra_ticks = to_ticks(statement.take_number("extra-seconds", 0, longest_seconds).value_or(0));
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
    liquid.minimum_light = to_fixed(statement.take_number("least-light", 0, 1).value_or(0));
    liquid.is_silent_under_floor = statement.take_boolean("silent-under-floor");
    liquids_.define(statement, name, count_of(level_.liquids));
    level_.liquids.push_back(liquid);
}

Index Palette::steady_light(const Statement& statement, double intensity) {
    const auto [entry, is_new] = steady_lights_.try_emplace(to_fixed(intensity), none);
    if (is_new) entry->second = add_light(statement, steady(entry->first));
    return entry->second;
}

void Palette::read_cap(Statement& statement, CapPlan& cap) {
    constexpr int steps_in_full_light = 20;
    constexpr double north_west = 225;
    const Index former_light = std::exchange(cap.paint.light, none);
    read_paint(statement, {"texture", "light", "mode", "offset"}, cap.paint);
    if (cap.paint.light != none) cap.sun.reset();
    if (cap.paint.light == none) cap.paint.light = former_light;

    const std::optional<Span> range = statement.take_span("sun", 0, 1);
    if (!range) return;
    if (range->first > range->second) statement.refuse("the sun's range runs backward", "Give the shade first.");
    cap.sun = {{}, Circle{.radius = 1}.polar(statement.take_number("sun-from", -360, 360).value_or(north_west))};
    for (auto step = round_to_integer(range->first * steps_in_full_light);
         step <= round_to_integer(range->second * steps_in_full_light); ++step) {
        cap.sun->lights.push_back(steady_light(statement, static_cast<double>(step) / steps_in_full_light));
    }
}

void Palette::read_paint(Statement& statement, const PaintNames& names, Paint& paint) {
    const auto& [texture, light, mode, offset] = names;
    if (const auto text = statement.take_setting(texture)) set_texture(statement, *text, paint);
    if (const auto text = statement.take_setting(light)) paint.light = to_light(statement, *text);
    if (const auto text = statement.take_setting(mode)) paint.mode = to_mode(statement, *text);
    if (const auto text = statement.take_setting(offset)) paint.offset = world_to_units(statement.to_point(*text));
}

void Palette::read_wall(Statement& statement, WallStyle& wall) {
    const Index former_light = wall.paint.light;
    read_paint(statement, {"texture", "light", "mode", "offset"}, wall.paint);
    for (Paint* piece : {&wall.upper, &wall.see_through}) {
        if (piece->light == none || piece->light == former_light) piece->light = wall.paint.light;
    }
    read_paint(statement, {"upper", "upper-light", "upper-mode", "upper-offset"}, wall.upper);
    read_paint(statement, {"see-through", "see-through-light", "see-through-mode", "see-through-offset"},
               wall.see_through);
    if (const auto extra = statement.take_number("brighten", -1, 1)) wall.extra_light = to_fixed(*extra);
    wall.solid = statement.take_boolean("solid", wall.solid);
    wall.opaque = statement.take_boolean("opaque", wall.opaque);
}

ShapeId Palette::to_shape(const Statement& statement, const std::string& text) const {
    if (text.find(':') == std::string::npos) return textures_.find(statement, text);
    const std::optional<ShapeId> texture = parse_texture(text);
    if (!texture) {
        statement.refuse(fmt::format("{} is not a texture", excerpt(text)),
                         "Write a collection from 0 to 31 and a frame from 0 to 255, such as 17:5.");
    }
    return *texture;
}

void Palette::set_texture(const Statement& statement, const std::string& text, Paint& paint) const {
    const bool is_sky = lower_case(text) == "sky";
    paint.texture = is_sky ? sky_ : to_shape(statement, text);
    paint.mode = is_sky ? TransferMode::landscape : TransferMode::normal;
}

Index Palette::to_light(const Statement& statement, const std::string& text) {
    return is_meant_as_number(text) ? steady_light(statement, statement.to_number(text, 0, 1))
                                    : lights_.find(statement, text);
}

Index Palette::add_light(const Statement& statement, const Light& light) {
    if (count_of(level_.lights) == most_records) statement.refuse("the level has too many lights", "Share some.");
    level_.lights.push_back(light);
    return count_of(level_.lights) - 1;
}

}  // namespace talus::plan
