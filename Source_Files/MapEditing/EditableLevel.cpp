#include "MapEditing/EditableLevel.h"

#include <utility>

#include "Files/Map/EmbeddedScripts.h"
#include "Files/Map/LevelReader.h"
#include "MML/Slopes/SlopesReader.h"

namespace talus {

EditableLevel::EditableLevel(const MapFile& map, int number, Sources sources)
    : map_(map), number_(number), sources_(std::move(sources)), records_(map.entry(number)) {}

Level EditableLevel::flat() const {
    Level level = read_level(records_.entry(), map_.is_marathon_1());
    level.terminals = sources_.terminals;
    return level;
}

SlopedLevel EditableLevel::with_read_only_slopes(Warnings& warnings) const {
    SlopedLevel level(flat());
    for (const SourcedSlopes& slopes : sources_.read_only_slopes) level.apply(slopes, map_, number_, warnings);
    return level;
}

Level EditableLevel::with_embedded_slopes() const {
    Warnings already_reported;
    Level level = with_read_only_slopes(already_reported).take_level();
    for (const auto& [index, script] : embedded_slopes())
        ParsedSlopes(script, SlopesSource::embedded, map_).apply(number_, level);
    return level;
}

Level EditableLevel::sloped() const {
    Level level = with_embedded_slopes();
    if (sources_.side_file != nullptr) sources_.side_file->apply(number_, level);
    return level;
}

void EditableLevel::edit_slopes(Level flat, const EntryEditor& edit) {
    // Replacing a script moves the others, so all are edited first.
    std::map<std::size_t, Bytes> edited;
    for (const auto& [index, script] : embedded_slopes())
        edited[index] = ParsedSlopes(script, SlopesSource::embedded, map_).edit(number_, flat, edit);
    for (const auto& [index, script] : edited)
        replace_embedded_script(records_.chunk(mml_chunk_tag), index, script);
    if (sources_.side_file != nullptr) sources_.side_file->edit(number_, flat, edit);
}

std::map<std::size_t, ByteView> EditableLevel::embedded_slopes() const {
    std::map<std::size_t, ByteView> found;
    const std::vector<EmbeddedScript> scripts = read_embedded_scripts(records_.entry().payload(mml_chunk_tag));
    for (std::size_t i = 0; sources_.uses_embedded_slopes && i < scripts.size(); ++i) {
        if (mentions_slopes(scripts[i].source)) found[i] = scripts[i].source;
    }
    return found;
}

void EditableLevel::embed_slopes(ByteView text) {
    append_embedded_script(records_.chunk(mml_chunk_tag), "Slopes", text);
}

}  // namespace talus
