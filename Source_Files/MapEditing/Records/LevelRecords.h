// A level as the bytes of its records, edited field by field so that what Talus does not understand survives.
#pragma once

#include <list>
#include <string>
#include <string_view>

#include "Core/Geometry.h"
#include "Files/Map/MapFormat.h"
#include "Files/Wad/Wad.h"

namespace talus {

/// One record, whose fields are addressed by byte offset and have 16 bits unless the method says otherwise. It
/// stays valid while its chunk grows.
class Record {
public:
    Record(Bytes& chunk, std::int64_t start) : chunk_(&chunk), start_(start) {}

    int get(int field) const { return ByteView(*chunk_).i16(start_ + field); }
    int get_unsigned(int field) const { return ByteView(*chunk_).u16(start_ + field); }
    Point point(int field) const { return {get(field), get(field + 2)}; }

    void set(int field, int value) const;
    /// Sets two adjacent fields.
    void set(int field, int first, int second) const;
    void set(int field, Point point) const { set(field, point.x, point.y); }
    void set_32_bits(int field, std::int64_t value) const {
        set(field, static_cast<int>(value >> 16), static_cast<int>(value & 0xFFFF));
    }
    void set_flags(int field, int mask, bool on) const { set(field, on ? get(field) | mask : get(field) & ~mask); }

private:
    Bytes* chunk_;
    std::int64_t start_;
};

/// An editable copy of one level's wad chunks, in their original order.
class LevelRecords {
public:
    explicit LevelRecords(const WadEntry& entry);

    /// A view of the chunks, valid until the next edit.
    WadEntry entry() const;
    bool differs_from(const WadEntry& original) const;

    /// The first chunk with this tag. An empty one is appended if there is none.
    Bytes& chunk(std::string_view tag);
    void remove(std::string_view tag);
    /// Removes the chunks with either tag, and puts an empty `new_tag` chunk where the first `old_tag` chunk was.
    void replace(std::string_view old_tag, std::string_view new_tag);

    Index count(const map_format::RecordType& array) const;
    Record at(const map_format::RecordType& array, Index index);
    /// Appends a record of zeros, or a copy of record `like`. Throws FormatError if the array is full.
    Record add(const map_format::RecordType& array, Index like = none);

private:
    struct OwnedChunk {
        std::string tag;
        Bytes payload;
    };

    int index_;
    std::list<OwnedChunk> chunks_;
};

}  // namespace talus
