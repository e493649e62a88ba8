#include "plan/MechanismStatements.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "MML/Settings/ScenarioSettings.h"
#include "plan/GeometryValues.h"

namespace talus::plan {
namespace {

int take_whole(Statement& statement, std::string_view wanted) {
    return static_cast<int>(statement.to_number(statement.take_value(wanted), 0, max_records));
}

std::string take_required(Statement& statement, std::string_view name, std::string_view example) {
    const std::optional<std::string> text = statement.take_setting(name);
    if (!text)
        statement.refuse(fmt::format("`{}` needs {}= here", statement.keyword(), name),
                         fmt::format("Add it, such as {}={}.", name, example));
    return *text;
}

int take_tag(Statement& statement) {
    return static_cast<int>(statement.to_number(take_required(statement, "tag", "1"), 1, max_records));
}

/// A chip slot and wires are kinds of tag switch.
enum class SwitchVariant : std::uint8_t { plain, chip_slot, wires };

SwitchVariant fitting_of(const ControlPanelType& type) {
    if (type.item != none) return SwitchVariant::chip_slot;
    return type.on_frame > type.off_frame ? SwitchVariant::wires : SwitchVariant::plain;
}

int take_panel_flags(Statement& statement, ControlPanelClass panel_class, SwitchVariant fitting) {
    constexpr int uses_up_item = 0x08;
    constexpr std::array<std::string_view, 3> lights{"no", "half", "bright"};
    constexpr std::array<int, 3> light_flags{0, Side::needs_half_light, Side::needs_bright_light};
    int flags = light_flags[statement.to_choice(statement.take_setting("needs-light").value_or("no"), lights)];
    const auto take = [&](std::string_view name, int flag, bool otherwise = false) {
        if (statement.take_boolean(name, otherwise)) flags |= flag;
    };
    take("once", Side::works_once, fitting == SwitchVariant::wires);
    if (panel_class < ControlPanelClass::light_switch || panel_class > ControlPanelClass::tag_switch) return flags;
    take("repair", Side::is_repair_objective);
    // The other switches show the state of what they control.
    if (panel_class == ControlPanelClass::tag_switch) take("on", Side::switch_is_on);
    if (fitting == SwitchVariant::chip_slot) {
        take("chip-optional", Side::item_is_optional);
        return flags | uses_up_item;
    }
    take("shots-only", Side::only_projectiles_toggle, fitting == SwitchVariant::wires);
    return flags;
}

}  // namespace

Platform read_platform(Statement& statement) {
    // In the order of `PlatformFlag`.
    constexpr std::array<std::string_view, 28> flags{"starts-active",
                                                     "starts-extended",
                                                     "stops-at-each-end",
                                                     "stops-at-first-end",
                                                     "starts-neighbours-on-stopping",
                                                     "fills",
                                                     "floor",
                                                     "ceiling",
                                                     "crushes",
                                                     "spares-starter",
                                                     "once",
                                                     "lights-on",
                                                     "lights-off",
                                                     "player",
                                                     "monster",
                                                     "reverses",
                                                     "unstoppable",
                                                     "own-height",
                                                     "pauses-first",
                                                     "starts-neighbours",
                                                     "stops-neighbours",
                                                     "stops-neighbours-on-stopping",
                                                     "retracts-slowly",
                                                     "starts-neighbours-at-each-end",
                                                     "locked",
                                                     "secret",
                                                     "door",
                                                     "floods"};
    Platform platform;
    while (statement.has_values())
        platform.flags |= 1U << statement.to_choice(statement.take_value("a flag"), flags);
    if (!platform.has(PlatformFlag::moves_floor) && !platform.has(PlatformFlag::moves_ceiling)) {
        statement.refuse("the platform moves nothing", "Add floor, ceiling or both.");
    }
    platform.type =
        static_cast<int>(statement.take_number("type", 0, 8).value_or(platform.has(PlatformFlag::is_door) ? 1 : 3));
    platform.speed_per_tick =
        std::max(1, world_to_units(statement.take_number("speed", 0, 30).value_or(1) / ticks_per_second));
    platform.pause_ticks = to_ticks(statement.take_number("pause", 0, longest_seconds).value_or(2));
    platform.tag = static_cast<int>(statement.take_number("tag", 0, max_records).value_or(0));
    if (const auto low = statement.take_number("low", -highest, highest)) platform.lowest = world_to_units(*low);
    if (const auto high = statement.take_number("high", -highest, highest))
        platform.highest = world_to_units(*high);
    return platform;
}

TriggerPlan read_trigger(Statement& statement, const LevelResources& palette) {
    using enum PolygonType;
    constexpr auto names = std::to_array<std::string_view>(
        {"light-on",    "light-off",   "platform-on",  "platform-off", "teleporter",  "exit",
         "explore",     "minor-harm",  "major-harm",   "wake-visible", "wake-hidden", "wake-all",
         "bring-items", "zone-border", "goal",         "no-monsters",  "no-items",    "hill",
         "base",        "glue",        "glue-trigger", "superglue"});
    constexpr PolygonType hill{3};
    constexpr PolygonType base{4};
    constexpr std::array types{light_on_trigger,
                               light_off_trigger,
                               platform_on_trigger,
                               platform_off_trigger,
                               teleporter,
                               PolygonType::exit,
                               must_be_explored,
                               minor_ouch,
                               major_ouch,
                               visible_monster_trigger,
                               invisible_monster_trigger,
                               dual_monster_trigger,
                               item_trigger,
                               zone_border,
                               goal,
                               monster_impassable,
                               item_impassable,
                               hill,
                               base,
                               glue,
                               glue_trigger,
                               superglue};
    TriggerPlan trigger{types[statement.to_choice(statement.take_value("a kind, such as teleporter"), names)],
                        {.line = statement.place().line}};
    if (trigger.type == light_on_trigger || trigger.type == light_off_trigger) {
        trigger.target.number = palette.light_named(statement, statement.take_value("a light's name"));
    } else if (trigger.type == platform_on_trigger || trigger.type == platform_off_trigger ||
               trigger.type == teleporter) {
        trigger.target.room = case_folded(statement.take_value("a room's name"));
        trigger.target.must_be_platform = trigger.type != teleporter;
    } else if (trigger.type == PolygonType::exit) {
        trigger.target.number = take_whole(statement, "the number of the level that it leads to");
    } else if (trigger.type == base) {
        trigger.target.number = statement.to_whole(statement.take_value("its team's number"), 0, team_count - 1);
    }
    return trigger;
}

std::optional<PanelPlan> read_panel(Statement& statement, const LevelResources& palette,
                                    const SymbolTable<Index>& terminals, int texture_set) {
    // In the order of `ControlPanelClass`, and then of `SwitchVariant`.
    constexpr auto names = std::to_array<std::string_view>({"oxygen", "shield", "double-shield", "triple-shield",
                                                            "light-switch", "platform-switch", "tag-switch",
                                                            "pattern-buffer", "terminal", "chip-slot", "wires"});
    const std::optional<std::string> name = statement.take_setting("panel");
    if (!name) return std::nullopt;
    const int choice = statement.to_choice(*name, names);
    const auto fitting =
        static_cast<SwitchVariant>(std::max(0, choice - static_cast<int>(ControlPanelClass::terminal)));
    const auto panel_class =
        fitting == SwitchVariant::plain ? static_cast<ControlPanelClass>(choice) : ControlPanelClass::tag_switch;

    // Of the standard types, the first that has the level's own pictures; failing that, any.
    const std::vector<ControlPanelType> types = standard_settings(false).panels;
    PanelPlan panel{.target = {.line = statement.place().line},
                    .flags = take_panel_flags(statement, panel_class, fitting)};
    for (Index i = count_of(types) - 1; i >= 0; --i) {
        const bool fits = types[i].panel_class == panel_class && fitting_of(types[i]) == fitting;
        if (!fits || (panel.texture.exists() && types[i].collection != first_wall_collection + texture_set))
            continue;
        panel.type = i;
        panel.texture = ShapeId::of(types[i].collection, types[i].off_frame);
    }
    if (panel_class == ControlPanelClass::light_switch)
        panel.target.number = palette.light_named(statement, take_required(statement, "controls", "lamp"));
    if (panel_class == ControlPanelClass::tag_switch) {
        // One that only has to be thrown needs nothing to control.
        panel.target.number = (panel.flags & Side::is_repair_objective) != 0
                                  ? statement.to_whole(statement.take_setting("tag").value_or("0"), 0, max_records)
                                  : take_tag(statement);
    }
    if (panel_class == ControlPanelClass::terminal)
        panel.target.number = terminals.find(statement, take_required(statement, "shows", "welcome"));
    if (panel_class == ControlPanelClass::platform_switch) {
        panel.target.room = case_folded(take_required(statement, "controls", "lift"));
        panel.target.must_be_platform = true;
    }
    return panel;
}

MotionPlan read_motion(Statement& statement, const LevelResources& palette) {
    MotionPlan motion{.source = {.number = none, .line = statement.place().line}, .line = statement.place().line};
    MotionRules& rules = motion.rules;
    rules.trigger = static_cast<MotionTrigger>(
        statement.to_choice(statement.take_setting("trigger").value_or("start"), trigger_names));
    rules.mode =
        static_cast<MotionMode>(statement.to_choice(statement.take_setting("mode").value_or("once"), mode_names));
    rules.blocked = static_cast<WhenBlocked>(
        statement.to_choice(statement.take_setting("blocked").value_or("stop"), blocked_names));
    if (rules.trigger == MotionTrigger::tag) motion.source.number = take_tag(statement);
    if (rules.trigger == MotionTrigger::light)
        motion.source.number = palette.light_named(statement, take_required(statement, "light", "lamp"));
    if (rules.trigger == MotionTrigger::platform) {
        motion.source.room = case_folded(take_required(statement, "platform", "lift"));
        motion.source.must_be_platform = true;
    }
    return motion;
}

KeyPlan read_key(Statement& statement) {
    KeyPlan key{
        .seconds = statement.to_number(statement.take_value("how many seconds it takes"), 0, longest_seconds),
        .line = statement.place().line};
    if (statement.has_values()) key.shape = take_shape(statement);
    return key;
}

Wave read_wave(Statement& statement) {
    return {statement.to_number(take_required(statement, "amplitude", "0.05"), -highest, highest),
            statement.to_number(take_required(statement, "wavelength", "2"), 0, longest_seconds),
            statement.take_number("seconds", 0, longest_seconds).value_or(2),
            statement.take_number("direction", -360, 360).value_or(0)};
}

}  // namespace talus::plan
