#include "plan/LevelResources.h"

#include <algorithm>
#include <utility>

#include "Map/ConstantLight.h"
#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

LightFunction take_function(Statement& line) {
    constexpr std::string_view functions[] = {"constant", "linear", "smooth", "flicker", "random", "fluorescent"};
    return static_cast<LightFunction>(line.take_choice("function", functions, "smooth"));
}

TransferMode to_mode(const Statement& line, const std::string& text) {
    using enum TransferMode;

    constexpr std::pair<std::string_view, TransferMode> modes[] = {
        {"normal", normal},
        {"pulsate", pulsate},
        {"wobble", wobble},
        {"fast-wobble", fast_wobble},
        {"static", static_noise},
        {"slide-across", horizontal_slide},
        {"fast-slide-across", fast_horizontal_slide},
        {"slide-down", vertical_slide},
        {"fast-slide-down", fast_vertical_slide},
        {"wander", wander},
        {"fast-wander", fast_wander},
        {"double", double_size},
        {"quadruple", quadruple_size},
        {"reverse-slide-across", reverse_horizontal_slide},
        {"fast-reverse-slide-across", fast_reverse_horizontal_slide},
        {"slide-up", reverse_vertical_slide},
        {"fast-slide-up", fast_reverse_vertical_slide},
        {"smear", smear},
        {"landscape", landscape},
        {"big-landscape", big_landscape}};
    return look_up(line, text, modes);
}

}  // namespace

std::optional<ShapeId> parse_texture(std::string_view text) {
    const auto number_in = [](std::string_view part, int limit) {
        const std::int64_t number = parse_integer(part).value_or(none);
        return number >= 0 && number < limit ? static_cast<int>(number) : none;
    };
    const std::vector<std::string_view> parts = split(text, ":");
    if (parts.size() < 2 || parts.size() > 3 || std::ranges::count(text, ':') >= count_of(parts))
        return std::nullopt;
    const int collection = number_in(parts[0], collection_count);
    const int frame = number_in(parts[1], 256);
    const int table = parts.size() == 3 ? number_in(parts[2], 8) : 0;
    if (std::min({collection, frame, table}) == none) return std::nullopt;
    return ShapeId::of(collection, frame, table);
}

void LevelResources::define_texture(Statement& line) {
    const std::string name = line.next_value("a name");
    textures_.define(line, name, to_shape(line, line.next_value("a collection and a frame, such as 17:5")));
}

void LevelResources::define_light(Statement& line) {
    const std::string name = line.next_value("a name");
    Light light = constant_light(to_fixed(line.next_number("an intensity from 0 to 1", 0, 1)));
    if (line.has_values()) {
        const Fixed other = to_fixed(line.next_number("an intensity", 0, 1));
        LightTransition& there = light.transitions[0];
        there.function = take_function(line);
        there.ticks = std::max(1, to_ticks(take_seconds(line, "seconds", 2) / 2));
        light.transitions[1] = there;
        there.target = other;
    }
    light.phase_ticks = to_ticks(take_seconds(line, "phase", 0));
    const Fixed off = to_fixed(line.take_number("off", 0, 1, 0));
    const int fade = std::max(1, to_ticks(take_seconds(line, "fade", 0)));
    auto& [on_a, on_b, turning_on, off_a, off_b, turning_off] = light.transitions;
    off_a.target = off_b.target = off;
    turning_on = {.function = LightFunction::smooth, .ticks = fade, .target = on_b.target};
    turning_off = {.function = LightFunction::smooth, .ticks = fade, .target = off};
    light.starts_on = line.take_boolean("on", true);
    light.free_running = line.take_boolean("free-running");
    light.tag = static_cast<int>(line.take_number("tag", 0, max_records, 0));
    lights_.define(line, name, add_light(line, light));
}

void LevelResources::read_stage(Statement& line) {
    // In the order of `LightStage`.
    constexpr std::string_view stages[] = {"on-a", "on-b", "turning-on", "off-a", "off-b", "turning-off"};
    Light& light = level_.lights[lights_.find(line, line.next_value("a light's name"))];
    LightTransition& transition = light.transitions[line.next_choice("a stage, such as on-a", stages)];
    transition.target = to_fixed(line.next_number("an intensity from 0 to 1", 0, 1));
    transition.function = take_function(line);
    transition.ticks = std::max(1, to_ticks(take_seconds(line, "seconds", 1)));
    transition.extra_target = to_fixed(line.take_number("extra", 0, 1, 0));
    transition.extra_ticks = to_ticks(take_seconds(line, "extra-seconds", 0));
}

void LevelResources::define_media(Statement& line) {
    constexpr std::array<std::string_view, media_kind_count> kinds{"water", "lava", "goo", "sewage", "jjaro"};

    const std::string name = line.next_value("a name");
    Media media{static_cast<MediaKind>(line.next_choice("a kind, such as water", kinds))};
    media.low = media.high = world_to_units(line.next_number("the height of its surface", -max_height, max_height));
    if (line.has_values()) media.high = world_to_units(line.next_number("a height", -max_height, max_height));
    media.height_light = to_light(line, line.take_setting("tide").value_or("1"));
    media.flow_per_tick = world_to_units(line.take_number("flow", 0, 30, 0) / ticks_per_second);
    // A liquid flows against its stored direction.
    media.flow_direction =
        to_whole_angle(normalized_angle(from_degrees(line.take_number("direction", -360, 360, 0) + 180)));
    media.minimum_light = to_fixed(line.take_number("least-light", 0, 1, 0));
    media.is_silent_under_floor = line.take_boolean("silent-under-floor");
    medias_.define(line, name, count_of(level_.medias));
    level_.medias.push_back(media);
}

Index LevelResources::shared_light(const Statement& line, double intensity) {
    const auto [entry, is_new] = shared_lights_.try_emplace(to_fixed(intensity), none);
    if (is_new) entry->second = add_light(line, constant_light(entry->first));
    return entry->second;
}

void LevelResources::read_surface(Statement& line, SurfacePlan& surface) {
    constexpr int steps_in_full_light = 20;
    constexpr double north_west = 225;
    const Index former_light = std::exchange(surface.texturing.light, none);
    read_paint(line, {"texture", "light", "mode", "offset"}, surface.texturing);
    if (surface.texturing.light != none) surface.sun.reset();
    if (surface.texturing.light == none) surface.texturing.light = former_light;

    const auto range = take_pair(line, "sun", 0, 1);
    if (!range) return;
    if (range->first > range->second) line.fail("the sun's range runs backward", "Give the shade first.");
    surface.sun = {{}, Circle{.radius = 1}.polar(line.take_number("sun-from", -360, 360, north_west))};
    for (auto step = round_to_integer(range->first * steps_in_full_light);
         step <= round_to_integer(range->second * steps_in_full_light); ++step) {
        surface.sun->lights.push_back(shared_light(line, static_cast<double>(step) / steps_in_full_light));
    }
}

void LevelResources::read_paint(Statement& line, const PaintNames& names, SurfaceTexture& texturing) {
    const auto& [texture, light, mode, offset] = names;
    if (const auto text = line.take_setting(texture)) set_texture(line, *text, texturing);
    if (const auto text = line.take_setting(light)) texturing.light = to_light(line, *text);
    if (const auto text = line.take_setting(mode)) texturing.mode = to_mode(line, *text);
    if (const auto text = line.take_setting(offset)) texturing.offset = world_to_units(to_point(line, *text));
}

void LevelResources::read_wall(Statement& line, WallStyle& wall) {
    const Index former_light = wall.texturing.light;
    read_paint(line, {"texture", "light", "mode", "offset"}, wall.texturing);
    for (SurfaceTexture* piece : {&wall.upper, &wall.transparent_texture}) {
        if (piece->light == none || piece->light == former_light) piece->light = wall.texturing.light;
    }
    read_paint(line, {"upper", "upper-light", "upper-mode", "upper-offset"}, wall.upper);
    read_paint(line, {"see-through", "see-through-light", "see-through-mode", "see-through-offset"},
               wall.transparent_texture);
    if (const auto extra = line.take_number("brighten", -1, 1)) wall.ambient_delta = to_fixed(*extra);
    wall.solid = line.take_boolean("solid", wall.solid);
    wall.opaque = line.take_boolean("opaque", wall.opaque);
}

ShapeId LevelResources::to_shape(const Statement& line, const std::string& text) const {
    if (text.find(':') == std::string::npos) return textures_.find(line, text);
    const std::optional<ShapeId> texture = parse_texture(text);
    if (!texture) {
        line.fail(fmt::format("{} is not a texture", excerpt(text)),
                  "Write a collection from 0 to 31 and a frame from 0 to 255, such as 17:5.");
    }
    return *texture;
}

void LevelResources::set_texture(const Statement& line, const std::string& text, SurfaceTexture& texturing) const {
    const bool is_sky = lower_case(text) == "sky";
    texturing.texture = is_sky ? sky_ : to_shape(line, text);
    texturing.mode = is_sky ? TransferMode::landscape : TransferMode::normal;
}

Index LevelResources::to_light(const Statement& line, const std::string& text) {
    return is_meant_as_number(text) ? shared_light(line, line.to_number(text, 0, 1)) : lights_.find(line, text);
}

Index LevelResources::add_light(const Statement& line, const Light& light) {
    if (count_of(level_.lights) == max_records) line.fail("the level has too many lights", "Share some.");
    level_.lights.push_back(light);
    return count_of(level_.lights) - 1;
}

}  // namespace talus::plan
