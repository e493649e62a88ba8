#include "Files/Map/LevelExtras.h"

#include <algorithm>

#include "Files/Map/MapFormat.h"

namespace talus {
namespace {

using namespace map_format;

template <typename Record>
std::vector<Record> read_whole_records(ByteView chunk, int size, Record (*decode)(ByteView)) {
    std::vector<Record> records;
    for (std::int64_t at = 0; chunk.holds(at, size) && count_of(records) < max_records; at += size)
        records.push_back(decode(chunk.slice(at, size, "a record")));
    return records;
}

int count_at(ByteView record, int offset) {
    return std::max<int>(record.i16(offset), 0);
}

Placement read_placement(ByteView record) {
    return {.has_random_location = (record.u16(0) & placement_is_anywhere) != 0,
            .initial_count = count_at(record, 2),
            .min_count = count_at(record, 4),
            .max_count = count_at(record, 6),
            .stock = record.i16(8) == none ? none : count_at(record, 8),
            .chance = record.u16(10)};
}

AmbientSound read_ambient_sound(ByteView record) {
    return {.sound = record.i16(2), .volume = count_at(record, 4)};
}

RandomSound read_random_sound(ByteView record) {
    return {.has_direction = (record.u16(0) & sound_has_no_direction) == 0,
            .sound = record.i16(2),
            .volume = count_at(record, 4),
            .extra_volume = count_at(record, 6),
            .ticks = count_at(record, 8),
            .extra_ticks = count_at(record, 10),
            .direction = record.i16(12),
            .extra_direction = count_at(record, 14),
            .pitch = record.i32(16),
            .extra_pitch = std::max(record.i32(20), 0)};
}

Annotation read_label(ByteView record) {
    return {
        .position = {record.i16(2), record.i16(4)}, .polygon = record.i16(6), .text = record.text(8, label_size)};
}

}  // namespace

void read_extras(const WadEntry& entry, Level& level) {
    std::vector<Placement> placements = read_whole_records(entry.payload("plac"), placement_size, read_placement);
    if (!placements.empty()) {
        placements.resize(std::size_t{2} * placement_count);
        level.item_placements.assign(placements.begin(), placements.begin() + placement_count);
        level.monster_placements.assign(placements.begin() + placement_count, placements.end());
        level.monster_placements.front() = {};  // That type is the player.
    }
    level.ambient_sounds = read_whole_records(entry.payload("ambi"), 16, read_ambient_sound);
    level.random_sounds = read_whole_records(entry.payload("bonk"), 32, read_random_sound);
    level.annotations = read_whole_records(entry.payload("NOTE"), 8 + label_size, read_label);
}

}  // namespace talus
