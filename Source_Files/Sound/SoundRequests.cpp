#include "Sound/SoundRequests.h"

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// A player's own sounds within this many WU are not positional.
constexpr double arms_length = 1;

bool is_recharger(const World& world, Index side) {
    if (!is_index_of(side, world.level.sides)) return false;
    const Index type = world.level.sides[side].panel_type;
    return is_index_of(type, world.settings.panels) &&
           world.settings.panels[type].panel_class <= ControlPanelClass::triple_shield;
}

Index platform_sound(const World& world, const SoundSettings& settings, const Event& event) {
    const PlatformSounds sounds = sounds_of_platform(world, settings, event.subject);
    const bool extends = event.amount != 0;
    if (event.kind == EventKind::platform_started)
        return extends ? sounds.start_extending : sounds.start_retracting;
    if (event.kind == EventKind::platform_stopped) return extends ? sounds.stop_extending : sounds.stop_retracting;
    if (event.kind == EventKind::platform_blocked) return sounds.blocked;
    if (event.kind == EventKind::platform_refused) return sounds.refused;
    if (!is_index_of(event.subject, world.level.platforms)) return none;
    const Polygon& polygon = world.level.polygons[world.level.platforms[event.subject].polygon];
    const MediaSounds splashes = sounds_of_media(world, settings, polygon.media);
    return event.amount != 0 ? splashes.platform_entering : splashes.platform_leaving;
}

Index pick_up_sound(const World& world, const SoundSettings& settings, Index item) {
    const ItemKind kind = entry_of(world.settings.play.items, item).kind;
    if (kind == ItemKind::ball) return settings.ball_taken;
    return kind == ItemKind::power_up ? settings.power_up_taken : settings.item_taken;
}

/// The sound of a player event that others nearby hear too.
Index public_sound(const World& world, const SoundSettings& settings, const Event& event) {
    const std::vector<DamageResponse>& responses = world.settings.play.responses;
    const MediaSounds media = entry_of(settings.medias, event.subject);
    switch (event.kind) {
        case EventKind::feet_entered_media: return media.feet_entering;
        case EventKind::feet_left_media: return media.feet_leaving;
        case EventKind::eye_entered_media: return media.eye_entering;
        case EventKind::eye_left_media: return media.eye_leaving;
        case EventKind::hurt: return entry_of(responses, event.subject).sound;
        case EventKind::absorbed: return entry_of(responses, damage_type::absorbed).sound;
        case EventKind::died: return entry_of(responses, event.subject).death_sound;
        case EventKind::teleported_out: return settings.teleported_out;
        case EventKind::teleported_in: return settings.teleported_in;
        default: return none;
    }
}

/// The sound of an event that only its own player hears.
Index private_sound(const World& world, const SoundSettings& settings, const Event& event) {
    switch (event.kind) {
        case EventKind::item_taken: return pick_up_sound(world, settings, event.subject);
        case EventKind::breathed: return settings.breathed;
        case EventKind::oxygen_low: return settings.oxygen_low;
        case EventKind::terminal_opened: return settings.terminal_opened;
        case EventKind::terminal_paged:
        case EventKind::map_toggled: return settings.terminal_paged;
        case EventKind::terminal_closed: return settings.terminal_closed;
        default: return none;
    }
}

SoundRequest panel_request(const World& world, const SoundSettings& settings, const Event& event) {
    const PanelSounds sounds = sounds_of_panel(world, settings, event.subject);
    SoundRequest request{sounds.on, {event.spot}, {Emitter::Kind::panel, event.subject}, sounds.pitch};
    if (is_recharger(world, event.subject)) request.sound = none;  // A recharger's hum is an ambient loop.
    if (event.kind == EventKind::panel_off) request.sound = sounds.off;
    if (event.kind == EventKind::panel_refused) request.sound = sounds.refused;
    return request;
}

SoundRequest request_at(Index sound, const Event& event, const Listener& listener,
                        std::span<const SpriteInstance> sprites) {
    if (event.player == listener.player &&
        (event.spot.polygon == none || distance_between(event.spot, listener.spot) < arms_length))
        return {sound, {}, {Emitter::Kind::listener}, event.pitch};
    SoundRequest request{sound, {event.spot}, {}, event.pitch};
    for (const SpriteInstance& sprite : sprites) {
        if (sprite.spot.polygon != event.spot.polygon || sprite.spot.position != event.spot.position) continue;
        request.emitter = {Emitter::Kind::sprite, sprite.id};
        break;
    }
    return request;
}

SoundRequest request_for(const World& world, const SoundSettings& settings, const Listener& listener,
                         std::span<const SpriteInstance> sprites, const Event& event) {
    switch (event.kind) {
        case EventKind::sound: return request_at(event.subject, event, listener, sprites);
        case EventKind::screen_flash: return {settings.screen_flash};
        case EventKind::platform_started:
        case EventKind::platform_stopped:
        case EventKind::platform_blocked:
        case EventKind::platform_refused:
        case EventKind::platform_splashed:
            return {platform_sound(world, settings, event), {event.spot}, {Emitter::Kind::platform, event.subject}};
        case EventKind::panel_on:
        case EventKind::panel_off:
        case EventKind::panel_refused:
        case EventKind::save_requested: return panel_request(world, settings, event);
        default: break;
    }
    const Index shared = public_sound(world, settings, event);
    if (event.player != listener.player) return request_at(shared, event, listener, sprites);
    return {shared != none ? shared : private_sound(world, settings, event), {}, {Emitter::Kind::listener}};
}

}  // namespace

PlatformSounds sounds_of_platform(const World& world, const SoundSettings& settings, Index platform) {
    const std::vector<Platform>& platforms = world.level.platforms;
    return entry_of(settings.platforms, is_index_of(platform, platforms) ? platforms[platform].type : none);
}

PanelSounds sounds_of_panel(const World& world, const SoundSettings& settings, Index side) {
    return entry_of(settings.panels,
                    is_index_of(side, world.level.sides) ? world.level.sides[side].panel_type : none);
}

MediaSounds sounds_of_media(const World& world, const SoundSettings& settings, Index media) {
    const std::vector<Media>& medias = world.level.medias;
    return entry_of(settings.medias, is_index_of(media, medias) ? static_cast<Index>(medias[media].kind) : none);
}

std::vector<SoundRequest> event_sounds(const World& world, const SoundSettings& settings, const Listener& listener,
                                       std::span<const SpriteInstance> sprites) {
    std::vector<SoundRequest> requests;
    for (const Event& event : world.events) {
        const SoundRequest request = request_for(world, settings, listener, sprites, event);
        if (request.sound != none) requests.push_back(request);
        if (event.kind == EventKind::died && event.subject == damage_type::crushing)
            requests.push_back(request_at(settings.crushed, event, listener, sprites));
    }
    return requests;
}

}  // namespace talus
