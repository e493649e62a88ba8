#pragma once

#include <map>
#include <string>
#include <vector>

#include "Files/Wad/Wad.h"
#include "Map/Level.h"
#include "Platform/NameMatching.h"

namespace talus {

struct EmbeddedScript {
    std::string name;
    ByteView source;
};

/// A map file of Marathon 1, 2 or Infinity. Every method throws InputError, naming the file and the record.
class MapFile {
public:
    /// Reads the file, and removes any Mac wrapper.
    explicit MapFile(const std::string& path);
    MapFile(std::string path, Bytes data_fork);
    // The parsed container points into the bytes.
    MapFile(const MapFile&) = delete;
    MapFile& operator=(const MapFile&) = delete;

    const std::string& path() const { return path_; }
    std::uint32_t checksum() const { return wad_.checksum; }
    bool is_marathon_1() const { return wad_.data_version == 0; }
    /// In order. A file may also hold pictures and sounds, under other numbers.
    const std::vector<int>& level_numbers() const { return level_numbers_; }

    const Wad& wad() const { return wad_; }
    const WadEntry& entry(int number) const;
    std::string level_name(int number) const;
    /// The numbers of the levels whose names match best, in order. Spaces round a name do not count.
    std::vector<int> levels_named(std::string_view name, NameMatch loosest = NameMatch::accents) const;
    bool has_level(int number) const { return levels_.contains(number); }
    /// With its flat heights, and its platforms in their starting positions.
    Level level(int number) const;
    std::vector<EmbeddedScript> embedded_mml(int number) const;

private:
    /// Throws FormatError.
    void read_directory();

    std::string path_;
    Bytes data_;
    Wad wad_;
    std::vector<int> level_numbers_;
    std::map<int, const WadEntry*> levels_;
    NameIndex names_;
};

}  // namespace talus
