#include "Files/Map/MapFile.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Error.h"
#include "Core/Text.h"
#include "Files/FileType.h"
#include "Files/Map/LevelReader.h"
#include "Files/Map/MapFormat.h"
#include "Platform/MacForks.h"

namespace talus {
namespace {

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
    // An Aleph One saved game is a level with an extra chunk for the dynamic world.
    if (!wad_.entries.front().payload("dwol").empty()) refuse_as(path_, "an Aleph One saved game");
    for (const WadEntry& entry : wad_.entries) {
        if (!entry.find(map_format::map_info.tag) && !entry.find(map_format::polygons.tag)) continue;
        level_numbers_.push_back(entry.index);
        if (levels_.try_emplace(entry.index, &entry).second)
            names_.add(trimmed(level_name(entry.index)), entry.index);
    }
    if (level_numbers_.empty()) throw FormatError("it holds no levels");
    std::ranges::sort(level_numbers_);
}

const WadEntry& MapFile::entry(int number) const {
    if (const auto found = levels_.find(number); found != levels_.end()) return *found->second;
    throw InputError({path_}, fmt::format("there is no level {}", number),
                     fmt::format("Its levels run from {} to {}; `talus-map info` lists them.",
                                 level_numbers_.front(), level_numbers_.back()));
}

std::string MapFile::level_name(int number) const {
    using namespace map_format;
    const ByteView info = entry(number).payload(map_info.tag);
    return info.holds(map_info_field::name, level_name_size) ? info.text(map_info_field::name, level_name_size)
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
    return read_embedded_scripts(entry(number).payload(mml_chunk_tag));
}

}  // namespace talus
