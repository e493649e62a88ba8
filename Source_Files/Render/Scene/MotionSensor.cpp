#include "Render/Scene/MotionSensor.h"

#include <algorithm>
#include <cmath>

#include "Core/Random.h"
#include "GameWorld/World/World.h"

namespace talus {
namespace {

/// In a magnetic field, one sample in this many shows.
constexpr int magnetic_odds = 8;

bool is_in_range(const SpriteInstance& sprite, FinePoint centre, Units range) {
    return sprite.is_active && length_of(to_units(sprite.spot.position) - to_units(centre)) < range;
}

}  // namespace

void MotionSensor::note_tick(const World& world, Index player, std::span<const SpriteInstance> sprites,
                             const MotionSensorSettings& settings) {
    const FinePoint centre = world.players[player].position;
    if (ticks_ % (settings.sample_wait + 1) == 0) sample(world, centre, sprites, settings.range);
    if (ticks_ % (settings.search_wait + 1) == 0) search(centre, player, sprites, settings);
    ++ticks_;
}

void MotionSensor::search(FinePoint centre, Index player, std::span<const SpriteInstance> sprites,
                          const MotionSensorSettings& settings) {
    for (const SpriteInstance& sprite : sprites) {
        if (count_of(contacts_) == max_contacts) return;
        const bool is_player = sprite.kind == SpriteKind::player;
        const auto is_it = [&](const Contact& contact) { return contact.id == sprite.id && !contact.is_lost; };
        if ((is_player && sprite.type == player) || !is_in_range(sprite, centre, settings.range) ||
            std::ranges::any_of(contacts_, is_it))
            continue;
        const Index type = is_player ? 0 : sprite.type;
        contacts_.push_back({sprite.id, is_index_of(type, settings.kinds) ? settings.kinds[type] : BlipKind::alien,
                             sprite.spot, sprite.facing});
    }
}

void MotionSensor::sample(const World& world, FinePoint centre, std::span<const SpriteInstance> sprites,
                          Units range) {
    Random interference{static_cast<std::uint64_t>(ticks_)};
    for (Contact& contact : contacts_) {
        std::copy_backward(contact.trail.begin(), contact.trail.end() - 1, contact.trail.end());
        contact.trail.front().reset();
        const auto sprite = std::ranges::find(sprites, contact.id, &SpriteInstance::id);
        contact.is_lost = contact.is_lost || sprite == sprites.end() || !is_in_range(*sprite, centre, range);
        if (contact.is_lost) continue;

        const bool has_moved = sprite->spot != contact.spot || sprite->facing != contact.facing;
        const bool is_cloaked =
            sprite->mode == TransferMode::invisible || sprite->mode == TransferMode::faintly_visible;
        const bool is_jammed =
            (world.level.environment & Level::magnetic) != 0 && interference.up_to(magnetic_odds - 1) != 0;
        contact.spot = sprite->spot;
        contact.facing = sprite->facing;
        if (has_moved && !is_cloaked && !is_jammed) contact.trail.front() = sprite->spot.position;
    }
    std::erase_if(contacts_, [](const Contact& contact) {
        return contact.is_lost && std::ranges::none_of(contact.trail, &std::optional<FinePoint>::has_value);
    });
}

std::vector<Blip> MotionSensor::blips(const Camera& from, const MotionSensorSettings& settings,
                                      std::vector<Blip> result) const {
    const ViewAxes axes(from.yaw, 0);
    result.clear();
    for (int age = samples_kept - 1; age >= 0; --age) {
        for (const Contact& contact : contacts_) {
            const std::optional<FinePoint>& position = contact.trail[age];
            if (!position) continue;
            const glm::dvec3 offset =
                (to_vec3(*position, 0) - from.position()) * (1 / units_to_world(settings.range));
            if (std::hypot(offset.x, offset.y) <= 1)
                result.push_back({contact.kind, dot(offset, axes.right), dot(offset, axes.forward), age});
        }
    }
    return result;
}

}  // namespace talus
