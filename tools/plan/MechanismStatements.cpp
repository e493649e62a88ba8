#include "plan/StatementReaders.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "Core/Text.h"
#include "MML/Settings/ScenarioSettings.h"
#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

std::string take_required(Statement& line, std::string_view name, std::string_view example) {
    const auto text = line.take_setting(name);
    if (!text)
        line.fail(fmt::format("`{}` needs {}= here", line.keyword(), name),
                  fmt::format("Add it, such as {}={}.", name, example));
    return *text;
}

int take_tag(Statement& line) {
    return static_cast<int>(line.to_number(take_required(line, "tag", "1"), 1, max_records));
}

/// A chip slot and wires are kinds of tag switch.
enum class SwitchVariant : std::uint8_t { plain, chip_slot, wires };

SwitchVariant variant_of(const ControlPanelType& type) {
    if (type.item != none) return SwitchVariant::chip_slot;
    return type.on_frame > type.off_frame ? SwitchVariant::wires : SwitchVariant::plain;
}

int take_panel_flags(Statement& line, ControlPanelClass panel_class, SwitchVariant variant) {
    constexpr int uses_up_item = 0x08;
    constexpr std::string_view lights[] = {"no", "half", "bright"};
    constexpr std::array<int, 3> light_flags{0, Side::needs_half_light, Side::needs_bright_light};
    int flags = light_flags[line.take_choice("needs-light", lights, "no")];
    const auto take = [&](std::string_view name, int flag, bool otherwise = false) {
        if (line.take_boolean(name, otherwise)) flags |= flag;
    };
    take("once", Side::works_once, variant == SwitchVariant::wires);
    if (panel_class < ControlPanelClass::light_switch || panel_class > ControlPanelClass::tag_switch) return flags;
    take("repair", Side::is_repair_objective);
    // The other switches show the state of what they control.
    if (panel_class == ControlPanelClass::tag_switch) take("on", Side::switch_is_on);
    if (variant == SwitchVariant::chip_slot) {
        take("chip-optional", Side::item_is_optional);
        return flags | uses_up_item;
    }
    take("shots-only", Side::only_projectiles_toggle, variant == SwitchVariant::wires);
    return flags;
}

}  // namespace

Platform read_platform(Statement& line) {
    // In the order of `PlatformFlag`.
    const auto flags = split(
        "starts-active starts-extended stops-at-each-end stops-at-first-end starts-neighbours-on-stopping "
        "fills floor ceiling crushes spares-starter once lights-on lights-off player monster reverses "
        "unstoppable own-height pauses-first starts-neighbours stops-neighbours stops-neighbours-on-stopping "
        "retracts-slowly starts-neighbours-at-each-end locked secret door floods");
    Platform platform;
    while (line.has_values()) platform.flags |= 1U << line.next_choice("a flag", flags);
    if (!platform.has(PlatformFlag::moves_floor) && !platform.has(PlatformFlag::moves_ceiling))
        line.fail("the platform moves nothing", "Add floor, ceiling or both.");
    platform.type = static_cast<int>(line.take_number("type", 0, 8, platform.has(PlatformFlag::is_door) ? 1 : 3));
    platform.speed_per_tick = std::max(1, world_to_units(line.take_number("speed", 0, 30, 1) / ticks_per_second));
    platform.pause_ticks = to_ticks(take_seconds(line, "pause", 2));
    platform.tag = static_cast<int>(line.take_number("tag", 0, max_records, 0));
    if (const auto low = take_height(line, "low")) platform.lowest = world_to_units(*low);
    if (const auto high = take_height(line, "high")) platform.highest = world_to_units(*high);
    return platform;
}

TriggerPlan read_trigger(Statement& line, const LevelResources& resources) {
    using enum PolygonType;
    constexpr PolygonType hill{3};
    constexpr PolygonType base{4};
    constexpr std::pair<std::string_view, PolygonType> types[] = {{"light-on", light_on_trigger},
                                                                  {"light-off", light_off_trigger},
                                                                  {"platform-on", platform_on_trigger},
                                                                  {"platform-off", platform_off_trigger},
                                                                  {"teleporter", teleporter},
                                                                  {"exit", PolygonType::exit},
                                                                  {"explore", must_be_explored},
                                                                  {"minor-harm", minor_ouch},
                                                                  {"major-harm", major_ouch},
                                                                  {"wake-visible", visible_monster_trigger},
                                                                  {"wake-hidden", invisible_monster_trigger},
                                                                  {"wake-all", dual_monster_trigger},
                                                                  {"bring-items", item_trigger},
                                                                  {"zone-border", zone_border},
                                                                  {"goal", goal},
                                                                  {"no-monsters", monster_impassable},
                                                                  {"no-items", item_impassable},
                                                                  {"hill", hill},
                                                                  {"base", base},
                                                                  {"glue", glue},
                                                                  {"glue-trigger", glue_trigger},
                                                                  {"superglue", superglue}};
    TriggerPlan trigger{look_up(line, line.next_value("a kind, such as teleporter"), types),
                        {.line = line.number()}};
    if (trigger.type == light_on_trigger || trigger.type == light_off_trigger) {
        trigger.target.number = resources.light_named(line, line.next_value("a light's name"));
    } else if (trigger.type == platform_on_trigger || trigger.type == platform_off_trigger ||
               trigger.type == teleporter) {
        trigger.target.room = case_folded(line.next_value("a room's name"));
        trigger.target.must_be_platform = trigger.type != teleporter;
    } else if (trigger.type == PolygonType::exit) {
        trigger.target.number =
            static_cast<int>(line.next_number("the number of the level that it leads to", 0, max_records));
    } else if (trigger.type == base) {
        trigger.target.number = line.next_integer("its team's number", 0, team_count - 1);
    }
    return trigger;
}

std::optional<PanelPlan> read_panel(Statement& line, const LevelResources& resources,
                                    const SymbolTable<Index>& terminals, int texture_set) {
    // In the order of `ControlPanelClass`, and then of `SwitchVariant`.
    const auto names = split(
        "oxygen shield double-shield triple-shield light-switch platform-switch tag-switch pattern-buffer "
        "terminal chip-slot wires");
    const auto name = line.take_setting("panel");
    if (!name) return std::nullopt;
    const int choice = line.to_choice(*name, names);
    const auto variant =
        static_cast<SwitchVariant>(std::max(0, choice - static_cast<int>(ControlPanelClass::terminal)));
    const auto panel_class =
        variant == SwitchVariant::plain ? static_cast<ControlPanelClass>(choice) : ControlPanelClass::tag_switch;

    // Take the first standard type in the level's texture set, or else any that fits.
    const std::vector<ControlPanelType> types = standard_settings(false).panels;
    PanelPlan panel{.target = {.line = line.number()}, .flags = take_panel_flags(line, panel_class, variant)};
    for (Index i = count_of(types) - 1; i >= 0; --i) {
        const bool fits = types[i].panel_class == panel_class && variant_of(types[i]) == variant;
        if (!fits || (panel.texture.exists() && types[i].collection != first_wall_collection + texture_set))
            continue;
        panel.type = i;
        panel.texture = ShapeId::of(types[i].collection, types[i].off_frame);
    }
    if (panel_class == ControlPanelClass::light_switch)
        panel.target.number = resources.light_named(line, take_required(line, "controls", "lamp"));
    if (panel_class == ControlPanelClass::tag_switch) {
        // A repair switch need not control anything.
        panel.target.number = (panel.flags & Side::is_repair_objective) != 0
                                  ? line.take_integer("tag", 0, max_records, 0)
                                  : take_tag(line);
    }
    if (panel_class == ControlPanelClass::terminal)
        panel.target.number = terminals.find(line, take_required(line, "shows", "welcome"));
    if (panel_class == ControlPanelClass::platform_switch) {
        panel.target.room = case_folded(take_required(line, "controls", "lift"));
        panel.target.must_be_platform = true;
    }
    return panel;
}

MotionPlan read_motion(Statement& line, const LevelResources& resources) {
    MotionPlan motion{.source = {.number = none, .line = line.number()}, .line = line.number()};
    MotionRules& rules = motion.rules;
    rules.trigger = static_cast<MotionTrigger>(line.take_choice("trigger", trigger_names, "start"));
    rules.mode = static_cast<MotionMode>(line.take_choice("mode", mode_names, "once"));
    rules.blocked = static_cast<WhenBlocked>(line.take_choice("blocked", blocked_names, "stop"));
    if (rules.trigger == MotionTrigger::tag) motion.source.number = take_tag(line);
    if (rules.trigger == MotionTrigger::light)
        motion.source.number = resources.light_named(line, take_required(line, "light", "lamp"));
    if (rules.trigger == MotionTrigger::platform) {
        motion.source.room = case_folded(take_required(line, "platform", "lift"));
        motion.source.must_be_platform = true;
    }
    return motion;
}

KeyPlan read_key(Statement& line) {
    KeyPlan key{.seconds = line.next_number("how many seconds it takes", 0, max_seconds), .line = line.number()};
    if (line.has_values()) key.shape = take_shape(line);
    return key;
}

Wave read_wave(Statement& line) {
    return {to_height(line, take_required(line, "amplitude", "0.05")),
            line.to_number(take_required(line, "wavelength", "2"), 0, max_seconds),
            take_seconds(line, "seconds", 2), line.take_number("direction", -360, 360, 0)};
}

}  // namespace talus::plan
