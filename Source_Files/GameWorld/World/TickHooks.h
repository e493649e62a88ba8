// The points at which a script can observe and change a tick.
#pragma once

#include "GameWorld/State/PlayerInput.h"
#include "GameWorld/World/World.h"

namespace talus {

/// Damage dealt to one victim, and who dealt it.
struct DamageInfo {
    int type = none;
    int amount = 0;
    /// Nobody for damage from floors, media and crushers.
    Actor aggressor;
    /// The point that the victim is knocked away from, if any.
    std::optional<FineVertex> source;
    /// The projectile that hit or exploded, if any.
    Handle<Projectile> projectile;
};

/// A hook may modify objects, add objects and change the level. Only `before_tick` and `after_tick` may remove
/// objects, since the others are called from code that holds references into the pools.
class TickHooks {
public:
    virtual ~TickHooks() = default;

    /// May rewrite the players' inputs.
    virtual void before_tick(World&, std::span<PlayerInput>) {}
    virtual void after_tick(World&) {}
    /// Called before death is checked, so restoring the victim's health saves it.
    virtual void actor_damaged(World&, Actor, const DamageInfo&) {}
    virtual void actor_killed(World&, Actor, const DamageInfo&) {}
    virtual void projectile_created(World&, Handle<Projectile>) {}
    virtual void projectile_detonated(World&, Index /*type*/, Actor /*owner*/, const Spot&) {}
    virtual void item_created(World&, Handle<Item>) {}
    virtual void item_taken(World&, Index /*player*/, Index /*type*/) {}
    virtual void platform_switched(World&, Index /*platform*/) {}
    virtual void light_switched(World&, Index /*light*/) {}
    /// A player used a switch, a recharger, a pattern buffer or a terminal. It is called before the panel acts.
    virtual void panel_used(World&, Index /*player*/, Index /*side*/) {}
    /// A player stopped using a recharger or a terminal.
    virtual void panel_left(World&, Index /*player*/, Index /*side*/) {}
    virtual void switch_shot(World&, Handle<Projectile>, Index /*side*/) {}
};

}  // namespace talus
