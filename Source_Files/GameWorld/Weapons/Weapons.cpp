
#include <utility>

#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Inventory/WeaponSelection.h"
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/Objects/Animation.h"
#include "GameWorld/Weapons/Weapons.h"
#include "GameWorld/World/Actors.h"

namespace talus {
namespace {

using enum WeaponPhase;

constexpr Index overload_projectile = 34;

constexpr int casing_ticks = ticks_per_second;
constexpr int ticks_between_hums = 40;

/// Runs one player's current weapon for one tick.
class CurrentWeapon {
public:
    CurrentWeapon(World& world, Index player)
        : world_(world),
          player_(player),
          arsenal_(world.players[player].arsenal),
          weapon_(arsenal_.current),
          type_(world.physics.weapons[weapon_]) {}

    void raise() {
        for (const int trigger : {0, 1}) {
            // An empty weapon with no reload animation is reloaded before it is raised.
            if (exists(trigger) && is_empty(trigger) && !has_reload_sequence(type_))
                load_magazine(world_, player_, weapon_, trigger);
        }
        arsenal_.triggers = {};
        enter(is_paired(type_) && !has_ammunition(world_, player_, weapon_, 0) ? 1 : 0, raising);
        if (has_second_trigger(type_)) enter(1, raising);
    }

    void advance(const PlayerInput& input, const PlayerInput& before) {
        const bool is_wanted = arsenal_.wanted == weapon_ && world_.players[player_].is_alive();
        for (const int trigger : {0, 1}) {
            const bool is_held = is_pulled(input, trigger);
            if (state(trigger).is_charging() && !is_held) release(trigger);
            if (is_wanted && is_held) pull(trigger, !is_pulled(before, trigger));
        }
        for (const int trigger : {0, 1}) {
            count_down(trigger);
            if (is_wanted && state(trigger).phase == idle && is_empty(trigger)) reload_or_swap(trigger);
        }
        if (has(type_, WeaponFlag::is_discarded_when_empty) && !can_be_used(0) && !can_be_used(1))
            spend_item(world_, player_, type_.item);
        if (is_wanted || !state(0).is_at_rest() || !state(1).is_at_rest()) return;
        for (const int trigger : {0, 1}) {
            if (state(trigger).phase == idle) enter(trigger, lowering);
        }
    }

private:
    TriggerState& state(int trigger) const { return arsenal_.triggers[trigger]; }
    int& rounds(int trigger) const { return arsenal_.rounds[weapon_][magazine_of(type_, trigger)]; }
    bool is_empty(int trigger) const { return uses_rounds(type_) && rounds(trigger) <= 0; }
    bool exists(int trigger) const {
        return trigger == 0 || has_second_trigger(type_) || count_owned(world_, player_, weapon_) > 1;
    }
    bool can_be_used(int trigger) const {
        return exists(trigger) && has_ammunition(world_, player_, weapon_, trigger);
    }
    void enter(int trigger, WeaponPhase phase) const {
        state(trigger).enter(phase, phase_duration(world_, type_, trigger, phase));
    }
    void sound(Index number, Fixed pitch = fixed_one) const {
        play_sound(world_, number, world_.players[player_].spot(), pitch, player_);
    }

    /// If a key's own gun is missing or out of ammunition, the key fires the other gun.
    bool is_pulled(const PlayerInput& input, int trigger) const {
        const std::array keys{input.holds(ActionFlag::fire), input.holds(ActionFlag::fire2)};
        if (has_second_trigger(type_)) return keys[trigger];
        return exists(trigger) && (keys[trigger] || (keys[1 - trigger] && !can_be_used(1 - trigger)));
    }

    bool is_blocked_by_other(int trigger) const {
        const TriggerState& other = state(1 - trigger);
        if (type_.weapon_class == WeaponClass::two_functions) return !other.is_at_rest();
        if (type_.weapon_class == WeaponClass::two_weapons) return trigger == 1 && other.is_reloading();
        if (other.is_reloading()) return !has(type_, WeaponFlag::reloads_one_handed);
        if (!other.is_shooting()) return false;
        const int firing_ticks = phase_duration(world_, type_, 1 - trigger, firing);
        const int elapsed = other.ticks_in_phase + (other.phase == recovering ? firing_ticks : 0);
        const bool alternates = has(type_, WeaponFlag::hands_alternate) || !uses_rounds(type_);
        return !alternates || 2 * elapsed < firing_ticks + phase_duration(world_, type_, 1 - trigger, recovering);
    }

    void pull(int trigger, bool is_new_press) {
        if (state(trigger).phase == away && can_be_used(trigger)) enter(trigger, raising);
        if (state(trigger).phase != idle || is_blocked_by_other(trigger)) return;
        if (immersion_of(world_, world_.players[player_]).eye && !has(type_, WeaponFlag::fires_under_media)) {
            if (is_new_press) sound(handling_of(world_, weapon_).shorted_sound);
            return;
        }
        const WeaponTrigger& definition = type_.triggers[trigger];
        if (is_empty(trigger)) {
            if (is_new_press) sound(definition.click_sound);
        } else if (definition.charging_ticks > 0) {
            enter(trigger, charging);
            sound(definition.charging_sound);
        } else {
            enter(trigger, firing);
            fire_trigger(world_, player_, trigger);
        }
    }

    void release(int trigger) {
        const bool is_charged = state(trigger).phase == charged;
        enter(trigger, is_charged ? firing : idle);
        if (is_charged)
            fire_trigger(world_, player_, trigger,
                         world_.players[player_].is_alive() ? 0 : handling_of(world_, weapon_).flailing_error);
    }

    void hold_charge(int trigger) {
        const int held = state(trigger).ticks_in_phase;
        const int overload_ticks = handling_of(world_, weapon_).overload_ticks;
        if (held % ticks_between_hums == 1)
            sound(type_.triggers[trigger].charged_sound,
                  fixed_one + std::min(held, overload_ticks) * (fixed_one / overload_ticks));
        if (held < overload_ticks || !has(type_, WeaponFlag::overloads)) return;
        rounds(trigger) = 0;
        enter(trigger, idle);
        spend_item(world_, player_, type_.item);
        detonate(world_, overload_projectile, Actor::player(player_),
                 cylinder_of(world_, Actor::player(player_)).middle());
    }

    WeaponPhase finish_phase(int trigger) {
        switch (state(trigger).phase) {
            case charging: return charged;
            case firing: return recovering;
            case recovering:
                if (!has(type_, WeaponFlag::casing_sounds_at_once) &&
                    !PlayerInput{arsenal_.held}.holds(ActionFlag::fire))
                    sound(type_.triggers[trigger].casing_sound);
                return idle;
            case awaiting: return loading;
            case loading: load_magazine(world_, player_, weapon_, trigger); return finishing;
            case lowering: return away;
            default: return idle;
        }
    }

    void count_down(int trigger) {
        TriggerState& own = state(trigger);
        own.ticks_in_phase = std::min(own.ticks_in_phase + 1, 1 << 24);
        if (own.phase == charged) hold_charge(trigger);
        while (!own.is_at_rest() && own.phase != charged && own.ticks_in_phase >= own.phase_ticks)
            enter(trigger, finish_phase(trigger));
    }

    void reload_or_swap(int trigger) {
        const TriggerState& other = state(1 - trigger);
        if (can_be_used(trigger)) {
            // Only one trigger reloads at a time.
            const bool is_free = is_paired(type_) ? has(type_, WeaponFlag::reloads_one_handed) || other.is_at_rest()
                                                  : !other.is_reloading() && !other.is_charging();
            if (!is_free) return;
            enter(trigger, awaiting);
            sound(type_.triggers[magazine_of(type_, trigger)].reloading_sound);
        } else if (is_paired(type_) && can_be_used(1 - trigger)) {
            enter(trigger, lowering);
            if (other.phase == away) enter(1 - trigger, raising);
        }
    }

    World& world_;
    Index player_;
    PlayerWeapons& arsenal_;
    Index weapon_;
    const WeaponType& type_;
};

}  // namespace

void advance_weapons(World& world, const PlayerInput& input, Index player) {
    PlayerWeapons& arsenal = world.players[player].arsenal;
    const PlayerInput before{std::exchange(arsenal.held, input.held)};
    const auto is_pressed = [&](ActionFlag control) { return input.holds(control) && !before.holds(control); };
    if (is_pressed(ActionFlag::next_weapon)) select_next_weapon(world, player, 1);
    if (is_pressed(ActionFlag::previous_weapon)) select_next_weapon(world, player, -1);

    arsenal.flash = std::max(arsenal.flash - arsenal.flash_decay, 0);
    for (ShellCasing& casing : arsenal.casings) ++casing.age;
    std::erase_if(arsenal.casings, [](const ShellCasing& casing) { return casing.age > casing_ticks; });

    if (arsenal.current != none) CurrentWeapon(world, player).advance(input, before);
    if (!is_usable(world, player, arsenal.wanted)) select_fallback_weapon(world, player);
    if (arsenal.triggers[0].phase != away || arsenal.triggers[1].phase != away) return;
    arsenal.current = world.players[player].is_alive() ? arsenal.wanted : none;
    if (arsenal.current != none) CurrentWeapon(world, player).raise();
}

}  // namespace talus
