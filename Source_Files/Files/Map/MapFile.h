#pragma once

#include <map>
#include <string>
#include <vector>

#include "Files/Map/EmbeddedScripts.h"
#include "Files/Wad/Wad.h"
#include "Map/Level.h"
#include "Platform/NameMatching.h"

namespace talus {

/// A map file of Marathon 1, 2 or Infinity. Every method throws InputError, naming the file and the record.
class MapFile {
public:
    /// Reads the file, and removes any Mac wrapper.
    explicit MapFile(const std::string& path);
    MapFile(std::string path, Bytes data_fork);
    // Not copyable, because `wad_` points into `data_`.
    MapFile(const MapFile&) = delete;
    MapFile& operator=(const MapFile&) = delete;

    const std::string& path() const { return path_; }
    std::uint32_t checksum() const { return wad_.checksum; }
    bool is_marathon_1() const { return wad_.data_version == 0; }
    /// The numbers of the levels, sorted. Entries with other numbers may hold pictures and sounds.
    const std::vector<int>& level_numbers() const { return level_numbers_; }

    const Wad& wad() const { return wad_; }
    const WadEntry& entry(int number) const;
    std::string level_name(int number) const;
    /// The sorted numbers of the levels whose names match best. Surrounding spaces are ignored.
    std::vector<int> levels_named(std::string_view name, NameMatch loosest = NameMatch::accents) const;
    bool has_level(int number) const { return levels_.contains(number); }
    /// Decodes a level, without slopes and with its platforms in their starting positions.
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
