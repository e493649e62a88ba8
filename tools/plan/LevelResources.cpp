#include "plan/LevelResources.h"

#include <algorithm>
#include <array>
#include <utility>

#include "plan/Circles.h"
#include "plan/GeometryValues.h"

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
                               horizontal_slide,
                               fast_horizontal_slide,
                               vertical_slide,
                               fast_vertical_slide,
                               wander,
                               fast_wander,
                               double_size,
                               quadruple_size,
                               reverse_horizontal_slide,
                               fast_reverse_horizontal_slide,
                               reverse_vertical_slide,
                               fast_reverse_vertical_slide,
                               smear,
                               landscape,
                               big_landscape};
    return modes[statement.to_choice(text, names)];
}

}  // namespace

Light constant_light(Fixed intensity) {
    Light light;
    for (LightTransition& transition : light.transitions) transition.target = 0;
    light.transitions[0].target = light.transitions[1].target = light.transitions[2].target = intensity;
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

void LevelResources::define_texture(Statement& statement) {
    const std::string name = statement.take_value("a name");
    textures_.define(statement, name,
                     to_shape(statement, statement.take_value("a collection and a frame, such as 17:5")));
}

void LevelResources::define_light(Statement& statement) {
    const std::string name = statement.take_value("a name");
    Light light =
        constant_light(to_fixed(statement.to_number(statement.take_value("an intensity from 0 to 1"), 0, 1)));
    if (statement.has_values()) {
        const Fixed other = to_fixed(statement.to_number(statement.take_value("an intensity"), 0, 1));
        LightTransition& there = light.transitions[0];
        there.function = take_function(statement);
        there.ticks = std::max(1, to_ticks(statement.take_number("seconds", 0, longest_seconds).value_or(2) / 2));
        light.transitions[1] = there;
        there.target = other;
    }
    light.phase_ticks = to_ticks(statement.take_number("phase", 0, longest_seconds).value_or(0));
    const Fixed off = to_fixed(statement.take_number("off", 0, 1).value_or(0));
    const int fade = std::max(1, to_ticks(statement.take_number("fade", 0, longest_seconds).value_or(0)));
    auto& [primary_active, secondary_active, becoming_active, primary_inactive, secondary_inactive,
           becoming_inactive] = light.transitions;
    primary_inactive.target = secondary_inactive.target = off;
    becoming_active = {.function = LightFunction::smooth, .ticks = fade, .target = secondary_active.target};
    becoming_inactive = {.function = LightFunction::smooth, .ticks = fade, .target = off};
    light.starts_on = statement.take_boolean("on", true);
    light.free_running = statement.take_boolean("free-running");
    light.tag = static_cast<int>(statement.take_number("tag", 0, max_records).value_or(0));
    lights_.define(statement, name, add_light(statement, light));
}

void LevelResources::read_stage(Statement& statement) {
    // In the order of `LightStage`.
    constexpr std::array<std::string_view, 6> stages{"on-a", "on-b", "turning-on", "off-a", "off-b", "turning-off"};
    Light& light = level_.lights[lights_.find(statement, statement.take_value("a light's name"))];
    LightTransition& transition =
        light.transitions[statement.to_choice(statement.take_value("a stage, such as on-a"), stages)];
    transition.target = to_fixed(statement.to_number(statement.take_value("an intensity from 0 to 1"), 0, 1));
    transition.function = take_function(statement);
    transition.ticks = std::max(1, to_ticks(statement.take_number("seconds", 0, longest_seconds).value_or(1)));
    transition.extra_target = to_fixed(statement.take_number("extra", 0, 1).value_or(0));
    transition.extra_ticks = to_ticks(statement.take_number("extra-seconds", 0, longest_seconds).value_or(0));
}

void LevelResources::define_liquid(Statement& statement) {
    constexpr std::array<std::string_view, media_kind_count> kinds{"water", "lava", "goo", "sewage", "jjaro"};

    const std::string name = statement.take_value("a name");
    Media media{static_cast<MediaKind>(statement.to_choice(statement.take_value("a kind, such as water"), kinds))};
    media.low = media.high =
        world_to_units(statement.to_number(statement.take_value("the height of its surface"), -highest, highest));
    if (statement.has_values())
        media.high = world_to_units(statement.to_number(statement.take_value("a height"), -highest, highest));
    media.height_light = to_light(statement, statement.take_setting("tide").value_or("1"));
    media.flow_per_tick = world_to_units(statement.take_number("flow", 0, 30).value_or(0) / ticks_per_second);
    // A liquid runs against its stored direction.
    media.flow_direction = to_whole_angle(
        normalized_angle(from_degrees(statement.take_number("direction", -360, 360).value_or(0) + 180)));
    media.minimum_light = to_fixed(statement.take_number("least-light", 0, 1).value_or(0));
    media.is_silent_under_floor = statement.take_boolean("silent-under-floor");
    liquids_.define(statement, name, count_of(level_.medias));
    level_.medias.push_back(media);
}

Index LevelResources::steady_light(const Statement& statement, double intensity) {
    const auto [entry, is_new] = steady_lights_.try_emplace(to_fixed(intensity), none);
    if (is_new) entry->second = add_light(statement, constant_light(entry->first));
    return entry->second;
}

void LevelResources::read_cap(Statement& statement, SurfacePlan& cap) {
    constexpr int steps_in_full_light = 20;
    constexpr double north_west = 225;
    const Index former_light = std::exchange(cap.texturing.light, none);
    read_paint(statement, {"texture", "light", "mode", "offset"}, cap.texturing);
    if (cap.texturing.light != none) cap.sun.reset();
    if (cap.texturing.light == none) cap.texturing.light = former_light;

    const std::optional<Span> range = statement.take_span("sun", 0, 1);
    if (!range) return;
    if (range->first > range->second) statement.refuse("the sun's range runs backward", "Give the shade first.");
    cap.sun = {{}, Circle{.radius = 1}.polar(statement.take_number("sun-from", -360, 360).value_or(north_west))};
    for (auto step = round_to_integer(range->first * steps_in_full_light);
         step <= round_to_integer(range->second * steps_in_full_light); ++step) {
        cap.sun->lights.push_back(steady_light(statement, static_cast<double>(step) / steps_in_full_light));
    }
}

void LevelResources::read_paint(Statement& statement, const PaintNames& names, SurfaceTexture& texturing) {
    const auto& [texture, light, mode, offset] = names;
    if (const auto text = statement.take_setting(texture)) set_texture(statement, *text, texturing);
    if (const auto text = statement.take_setting(light)) texturing.light = to_light(statement, *text);
    if (const auto text = statement.take_setting(mode)) texturing.mode = to_mode(statement, *text);
    if (const auto text = statement.take_setting(offset))
        texturing.offset = world_to_units(statement.to_point(*text));
}

void LevelResources::read_wall(Statement& statement, WallStyle& wall) {
    const Index former_light = wall.texturing.light;
    read_paint(statement, {"texture", "light", "mode", "offset"}, wall.texturing);
    for (SurfaceTexture* piece : {&wall.upper, &wall.transparent_texture}) {
        if (piece->light == none || piece->light == former_light) piece->light = wall.texturing.light;
    }
    read_paint(statement, {"upper", "upper-light", "upper-mode", "upper-offset"}, wall.upper);
    read_paint(statement, {"see-through", "see-through-light", "see-through-mode", "see-through-offset"},
               wall.transparent_texture);
    if (const auto extra = statement.take_number("brighten", -1, 1)) wall.ambient_delta = to_fixed(*extra);
    wall.solid = statement.take_boolean("solid", wall.solid);
    wall.opaque = statement.take_boolean("opaque", wall.opaque);
}

ShapeId LevelResources::to_shape(const Statement& statement, const std::string& text) const {
    if (text.find(':') == std::string::npos) return textures_.find(statement, text);
    const std::optional<ShapeId> texture = parse_texture(text);
    if (!texture) {
        statement.refuse(fmt::format("{} is not a texture", excerpt(text)),
                         "Write a collection from 0 to 31 and a frame from 0 to 255, such as 17:5.");
    }
    return *texture;
}

void LevelResources::set_texture(const Statement& statement, const std::string& text,
                                 SurfaceTexture& texturing) const {
    const bool is_sky = lower_case(text) == "sky";
    texturing.texture = is_sky ? sky_ : to_shape(statement, text);
    texturing.mode = is_sky ? TransferMode::landscape : TransferMode::normal;
}

Index LevelResources::to_light(const Statement& statement, const std::string& text) {
    return is_meant_as_number(text) ? steady_light(statement, statement.to_number(text, 0, 1))
                                    : lights_.find(statement, text);
}

Index LevelResources::add_light(const Statement& statement, const Light& light) {
    if (count_of(level_.lights) == max_records) statement.refuse("the level has too many lights", "Share some.");
    level_.lights.push_back(light);
    return count_of(level_.lights) - 1;
}

}  // namespace talus::plan
