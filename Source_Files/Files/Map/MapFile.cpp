#include "Files/Map/MapFile.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Core/Text.h"
#include "Files/FileType.h"
#include "Files/Map/LevelReader.h"
#include "Files/Map/MapFormat.h"
#include "Files/Map/PolygonDensity.h"
#include "Platform/MacForks.h"

namespace talus {
namespace {

bool is_level(const WadEntry& entry) {
    return entry.find("Minf") || entry.find("POLY");
}

[[noreturn]] void refuse_as(const std::string& path, std::string_view kind) {
    throw InputError(
        {path}, fmt::format("this is {}, and not a map", kind),
        "Name the map or the scenario that it belongs to. Talus plays only its own films and saved games.");
}

}  // namespace

MapFile::MapFile(const std::string& path) : MapFile(path, read_forks(path).data) {}

MapFile::MapFile(std::string path, Bytes data_fork) : path_(std::move(path)), data_(std::move(data_fork)) {
    try {
        read_directory();
    } catch (const FormatError& error) {
        if (is_aleph_one_film(data_)) refuse_as(path_, "an Aleph One film");
        if (is_shapes_patch(data_)) {
            throw InputError({path_}, "this is a shapes patch, and not a map",
                             "Name the map. A patch applies to the map beside it that has its name.");
        }
        throw InputError({path_}, error.what(),
                         "Name a Marathon map. If this is one, it is damaged: get a fresh copy.");
    }
}

void MapFile::read_directory() {
    wad_ = parse_wad(data_);
    // A saved game is a level with the state of the world added.
    if (!wad_.entries.front().payload("dwol").empty()) refuse_as(path_, "an Aleph One saved game");
    for (const WadEntry& entry : wad_.entries) {
        if (!is_level(entry)) continue;
        level_numbers_.push_back(entry.index);
        if (levels_.try_emplace(entry.index, &entry).second)
            names_.add(trimmed(level_name(entry.index)), entry.index);
    }
    if (level_numbers_.empty()) throw FormatError("it holds no levels");
    std::sort(level_numbers_.begin(), level_numbers_.end());
}

const WadEntry& MapFile::entry(int number) const {
    if (const auto found = levels_.find(number); found != levels_.end()) return *found->second;
    throw InputError({path_}, fmt::format("there is no level {}", number),
                     fmt::format("Its levels run from {} to {}; `talus-map info` lists them.",
                                 level_numbers_.front(), level_numbers_.back()));
}

std::string MapFile::level_name(int number) const {
    const ByteView information = entry(number).payload("Minf");
    return information.holds(18, map_format::level_name_size) ? information.text(18, map_format::level_name_size)
                                                              : "";
}

std::vector<int> MapFile::levels_named(std::string_view name, NameMatch loosest) const {
    return names_.find(trimmed(name), loosest);
}

Level MapFile::level(int number) const {
    try {
        Level level = read_level(entry(number), is_marathon_1());
        check_polygon_density(level, path_, number);
        return level;
    } catch (const FormatError& error) {
        throw InputError({path_}, fmt::format("level {}: {}", number, error.what()),
                         "The level is damaged. Mend that record in a map editor, or get a fresh copy.");
    }
}

std::vector<EmbeddedScript> MapFile::embedded_mml(int number) const {
    constexpr int header_size = 74;
    const ByteView chunk = entry(number).payload("MMLS");
    std::vector<EmbeddedScript> scripts;
    // The count at the start is not always right, so read while whole scripts fit.
    for (std::int64_t at = 2; chunk.holds(at, header_size) && chunk.holds(at + header_size, chunk.u32(at + 70));) {
        scripts.push_back({chunk.text(at + 4, 66), chunk.slice(at + header_size, chunk.u32(at + 70), "a script")});
        at += header_size + scripts.back().source.size();
    }
    return scripts;
}

}  // namespace talus
