#include "Render/Scene/ScreenFader.h"

#include <algorithm>
#include <cmath>

#include "Core/Random.h"
#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// Without this delay, continuous damage would hold a fader at its brightest.
constexpr double min_milliseconds_to_restart = 500;

Index fader_for_damage(const GameplaySettings& play, Index type, int amount) {
    if (!is_index_of(type, play.responses) || play.responses[type].flash == none) return none;
    const DamageResponse& response = play.responses[type];
    return response.flash + (response.threshold != none && amount > response.threshold ? 1 : 0);
}

Index fader_for(const World& world, const Event& event, Index player) {
    if (event.kind == EventKind::screen_flash) return Fader::screen_flash;
    if (event.player != player) return none;
    switch (event.kind) {
        case EventKind::hurt: return fader_for_damage(world.settings.play, event.subject, event.amount);
        case EventKind::absorbed: return fader_for_damage(world.settings.play, damage_type::absorbed, event.amount);
        case EventKind::item_taken: return Fader::item_taken;
        case EventKind::teleported_in: return world.level.is_marathon_1 ? Fader::bright : none;
        default: return none;
    }
}

}  // namespace

void ScreenFader::note_tick(const World& world, Index player, const ViewSettings& settings) {
    for (const Event& event : world.events) {
        const Index next = fader_for(world, event, player);
        if (!is_index_of(next, settings.faders)) continue;
        const double age = milliseconds_at(static_cast<double>(world.ticks));
        if (fader_ != none && age < settings.faders[fader_].milliseconds) {
            if (settings.faders[fader_].priority > settings.faders[next].priority) continue;
            if (next == fader_ && age < min_milliseconds_to_restart) continue;
        }
        fader_ = next;
        started_ = world.ticks;
    }
}

ScreenFade ScreenFader::at(double ticks, const ViewSettings& settings) const {
    if (fader_ == none) return {};
    const Fader& fader = settings.faders[fader_];
    const double age = milliseconds_at(ticks);
    if (age >= fader.milliseconds) return {};
    double strength = std::lerp(fader.first_strength, fader.last_strength, age / fader.milliseconds);
    if (fader.flickers)
        strength *= static_cast<double>(Random{static_cast<std::uint64_t>(ticks)}.up_to(fixed_one)) / fixed_one;
    return {fader.kind, fader.colour, static_cast<float>(std::clamp(strength, 0.0, 1.0))};
}

double ScreenFader::milliseconds_at(double ticks) const {
    return std::max(ticks - static_cast<double>(started_), 0.0) * 1000 / ticks_per_second;
}

}  // namespace talus
