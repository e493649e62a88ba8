// A map's side file (NAME.slopes.mml), held in memory for editing.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "MapEditing/SlopesText/ParsedSlopes.h"

namespace talus {

/// Keeps each `<level>` element as text, and only one level's parsed at a time: an XML tree takes about fifteen
/// times the memory of its text. What is not edited keeps its bytes. Every method throws InputError.
class SideFile {
public:
    /// `map` must outlive this. The text must already have been loaded for `map`, which checks its level names.
    SideFile(ByteView text, const MapFile& map);

    void apply(int number, Level& level) { open(number).apply(number, level); }
    /// Applies the slopes to `level`, calls `edit_entry` for each `<polygon>` element used, and keeps its edits.
    void edit(int number, Level& level, const EntryEditor& edit_entry);

    /// The whole file. If `map_checksum` is no longer the map's own, it replaces any `map` attribute.
    Bytes bytes(std::uint32_t map_checksum) const;

private:
    /// One `<level>` element.
    struct Block {
        /// The index of its `<slopes>` element.
        Index element = none;
        /// The line end and indentation that precede it, which new lines inside it copy.
        std::string indent;
        std::string text;
    };

    ParsedSlopes& open(int number);
    void parse_open_level(Bytes text);

    const MapFile& map_;
    /// The file with a placeholder for each block.
    Bytes skeleton_;
    /// The start of each placeholder, which goes on with the block's index.
    std::string placeholder_;
    std::string line_end_;
    std::vector<Block> blocks_;
    /// For each level, indices into `blocks_` in ascending order.
    std::map<int, std::vector<Index>> blocks_by_level_;
    /// By index of `<slopes>` element: the text of its children other than blocks, where it has any.
    std::map<Index, std::string> physics_;

    // The one level that is parsed, as a slopes file of its own.
    int open_number_ = none;
    Bytes open_text_;
    std::optional<ParsedSlopes> open_;
};

}  // namespace talus
