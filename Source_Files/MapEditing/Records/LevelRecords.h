// A level as the bytes of its records, to be changed field by field, so that all else survives.
#pragma once

#include <list>
#include <string>
#include <string_view>
#include "Core/Geometry.h"
#include "Files/Wad/Wad.h"

namespace talus {

struct RecordArray {
    std::string_view tag;
    int size = 0;
    /// In the plural, for messages.
    std::string_view name;
};

// Each array, and the offsets of its fields. Where there are two, the second follows the first.
namespace editor_points {
constexpr RecordArray array{"PNTS", 4, "points"};
}
namespace merged_points {
constexpr RecordArray array{"EPNT", 16, "points"};
constexpr int flags = 0, highest_floor = 2, lowest_ceiling = 4, place = 6, supporting_polygon = 14;
}  // namespace merged_points
namespace line_records {
constexpr RecordArray array{"LINS", 32, "lines"};
constexpr int points = 0, flags = 4, length = 6, highest_floor = 8, lowest_ceiling = 10, sides = 12, polygons = 16;
}  // namespace line_records
namespace side_records {
constexpr RecordArray array{"SIDS", 64, "sides"};
constexpr int kind = 0, exclusion_zone = 22, polygon = 48, line = 50, ambient_delta = 58;
/// Of the primary, secondary or see-through texture.
struct TextureFields {
    int offset = 0;
    int texture = 0;
    int mode = 0;
    int light = 0;
};
constexpr TextureFields primary{4, 8, 42, 52}, secondary{10, 14, 44, 54}, transparent_texture{16, 20, 46, 56};
}  // namespace side_records
namespace polygon_records {
constexpr RecordArray array{"POLY", 128, "polygons"};
constexpr int corner_count = 6, points = 8, lines = 24, floor = 44, ceiling = 46, area = 52, obstacles = 58,
              obstacle_lines = 60, obstacle_points = 62, neighbours = 68, nearby_polygons = 84, centre = 88,
              sides = 92, sound_sources = 120;
}  // namespace polygon_records
namespace editor_platforms {
constexpr RecordArray array{"plat", 32, "platforms"};
constexpr int type = 0, speed = 2, pause = 4, highest = 6, lowest = 8, flags = 10, polygon = 14, tag = 16;
}  // namespace editor_platforms
namespace merged_platforms {
constexpr RecordArray array{"PLAT", 140, "platforms"};
constexpr int floor_travel = 10, ceiling_travel = 14, polygon = 18, floor = 22, ceiling = 24;
}  // namespace merged_platforms
namespace object_records {
constexpr RecordArray array{"OBJS", 16, "objects"};
constexpr int polygon = 6, place = 8;
}  // namespace object_records
namespace label_records {
constexpr RecordArray array{"NOTE", 72, "labels"};
constexpr int place = 2, polygon = 6;
}  // namespace label_records
constexpr RecordArray index_lists{"iidx", 2, "indices"};

/// Fields have 16 bits unless the name says otherwise. It stays valid while its array grows.
class Record {
public:
    Record(Bytes& chunk, std::int64_t start) : chunk_(&chunk), start_(start) {}

    int get(int field) const { return ByteView(*chunk_).i16(start_ + field); }
    int get_unsigned(int field) const { return ByteView(*chunk_).u16(start_ + field); }
    Point point(int field) const { return {get(field), get(field + 2)}; }

    void set(int field, int value) const;
    void set(int field, int first, int second) const;
    void set(int field, Point point) const { set(field, point.x, point.y); }
    void set_32_bits(int field, std::int64_t value) const;
    void set_flags(int field, int mask, bool on) const;

private:
    Bytes* chunk_;
    std::int64_t start_;
};

class LevelRecords {
public:
    explicit LevelRecords(const WadEntry& entry);

    /// It points into this, and lasts until the next change.
    WadEntry entry() const;
    bool differs_from(const WadEntry& original) const;

    bool has(std::string_view tag) const;
    /// A chunk that is missing is added, empty.
    Bytes& chunk(std::string_view tag);
    void remove(std::string_view tag);
    /// The first chunk with one tag gives its place to an empty one with another.
    void replace(std::string_view old_tag, std::string_view new_tag);

    Index count(const RecordArray& array) const;
    Record at(const RecordArray& array, Index index);
    /// Full of zeros, or a copy of record `like`. Throws FormatError if the array is full.
    Record add(const RecordArray& array, Index like = none);

private:
    struct OwnedChunk {
        std::string tag;
        Bytes payload;
    };

    int index_;
    std::list<OwnedChunk> chunks_;
};

}  // namespace talus
