#include "Render/Scene/MotionSensor.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "Core/Random.h"
#include "GameWorld/Simulation.h"

namespace talus {
namespace {

/// In a magnetic field, one sample in this many shows.
constexpr int magnetic_odds = 8;

bool is_in_range(const SpriteInstance& figure, FinePoint centre, Units range) {
    return figure.is_active && length_of(to_units(figure.spot.position) - to_units(centre)) < range;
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
    for (const SpriteInstance& figure : sprites) {
        if (count_of(contacts_) == most_contacts) return;
        const bool is_player = figure.kind == SpriteKind::player;
        const auto is_it = [&](const Contact& contact) { return contact.id == figure.id && !contact.is_lost; };
        if ((is_player && figure.type == player) || !is_in_range(figure, centre, settings.range) ||
            std::any_of(contacts_.begin(), contacts_.end(), is_it))
            continue;
        const Index type = is_player ? 0 : figure.type;
        contacts_.push_back({figure.id, is_index_of(type, settings.kinds) ? settings.kinds[type] : BlipKind::alien,
                             figure.spot, figure.facing});
    }
}

void MotionSensor::sample(const World& world, FinePoint centre, std::span<const SpriteInstance> sprites,
                          Units range) {
    Random interference{static_cast<std::uint64_t>(ticks_)};
    for (Contact& contact : contacts_) {
        std::copy_backward(contact.trail.begin(), contact.trail.end() - 1, contact.trail.end());
        contact.trail.front().reset();
        const auto figure = std::find_if(sprites.begin(), sprites.end(),
                                         [&](const SpriteInstance& one) { return one.id == contact.id; });
        contact.is_lost = contact.is_lost || figure == sprites.end() || !is_in_range(*figure, centre, range);
        if (contact.is_lost) continue;

        const bool has_moved = figure->spot != contact.spot || figure->facing != contact.facing;
        const bool is_cloaked =
            figure->mode == TransferMode::invisible || figure->mode == TransferMode::faintly_visible;
        const bool is_jammed =
            (world.level.environment & Level::magnetic) != 0 && interference.up_to(magnetic_odds - 1) != 0;
        contact.spot = figure->spot;
        contact.facing = figure->facing;
        if (has_moved && !is_cloaked && !is_jammed) contact.trail.front() = figure->spot.position;
    }
    std::erase_if(contacts_, [](const Contact& contact) {
        return contact.is_lost && std::none_of(contact.trail.begin(), contact.trail.end(),
                                               [](const auto& place) { return place.has_value(); });
    });
}

std::vector<Blip> MotionSensor::blips(const Camera& from, const MotionSensorSettings& settings,
                                      std::vector<Blip> room) const {
    const Axes axes(from.yaw, 0);
    std::vector<Blip> blips = std::move(room);
    blips.clear();
    for (int age = samples_kept - 1; age >= 0; --age) {
        for (const Contact& contact : contacts_) {
            const std::optional<FinePoint>& place = contact.trail[age];
            if (!place) continue;
            const WorldVertex offset =
                (world_vertex(*place, 0) - from.eye()) * (1 / units_to_world(settings.range));
            if (std::hypot(offset.x, offset.y) <= 1)
                blips.push_back({contact.kind, dot(offset, axes.right), dot(offset, axes.forward), age});
        }
    }
    return blips;
}

}  // namespace talus
