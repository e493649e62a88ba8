// Binary inputs laid out by offset, with none of the product's own writers.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "Core/Units.h"
#include "Platform/Bytes.h"

namespace talus::test {

/// A zero-filled buffer of big-endian fields, which grows as they are written.
struct BinaryLayout {
    using Values = std::initializer_list<std::int64_t>;

    explicit BinaryLayout(std::size_t size = 0) : bytes(size) {}

    BinaryLayout& u8(int at, Values values) { return fields(at, 1, values); }
    BinaryLayout& i16(int at, Values values) { return fields(at, 2, values); }
    BinaryLayout& i32(int at, Values values) { return fields(at, 4, values); }
    BinaryLayout& text(int at, std::string_view letters) { return put(at, ByteView(letters)); }
    BinaryLayout& add(const BinaryLayout& other) { return put(size(), other.bytes); }
    BinaryLayout& put(int at, ByteView other) {
        for (const std::uint8_t byte : other) u8(at++, {byte});
        return *this;
    }
    BinaryLayout& fields(int at, int width, Values values) {
        for (const std::int64_t value : values) {
            if (size() < at + width) bytes.resize(at + width);
            for (int i = width - 1; i >= 0; --i) bytes[at++] = static_cast<std::uint8_t>(value >> 8 * i);
        }
        return *this;
    }
    int size() const { return count_of(bytes); }

    Bytes bytes;
};

using Chunks = std::vector<std::pair<std::string, BinaryLayout>>;

/// Entries are numbered from `first_index`, where the version stores a number.
inline Bytes wad_of(const std::vector<Chunks>& entries, int version = 2, int data_version = 1,
                    int first_index = 0) {
    BinaryLayout file(128);
    BinaryLayout directory;
    for (const Chunks& chunks : entries) {
        const int start = file.size();
        for (const auto& chunk : chunks) {
            BinaryLayout header(version < 2 ? 12 : 16);
            const int next =
                &chunk == &chunks.back() ? 0 : file.size() - start + header.size() + chunk.second.size();
            file.add(header.text(0, chunk.first).i32(4, {next, chunk.second.size()})).add(chunk.second);
        }
        directory.i32(directory.size(), {start, file.size() - start});
        if (version >= 2) directory.i16(directory.size(), {first_index++});
    }
    file.i16(0, {version, data_version}).i32(68, {0xC0FFEE, file.size()}).i16(76, {count_of(entries)});
    if (version >= 2) file.i16(80, {16, 10});
    return file.add(directory).bytes;
}

/// A resource fork that holds one resource.
inline Bytes fork_of(std::string_view type, int id, const BinaryLayout& resource) {
    const BinaryLayout data = BinaryLayout().i32(0, {resource.size()}).add(resource);
    const BinaryLayout map = BinaryLayout(50).i16(24, {28, 50, 0}).text(30, type).i16(34, {0, 10, id, -1});
    return BinaryLayout(256).i32(0, {256, 256 + data.size(), data.size(), map.size()}).add(data).add(map).bytes;
}

/// An editor-form level of rooms in a row along +x, each 1 WU square, from z = 0 to z = 2.
/// Point 2i is at i,0 and point 2i + 1 at i,1. Line 3i runs north at x = i; 3i + 1 and 3i + 2 are walls of room i.
struct Corridor {
    explicit Corridor(int rooms, std::string_view name = "Corridor") {
        information.text(18, name).i32(84, {1});
        for (int i = 0; i <= rooms; ++i) {
            points.i16(8 * i, {1024 * i, 0, 1024 * i, 1024});
            add_line(2 * i + 1, 2 * i, i < rooms ? i : -1, i - 1);
            if (i == rooms) break;
            add_line(2 * i, 2 * i + 2, i, -1);
            add_line(2 * i + 3, 2 * i + 1, i, -1);
            // The stored points, neighbours and sides are left wrong, as some editors leave them.
            polygons.add(BinaryLayout(128)
                             .i16(6, {4})
                             .i16(24, {3 * i + 1, 3 * i + 3, 3 * i + 2, 3 * i})
                             .i16(44, {0, 2048})
                             .i16(116, {-1}));
        }
    }

    void add_line(int from, int to, int right, int left) {
        lines.add(BinaryLayout(32)
                      .i16(0, {from, to, right < 0 || left < 0 ? 0x4000 : 0x2000})
                      .i16(12, {-1, -1, right, left}));
    }

    /// `merged` stores the points as merging and Marathon 1 do.
    Chunks chunks(const Chunks& more = {}, bool merged = false) const {
        BinaryLayout long_points;
        for (const ByteView point : ByteView(points.bytes).records(4, "point"))
            long_points.add(BinaryLayout(16).put(6, point));
        Chunks all{{merged ? "EPNT" : "PNTS", merged ? long_points : points},
                   {"LINS", lines},
                   {"POLY", polygons},
                   {"Minf", information},
                   {"OBJS", objects}};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }

    BinaryLayout information{88};
    BinaryLayout points;
    BinaryLayout lines;
    BinaryLayout polygons;
    BinaryLayout objects = BinaryLayout(16).i16(0, {3, 0, 128, 0, 512, 256});
};

}  // namespace talus::test
