#include "GameWorld/Views/SpriteInstances.h"

#include <algorithm>
#include "GameWorld/Inventory/WeaponTypes.h"
#include "GameWorld/Monsters/MonsterTypes.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

Fixed phase_of(int ticks, int period) {
    return period > 0 ? static_cast<Fixed>(std::int64_t{ticks % period} * fixed_one / period) : 0;
}

SpriteInstance sprite_of_object(const World& world, const GameObject& object, SpriteKind kind) {
    const Sequence& sequence = sequence_of(world, object.animation.sequence);
    return {.id = object.id,
            .kind = kind,
            .type = object.type,
            .spot = object.spot,
            .facing = object.facing,
            .shape = {object.animation.sequence, object.animation.frame},
            .mode = static_cast<TransferMode>(sequence.transfer_mode),
            .mode_phase = phase_of(object.animation.age, sequence.transfer_ticks),
            .is_grounded = object.is_grounded};
}

void set_teleport_mode(SpriteInstance& sprite, TransferMode mode, int ticks_gone) {
    sprite.mode = mode;
    sprite.mode_phase = phase_of(std::min(ticks_gone, teleport_fade_ticks - 1), teleport_fade_ticks);
}

SpriteInstance monster_sprite(const World& world, const Monster& monster) {
    const MonsterType& type = type_of(world, monster);
    SpriteInstance sprite = sprite_of_object(world, monster, SpriteKind::monster);
    sprite.scale = scale_of(type);
    sprite.is_active = monster.is_awake && monster.is_alive();
    if (sprite.mode == TransferMode::normal && has(type, MonsterFlag::is_subtly_invisible))
        sprite.mode = TransferMode::faintly_visible;
    if (sprite.mode == TransferMode::normal && has(type, MonsterFlag::is_invisible))
        sprite.mode = TransferMode::invisible;
    if (monster.action == MonsterAction::teleporting_in)
        set_teleport_mode(sprite, TransferMode::fold_in, monster.animation.age);
    return sprite;
}

/// The frame of a looping sequence after `ticks`. Players keep no animation state.
SequenceFrame looping_frame(const World& world, ShapeId shape, std::int64_t ticks) {
    const Sequence& sequence = sequence_of(world, shape);
    return {shape, static_cast<int>(ticks / sequence.ticks_per_frame % sequence.frames_per_view)};
}

SequenceFrame death_frame(const World& world, const Player& player) {
    const PlayerShapes& shapes = world.settings.play.player.shapes;
    const bool is_hard = player.death == DamageKick::Death::hard;
    const bool burns = player.death == DamageKick::Death::burning;
    const ShapeId dying =
        burns ? burning_body : shape_of(shapes.collection, is_hard ? shapes.dying_hard : shapes.dying_soft);
    const Sequence& sequence = sequence_of(world, dying);
    const std::int64_t ticks = std::max<std::int64_t>(world.ticks - player.death_tick, 0);
    if (ticks < std::int64_t{sequence.frames_per_view} * sequence.ticks_per_frame)
        return looping_frame(world, dying, ticks);
    return {burns ? burnt_corpse : shape_of(shapes.collection, is_hard ? shapes.dead_hard : shapes.dead_soft)};
}

SequenceFrame torso_frame(const World& world, const Player& player) {
    constexpr Index pistol = 1;
    constexpr Index shotgun = 7;
    const PlayerShapes& shapes = world.settings.play.player.shapes;
    const auto& [first, second] = player.arsenal.triggers;
    Index entry = std::max(player.arsenal.current, 0);
    const bool holds_two = first.phase != WeaponPhase::away && second.phase != WeaponPhase::away;
    if (holds_two && (entry == pistol || entry == shotgun)) entry = max_weapon_types + (entry == shotgun ? 1 : 0);

    const std::vector<Index>* torsos = &shapes.idle_torsos;
    if (first.is_charging() || second.is_charging()) torsos = &shapes.charging_torsos;
    if (first.phase == WeaponPhase::firing || second.phase == WeaponPhase::firing) torsos = &shapes.firing_torsos;
    return is_index_of(entry, *torsos)
               ? looping_frame(world, shape_of(shapes.collection, (*torsos)[entry]), world.ticks)
               : SequenceFrame{};
}

SpriteInstance player_sprite(const World& world, Index index) {
    enum Legs { standing, walking, running, sliding, in_the_air };
    const Player& player = world.players[index];
    // Players take negative ids, since objects count up from 0.
    SpriteInstance sprite{.id = index - count_of(world.players),
                          .kind = SpriteKind::player,
                          .type = index,
                          .spot = player.spot(),
                          .facing = to_whole_angle(player.yaw),
                          .mode = transfer_mode_of(world, player),
                          .is_grounded = player.grounded && !player.support.is_ledge,
                          .is_active = player.is_alive()};
    if (!player.is_alive()) {
        sprite.shape = death_frame(world, player);
        return sprite;
    }
    Legs legs = length_of(player.travelled) > world.physics.walking.max_forward_speed ? running : walking;
    if (player.travelled == FinePoint{}) legs = standing;
    if (player.stance == Stance::sliding) legs = sliding;
    if (!player.grounded) legs = in_the_air;
    const PlayerShapes& shapes = world.settings.play.player.shapes;
    sprite.shape = looping_frame(world, shape_of(shapes.collection, shapes.legs[legs]), world.ticks);
    sprite.torso = torso_frame(world, player);
    if (player.teleport_ticks > 0)
        set_teleport_mode(
            sprite, player.teleport_ticks > teleport_fade_ticks ? TransferMode::fold_out : TransferMode::fold_in,
            (2 * teleport_fade_ticks - player.teleport_ticks) % teleport_fade_ticks);
    return sprite;
}

}  // namespace

TransferMode transfer_mode_of(const World& world, const Player& player) {
    // A power-up blinks off for a moment in each of its last seconds.
    constexpr int warning_ticks = 8 * ticks_per_second;
    const auto shows = [&](PowerUp power_up) {
        const int left = player.vitals.power_up_ticks[static_cast<int>(power_up)];
        return left > warning_ticks || left % ticks_per_second > ticks_per_second / 6;
    };
    if (shows(PowerUp::invincibility)) return TransferMode::static_noise;
    if (!shows(PowerUp::invisibility)) return TransferMode::normal;
    constexpr auto invisibility = static_cast<int>(PowerUp::invisibility);
    const bool is_deep =
        player.vitals.power_up_ticks[invisibility] > world.settings.play.player.power_up_ticks[invisibility];
    return is_deep ? TransferMode::faintly_visible : TransferMode::invisible;
}

std::vector<SpriteInstance> collect_sprites(const World& world, std::vector<SpriteInstance> sprites) {
    sprites.clear();
    sprites.reserve(world.players.size() + world.monsters.size() + world.scenery.size() + world.items.size());
    for (Index i = 0; i < count_of(world.players); ++i) sprites.push_back(player_sprite(world, i));
    for (const Monster& monster : world.monsters) {
        if (monster.exists() && !monster.is_hidden) sprites.push_back(monster_sprite(world, monster));
    }
    const auto add = [&](const GameObject& object, SpriteKind kind) -> SpriteInstance& {
        return sprites.emplace_back(sprite_of_object(world, object, kind));
    };
    for (const Scenery& scenery : world.scenery) add(scenery, SpriteKind::scenery);
    for (const Projectile& projectile : world.projectiles) add(projectile, SpriteKind::projectile);
    for (const Effect& effect : world.effects) {
        if (effect.delay_ticks == 0) add(effect, SpriteKind::effect);
    }
    for (const Corpse& corpse : world.corpses) {
        SpriteInstance& sprite = add(corpse, SpriteKind::corpse);
        sprite.scale = corpse.scale;
        if (corpse.fading_ticks != none)
            set_teleport_mode(sprite, TransferMode::fold_out, teleport_fade_ticks - corpse.fading_ticks);
    }
    for (const Item& item : world.items) {
        if (item.is_hidden || item.arriving_ticks > teleport_fade_ticks) continue;
        SpriteInstance& sprite = add(item, SpriteKind::item);
        sprite.lean = item.lean;
        if (item.arriving_ticks > 0)
            set_teleport_mode(sprite, TransferMode::fold_in, teleport_fade_ticks - item.arriving_ticks);
    }
    std::erase_if(sprites, [](const SpriteInstance& sprite) {
        return !sprite.shape.sequence.exists() && sprite.kind != SpriteKind::player;
    });
    std::ranges::sort(sprites, {}, &SpriteInstance::id);
    return sprites;
}

}  // namespace talus
